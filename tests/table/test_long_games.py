"""What a move is made of does not grow with the game. `benchmarks/move_cost.py` times it."""

from random import Random

from sevens.dice.coach.review import MOVES_REVIEWED
from sevens.dice.log import TURNS_A_PAGE, earlier_turns
from sevens.game.encoding import as_json
from sevens.game.growing import Growing
from sevens.table.save import MAX_EVENTS
from sevens.table.save_json import MAX_SAVE_LENGTH, write_save
from sevens.table.table import Table
from tests.tables import dice_table, moved

LOST_TURN = "5-3 2-2 6-4 3-4 "


def test_adding_to_a_sequence_twice_leaves_each_branch_whole():
    start = Growing("ab")
    left, right = start.plus("c"), start.plus("d")
    assert (start, left.plus("e"), right) == (("a", "b"), tuple("abce"), tuple("abd"))
    assert (start[-1], left[1:], list(reversed(start))) == ("b", ("b", "c"), ["b", "a"])
    assert right.begins_with(start)
    assert not right.begins_with(left)


def test_a_late_view_is_as_small_as_an_early_one_and_the_rest_comes_in_pages():
    early, late = (dice_table(LOST_TURN * turns, bust=True) for turns in (5, 750))
    assert len(as_json(late.view(0))) < 1.1 * len(as_json(early.view(0)))
    board = late.view(0).board
    page = earlier_turns(late, board.first_turn)
    assert page.first_turn + TURNS_A_PAGE == board.first_turn
    assert (len(page.log), len(page.sheet), board.rolls_thrown) == (*[TURNS_A_PAGE] * 2, 3000)


def test_a_late_move_looks_only_at_the_latest_events(monkeypatch):
    table = dice_table(LOST_TURN * 750, bust=True)
    table.view(0)
    looked_at = []
    step = Table.step
    monkeypatch.setattr(Table, "step", lambda self, n: looked_at.append(n) or step(self, n))
    table = moved(table, "roll", Random(0))
    table.view(0)
    table.game.feats(table, 0)
    assert min(looked_at) > table.turn - 20


def test_running_totals_go_back_with_a_take_back():
    table = dice_table("6-6 stop 3-4 1-2", bust=True)
    assert table.game.feats(table, 0) == [24]
    again = table.rewind(1).after("1-2").after("3-4")
    assert (again.game.feats(again, 0), again.view(0).board.rolls_thrown) == ([0], 3)


def test_a_game_of_the_most_events_fits_in_a_save():
    longest = dice_table().with_save(events=("5-3",) * MAX_EVENTS)
    assert len(write_save(longest.save)) < MAX_SAVE_LENGTH


def test_a_very_long_game_is_reviewed_from_near_its_end():
    table = dice_table(LOST_TURN * 1000 + "6-6 stop", bust=True, target=20)
    coach = table.game.coach()
    review = coach.review(table)
    assert len(review.steps) == MOVES_REVIEWED + 1
    assert f"{MOVES_REVIEWED:,}" in review.heading
    assert review.steps[-1].chances == (1, 0)
    assert min(it.turn for it in coach.decisions(table, 0)) >= table.turn - MOVES_REVIEWED
