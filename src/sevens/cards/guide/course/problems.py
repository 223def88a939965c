"""The three kinds of problem at cards: which card, who is ahead, and who holds a card."""

from dataclasses import replace

from sevens.cards import counting
from sevens.cards.board import card_ids
from sevens.cards.guide.course.ideas import Idea, playable
from sevens.cards.notation import parse_card, parse_move
from sevens.cards.reading import position
from sevens.cards.state import PASS, State, format_state
from sevens.cards.unseen import ruled_out
from sevens.game.course import Problem
from sevens.game.history import POSITION
from sevens.text.words import N_, _, sentences

UNKNOWN = "unknown"  # an answer, beside the seats' numbers
_RIVALS = (N_("Red"), N_("Blue"), N_("Green"))


def which_card(idea: Idea, text: str) -> Problem:
    """The idea must choose a single card. Once it is found, the others are explained too."""
    state = position(text)
    (right,) = idea.choices(state)
    told = {card: idea.told(state, card) for card in playable(state)}
    loses = _("Against best play, it loses.")
    why = {str(card): sentences(each, loses) for card, each in told.items()}
    wins = _("Only {card} wins.", card=right.label)
    why[str(right)] = "\n".join((sentences(wins, told.pop(right)), *told.values()))
    marks = {str(card): idea.mark(state, card) for card in playable(state)} if idea.mark else {}
    asked = _("Which card do you play?")
    problem = Problem(state.rules, (_event(state),), asked, str(right), why, marks=marks)
    return problem if marks else _showing_blocks(problem, state)


def who_is_ahead(text: str) -> Problem:
    state = position(text)
    counts = (
        _side_count(N_("You: {cards} in hand + {worth} for {block} = {count}."), state.held[0]),
        _side_count(N_("Rival: {cards} in hand + {worth} for {block} = {count}."), state.held[1]),
    )
    answers = {"0": _("You"), "1": _("Your rival")}
    right = str(counting.who_is_ahead(state.held))
    why = dict.fromkeys(answers, "\n".join(counts))
    problem = Problem(state.rules, (_event(state),), _("Who is ahead?"), right, why, answers)
    return _showing_blocks(problem, state)


def who_holds(text: str, moves: str, sought: str) -> Problem:
    """A question about a card, once each of three rivals has made one of these `moves`."""
    start = state = position(text)
    card = parse_card(sought)
    names = {seat: _(name) for seat, name in enumerate(_RIVALS, 1)}
    story = []
    for move in map(parse_move, moves.split()):
        name = names[state.mover]
        if move is PASS:
            story.append(_("{name} passed.", name=name))
        else:
            story.append(_("{name} played {card}.", name=name, card=move.label))
        state = state.play(move)
    lacks = ruled_out(state.view())
    possible = [seat for seat in names if not lacks[seat] & card.bit]
    answers = {str(seat): name for seat, name in names.items()} | {UNKNOWN: _("Can’t tell")}
    if possible[1:]:
        right = UNKNOWN
        told = N_("Nobody has passed since {card} began to fit, so any of them may hold it.")
        why = dict.fromkeys(answers, _(told, card=card.label))
    else:
        right = str(possible[0])
        told = N_("{name} passed while {card} fitted, so cannot hold it.")
        why = {str(seat): _(told, name=name, card=card.label) for seat, name in names.items()}
        why[UNKNOWN] = _("You can tell. Two of them passed while {card} fitted.", card=card.label)
        told = N_("The other two passed while {card} fitted, so {name} holds it.")
        why[right] = _(told, name=answers[right], card=card.label)
    asked = sentences(*story, _("Who holds {card}?", card=card.label))
    events = (_event(start), *moves.split())
    return Problem(state.rules, events, asked, right, why, answers, tuple(names.values()))


def _showing_blocks(problem: Problem, state: State) -> Problem:
    blocks = card_ids(counting.blocking(state.held[0]))
    return problem._replace(revealed=lambda board: replace(board, blocks=blocks))


def _event(state: State) -> str:
    return POSITION + format_state(state)


def _side_count(told: str, hand: int) -> str:
    block = max(counting.blocks(hand), key=lambda each: each.worth)
    count = counting.side_count(hand)
    return _(told, cards=hand.bit_count(), worth=block.worth, block=block.card.label, count=count)
