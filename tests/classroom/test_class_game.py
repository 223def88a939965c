import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevens.classroom.class_game.commands import CloseRound, Roll, Sit, apply
from sevens.classroom.class_game.game import new_class_game
from sevens.classroom.class_game.saves import load, save
from sevens.classroom.class_game.view import class_view
from sevens.classroom.pasted.scores import read_scores
from sevens.dice.rules import Rules
from sevens.game import IllegalMoveError, NotationError
from sevens.worker import classroom as routes
from sevens.worker.classroom import ClassReply

BUST = Rules(bust=True)
QUICK = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def tap(game, pupil):
    """What the screen sends for a tap on a name."""
    now = game.rounds[-1]
    return Sit(pupil, now.sat_after[pupil] is None, len(game.rounds), len(now.rolls))


def played(rules, script, names=("Ada", "Bo")):
    """'53' rolls a five and a three, a name sits or stands, and '/' closes the round."""
    game = new_class_game(rules, names)
    for word in script.split():
        if word.isdigit():
            command = Roll(tuple(map(int, word)))
        else:
            command = CloseRound() if word == "/" else tap(game, names.index(word))
        game = apply(game, command, Random(0))
    return game


@pytest.mark.parametrize(
    ("rules", "script", "totals"),
    [
        (BUST, "53 22 Ada 64 34", [16, 0]),
        (Rules(), "53 22 Ada 64 34", [16, 26]),
        (Rules(gift=True), "53 34 / 16", [8, 8]),
        (Rules(), "66 66 66 66 66 Ada 66 16", [120, 144]),
        (BUST, "53 Ada Ada 64 Bo 16", [0, 18]),
        (BUST, "53 64 16 Bo", [0, 18]),
        (Rules(bust=True, doubles="free-roll"), "22 34 Ada 34", [4, 0]),
        (Rules(game="two-dice-pig"), "53 Ada Bo / 23 Ada 11", [13, 0]),
        (Rules(game="pig"), "6 Ada 5 Bo / 2 1", [6, 11]),
    ],
)
def test_pupils_bank_what_the_rules_give_them(rules, script, totals):
    assert [pupil.total for pupil in class_view(played(rules, script)).pupils] == totals


@pytest.mark.parametrize(
    ("rules", "script", "reason"),
    [
        (BUST, "Ada", "nothing to bank"),
        (BUST, "53 Ada 64 Ada", "Ada has banked"),
        (BUST, "34 Ada", "nothing to bank"),
        (BUST, "34 53", "round has ended"),
        (BUST, "53 Ada /", "anyone is standing"),
        (Rules(doubles="must-roll"), "22 Ada", "Nobody may sit"),
        (BUST, "34 / " * 5 + "53", "game is over"),
    ],
)
def test_a_move_out_of_turn_is_refused_with_the_reason(rules, script, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        played(rules, script)


def test_five_rounds_end_with_standings_that_can_be_pasted_back():
    view = class_view(played(BUST, "53 Ada 64 Bo / " + "34 / " * 4))
    assert view.message == "Bo wins with 18 points."
    assert view.sheet.rows[0] == ("Bo", "1", "18")
    assert read_scores(view.sheet.csv).scores == [18, 0, 0, 0, 0, 8, 0, 0, 0, 0]


def test_a_tie_shares_first_place():
    view = class_view(played(BUST, "53 Ada Bo / " * 5))
    assert view.message == "Ada and Bo tie with 40 points."
    assert [row[1] for row in view.sheet.rows] == ["1", "1"]


def test_without_names_the_teacher_ends_a_round():
    view = class_view(played(BUST, "53 64 / " * 5, names=()))
    assert view.is_over
    assert view.sheet.rows[1] == ("1", "2", "6 and 4", "18")


def test_a_name_that_looks_like_a_formula_stays_text_in_the_spreadsheet():
    game = new_class_game(BUST, ("=1+1", "@Bo"))
    assert [line[:5] for line in class_view(game).sheet.csv.splitlines()[1:]] == ["'=1+1", "'@Bo,"]


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(NotationError, match="newer version"):
        load('{"version": 4}')
    with pytest.raises(NotationError, match="damaged"):
        load(save(played(BUST, "53"))[:-5])


@QUICK
@given(
    field=st.sampled_from(["version", "rules", "names", "rounds", "over", "steps", "undone"]),
    value=st.recursive(
        st.none() | st.integers(-1, 7) | st.floats() | st.text(max_size=3),
        lambda inner: (
            st.lists(inner, max_size=3)
            | st.dictionaries(st.sampled_from(["rolls", "sat_after", "game"]), inner)
        ),
        max_leaves=6,
    ),
)
def test_a_tampered_save_gives_a_playable_game_or_a_message(field, value):
    saved = {**json.loads(save(played(BUST, "53 Ada 34 / 22"))), field: value}
    try:
        game = load(json.dumps(saved))
    except NotationError:
        return
    assert load(save(game)) == game
    assert class_view(game).rounds


def test_the_routes_hand_the_page_a_save_only_when_it_has_changed():
    nothing = {"save": None}
    assert (
        routes.class_open(nothing)
        == routes.class_apply(nothing, Roll())
        == ClassReply({}, {}, None)
    )
    started = routes.class_start(nothing, Rules(game="pig"), "Ada, B\ud800o")
    assert routes.class_open(started.keep) == ClassReply({}, {}, started.view)
    assert len(load(routes.class_apply(started.keep, Roll()).keep["save"]).rounds[0].rolls) == 1


def test_the_routes_say_why_a_save_cannot_be_read():
    why = {"save": "The saved class game is damaged."}
    assert routes.class_open({"save": "{"}) == ClassReply({}, why, None)
    assert routes.class_start({"save": "{"}, Rules(), "").unreadable == why
