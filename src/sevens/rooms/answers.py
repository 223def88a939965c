"""Answers to a guest's questions, which change nothing in the room."""

from dataclasses import replace

from sevens.dice.log import earlier_turns
from sevens.game import SevensError
from sevens.rooms.jobs import Jobs
from sevens.rooms.room import Room
from sevens.rooms.view import RoomNews
from sevens.study.how_to_play import how_to_play
from sevens.text.words import _


def explain(room: Room) -> RoomNews:
    rules = room.table.save.rules if room.table else room.rule_set()
    return RoomNews(explain=how_to_play(rules))


def turns_before(room: Room, before: int) -> RoomNews:
    return RoomNews(turns=earlier_turns(room.require_table(), before))


async def review(room: Room, key: str, deal: int | None, jobs: Jobs) -> RoomNews:
    """The review of one finished round, by default the latest."""
    table = room.require_table()
    ends = [start - 1 for start in table.round_starts[1:]]
    if not table.awaits_move:
        ends.append(table.turn)
    number = len(table.round_starts) if deal is None else deal
    if not 1 <= number <= len(ends):
        raise SevensError(_("A game can be reviewed once it is over."))
    # The coach is given nothing of later deals, so it cannot give away a hand that is in play.
    save = replace(table.save, events=table.events[: ends[number - 1]])
    return RoomNews(review=await jobs.review(save, room.seat_of(key)))
