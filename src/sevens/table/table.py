"""Runs a game from its record: shows it to any seat, and takes a move from one."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from random import Random
from typing import Any

from sevens.game import IllegalMoveError, NotationError, SevensError
from sevens.game.coaching import CoachNote
from sevens.game.history import POSITION, History, Player
from sevens.games import AnyGame, game_of
from sevens.table.record import MARKS, MAX_EVENTS, Mark, Record, daily_number
from sevens.table.remark import remark
from sevens.table.seats import Seat, players_in, unnamed
from sevens.table.setup import bot_title, write_setup
from sevens.table.view import Phase, SeatView, TableResult, TableView
from sevens.text.words import N_, _, listed, quoted, remembered


@dataclass(frozen=True)
class Table(History[Any]):
    """Immutable: every change returns a new table."""

    record: Record
    states: tuple[Any, ...]
    reader: int | None = None  # among friends on their own devices, the seat that is told "you"

    @classmethod
    def replay(cls, record: Record) -> "Table":
        game = game_of(record.rules)
        states = [game.start(record.rules, record.rotation)]
        for number, event in enumerate(record.events, 1):
            try:
                if number > 1 and event.startswith(POSITION):
                    raise NotationError("Only the start of a game can be a position.")
                states.append(game.after(states[-1], event))
            except SevensError as error:
                told = _("Move {n}, {move}: {why}", n=number, move=quoted(event), why=error)
                raise NotationError(told) from None
        game.awaits_move(states[-1])  # refuses a record that ends before its deal
        table, is_set = cls(record, tuple(states)), record.events and POSITION in record.events[0]
        return table.marked("position") if is_set else table

    @cached_property
    def game(self) -> AnyGame:
        return game_of(self.record.rules)

    @property
    def events(self) -> tuple[str, ...]:
        return self.record.events

    @property
    def players(self) -> tuple[Player, ...]:
        return _players(self.record.seats, self.reader)

    @property
    def next_seats(self) -> tuple[Seat, ...]:
        """The names in a game from a link are the sender's, and end with that game."""
        return unnamed(self.record.seats) if "link" in self.record.marks else self.record.seats

    @cached_property
    def awaits_move(self) -> bool:
        return self.game.awaits_move(self.state)

    @property
    def bot_to_move(self) -> str | None:
        return self.record.seats[self.state.mover].bot if self.awaits_move else None

    @property
    def person_to_move(self) -> bool:
        return self.awaits_move and not self.bot_to_move

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.winners(self.state)

    @property
    def begun(self) -> bool:
        return self.turn > self.round_starts[0]

    @property
    def was_played(self) -> bool:
        """Whether there is more to it than a deal that nobody here has touched."""
        later_round, marks = len(self.round_starts) > 1, {*self.record.marks} - {"replay"}
        return bool(marks) or later_round or self._last_move_by(None) is not None

    def view(self, seat: int | None) -> TableView:
        """What this seat may see, and nothing else. A spectator is no seat."""
        record, game, players, moving = self.record, self.game, self.players, self.awaits_move
        mover, marks = players[self.state.mover], [_(MARKS[mark]) for mark in record.marks]
        occasion = _("Winnable deal") if record.occasion == "winnable" else ""
        if record.day:
            occasion = _("{daily} #{n}", daily=_(game.daily_title), n=daily_number(record.day))
        prompt = _("Your turn") if mover.is_you else _("{name}’s turn", name=mover)
        return TableView(
            id=record.id,
            turn=self.turn,
            seat=seat,
            title=_dated(occasion, record.day) if record.day else occasion or str(record.rules),
            occasion=record.occasion,
            occasion_title=occasion,
            setup=write_setup(record.rules, self.next_seats),
            seats=tuple(
                SeatView(
                    each.name, each.bot and bot_title(game, each.bot), moving and each is mover
                )
                for each in players
            ),
            phase=self._phase(seat),
            pause=game.pause(self.state),
            begun=self.begun,
            worth_keeping=self.was_played and (bool(record.day) or not self.state.is_over),
            note=game.news(self),
            prompt=prompt if moving else "",
            marked=_("Off the record: {reasons}", reasons=listed(marks)) if marks else "",
            can_take_back=self._last_move_by(None) is not None,
            can_ask_why=self._last_move_by("house") is not None,
            why_is_a_hint=self._why_gives_cards_away,
            result=None if moving else self._result(),
            board=game.board(self, seat),
            ladder=game.ladder(record.rules),
            forced=game.forced(self.state) if self._phase(seat) == "person" else None,
            remark=remark(game, self),
        )

    def play(self, seat: int, move: str, turn: int, rng: Random) -> "Table":
        """A person's move. `turn` is the one that they were shown, so a stale tap is refused."""
        if turn != self.turn:
            raise IllegalMoveError(_("The game has moved on since that tap."))
        self._require_to_move(seat)
        return self.moved(move, rng)

    def advance(self, rng: Random) -> "Table":
        """One move by the bot whose turn it is."""
        if self.bot_to_move is None:
            raise IllegalMoveError(_("It is not a computer’s turn."))
        return self.moved(self.game.bot_move(self.state, self.bot_to_move, rng), rng)

    def next_deal(self, rng: Random) -> "Table":
        if deal := self.game.deal(self.state, rng):
            return self._with(deal)
        raise IllegalMoveError(_("This game has no deals."))

    def hint(self, seat: int, rng: Random) -> tuple["Table", CoachNote]:
        self._require_to_move(seat)
        return self.marked("hint"), self.game.coach().hint(self, rng)

    def why(self) -> tuple["Table", CoachNote]:
        """The house computer's arithmetic for its last move."""
        turn = self._last_move_by("house")
        if turn is None:
            raise SevensError(_("The house computer has made no move to explain."))
        note = self.game.coach().why(self, turn)
        return self.marked("hint") if self._why_gives_cards_away else self, note

    def take_back(self) -> "Table":
        turn = self._last_move_by(None)
        if turn is None:
            raise IllegalMoveError(_("There is no move to take back."))
        return self.rewind(turn)

    def rewind(self, turn: int) -> "Table":
        """The table as it stood after `turn` events, marked as taken back."""
        if not self.round_starts[0] <= turn < self.turn:
            raise IllegalMoveError(_("This game cannot go back to move {n}.", n=turn))
        undone = map(self.step, range(turn, self.turn))
        luck = ((it.before.mover, it.event) for it in undone if self.game.is_luck(it.event))
        kept = (*luck, *self.record.kept_rolls)
        record = replace(self.record, events=self.events[:turn], kept_rolls=kept)
        return Table(record, self.states[: turn + 1]).marked("take-back")

    def marked(self, mark: Mark) -> "Table":
        return self.with_record(marks=tuple(dict.fromkeys((*self.record.marks, mark))))

    def with_record(self, **changes: Any) -> "Table":
        return Table(replace(self.record, **changes), self.states)

    @property
    def _why_gives_cards_away(self) -> bool:
        """The arithmetic names cards in its hand. With two hands those were never a secret."""
        return self.game.hides_hands and self.awaits_move and len(self.record.seats) > 2

    def _phase(self, seat: int | None) -> Phase:
        if not self.awaits_move:
            return "over" if self.state.is_over else "between-deals"
        return "bot" if self.bot_to_move else "person" if seat == self.state.mover else "waiting"

    def _result(self) -> TableResult:
        headline, detail, winners = self.game.ending(self)
        ours = self.people if self.reader is None else (self.reader,)
        return TableResult(headline, detail, celebrate=not {*winners}.isdisjoint(ours))

    def _last_move_by(self, bot: str | None) -> int | None:
        """The turn of this round's latest move by such a bot, or for None by a person."""
        turns, seats = range(self.turn - 1, self.round_starts[-1] - 1, -1), self.record.seats
        return next((turn for turn in turns if seats[self.states[turn].mover].bot == bot), None)

    def _require_to_move(self, seat: int) -> None:
        if not self.awaits_move:
            over = N_("The game is over.") if self.state.is_over else N_("The deal is over.")
            raise IllegalMoveError(_(over))
        if self.bot_to_move or seat != self.state.mover:
            name = self.players[self.state.mover]
            raise IllegalMoveError(_("Wait: it is {name}’s turn.", name=name))

    def moved(self, move: str, rng: Random) -> "Table":
        """After a move by whoever's turn it is."""
        event, kept = self.game.event_for(self.state, move, rng), self.record.kept_rolls
        for place, (seat, roll) in enumerate(kept if self.game.is_luck(event) else ()):
            if seat == self.state.mover:
                return self._with(roll).with_record(kept_rolls=kept[:place] + kept[place + 1 :])
        return self._with(event)

    def _with(self, event: str) -> "Table":
        if self.turn >= MAX_EVENTS:
            message = N_("A game is limited to {n:,} moves. Start a new one.")
            raise IllegalMoveError(_(message, n=MAX_EVENTS))
        after = self.game.after(self.state, event)
        return Table(replace(self.record, events=(*self.events, event)), (*self.states, after))


@remembered(16)
def _players(seats: tuple[Seat, ...], reader: int | None) -> tuple[Player, ...]:
    players = enumerate(players_in(seats))
    return tuple(it._replace(is_you=True) if n == reader else it for n, it in players)


def _dated(title: str, on: date) -> str:
    year, month, day = str(on).split("-")
    return _("{title}, {year}-{month}-{day}", title=title, year=year, month=month, day=day)
