"""`match` and `tournament`, for both games."""

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from sevens import lab
from sevens.cli.common import JsonOption, SeedOption, number, print_json, progress, switch
from sevens.game import SevensError
from sevens.game.options import RuleSet
from sevens.lab.limits import LEAGUE_GAMES, LOSS_GAMES, MAX_LOSSES, TIME_LIMIT, USUAL_GAMES
from sevens.text.words import counted

if TYPE_CHECKING:
    from sevens.lab.results.replay import Replay

INTERRUPTED = 130
_WORK = "Running"


Bots = Annotated[
    list[str],
    Argument(
        metavar="BOT",
        help="Two or more of easy, house, strong, perfect, random, steady, sharp or expert "
        "(cards), rule-of-thumb or hold-at-N (dice), or file.py:function. A tournament also takes "
        "a folder or a zip of hand-ins, and enters each pupil's function `bot`.",
    ),
]
Games = Annotated[
    int | None,
    number(
        "--games",
        f"Games in a match: {USUAL_GAMES['dice']:,} of dice or "
        f"{USUAL_GAMES['cards']:,} of cards unless given, "
        f"or {LEAGUE_GAMES} with hand-ins.",
    ),
]
Exact = Annotated[
    bool, switch("--exact", "Compute the result for two bots, in place of playing games.")
]
Losses = Annotated[
    int,
    number(
        "--losses",
        f"Show up to {MAX_LOSSES} games that your bot lost, each with its costliest move "
        "and a link to the analysis board.",
    ),
]
Csv = Annotated[bool, switch("--csv", "Print CSV, for a spreadsheet.")]
Html = Annotated[
    Path | None,
    Option("--html", metavar="FILE", help="Also write the results as one page, for a projector."),
]
TimeLimit = Annotated[
    float,
    Option(
        "--time-limit",
        metavar="SECONDS",
        help="How long your own bot may take over a turn.",
        rich_help_panel=_WORK,
    ),
]
Workers = Annotated[int | None, number("--workers", "Cores to use; all unless given.", _WORK)]
Dask = Annotated[
    str | None,
    Option(
        "--dask",
        metavar="ADDRESS",
        help="Play on the Dask scheduler at this address, or 'local' to start one.",
        rich_help_panel=_WORK,
    ),
]


def contest(kind: str, about: str) -> Callable[..., None]:
    """The command for `lab.match` or `lab.tournament`, with any game's rules."""

    def command(
        rules: RuleSet,
        bots: Bots,
        games: Games = None,
        seed: SeedOption = None,
        exact: Exact = False,
        losses: Losses = 0,
        json: JsonOption = False,
        csv: Csv = False,
        html: Html = None,
        time_limit: TimeLimit = TIME_LIMIT,
        workers: Workers = None,
        dask: Dask = None,
    ) -> None:
        if json and csv:
            raise SevensError("Choose --json or --csv, not both.")
        if losses and csv:
            raise SevensError("The CSV has no place for --losses. Use --json, or leave out --csv.")
        if html:
            _require_writable(html)
        with ExitStack() as stack:
            executor = None
            if dask:
                address = None if dask.strip().lower() == "local" else dask.strip()
                executor = stack.enter_context(lab.dask_executor(address, workers=workers))
            try:
                with progress("Playing", 1) as advance:
                    result = getattr(lab, kind)(
                        bots,
                        rules,
                        games=games,
                        seed=seed,
                        exact=exact,
                        time_limit=time_limit,
                        workers=None if dask else workers,
                        executor=executor,
                        progress=advance,
                        **({"losses": losses} if losses else {}),
                    )
            except lab.Interrupted as stop:
                _show(stop.result, json, csv)
                if html:
                    _write_page(html, stop.result, [])
                raise Exit(INTERRUPTED) from None
            _show(result, json, csv)
            if losses:
                _explain_losses(result, losses)
            if html:
                from sevens.lab.processes.schedule import BatchRunner
                from sevens.lab.replays import replays

                runner = BatchRunner(None if dask else workers, executor, isolate=True)
                _write_page(html, result, replays(bots, result, runner, time_limit))

    command.__doc__ = about
    return command


match = contest("match", "Play bots against each other at one table, with the seats rotating.")
tournament = contest("tournament", "Play a round robin, every match on the same dice or deals.")


def _explain_losses(result: "lab.Result", wanted: int) -> None:
    if len(result.losses) < wanted:
        searched = counted(min(result.games, LOSS_GAMES), "game")
        found = counted(len(result.losses), "loss", "losses")
        print(f"Found {found} to show, looking no further than {searched}.", file=sys.stderr)
    if result.losses:
        print("The links open while `sevens serve` is running.", file=sys.stderr)


def _require_writable(path: Path) -> None:
    """Refuses a page that could not be written, before games that may take minutes."""
    if path.suffix.lower() == ".py" or os.path.isdir(path):  # noqa: PTH112 (it never raises)
        raise SevensError(f"--html takes a name for the page, such as league.html, not {path}.")
    if not os.access(path, os.W_OK) and not os.access(path.parent, os.W_OK):
        raise SevensError(f"Cannot write {path}: its folder is missing or read-only.")


def _write_page(path: Path, result: "lab.Result", replays: "list[Replay]") -> None:
    from sevens.lab.results.page import as_html

    try:
        path.write_text(as_html(result, replays), encoding="utf-8")
    except OSError as error:
        raise SevensError(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Wrote {path}.", file=sys.stderr)


def _show(result: "lab.Result", json: bool, csv: bool) -> None:
    from sevens.lab.results import summary
    from sevens.lab.results.result import file_notes, notes

    if json:
        print_json(summary.as_json(result))
    elif csv:
        print(summary.as_csv(result), end="", flush=True)
    else:
        print(result, flush=True)
        return
    for note in [*notes(result), *file_notes(result)]:
        print(note, file=sys.stderr)
