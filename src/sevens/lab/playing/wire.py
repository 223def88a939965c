"""Views and moves as plain numbers, which cross between processes far sooner than objects do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from sevens import cards, dice
from sevens.cards.layout import Layout
from sevens.cards.pack import PACK
from sevens.cards.state import Turn

_CARD_MOVES: tuple[cards.Move, ...] = (*PACK, cards.PASS)


class Wire(Protocol):
    """Packs views to send to a bot's process, and unpacks them there.

    Each end has one. A move travels as its place in `moves(view)`.
    """

    def pack(self, view: Any) -> tuple[Any, ...]: ...
    def unpack(self, packed: tuple[Any, ...]) -> Any: ...
    def moves(self, view: Any) -> tuple[Any, ...]: ...


@dataclass(slots=True)
class Remote:
    """A bot in another process."""

    wire: Wire
    ask: Callable[[object], int]

    def __call__(self, view: Any) -> Any:
        return self.wire.moves(view)[self.ask(self.wire.pack(view))]


class DiceWire:
    def __init__(self, rules: dice.Rules) -> None:
        self._rules = rules

    def pack(self, view: dice.View) -> tuple[Any, ...]:
        return view[1:]

    def unpack(self, packed: tuple[Any, ...]) -> dice.View:
        # Far quicker than calling the class, and this is done for every roll.
        return tuple.__new__(dice.View, (self._rules, *packed))

    def moves(self, view: dice.View) -> tuple[dice.Move, ...]:
        return dice.ROLL, dice.STOP


class CardWire:
    """Sends only the turns that the other end has not seen."""

    def __init__(self, rules: cards.Rules) -> None:
        self._rules = rules
        self._fits = rules.empty_table().fits
        self._history: tuple[Turn, ...] = ()

    def pack(self, view: cards.View) -> tuple[Any, ...]:
        before = self._history
        history = view.history
        seen = len(before)
        if not 0 < seen <= len(history) or history[seen - 1] is not before[-1]:
            seen = 0
        self._history = history
        turns = [(seat, _number(move), on.runs, on.stranded) for seat, move, on in history[seen:]]
        hand = bytes([13 * card.suit + card.rank - 1 for card in view.hand])
        legal = bytes(map(_number, view.legal_moves))
        table = (view.table.runs, view.table.stranded)
        seats = (view.hand_sizes, view.passes, view.finished, view.eliminated)
        return view.seat, hand, legal, table, seen, turns, seats

    def unpack(self, packed: tuple[Any, ...]) -> cards.View:
        seat, hand, legal, table, seen, turns, (sizes, passes, finished, eliminated) = packed
        self._history = self._history[:seen] + tuple(
            Turn(mover, _CARD_MOVES[move], Layout(runs, stranded, self._fits))
            for mover, move, runs, stranded in turns
        )
        return cards.View(
            self._rules,
            seat,
            tuple(map(PACK.__getitem__, hand)),
            tuple(map(_CARD_MOVES.__getitem__, legal)),
            Layout(table[0], table[1], self._fits),
            sizes,
            passes,
            self._history,
            finished,
            eliminated,
            mover=seat,  # a bot is asked only on its turn
        )

    def moves(self, view: cards.View) -> tuple[cards.Move, ...]:
        return view.legal_moves


def wire_for(rules: dice.Rules | cards.Rules) -> Wire:
    return DiceWire(rules) if isinstance(rules, dice.Rules) else CardWire(rules)


def _number(move: cards.Move) -> int:
    return move.index if isinstance(move, cards.Card) else len(PACK)
