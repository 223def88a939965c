"""What the analysis board is opened on: a position, or one round of a saved game."""

from dataclasses import dataclass, replace
from typing import Any

from sevens.cards.coach.analyst import CardAnalyst
from sevens.dice.coach.analyst import DiceAnalyst
from sevens.dice.coach.review import MOVES_REVIEWED
from sevens.game import NotationError, SevensError
from sevens.game.analyst import Analyst, Unknown
from sevens.game.history import POSITION
from sevens.game.interface import GameName
from sevens.game.review import ListedMove, Review
from sevens.table.save import Save
from sevens.table.seats import Seat
from sevens.table.table import Table
from sevens.text.words import _, quoted

ANALYSTS: dict[GameName, Analyst[Any]] = {"cards": CardAnalyst(), "dice": DiceAnalyst()}


@dataclass(frozen=True)
class Subject:
    """A table whose events from turn `start` on are the board's own line."""

    table: Table
    start: int
    unknown: Unknown = ()
    is_saved: bool = False

    @property
    def analyst(self) -> Analyst[Any]:
        return ANALYSTS[self.table.game.name]

    @property
    def own(self) -> tuple[str, ...]:
        return tuple(self.table.events[self.start :])

    def along(self, shared: int, events: list[str]) -> Table:
        """The table after `shared` moves of the own line, and then these."""
        turn = self.start + shared
        states = list(self.table.states[: turn + 1])
        for event in events:
            states.append(self.analyst.after(states[-1], event, self.unknown))
        return Table(replace(self.table.save, events=(*self.table.events[:turn], *events)), states)


def from_position(game: GameName, text: str, moves: str = "") -> Subject:
    """A position, and any `moves` that were played from it, with commas between them."""
    analyst = ANALYSTS[game]
    state, unknown = analyst.read(text)
    events = moves.replace(",", " ").split()
    if len(events) > MOVES_REVIEWED:
        raise NotationError(_("A game is limited to {n:,} moves here.", n=MOVES_REVIEWED))
    states = [state, state]
    for number, event in enumerate(events, 1):
        try:
            states.append(analyst.after(states[-1], event, unknown))
        except SevensError as error:
            told = _("Move {n}, {move}: {why}", n=number, move=quoted(event), why=error)
            raise NotationError(told) from None
    save = Save("analysis", state.rules, (Seat(),) * state.rules.seats, (POSITION, *events))
    return Subject(Table(save, states), 1, unknown)


def from_game(table: Table, number: int | None = None) -> Subject:
    """Round `number` from 1, by default the latest. One still in play keeps its secrets."""
    starts = table.round_starts
    number = len(starts) if number is None else number
    if not 1 <= number <= len(starts):
        raise SevensError(_("A deal can be reviewed once it is over."))
    end = starts[number] - 1 if number < len(starts) else table.turn
    save = replace(table.save, events=table.events[:end])
    table = Table(save, table.states[: end + 1], table.reader)
    start = max(starts[number - 1], end - MOVES_REVIEWED)
    unknown: Unknown = ()
    if table.awaits_move:
        seat = table.state.mover if table.person_to_move else next(iter(table.people), 0)
        unknown = ANALYSTS[table.game.name].secrets(table.state, seat)
    return Subject(table, start, unknown, is_saved=True)


def reviewed(table: Table, number: int | None = None) -> Review:
    """The coach's review, with all that the board needs to list its moves and to open it."""
    review = table.game.coach().review(table, number)
    subject = from_game(table, number)
    analyst = subject.analyst
    movers = (state.mover for state in table.states[subject.start :])
    line = (
        ListedMove(node, node, seat, event, analyst.label(event))
        for node, (event, seat) in enumerate(zip(subject.own, movers, strict=False), 1)
    )
    position = analyst.text(table.states[subject.start], ())
    return review._replace(first_turn=subject.start, position=position, line=tuple(line))
