"""A game in progress: how it is opened from a save, and the ways in which it can change."""

from dataclasses import replace
from random import Random
from typing import Any

from sevens.game import IllegalMoveError, NotationError, SevensError
from sevens.game.coaching import CoachNote
from sevens.game.growing import Growing, growing
from sevens.game.history import POSITION
from sevens.games import game_of
from sevens.table.save import MAX_EVENTS, Mark, Save
from sevens.table.so_far import GameSoFar
from sevens.table.view import TableView, table_view
from sevens.text.words import N_, _, quoted


class Table(GameSoFar):
    """Immutable: every change returns a new table, at a cost that does not grow with the game."""

    @classmethod
    def replay(cls, save: Save) -> "Table":
        """The table that a save leads to. It refuses a save that is not a legal game."""
        game = game_of(save.rules)
        states = [game.start(save.rules, save.rotation)]
        for number, event in enumerate(save.events, 1):
            try:
                if number > 1 and event.startswith(POSITION):
                    raise NotationError("Only the start of a game can be a position.")
                states.append(game.after(states[-1], event))
            except SevensError as error:
                told = _("Move {n}, {move}: {why}", n=number, move=quoted(event), why=error)
                raise NotationError(told) from None
        game.awaits_move(states[-1])  # refuses a save that ends before its deal
        table = cls(save, Growing(states))
        is_set_out = save.events and save.events[0].startswith(POSITION)
        return table.marked("position") if is_set_out else table

    def view(self, seat: int | None) -> TableView:
        """What this seat may see, and nothing else. A spectator is no seat."""
        return table_view(self, seat)

    def play(self, seat: int, move: str, turn: int, rng: Random, thrown: str = "") -> "Table":
        """A person's move. `turn` is the one that they were shown, so a stale tap is refused."""
        if turn != self.turn:
            raise IllegalMoveError(_("The game has moved on since that tap."))
        self._require_to_move(seat)
        return self._moved(move, rng, thrown)

    def advance(self, rng: Random, thrown: str = "", chosen: str = "") -> "Table":
        """One move by the bot whose turn it is. It thinks now, unless it has `chosen` already."""
        if self.bot_to_move is None:
            raise IllegalMoveError(_("It is not a computer’s turn."))
        move = chosen or self.game.bot_move(self.state, self.bot_to_move, rng)
        return self._moved(move, rng, thrown)

    def next_deal(self, rng: Random) -> "Table":
        if deal := self.game.deal(self.state, rng):
            return self.after(deal)
        raise IllegalMoveError(_("This game has no deals."))

    def hint(self, seat: int) -> tuple["Table", CoachNote]:
        self._require_to_move(seat)
        return self.marked("hint"), self.game.coach().hint(self)

    def aided(self, on: bool) -> "Table":
        """The table with the aid on or off. Once it is off, the help that it gave is a hint."""
        if not on:
            marks = ("hint" if mark == "aid" else mark for mark in self.save.marks)
            return self.with_save(marks=tuple(dict.fromkeys(marks)))
        if not self.game.hides_hands:
            raise SevensError(_("This game has no blocks to mark."))
        if self.state.is_over:
            raise IllegalMoveError(_("The game is over."))
        return self.marked("aid")

    def why(self) -> tuple["Table", CoachNote]:
        """The house computer's arithmetic for its last move."""
        turn = self.last_move_by("house")
        if turn is None:
            raise SevensError(_("The house computer has made no move to explain."))
        note = self.game.coach().why(self, turn)
        return self.marked("hint") if self.why_is_a_hint else self, note

    def take_back(self) -> "Table":
        turn = self.last_move_by(None)
        if turn is None:
            raise IllegalMoveError(_("There is no move to take back."))
        return self.rewind(turn)

    def rewind(self, turn: int) -> "Table":
        """The table as it stood after `turn` events, marked as taken back."""
        if not self.round_starts[0] <= turn < self.turn:
            raise IllegalMoveError(_("This game cannot go back to move {n}.", n=turn))
        undone = map(self.step, range(turn, self.turn))
        rolls = ((it.before.mover, it.event) for it in undone if self.game.is_luck(it.event))
        kept = (*rolls, *self.save.kept_rolls)
        save = replace(self.save, events=self.events[:turn], kept_rolls=kept)
        return Table(save, self.states[: turn + 1]).marked("take-back")

    def after(self, event: str) -> "Table":
        """The table after one more event, in which any chance is already settled."""
        if self.turn >= MAX_EVENTS:
            message = N_("A game is limited to {n:,} moves. Start a new one.")
            raise IllegalMoveError(_(message, n=MAX_EVENTS))
        state = self.game.after(self.state, event)
        save = replace(self.save, events=growing(self.events).plus(event))
        return Table(save, growing(self.states).plus(state), folds=dict(self.folds))

    def marked(self, mark: Mark) -> "Table":
        return self.with_save(marks=tuple(dict.fromkeys((*self.save.marks, mark))))

    def with_save(self, **changes: Any) -> "Table":
        """The same game with other details, such as its marks or names. Not for other events."""
        return Table(replace(self.save, **changes), self.states, folds=self.folds)

    def _require_to_move(self, seat: int) -> None:
        if not self.awaits_move:
            over = N_("The game is over.") if self.state.is_over else N_("The deal is over.")
            raise IllegalMoveError(_(over))
        if self.bot_to_move or seat != self.state.mover:
            name = self.players[self.state.mover]
            raise IllegalMoveError(_("Wait: it is {name}’s turn.", name=name))

    def _moved(self, move: str, rng: Random, thrown: str) -> "Table":
        """A roll is the one `thrown`, or else the next kept for the seat, or else `rng`'s."""
        event = self.game.event_for(self.state, move, rng)
        if not self.game.is_luck(event):
            return self.after(event)
        if thrown and not self.game.is_luck(thrown):
            raise NotationError(f"{quoted(thrown)} is not a roll.")
        kept = self.save.kept_rolls
        for place, (seat, roll) in enumerate(kept):
            if seat == self.state.mover:
                left = kept[:place] + kept[place + 1 :]
                return self.after(thrown or roll).with_save(kept_rolls=left)
        return self.after(thrown or event)
