"""A dice game at a real table. It is the ordinary table, with real dice as its chance."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from random import SystemRandom

from sevens.dice.state import ROLL, STOP
from sevens.game import IllegalMoveError, SevensError
from sevens.game.checks import require_whole
from sevens.game.options import RuleSet
from sevens.scorekeeper.commands import Correct, DiceCommand, Face, Stop, Undo
from sevens.table.commands import Chance, Move, apply
from sevens.table.save import Save
from sevens.table.seats import Seat
from sevens.table.starting import new_id
from sevens.table.table import Table
from sevens.text.words import _, ngettext, sentences

# It makes ids. Every roll is thrown at the real table.
_RNG = SystemRandom()


class UnsureError(SevensError):
    """A correction would change other entries too. The message says how."""


@dataclass(frozen=True)
class DiceSheet:
    """`faces` holds the first die of a roll whose second is still to come."""

    table: Table
    faces: tuple[int, ...] = ()

    @classmethod
    def blank(cls, rules: RuleSet, seats: tuple[Seat, ...], first: int) -> "DiceSheet":
        first = require_whole("The first seat", first, 0, len(seats) - 1)
        return cls(Table.replay(Save(new_id(_RNG), rules, seats, rotation=first)))

    def after(self, command: DiceCommand) -> "DiceSheet":
        match command:
            case Face(face):
                return self._with_face(require_whole("A face", face, 1, 6))
            case Stop():
                if self.faces:
                    raise IllegalMoveError(_("Tap the other die first, or undo this one."))
                return DiceSheet(_entered(self.table, STOP.value))
            case Undo():
                if self.faces:
                    return DiceSheet(self.table)
                return DiceSheet(Table.replay(_cut(self.table, self.table.turn - 1)))
            case Correct():
                return DiceSheet(_corrected(self.table, command))

    def amended(self, rules: RuleSet, seats: tuple[Seat, ...]) -> "DiceSheet":
        """The same entries under other names or rules, if each stays with its player."""
        try:
            table = Table.replay(replace(self.table.save, rules=rules, seats=seats))
        except SevensError:
            table = None
        if table is None or _movers(table) != _movers(self.table):
            raise SevensError(_("The scores so far do not fit these players and rules."))
        return DiceSheet(table)

    def _with_face(self, face: int) -> "DiceSheet":
        state = self.table.state
        if state.is_over:
            raise IllegalMoveError(_("The game is over."))
        faces = (*self.faces, face)
        if len(faces) < state.rules.variant.dice:
            return DiceSheet(self.table, faces)
        return DiceSheet(_entered(self.table, "-".join(map(str, faces))))


def turns_of(table: Table) -> list[list[int]]:
    """The numbers of the entries, turn by turn."""
    turns = groupby(range(table.turn), _movers(table).__getitem__)
    return [list(entries) for _seat, entries in turns]


def _movers(table: Table) -> list[int]:
    return [table.states[entry].mover for entry in range(table.turn)]


def _entered(table: Table, event: str) -> Table:
    is_stop = event == STOP
    if not is_stop and not table.game.is_luck(event):
        raise IllegalMoveError(_("Choose a face for each die."))
    move = Move(table.state.mover, table.turn, STOP.value if is_stop else ROLL.value)
    return apply(table, move, Chance(_RNG, "" if is_stop else event)).table


def _cut(table: Table, entries: int) -> Save:
    return replace(table.save, events=tuple(table.events)[: max(0, entries)])


def _corrected(table: Table, correct: Correct) -> Table:
    """The game with one entry changed. Every later turn stays with the player who took it."""
    entry = require_whole("The entry", correct.entry, 0, table.turn - 1)
    own, *later = (turn for turn in turns_of(table) if turn[-1] >= entry)
    rest = [table.events[number] for number in own if number > entry]
    seat = table.states[entry].mover
    # With a new id, the page draws its log afresh.
    mended = Table.replay(replace(_cut(table, entry), id=new_id(_RNG)))
    mended = _through_turn(mended, [*correct.events, *rest])
    warnings = []
    expected = table.turn - 1 + len(correct.events)
    if later and not mended.state.is_over and mended.state.mover == seat:
        mended = _entered(mended, STOP.value)
        expected += 1
        name = table.players[seat]
        warnings.append(_("That turn would go on, so {name} will stop and bank there.", name=name))
    for turn in later:
        mended = _through_turn(mended, [table.events[number] for number in turn])
    if lost := expected - mended.turn:
        warnings.append(
            ngettext(
                "{n} later entry no longer fits, and will be removed.",
                "{n} later entries no longer fit, and will be removed.",
                lost,
            )
        )
    if warnings and not correct.sure:
        raise UnsureError(sentences(*warnings))
    return mended


def _through_turn(table: Table, events: Sequence[str]) -> Table:
    """Enters these for the player whose turn it is, until the turn or the game ends."""
    seat = table.state.mover
    for event in events:
        if table.state.is_over or table.state.mover != seat:
            break
        table = _entered(table, event)
    return table
