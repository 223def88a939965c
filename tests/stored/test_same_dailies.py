"""A day's daily is the same game in every release, or a shared result would mean nothing."""

import csv
import json
import zlib
from datetime import date
from pathlib import Path

import pytest

from sevens.games import GAMES
from sevens.table.seats import Seat
from sevens.table.starting import daily_table

RELEASED = Path(__file__).with_name("a052170") / "dailies.csv"
# A daily deal takes a while to find. This step comes to every day of the week.
STEP = 53


def checksum(save):
    game = [str(save.rules), save.seats[1].bot, save.events, save.kept_rolls]
    return f"{zlib.crc32(json.dumps(game).encode()):08x}"


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_a_daily_is_the_game_that_it_was(game):
    rows = list(csv.DictReader(RELEASED.read_text(encoding="utf-8").splitlines()))
    assert len(rows) == 730
    for row in rows[::STEP]:
        table = daily_table(GAMES[game], date.fromisoformat(row["day"]), Seat())
        assert checksum(table.save) == row[game], row["day"]
