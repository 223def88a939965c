"""`match` and `tournament`, for both games."""

import sys
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Annotated

from typer import Argument, Exit, Option

from sevens import cards, dice, lab
from sevens.cli.common import (
    BustOption,
    DoublesOption,
    GameOption,
    GiftOption,
    JsonOption,
    PresetOption,
    ScoringOption,
    SeedOption,
    TargetOption,
    number,
    print_json,
    progress,
    switch,
)
from sevens.game import SevensError
from sevens.lab.limits import CARD_GAMES, DICE_GAMES, TIME_LIMIT

INTERRUPTED = 130
_RULES, _WORK = "Rules", "Running"


def _bots(names: str) -> object:
    return Argument(metavar="BOT", help=f"Two or more of {names}, or file.py:function.")


DiceBots = Annotated[
    list[str], _bots("easy, house, strong, perfect, rule-of-thumb, random, hold-at-N")
]
CardBots = Annotated[list[str], _bots("easy, house, strong, perfect, expert, random")]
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
Seats = Annotated[int, number("--seats", "Bots at each table.", _RULES)]
Deals = Annotated[int, number("--deals", "Deals in each game.", _RULES)]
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


def dice_match(
    bots: DiceBots,
    game: GameOption = "sevens-out",
    target: TargetOption = 100,
    bust: BustOption = False,
    gift: GiftOption = False,
    doubles: DoublesOption = "double",
    games: Games = None,
    seed: SeedOption = None,
    exact: Exact = False,
    json: JsonOption = False,
    csv: Csv = False,
    time_limit: TimeLimit = TIME_LIMIT,
    workers: Workers = None,
    dask: Dask = None,
) -> None:
    """Play bots against each other at one table, with the seats rotating."""
    rules = dice.Rules(game=game, target=target, bust=bust, gift=gift, doubles=doubles)
    Run(games, seed, json, csv, time_limit, workers, dask, exact).play("match", bots, rules)


def dice_tournament(
    bots: DiceBots,
    game: GameOption = "sevens-out",
    target: TargetOption = 100,
    bust: BustOption = False,
    gift: GiftOption = False,
    doubles: DoublesOption = "double",
    seats: Seats = 2,
    games: Games = None,
    seed: SeedOption = None,
    exact: Exact = False,
    json: JsonOption = False,
    csv: Csv = False,
    time_limit: TimeLimit = TIME_LIMIT,
    workers: Workers = None,
    dask: Dask = None,
) -> None:
    """Play a round robin, every match on the same dice."""
    rules = dice.Rules(game=game, target=target, bust=bust, gift=gift, doubles=doubles, seats=seats)
    Run(games, seed, json, csv, time_limit, workers, dask, exact).play("tournament", bots, rules)


def cards_match(
    bots: CardBots,
    preset: PresetOption = "sevens",
    scoring: ScoringOption = None,
    deals: Deals = 1,
    games: Games = None,
    seed: SeedOption = None,
    json: JsonOption = False,
    csv: Csv = False,
    time_limit: TimeLimit = TIME_LIMIT,
    workers: Workers = None,
    dask: Dask = None,
) -> None:
    """Play bots against each other at one table, each taking every hand of every deal."""
    rules = cards.Rules(preset=preset, scoring=scoring, deals=deals)
    Run(games, seed, json, csv, time_limit, workers, dask).play("match", bots, rules)


def cards_tournament(
    bots: CardBots,
    preset: PresetOption = "sevens",
    scoring: ScoringOption = None,
    deals: Deals = 1,
    seats: Seats = 2,
    games: Games = None,
    seed: SeedOption = None,
    json: JsonOption = False,
    csv: Csv = False,
    time_limit: TimeLimit = TIME_LIMIT,
    workers: Workers = None,
    dask: Dask = None,
) -> None:
    """Play a round robin, every match on the same deals."""
    rules = cards.Rules(preset=preset, scoring=scoring, deals=deals, seats=seats)
    Run(games, seed, json, csv, time_limit, workers, dask).play("tournament", bots, rules)


@dataclass(frozen=True)
class Run:
    games: int | None
    seed: int | None
    json: bool
    csv: bool
    time_limit: float
    workers: int | None
    dask: str | None
    exact: bool = False

    def play(self, kind: str, bots: list[str], rules: dice.Rules | cards.Rules) -> None:
        if self.json and self.csv:
            raise SevensError("Choose --json or --csv, not both.")
        with ExitStack() as stack:
            workers, executor = self.workers, None
            if self.dask:
                address = None if self.dask.strip().lower() == "local" else self.dask.strip()
                workers, executor = (
                    None,
                    stack.enter_context(lab.dask_executor(address, workers=self.workers)),
                )
            contest = lab.match if kind == "match" else lab.tournament
            try:
                with progress("Playing", 1) as advance:
                    result = contest(
                        bots,
                        rules,
                        games=self.games,
                        seed=self.seed,
                        exact=self.exact,
                        time_limit=self.time_limit,
                        workers=workers,
                        executor=executor,
                        progress=advance,
                    )
            except lab.Interrupted as stop:
                self._show(stop.result)
                raise Exit(INTERRUPTED) from None
            self._show(result)

    def _show(self, result: "lab.Result") -> None:
        from sevens.lab import summary

        if self.json:
            print_json(summary.as_json(result))
        elif self.csv:
            print(summary.as_csv(result), end="", flush=True)
        else:
            print(result, flush=True)
            return
        for note in summary.notes(result):
            print(note, file=sys.stderr)
