"""Undo, corrections and late taps in the class game, and the saves that hold them."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from sevens.classroom.class_game.commands import (
    CloseRound,
    Correct,
    PlayAgain,
    Roll,
    Sit,
    Undo,
    apply,
)
from sevens.classroom.class_game.game import new_class_game
from sevens.classroom.class_game.saves import load, save
from sevens.classroom.class_game.steps import MAX_STEPS
from sevens.classroom.class_game.undo import undo
from sevens.classroom.class_game.view import class_view
from sevens.dice.rules import Rules
from sevens.game import IllegalMoveError, NotationError, SevensError
from sevens.worker import classroom as routes
from tests.classroom.test_class_game import BUST, played, tap

STORED = json.loads((Path(__file__).parents[1] / "stored/a052170/class_games.json").read_text())


def totals(game):
    return [pupil.total for pupil in class_view(load(save(game))).pupils]


def something_done(game, rng):
    """The game after a random command or removal. It may be refused, or change nothing."""
    commands = [Roll(), CloseRound(), CloseRound(), PlayAgain()]
    if game.names:
        pupil = rng.randrange(len(game.names))
        if rng.random() < 0.02:
            return game.removed(pupil)
        sit = tap(game, pupil)
        correction = Correct(pupil, rng.randint(1, len(game.rounds)), rng.choice([None, 1, 2]))
        commands += [sit, replace(sit, rolls_seen=sit.rolls_seen - 1), correction]
    try:
        return apply(game, rng.choice(commands), rng)
    except IllegalMoveError:
        return game


@pytest.mark.parametrize("doubles", ["double", "free-roll", "must-roll"])
def test_undo_reverses_exactly_the_last_thing_done_even_after_a_reload(doubles):
    rng = Random(7)
    names = ("Red", "Blue", "Green", "Gold", "Pink")
    history = [new_class_game(Rules(bust=True, doubles=doubles), names)]
    undone = set()
    while len(history) < 120:
        game = something_done(history[-1], rng)
        if game != history[-1]:
            history.append(game)
    game = history.pop()
    while history:
        assert load(save(game)) == game
        undone.add(type(game.steps[-1]).__name__)
        game = apply(game, Undo(class_view(game).undoes), rng)
        assert replace(game, undone=()) == history.pop()
    assert undone == {"Rolled", "Marked", "Closed", "Removed", "Restarted"}
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        undo(game)


def test_a_pupil_stood_up_by_mistake_sits_again():
    game = played(BUST, "53 Red Blue Red", ("Red", "Blue"))
    assert class_view(game).undoes == "Red standing up"
    assert totals(undo(game)) == [8, 8]


def test_undo_does_not_take_back_a_tap_that_the_teacher_has_not_seen():
    with pytest.raises(IllegalMoveError, match="nothing was undone"):
        apply(played(BUST, "53 Ada Bo"), Undo("Ada sitting down"), Random(0))


def test_a_roll_that_was_undone_comes_again_in_a_game_that_is_begun_again():
    again = played(BUST, "34 / " * 5).restarted().roll((6, 5))
    again = undo(undo(again)).restarted()
    assert apply(again, Roll(), Random(0)).rounds[0].rolls == ((6, 5),)


def test_undo_never_sends_a_latecomer_away():
    game = played(BUST, "53 Ada Bo / " * 5).restarted().roll((6, 5)).joined("Cy")
    assert class_view(game).pupils[2].is_sitting
    assert not class_view(undo(game)).pupils[2].is_sitting
    assert totals(undo(undo(game))) == [40, 40, 0]


def test_a_pupil_who_taps_for_ever_does_not_grow_the_save():
    game = played(BUST, "53 " + "Ada " * (MAX_STEPS + 101))
    assert len(load(save(game)).steps) == MAX_STEPS
    assert totals(game) == [8, 0]


@pytest.mark.parametrize(
    ("script", "reason"),
    [("53 64 21", "dice had been rolled"), ("53 34 / 53", "round has ended"), ("", "taken back")],
)
def test_a_tap_that_cannot_count_is_refused_with_the_reason(script, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        apply(played(BUST, script), Sit(0, down=True, round=1, rolls_seen=1), Random(0))


def test_undone_rolls_come_again_unless_real_dice_say_otherwise():
    kept = {"save": save(undo(undo(played(BUST, "53 64 34"))))}
    mistyped = routes.class_apply(kept, Roll((6, 5))).view
    assert (mistyped.rounds[0][-1].turn_score, mistyped.repeats_roll) == (19, False)
    kept = routes.class_apply(routes.class_apply(kept, Roll()).keep, Roll()).keep
    assert kept["save"] == save(played(BUST, "53 64 34"))


@pytest.mark.parametrize("faces", [(7, 1), (3,), (1, 2, 3)])
def test_real_dice_show_only_what_dice_can(faces):
    with pytest.raises(SevensError):
        routes.class_apply({"save": save(played(BUST, ""))}, Roll(faces))


@pytest.mark.parametrize(
    ("rules", "script", "expected"),
    [
        (BUST, "53 64", [8, 0]),
        (BUST, "53 34", [8, 0]),
        (BUST, "53 Ada 64", [0, 0]),
        (Rules(bust=True, doubles="must-roll"), "53 22", [8, 0]),
    ],
)
def test_a_tap_that_has_not_seen_the_last_roll_counts_from_before_it(rules, script, expected):
    game = played(rules, script)
    late = replace(tap(game, 0), rolls_seen=1)
    assert totals(apply(game, late, Random(0))) == expected


def test_any_round_can_be_corrected_as_far_as_its_rolls_allow():
    game = played(BUST, "53 64 Bo 34 / 22 Ada Bo / " + "34 / " * 3)
    assert totals(game) == [8, 26]
    assert totals(game.corrected(1, 0, 1).corrected(1, 1, None)) == [16, 8]
    for number, sat_after in [(1, 3), (2, None), (3, 1)]:
        with pytest.raises(IllegalMoveError, match="did not allow"):
            game.corrected(number, 0, sat_after)


@pytest.mark.parametrize("name", STORED)
def test_a_game_of_version_1_or_2_opens_whole_and_can_be_undone_to_its_start(name):
    stored = STORED[name]
    game = load(stored["save"])
    view = class_view(game)
    assert (view.message, view.sheet.csv) == (stored["message"], stored["csv"])
    assert [list(faces) for faces in game.undone] == stored["undone"]
    for expected in stored["totals_after_each_undo"]:
        game = undo(game)
        assert totals(game) == expected
    assert not class_view(game).undoes


@pytest.mark.parametrize(
    "damage",
    [
        {"steps": [["rolled"], ["rolled"]]},
        {"steps": [["closed"]]},
        {"steps": [["marked", 1, 2, None]]},
        {"steps": [["marked", 1, 0, 5]]},
        {"steps": [["removed", 0, "Cy", [4]]]},
        {"steps": [["restarted", []]]},
        {"steps": [["danced"]]},
        {"undone": [[9, 1]]},
        {"version": 2, "orders": [[None, None]]},
        {"version": 2, "orders": [[None, "1"]]},
        {"version": 2, "orders": []},
    ],
    ids=str,
)
def test_damage_to_what_undo_needs_is_reported(damage):
    saved = json.loads(save(played(BUST, "53 Bo Ada")))
    with pytest.raises(NotationError, match="damaged"):
        load(json.dumps(saved | damage))
