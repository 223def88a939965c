"""A record may start from any position."""

from dataclasses import replace
from random import Random

import pytest

from sevens import SevensError, cards, dice
from sevens.ledger.entry import belongs_in_ledger
from sevens.table.links import read_link, write_link
from sevens.table.save_json import read_save, write_save
from sevens.table.starting import table_at
from sevens.table.table import Table
from tests.tables import against_house, dice_table, moved, played, random_step

RULE_SETS = [
    *dice.Rules.every(target=30, seats=3),
    *cards.Rules.every(),
    *cards.Rules.every(seats=5),
]


def now(table):
    state = getattr(table.state, "deal", table.state)
    return replace(state, history=()) if isinstance(state, cards.State) else state


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_position_from_anywhere_in_a_game_starts_a_record_that_saves_and_plays_on(rules):
    whole, rng = played(rules, 3), Random(0)
    for turn in range(whole.round_starts[0], whole.turn, 3):
        start = now(whole.rewind(turn))
        table = table_at(rules, start, against_house(rules), rng)
        assert now(read_save(write_save(table.save))) == start
        assert table.view(0).marked == "Off the record: a set position"
    while not table.state.is_over:
        table = random_step(table, rng)
    assert len(table.game.coach().review(table).steps) == table.turn
    assert read_link(write_link(table, deal_only=True)).save.marks == ("position",)
    assert not belongs_in_ledger(table)


def test_a_take_back_stops_at_the_position():
    rules = dice.Rules(bust=True)
    table = table_at(rules, dice.position(rules, 60, 85, turn=30), against_house(rules), Random())
    assert moved(table, "stop").view(0).board.scores == (90, 85)
    assert moved(table, "stop").take_back().state == table.state
    with pytest.raises(SevensError, match="no move to take back"):
        table.take_back()


@pytest.mark.parametrize(
    ("rules", "event", "reason"),
    [
        (dice.Rules(), "100,0 seat 0 turn 0", "from 0 to 99"),
        (dice.Rules(), "0,0 seat 2 turn 0", "seat to move"),
        (dice.Rules(), "0,0,0 seat 0 turn 0", "number of opponents"),
        (dice.Rules(), "0,0 seat 0 turn 4 safe", "No roll"),
        (cards.Rules(), f"{'0' * 52} seat 0 passes 0,0 out /", "Seat 1 has no cards"),
        (cards.Rules(), f"{'0' * 52} seat 0 passes 0,0 out 1/", "already over"),
        (cards.Rules(), f"-{'01' * 25}0 seat 0 passes 0,0 out /", "is missing"),
        (cards.Rules(), f"{'01' * 26} seat 0 passes 0,0,0 out /", "all 2 seats"),
        (
            cards.Rules(preset="shichinarabe"),
            f"{'01' * 26} seat 0 passes 4,0 out /",
            "passed too often",
        ),
    ],
    ids=range(9),
)
def test_an_impossible_position_is_refused(rules, event, reason):
    record = replace(dice_table().save, rules=rules, events=(f"position {event}",))
    with pytest.raises(SevensError, match=reason):
        Table.replay(record)


def test_a_position_cannot_be_slipped_into_a_game():
    record = replace(dice_table().save, events=("5-3", "position 99,0 seat 0 turn 9"))
    with pytest.raises(SevensError, match="Only the start"):
        Table.replay(record)
