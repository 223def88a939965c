"""`match` and `tournament`, for both games."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated

from typer import Argument, Exit, Option

from sevens import lab
from sevens.cli.common import JsonOption, SeedOption, number, print_json, progress, switch
from sevens.game import SevensError
from sevens.game.options import RuleSet
from sevens.lab.limits import CARD_GAMES, DICE_GAMES, TIME_LIMIT

INTERRUPTED = 130
_WORK = "Running"


Bots = Annotated[
    list[str],
    Argument(
        metavar="BOT",
        help="Two or more of easy, house, strong, perfect, random, expert (cards), "
        "rule-of-thumb or hold-at-N (dice), or file.py:function.",
    ),
]
Games = Annotated[
    int | None,
    number(
        "--games",
        f"Games in a match: {DICE_GAMES:,} of dice or {CARD_GAMES:,} of cards unless given.",
    ),
]
Exact = Annotated[
    bool, switch("--exact", "Compute the result for two bots, in place of playing games.")
]
Csv = Annotated[bool, switch("--csv", "Print CSV, for a spreadsheet.")]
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
        json: JsonOption = False,
        csv: Csv = False,
        time_limit: TimeLimit = TIME_LIMIT,
        workers: Workers = None,
        dask: Dask = None,
    ) -> None:
        if json and csv:
            raise SevensError("Choose --json or --csv, not both.")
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
                    )
            except lab.Interrupted as stop:
                _show(stop.result, json, csv)
                raise Exit(INTERRUPTED) from None
            _show(result, json, csv)

    command.__doc__ = about
    return command


match = contest("match", "Play bots against each other at one table, with the seats rotating.")
tournament = contest("tournament", "Play a round robin, every match on the same dice or deals.")


def _show(result: "lab.Result", json: bool, csv: bool) -> None:
    from sevens.lab import results, summary

    if json:
        print_json(summary.as_json(result))
    elif csv:
        print(summary.as_csv(result), end="", flush=True)
    else:
        print(result, flush=True)
        return
    for note in results.notes(result):
        print(note, file=sys.stderr)
