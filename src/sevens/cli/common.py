"""What the commands share: options, consoles, JSON output and the progress bar."""

import errno
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from sevens.game import NotationError, SevensError
from sevens.text.words import quoted, sentences

if TYPE_CHECKING:
    from rich.console import Console


def switch(flag: str, about: str, panel: str | None = None) -> object:
    """An option that is on or off. The empty metavar keeps a value out of its help."""
    return Option(flag, metavar="", help=about, rich_help_panel=panel)


def number(flag: str, about: str, panel: str | None = None, metavar: str = "N") -> object:
    """A whole number, which may have commas as the help's own numbers do."""

    def read(given: str | None) -> int | None:
        if given is None:
            return None
        text = str(given).strip()
        if not re.fullmatch(r"[+-]?(\d{1,30}|\d{1,3}([,_]\d{3}){1,9})", text):
            raise NotationError(f"{flag} must be a whole number, not {quoted(text)}.")
        return int(text.replace(",", ""))

    return Option(
        flag, parser=str, callback=read, metavar=metavar, help=about, rich_help_panel=panel
    )


JsonOption = Annotated[bool, switch("--json", "Print JSON, for another program to read.")]
SeedOption = Annotated[
    int | None, number("--seed", "The same seed gives the same result.", metavar="S")
]


def read_input(file: str, limit: int, advice: str = "") -> bytes:
    """A file's bytes, or standard input's for `-`. It stops just past `limit`, to show too many."""
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            return source.read(limit + 1)
    except OSError as error:
        cause = f"Cannot read {quoted(file, 200)}: {error.strerror}."
        raise SevensError(sentences(cause, advice)) from None


def print_json(value: object) -> None:
    """Prints a value as one line of JSON."""
    print(json.dumps(value, allow_nan=False), flush=True)


@contextmanager
def full_disk_reported() -> Iterator[None]:
    """Turns output that finds no room on the disk into an error that says so."""
    try:
        try:
            yield
        finally:
            with suppress(BrokenPipeError, AttributeError):  # there may be no stdout at all
                sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        # Or Python would try the same text again as it exits.
        with suppress(OSError):
            sys.stdout.close()
        raise SevensError(f"Cannot write the output: {error.strerror}.") from None


def console(*, stderr: bool = False) -> "Console":
    """A console without markup, so that names and other outside text print as they are."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


@contextmanager
def progress(
    description: str, total: float, *, hidden: bool = False
) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal's stderr. Yields a function to call with how much is done so far."""
    from rich.markup import escape
    from rich.progress import Progress

    screen = console(stderr=True)
    with Progress(
        console=screen,
        transient=True,
        redirect_stdout=False,
        disable=hidden or not screen.is_terminal,
    ) as bar:
        task = bar.add_task(escape(description), total=total)
        yield lambda done: bar.update(task, completed=done)
