"""Both games as text, for rendering and for OpenSpiel's string observations."""

from collections.abc import Iterable

from sevens import cards, dice
from sevens.cards.notation import format_hand, format_table
from sevens.cards.pack import cards_in


def describe_dice(state: dice.State) -> str:
    parts = [f"scores {_spaced(state.scores)}", f"turn score {state.turn_score}"]
    if state.safe:
        parts.append("the next roll is safe")
    if state.must_roll:
        parts.append("must roll")
    return ", ".join([*parts, _whose_move(state)])


def describe_table(state: cards.State) -> str:
    """What everyone can see."""
    parts = [f"table {format_table(state.table)}"]
    if state.table.stranded:
        parts.append(f"stranded {format_hand(cards_in(state.table.stranded))}")
    parts.append(f"cards held {_spaced(held.bit_count() for held in state.held)}")
    return ", ".join([*parts, f"passes {_spaced(state.passes)}", _whose_move(state)])


def describe_hand(state: cards.State, seat: int) -> str:
    return f"player {seat} holds {format_hand(state.hand(seat)) or 'nothing'}"


def describe_history(state: cards.State) -> str:
    return "moves " + (_spaced(f"{turn.seat}:{turn.move}" for turn in state.history) or "none")


def describe_cards(state: cards.State) -> str:
    """The whole deal, with every hand face up."""
    hands = (describe_hand(state, seat) for seat in range(state.rules.seats))
    return "\n".join([describe_table(state), *hands])


def _whose_move(state: dice.State | cards.State) -> str:
    return f"player {state.winner} has won" if state.is_over else f"player {state.mover} to move"


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))
