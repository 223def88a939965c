"""A finished deal, move by move, with every hand face up."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from sevens.cards.board import CardLayout, card_ids, card_layout
from sevens.cards.bots.expert import win_chances
from sevens.cards.coach.advice import QUICK_PLAY_OUTS, advice_for
from sevens.cards.match import Match
from sevens.cards.solver.solve import is_solvable
from sevens.cards.state import Move, State
from sevens.cards.words import describe, move_label
from sevens.game import SevensError
from sevens.game.history import History, Player
from sevens.game.review import Mistake, OpenBoard, Review, ReviewSeat, ReviewStep, figures_of
from sevens.text.words import N_, _, listed, ngettext

# An estimate is noisy, so only a wide gap to the expert's choice is marked.
DOUBTFUL_GAP = 0.12


@dataclass(frozen=True)
class ReviewCards(OpenBoard):
    layout: CardLayout
    hands: tuple[tuple[str, ...], ...]
    game: Literal["cards"] = "cards"


def review(history: History[Match], number: int | None = None) -> Review:
    deals, players, rules = history.state.deals, history.players, history.state.rules
    number = len(deals) if number is None else number
    if not 1 <= number <= len(deals) or not deals[number - 1].is_over:
        raise SevensError(_("A deal can be reviewed once it is over."))
    start, exact = history.round_starts[number - 1], is_solvable(rules)
    rng, steps = Random(0), []  # seeded, so that a review reads the same each time
    for turn in range(start, start + len(deals[number - 1].history) + 1):
        deal, seat, mistake = history.states[turn].deal, None, None
        retry = None if deal.is_over else turn
        if deal.history:
            seat, move, _table = deal.history[-1]
            by_person = not players[seat].bot
            retry = turn - 1 if by_person else retry
            if by_person or exact:
                mistake = _mistake(history.states[turn - 1].deal, move, rng, by_person)
        chances = win_chances(deal, rng)
        figures = figures_of(chances, estimate=not (exact or deal.is_over))
        board = ReviewCards(card_layout(deal), tuple(map(card_ids, deal.held)))
        text = describe(history, turn)
        steps.append(ReviewStep(seat, text, chances, figures, retry, board, mistake))
    method = N_(
        "Estimated. The graph sees every hand; a move is judged on what its player could see."
    )
    if exact:
        method = N_("Exact: with best play a two-handed deal is either won or lost.")
    stories = tuple(_story(player, seat, steps, exact) for seat, player in enumerate(players))
    heading = _("Deal {n}.", n=number) if rules.deals > 1 else ""
    focus = next(iter(history.people), 0)
    return Review(not exact, _(method), focus, stories, tuple(steps), heading)


def _mistake(before: State, move: Move, rng: Random, by_person: bool) -> Mistake | None:
    if len(before.legal_moves()) < 2:
        return None
    advice = advice_for(before.view(), rng, QUICK_PLAY_OUTS)
    options = {option.move: option for option in advice.options}
    played, best = options[move], options[advice.best]
    # A note speaks to the mover as "you", which would mislead a reader about a bot's move.
    what_it_did = played.note if by_person else ""
    if best.value - played.value < DOUBTFUL_GAP:
        return None
    if advice.exact:
        winning = [move_label(each.move) for each in advice.options if each.chance]
        return Mistake(_("Threw away the win"), listed(winning, "or"), what_it_did)
    return Mistake(_("Doubtful"), move_label(best.move), what_it_did)


def _story(player: Player, seat: int, steps: list[ReviewStep], exact: bool) -> ReviewSeat:
    slips = [number for number, step in enumerate(steps) if step.seat == seat and step.mistake]
    won, began_won = steps[-1].chances[seat] == 1, steps[0].chances[seat] == 1
    last = slips[-1] if slips else None
    if not exact and slips:
        summary = ngettext(
            "{name} made {n} doubtful move.",
            "{name} made {n} doubtful moves.",
            len(slips),
            name=player,
        )
        return ReviewSeat(player.name, summary, last)
    if not exact and player.bot:
        told = N_("Only people’s moves are judged at this table.")
    elif not exact:
        told = N_("{name} made no move that the expert would clearly change.")
    elif slips and won:
        told = N_("{name} let the win slip at move {n}, and got it back.")
    elif slips:
        told = N_("{name} had a won deal, and threw it away at move {n}.")
    elif not won:
        told = N_("{name} never had a winning move: the deal was lost from the start.")
    elif began_won:
        told = N_("{name} had a won deal and never let it go. Flawless.")
    else:
        told = N_("{name} began with a lost deal, took the chance that came, and never let it go.")
    return ReviewSeat(player.name, _(told, name=player, n=last), last)
