"""What the commands share: options, consoles, JSON output and the progress bar.

Rule options arrive as plain text. The rules check them, so every front end gives the same message.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

from typer import Option

from sevens.cards.rules import PRESETS, SCORINGS
from sevens.dice.rules import DOUBLES, GAMES, MAX_TARGET
from sevens.game import NotationError
from sevens.game.checks import ChoiceT, require_choice
from sevens.text.words import listed, quoted

if TYPE_CHECKING:
    from rich.console import Console

_RULES = "Rules"


def switch(flag: str, about: str, panel: str | None = None) -> object:
    """Without the empty metavar, the help would show it as taking a value."""
    return Option(flag, metavar="", help=about, rich_help_panel=panel)


def number(flag: str, about: str, panel: str | None = None, metavar: str = "N") -> object:
    """A whole number, which may have commas as the help's own numbers do."""

    def read(given: object) -> int:
        text = str(given).strip()
        if not re.fullmatch(r"[+-]?(\d{1,30}|\d{1,3}([,_]\d{3}){1,9})", text):
            raise NotationError(f"{flag} must be a whole number, not {quoted(text)}.")
        return int(text.replace(",", ""))

    return Option(
        flag,
        parser=str,
        callback=_unless_none(read),
        metavar=metavar,
        help=about,
        rich_help_panel=panel,
    )


def _unless_none(read: Callable[[str], object]) -> Callable[[str | None], object]:
    return lambda text: None if text is None else read(text)


def _choice(flag: str, choices: tuple[ChoiceT, ...], about: str) -> object:
    return Option(
        flag,
        parser=str,
        callback=_unless_none(lambda text: require_choice(flag, text, choices)),
        metavar="NAME",
        help=f"{about}: {listed(choices, 'or')}.",
        rich_help_panel=_RULES,
    )


GameOption = Annotated[str, _choice("--game", tuple(GAMES), "The dice game")]
TargetOption = Annotated[
    int, number("--target", f"The score that wins, from 10 to {MAX_TARGET:,}.", _RULES)
]
BustOption = Annotated[bool, switch("--bust", "A seven loses the points of the turn.", _RULES)]
GiftOption = Annotated[bool, switch("--gift", "A seven gives the next player 7 points.", _RULES)]
DoublesOption = Annotated[str, _choice("--doubles", tuple(DOUBLES), "What doubles do")]
PresetOption = Annotated[str, _choice("--preset", tuple(PRESETS), "The house rules")]
ScoringOption = Annotated[str | None, _choice("--scoring", tuple(SCORINGS), "How a deal is scored")]
JsonOption = Annotated[bool, switch("--json", "Print JSON, for another program to read.")]
SeedOption = Annotated[
    int | None, number("--seed", "The same seed gives the same result.", metavar="S")
]


def print_json(value: object) -> None:
    """One value on one line."""
    print(json.dumps(value, allow_nan=False), flush=True)


def console(*, stderr: bool = False) -> "Console":
    """Markup is off, so that names and other outside text print as they are."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def error_console() -> "Console":
    return console(stderr=True)


@contextmanager
def progress(description: str, total: float) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal's stderr. Yields a function to call with how much is done so far."""
    from rich.markup import escape
    from rich.progress import Progress

    screen = error_console()
    with Progress(
        console=screen,
        transient=True,
        redirect_stdout=False,
        disable=not screen.is_terminal,
    ) as bar:
        task = bar.add_task(escape(description), total=total)
        yield lambda done: bar.update(task, completed=done)
