"""Whether a move's cost grows with the game: `python benchmarks/move_cost.py`.

A late move is set against the 20th of the same game, in CPU time and in bytes, and may cost at
most twice as much. Each figure is the median over some seeded games. In a room a move is read,
applied and stored, and every seat's view is made and encoded. On a device the worker answers one
command; the bytes sent go both ways, and those stored include the page's copy of the view.
"""

import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from device import Page, ten_years

from sevens import cards, dice
from sevens.game.options import RuleSet, write_rules
from sevens.rooms.changes import changed_by
from sevens.rooms.database import Database
from sevens.rooms.passing import Passing
from sevens.rooms.room import Caller, Place, Room
from sevens.rooms.sockets import encoded
from sevens.rooms.view import RoomNews, room_view, shared_view
from sevens.table.save_json import write_save
from sevens.table.seats import Seat
from sevens.table.starting import new_table
from sevens.table.table import Table

GAMES = 15
EARLY_MOVE = 20
LATE_MOVE = 3000
MOST = 2
RULES = {
    "Two-Dice Pig to 1,000, six seats": dice.Rules(game="two-dice-pig", target=1000, seats=6),
    "20 deals, four hands": cards.Rules(scoring="pips", deals=20, seats=4),
}


class Cost(NamedTuple):
    seconds: float
    bytes_sent: float
    bytes_stored: float


def played(rules: RuleSet, seed: int) -> Table:
    """People who play as the house computer does, to the late move or else to the end."""
    rng = Random(seed)
    table = new_table(rules, [Seat(f"Guest {n}") for n in range(rules.seats)], rng)
    while not table.state.is_over and table.turn < LATE_MOVE:
        if table.awaits_move:
            move = table.game.bot_move(table.state, "house", rng)
            table = table.play(table.state.mover, move, table.turn, rng)
        else:
            table = table.next_deal(rng)
    return table


def before_move(whole: Table, number: int) -> tuple[Table, tuple[str, ...]]:
    """The table two moves short of `number`, and two moves. The first only warms it up."""
    table = Table.replay(replace(whole.save, events=whole.events[: number - 2]))
    # The dice will fall otherwise this time, and only a roll is sure to be allowed.
    moves = whole.events[number - 2 : number] if whole.game.has_deals else ("roll", "roll")
    return table, tuple(moves)


def in_a_room(whole: Table, number: int) -> Cost:
    table, moves = before_move(whole, number)
    places = tuple(Place(n, seat.name, f"key {n}") for n, seat in enumerate(table.save.seats))
    keys = {place.key for place in places}
    rules = write_rules(table.save.rules)
    room = Room("BCDFGH", "table", "key 0", table.game.name, rules, places, table=table)
    with TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        database.write(room)
        for move in moves:
            now = room.require_table()
            seat = now.state.mover
            message = {"do": "move", "at": room.moment, "seat": seat, "turn": now.turn}
            size = _size_of(Path(folder))
            began = process_time()
            after = changed_by(room, Caller(places[seat].key, keys), message | {"move": move})
            database.write(after, stored=room)
            shared = shared_view(after, keys, Passing())
            views = [room_view(after, Caller(key, keys), shared) for key in keys]
            sent = [encoded(RoomNews(view)) for view in views]
            seconds = process_time() - began
            room = after
        return Cost(seconds, len("".join(sent).encode()), _size_of(Path(folder)) - size)


def on_a_device(whole: Table, number: int, records: dict[str, str] | None = None) -> Cost:
    """One person sits with bots, which make the moves that they made in `whole`."""
    table, moves = before_move(whole, number)
    game = table.game.name
    seats = (Seat(), *[Seat(bot="house")] * (len(table.save.seats) - 1))
    page = Page(
        {**(records or {}), f"sevens.{game}.table": write_save(table.with_save(seats=seats).save)}
    )
    view = page.ask("table.resume", game=game)["view"]
    for move in moves:
        command = {"do": "move", "seat": 0, "turn": view["turn"], "move": move}
        if view["phase"] == "bot":
            command = {"do": "bot-move", "chosen": move}
        view = page.ask("table.play", game=game, command=command)["view"]
    return Cost(page.seconds, page.bytes_sent, page.bytes_stored)


def after_ten_years(whole: Table, number: int) -> Cost:
    """The late move is made on a device that is full of records, and the early one on a new one."""
    return on_a_device(whole, number, ten_years() if number > EARLY_MOVE else None)


def _size_of(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.iterdir())


WAYS_OF_PLAYING: dict[str, Callable[[Table, int], Cost]] = {
    "in a room": in_a_room,
    "on a device": on_a_device,
    "on a device after ten years": after_ten_years,
}


def main() -> int:
    worst = 0.0
    for title, rules in RULES.items():
        games = [played(rules, seed) for seed in range(GAMES)]
        games = [game for game in games if game.game.has_deals or game.turn == LATE_MOVE]
        for way, measure in WAYS_OF_PLAYING.items():
            pairs = [(measure(game, EARLY_MOVE), measure(game, game.turn)) for game in games]
            print(f"{title}, {way}: move {EARLY_MOVE}, and move {games[0].turn:,} or so")
            for place, unit in enumerate(("µs", "bytes sent", "bytes stored")):
                scale = 1e6 if unit == "µs" else 1
                early = median(first[place] for first, _last in pairs) * scale
                late = median(last[place] for _first, last in pairs) * scale
                worst = max(worst, late / early)
                print(f"  {early:8,.0f} {late:8,.0f} {unit:12} {late / early:.2f}x")
    print(f"Ten years of records are {sum(map(len, ten_years().values())):,} characters.")
    print(f"The worst ratio is {worst:.2f}x, and the most allowed {MOST}x.")
    return int(worst > MOST)


if __name__ == "__main__":
    sys.exit(main())
