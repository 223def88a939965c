"""A game in the terminal: reads commands, and hands them to the table."""

import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from time import sleep

from sevens.cli import play_screen as screen
from sevens.cli.common import console
from sevens.cli.play_guests import Guests
from sevens.dice.coach.fairness import fairness
from sevens.game import IllegalMoveError, NotationError, SevensError
from sevens.game.options import RuleSet
from sevens.game.review import Review
from sevens.ledger.screen import shown_view
from sevens.table import commands
from sevens.table.commands import Chance, TableCommand, apply
from sevens.table.links import write_link
from sevens.table.save_json import MAX_SAVE_LENGTH, read_save, write_save
from sevens.table.table import Table
from sevens.table.view import TableView

_SHORT = {word[0]: word for word in ("roll", "stop", "pass", "hint", "undo", "quit")}
_SHORT |= {"?": "help", "exit": "quit"}
_MOVES = {
    "dice": "roll (r, or just Enter), stop (s), fair (are the dice fair?)",
    "cards": "a card such as 7H, 10s or 7 of diamonds, pass (p)",
}
_ON_ENTER = {"dice": "roll"}
_COMMANDS = (
    "hint (h), why (the house computer's last move), undo (u), link, quit (q). "
    "After a game: review, retry N (from move N of the review), again."
)
_AFTER_A_FAULT = (
    "The game is kept. Mend the file and press Enter, "
    "or type house (it makes this one move), undo, link or quit: "
)
_CLEAR_WITH_SCROLLBACK = "\x1b[2J\x1b[3J\x1b[H"


def load_game(path: Path, rules: type[RuleSet]) -> Table:
    try:
        with path.open(encoding="utf-8") as file:
            table = read_save(file.read(MAX_SAVE_LENGTH + 1))
        if table.game.rules is not rules:
            raise NotationError(f"It holds a game of {table.game.name}.")
    except (OSError, UnicodeDecodeError, SevensError) as error:
        raise SevensError(f"Cannot resume {path}, which is left as it is. {error}") from None
    return table


class TerminalGame:
    def __init__(
        self, table: Table, guests: Guests, rng: Random, save: Path | None, fast: bool
    ) -> None:
        self.table = guests.seated(table)
        self.guests = guests
        self.rng = rng
        self.save = save
        self.out = console()
        self.pauses = self.out.is_terminal and not fast

    def run(self) -> None:
        self.out.print(self._view().title, style="bold")
        self._help()
        for name in self.guests.absent:
            self.out.print(
                f"A person has the seat of {name}, as a save never runs a file. "
                "For the bot to play, quit and name it with --opponent."
            )
        self._store()
        self.out.print(self._view().note)
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                if self.table.bot_to_move:
                    sleep(self._view().pause if self.pauses else 0)
                    self._let_a_bot_move()
                else:
                    self._take_turn()
        self.out.print(f"\nSaved in {self.save}." if self.save else "")

    def _let_a_bot_move(self) -> None:
        try:
            self._apply(self.guests.bot_move(self.table))
        except SevensError as error:
            if self.table.state.mover not in self.guests.bots:
                raise
            self.out.print(str(error), style="red")
            self._wait_for_a_mend()

    def _wait_for_a_mend(self) -> None:
        """The game stands as it was before the bot failed, for as long as that takes."""
        table = self.table
        while self.table.states is table.states:
            line = input(_AFTER_A_FAULT).strip().lower()
            try:
                if not line:
                    self.guests.bots[table.state.mover].load()
                    return
                if line == "house":
                    move = table.game.bot_move(table.state, line, self.rng)
                    self._apply(commands.BotMove(move))
                else:
                    self._carry_out(line)
            except SevensError as error:
                self.out.print(str(error), style="red")

    def _take_turn(self) -> None:
        """Shows the table, then takes commands until one of them changes it."""
        view = self._view()
        if view.phase == "hand-over":
            self._hand_over(view)
            view = self._view(revealed=True)
        self.out.print(screen.board(view))
        position = self.table.states
        while self.table.states is position:
            try:
                self._carry_out(input(screen.prompt(view)))
            except SevensError as error:
                self.out.print(str(error), style="red")
        if view.secret and self.out.is_terminal:
            self._clear()
            self.out.print(self._view().note)

    def _clear(self) -> None:
        if self.out.legacy_windows:  # which would print the escape codes, and leave the hand
            subprocess.run("cls", shell=True, check=False)
        else:
            print(_CLEAR_WITH_SCROLLBACK, end="")

    def _hand_over(self, view: TableView) -> None:
        """Only a bare Enter shows the hand: anything else may be from the last player."""
        asking = f"Pass the keyboard. {view.prompt}: press Enter to see your cards, or type quit. "
        while typed := input(asking).strip().lower():
            if _SHORT.get(typed, typed) == "quit":
                raise EOFError

    def _carry_out(self, line: str) -> None:
        word, _, rest = line.strip().lower().partition(" ")
        # With more after it, a letter is no command: 'q of hearts' is a card.
        word = word if rest else _SHORT.get(word, word)
        actions: dict[str, Callable[[], None]] = {
            "help": self._help,
            "hint": lambda: self._apply(commands.Hint()),
            "why": lambda: self._apply(commands.Why()),
            "undo": lambda: self._apply(commands.TakeBack()),
            "fair": lambda: self.out.print(screen.fairness(fairness(self.table))),
            "link": self._link,
            "review": lambda: self.out.print(screen.review(self._review())),
            "retry": lambda: self._retry(rest.strip()),
            "again": self._again,
        }
        if word == "quit":
            raise EOFError
        if word in actions:
            actions[word]()
        elif not word and not self.table.awaits_move and not self.table.state.is_over:
            self._apply(commands.NextDeal())
        else:
            move = f"{word} {rest}".strip() or _ON_ENTER.get(self.table.game.name, "")
            self._apply(commands.Move(self.table.state.mover, self.table.turn, move))

    def _view(self, *, revealed: bool = False) -> TableView:
        return shown_view(self.table, revealed=revealed)

    def _apply(self, command: TableCommand) -> None:
        """Carries out a command, stores the game, and says what came of it."""
        self.table, note = apply(self.table, command, Chance(self.rng))
        self._store()
        if isinstance(command, commands.Rematch):
            self.out.print(self._view().title, style="bold")
        self.out.print(screen.coach_note(note) if note else self._view().note)

    def _store(self) -> None:
        if self.save is None:
            return
        draft = self.save.with_name(self.save.name + ".part")
        try:
            draft.write_text(write_save(self.guests.stored(self.table).save), encoding="utf-8")
            draft.replace(self.save)
        except OSError as error:
            self.out.print(f"Cannot save to {self.save}: {error.strerror}. The game goes on.")
            self.save = None

    def _help(self) -> None:
        self.out.print(f"Type {_MOVES[self.table.game.name]}, {_COMMANDS}", style="dim")

    def _link(self) -> None:
        self.out.print("Add this to the address of the Sevens page:")
        print(f"#/{self.table.game.name}/link/{write_link(self.guests.stored(self.table))}")

    def _review(self) -> Review:
        return self.table.game.coach().review(self.table)

    def _retry(self, number: str) -> None:
        turns = {str(move): step.retry for move, step in enumerate(self._review().steps)}
        turn = turns.get(number)
        if turn is None:
            raise IllegalMoveError("Give the number of a move in the review, such as: retry 3")
        self._apply(commands.Rewind(turn))

    def _again(self) -> None:
        if not self.table.state.is_over:
            raise IllegalMoveError("This game is not over yet.")
        # One's own bots are found by their seats' names, so those must stay.
        self._apply(commands.Rematch(self.table.save.seats if self.guests.bots else ()))
