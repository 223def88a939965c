import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevens.classroom.class_board import board
from sevens.classroom.class_game import load, new_class_game, save
from sevens.classroom.pasted.scores import read_scores
from sevens.dice.rules import Rules
from sevens.game import IllegalMoveError, NotationError
from sevens.worker import lab as routes
from sevens.worker.lab import ClassReply

BUST = Rules(bust=True)
QUICK = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def played(rules, script, names=("Ada", "Bo")):
    """'53' rolls a five and a three, a name sits or stands, and '/' closes the round."""
    game = new_class_game(rules, names)
    for word in script.split():
        if word.isdigit():
            game = game.roll(tuple(map(int, word)))
        else:
            game = game.close_round() if word == "/" else game.sit_or_stand(names.index(word))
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
    assert [pupil.total for pupil in board(played(rules, script)).pupils] == totals


@pytest.mark.parametrize(
    ("rules", "script", "reason"),
    [
        (BUST, "Ada", "nothing to bank"),
        (BUST, "53 Ada 64 Ada", "Ada has banked"),
        (BUST, "34 Ada", "nothing to bank"),
        (BUST, "34 53", "round has ended"),
        (BUST, "53 Ada /", "anyone is standing"),
        (Rules(doubles="must-roll"), "22 Ada", "must roll again"),
        (BUST, "34 / " * 5 + "53", "game is over"),
    ],
)
def test_a_move_out_of_turn_is_refused_with_the_reason(rules, script, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        played(rules, script)


def test_five_rounds_end_with_standings_that_can_be_pasted_back():
    view = board(played(BUST, "53 Ada 64 Bo / " + "34 / " * 4))
    assert view.message == "Bo wins with 18 points."
    assert view.sheet.rows[0] == ("Bo", "1", "18")
    assert read_scores(view.sheet.csv).scores == [18, 0, 0, 0, 0, 8, 0, 0, 0, 0]


def test_a_tie_shares_first_place():
    view = board(played(BUST, "53 Ada Bo / " * 5))
    assert view.message == "Ada and Bo tie with 40 points."
    assert [row[1] for row in view.sheet.rows] == ["1", "1"]


def test_without_names_the_teacher_ends_a_round():
    view = board(played(BUST, "53 64 / " * 5, names=()))
    assert view.is_over
    assert view.sheet.rows[1] == ("1", "2", "6 and 4", "18")


def test_a_name_that_looks_like_a_formula_stays_text_in_the_spreadsheet():
    game = new_class_game(BUST, ("=1+1", "@Bo"))
    assert [line[:5] for line in board(game).sheet.csv.splitlines()[1:]] == ["'=1+1", "'@Bo,"]


@pytest.mark.parametrize("doubles", ["double", "free-roll", "must-roll"])
def test_a_game_loads_as_it_was_saved_at_every_moment(doubles):
    rng, game = Random(7), new_class_game(Rules(bust=True, doubles=doubles), ("Ada", "Bo", "Cy"))
    while not game.is_over:
        view, pupil = board(game), rng.randrange(3)
        if view.undoes and rng.random() < 0.2:
            game = game.undo()
        elif view.may_close:
            game = game.close_round()
        elif view.pupils[pupil].may_change and rng.random() < 0.4:
            game = game.sit_or_stand(pupil)
        else:
            game = game.throw(rng)
        assert load(save(game)) == game


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(NotationError, match="newer version"):
        load('{"version": 3}')
    with pytest.raises(NotationError, match="damaged"):
        load(save(played(BUST, "53"))[:-5])


@QUICK
@given(
    field=st.sampled_from(["version", "rules", "names", "rounds", "over"]),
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
    assert json.loads(save(game)) == saved
    assert board(game).rounds


def test_a_released_save_opens_and_is_written_as_it_was():
    released = (
        '{"version": 1, "rules": {"game": "sevens-out", "bust": true, "doubles": "double"}, '
        '"names": ["Ada", "Bo"], "rounds": [{"rolls": [[5, 3]], "sat_after": [1, null]}], '
        '"over": false}'
    )
    assert save(load(released)) == released == save(played(BUST, "53 Ada"))


def test_the_routes_hand_the_page_a_save_only_when_it_has_changed():
    nothing = {"save": None}
    assert routes.class_open(nothing) == routes.class_roll(nothing) == ClassReply({}, {}, None)
    started = routes.class_start(nothing, Rules(game="pig"), "Ada, B\ud800o")
    assert routes.class_open(started.keep) == ClassReply({}, {}, started.view)
    assert len(load(routes.class_roll(started.keep).keep["save"]).rounds[0].rolls) == 1


def test_the_routes_say_why_a_save_cannot_be_read():
    why = {"save": "The saved class game is damaged."}
    assert routes.class_open({"save": "{"}) == ClassReply({}, why, None)
    assert routes.class_start({"save": "{"}, Rules(), "").unreadable == why
