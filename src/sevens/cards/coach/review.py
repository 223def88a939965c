"""A finished deal, move by move, with every hand face up."""

from itertools import pairwise
from random import Random

from sevens.cards.board import card_ids, card_layout, describe_move
from sevens.cards.coach.advice import Option, advise, win_chances
from sevens.cards.game import CardTable, is_deal
from sevens.cards.pack import Card
from sevens.cards.state import State
from sevens.game import SevensError
from sevens.game.coaching import Review, ReviewCards, ReviewMistake, ReviewSeat, ReviewStep
from sevens.table.coach.hints import move_label
from sevens.text.words import counted, listed

# An estimate is noisy, so only a wide gap to the expert's choice is marked.
DOUBTFUL_GAP = 0.12


def review_cards(table: CardTable, number: int | None = None) -> Review:
    """Reviews deal `number` of the match, from 1; by default the latest."""
    deals = table.state.deals
    number = len(deals) if number is None else number
    if not 1 <= number <= len(deals) or not deals[number - 1].is_over:
        raise SevensError("A deal can be reviewed once it is over.")
    start = [turn for turn, event in enumerate(table.record.events, 1) if is_deal(event)][
        number - 1
    ]
    states = [match.deal for match in table.states[start:][: len(deals[number - 1].history) + 1]]
    rng = Random(0)  # so that a review reads the same each time
    steps = [_step(table, states[0], rng, None, start, None)]
    for turn, (before, after) in enumerate(pairwise(states), start):
        by_person = before.mover in table.people
        retry = turn if by_person else None if after.is_over else turn + 1
        judged = by_person or before.rules.solvable
        mistake = _mistake(before, after, rng, by_person) if judged else None
        steps.append(_step(table, after, rng, before.mover, retry, mistake))
    exact = table.record.rules.solvable
    return Review(
        estimate=not exact,
        method="Exact: with best play a two-handed deal is either won or lost."
        if exact
        else "Estimated. The graph sees every hand; a move is judged on what its player could see.",
        focus=next(iter(table.people), 0),
        seats=tuple(_story(table, seat, steps) for seat in range(len(table.names))),
        steps=tuple(steps),
        heading=f"Deal {number}." if table.record.rules.deals > 1 else "",
    )


def _step(
    table: CardTable,
    deal: State,
    rng: Random,
    seat: int | None,
    retry: int | None,
    mistake: ReviewMistake | None,
) -> ReviewStep:
    board = ReviewCards(card_layout(deal), tuple(map(card_ids, deal.held)))
    text = describe_move(deal, table.names)
    return ReviewStep(seat, text, win_chances(deal, rng), retry, mistake, cards=board)


def _mistake(before: State, after: State, rng: Random, by_person: bool) -> ReviewMistake | None:
    if len(before.legal_moves()) < 2:
        return None
    advice = advise(before.view(), rng, quick=True)
    options = {option.move: option for option in advice.options}
    played, best = options[after.history[-1].move], options[advice.best]
    # A note speaks to the mover as "you", which would mislead a reader about a bot's move.
    what_it_did = _in_a_sentence(played) if by_person else ""
    if advice.exact:
        if played.chance == best.chance:
            return None
        winning = [
            move.label for move in options if isinstance(move, Card) and options[move].chance
        ]
        return ReviewMistake("Threw away the win", listed(winning, "or"), what_it_did)
    if best.value - played.value < DOUBTFUL_GAP:
        return None
    return ReviewMistake("Doubtful", move_label(best.move), what_it_did)


def _in_a_sentence(option: Option) -> str:
    subject = option.move.label if isinstance(option.move, Card) else "pass"
    return f"Your {subject} {option.note[0].lower()}{option.note[1:]}"


def _story(table: CardTable, seat: int, steps: list[ReviewStep]) -> ReviewSeat:
    name = table.names[seat]
    slips = [number for number, step in enumerate(steps) if step.seat == seat and step.mistake]
    won, began_won = steps[-1].chances[seat] == 1, steps[0].chances[seat] == 1
    if not table.record.rules.solvable:
        if seat not in table.people:
            summary = "Only people’s moves are judged at this table."
        elif slips:
            summary = f"{name} made {counted(len(slips), 'doubtful move')}."
        else:
            summary = f"{name} made no move that the expert would clearly change."
    elif slips and won:
        summary = f"{name} let the win slip at move {slips[-1]}, and got it back."
    elif slips:
        summary = f"{name} had a won deal, and threw it away at move {slips[-1]}."
    elif not won:
        summary = f"{name} never had a winning move: the deal was lost from the start."
    elif began_won:
        summary = f"{name} had a won deal and never let it go. Flawless."
    else:
        summary = f"{name} began with a lost deal, took the chance that came, and never let it go."
    return ReviewSeat(name, summary, slips[-1] if slips else None)
