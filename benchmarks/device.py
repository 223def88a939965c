"""A device for the benchmarks: the page's part in a move, and ten years of records."""

import json
from datetime import date, timedelta
from functools import cache
from random import Random
from time import process_time
from typing import Any

from sevens.games import GAMES
from sevens.ledger.entry import Grade, When, checksum, entry_of
from sevens.ledger.ledger import Ledger
from sevens.ledger.results import Results
from sevens.ledger.stored.ledger_keys import store_ledger
from sevens.ledger.stored.texts import Texts
from sevens.table.seats import Seat
from sevens.table.starting import daily_table
from sevens.table.table import Table
from sevens.worker import handle

TODAY = date(2036, 1, 1)
DAYS = 3650
OTHER_GAMES_A_DAY = 10


class Page:
    """Asks the worker as the page does, and keeps the cost of the last question."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._unsent: dict[str, str] = {}
        self._revision = ""
        self.seconds = 0.0
        self.bytes_sent = 0
        self.bytes_stored = 0
        # Or a move would pay for freeing what the worker still holds of the last device.
        self.ask("records.erase")
        self._unsent = texts

    def ask(self, route: str, **arguments: object) -> Any:
        stored = {"revision": self._revision, "changed": self._unsent, "today": str(TODAY), "ms": 0}
        question = json.dumps({"stored": stored, **arguments})
        began = process_time()
        answer = handle(route, question)
        self.seconds = process_time() - began
        reply = json.loads(answer)["ok"]
        self._unsent = {}
        self._revision = reply["update"]["revision"]
        written = "".join(write["text"] or "" for write in reply["update"]["writes"])
        # The page also stores the view, to paint after a reload.
        cached = json.dumps(reply.get("view"), separators=(",", ":"))
        self.bytes_sent = len((question + answer).encode())
        self.bytes_stored = len((written + cached).encode())
        return reply


@cache
def ten_years() -> dict[str, str]:
    """What is stored after both dailies and ten other games on each day."""
    models = [entry_of(_finished(it), When(TODAY, 0), Results()) for it in _first_dailies()]
    entries = []
    for before in range(DAYS, 0, -1):
        day = TODAY - timedelta(before)
        for number in range(len(models) + OTHER_GAMES_A_DAY):
            model = models[number % len(models)]
            is_daily = number < len(models)
            key = checksum(f"{day} {number}")
            entry = model._replace(
                ended=When(day, 1_800_000_000_000 + number),
                key=key,
                id=f"daily-{model.game}-{day}" if is_daily else f"{key}{before:04x}",
                daily=day if is_daily else None,
                grade=Grade(90, "0" * 10),
            )
            entries.append(entry)
    texts = Texts({}, 0)
    store_ledger(texts, Ledger(), Ledger().merged(Ledger(tuple(entries))))
    return texts.stored


def _first_dailies() -> list[Table]:
    return [daily_table(game, date(2026, 1, 1), Seat()) for game in GAMES.values()]


def _finished(table: Table) -> Table:
    rng = Random(0)
    while not table.state.is_over:
        move = table.game.bot_move(table.state, "house", rng)
        if table.bot_to_move:
            table = table.advance(rng, chosen=move)
        else:
            table = table.play(table.state.mover, move, table.turn, rng)
    return table
