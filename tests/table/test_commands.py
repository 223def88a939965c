"""Commands are read from JSON by their declarations, and carried out by one `apply`."""

import json
from dataclasses import dataclass
from random import Random
from typing import Literal

import pytest

from sevens.game import SevensError
from sevens.game.commands import Command, read_command
from sevens.table.commands import BotMove, Chance, Move, Rematch, TableCommand, apply
from sevens.table.save_json import read_save, write_save
from sevens.table.seats import Seat
from tests.tables import HOUSE, PERSON, dice_table


@dataclass(frozen=True)
class Order(Command, tag="order"):
    size: Literal["small", "large"]
    extras: dict[str, str | int | bool]
    hot: bool = False
    faces: tuple[int, ...] | None = None


ORDER = {"do": "order", "size": "small", "extras": {"a": 1, "b": True}}


def test_a_command_is_read_by_its_annotations():
    assert read_command(Order, ORDER) == Order("small", {"a": 1, "b": True})
    assert read_command(Order, {**ORDER, "faces": [5, 3]}).faces == (5, 3)
    rematch = {"do": "rematch", "seats": [{"name": "Red", "bot": None}, {"bot": "easy"}]}
    assert read_command(TableCommand, rematch) == Rematch((Seat("Red"), Seat(bot="easy")))


@pytest.mark.parametrize(
    ("message", "complaint"),
    [
        ([], "should be an object"),
        ({}, "'do' is missing"),
        ({"do": "dance"}, "no command 'dance'"),
        ({"do": "order"}, "'size' is missing"),
        ({**ORDER, "size": "vast"}, "'size' must be small or large"),
        ({**ORDER, "hot": 1}, "'hot' holds 1 where there should be true or false"),
        ({**ORDER, "faces": [True]}, "'faces' holds True where there should be a whole number"),
        ({**ORDER, "faces": "53"}, "should be a list"),
        ({**ORDER, "extras": {"a": []}}, "'a' holds"),
    ],
)
def test_a_faulty_command_is_refused_with_the_cause(message, complaint):
    with pytest.raises(SevensError, match=complaint):
        read_command(Order, message)


def test_real_dice_come_before_the_tables_own_list_and_that_before_the_generator():
    table = dice_table(coming="0:6-6 0:1-2")
    table = apply(table, Move(0, 0, "roll"), Chance(Random(0), thrown="5-3")).table
    table = apply(table, Move(0, 1, "roll"), Chance(Random(0))).table
    table = apply(table, Move(0, 2, "stop"), Chance(Random(0))).table
    table = apply(table, BotMove(), Chance(Random(0), thrown="2-2")).table
    assert table.events == ("5-3", "1-2", "stop", "2-2")


@pytest.mark.parametrize("thrown", ["stop", "7-1", "3", "position 99,0 seat 0 turn 5"])
def test_only_a_roll_of_these_dice_can_be_thrown(thrown):
    with pytest.raises(SevensError):
        apply(dice_table("5-3"), Move(0, 1, "roll"), Chance(Random(0), thrown))


def first_rollers(seats):
    table = dice_table(seats=seats)
    for _ in range(4):
        table = read_save(write_save(apply(table, Rematch(), Chance(Random(0))).table.save))
        yield table.state.mover


def test_a_rematch_moves_the_first_roll_on_among_friends_but_not_among_bots():
    assert list(first_rollers([Seat("Red"), Seat("Blue"), HOUSE])) == [1, 2, 0, 1]
    assert list(first_rollers([PERSON, HOUSE, HOUSE])) == [0, 0, 0, 0]


def test_seat_0_rolled_first_in_a_version_1_save_whatever_its_rotation():
    saved = json.loads(write_save(dice_table("5-3 stop").save)) | {"rotation": 1}
    assert read_save(json.dumps(saved | {"version": 1})).state.scores == (8, 0)
    assert read_save(json.dumps(saved)).state.scores == (0, 8)
