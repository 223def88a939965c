import json

import pytest

from sevens.cli import main


@pytest.fixture
def dice(capsys):
    def run(line, code=0):
        with pytest.raises(SystemExit) as exit_:
            main(["dice", *line.split()])
        assert (exit_.value.code or 0) == code
        printed = capsys.readouterr()
        return printed.err if code else printed.out

    return run


def test_solve_gives_the_first_players_chance(dice):
    answer = json.loads(dice("solve --bust --gift --doubles plain --json"))
    assert answer["first_player_wins"] == pytest.approx(0.5300548244, abs=1e-9)
    assert "53.0593%" in dice("solve --game pig")


def test_advise_gives_the_move_and_both_chances(dice):
    line = "advise --bust --me 60 --opponent 85 --turn 30"
    answer = json.loads(dice(f"{line} --json"))
    assert answer["best"] == "roll"
    assert (answer["roll"], answer["stop"]) == pytest.approx((0.768588, 0.277343), abs=1e-6)
    assert "if you stop: 27.7343%" in dice(line)


def test_there_is_no_stopping_before_the_first_roll(dice):
    assert json.loads(dice("advise --json"))["stop"] is None
    assert "if you stop" not in dice("advise")


def test_odds_gives_the_turns_distribution(dice):
    answer = json.loads(dice("odds --bust --hold-at 42 --json"))
    assert (answer["banks"], answer["mean"]) == pytest.approx((0.3698247060, 17.3524433675))
    assert answer["distribution"]["0"] == pytest.approx(1 - answer["banks"])
    assert "    20    9.97%" in dice("odds --game pig --hold-at 20")


def test_best_reply_gives_both_seats(dice):
    answer = json.loads(dice("best-reply house --bust --json"))
    assert answer["moving_first"] == pytest.approx(0.7347308062)
    assert "65.2249% moving second" in dice("best-reply house --bust")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("solve --target 1001", "target must be"),
        ("solve --game pig --gift", "gift rule"),
        ("advise --me 100", "Your banked score"),
        ("advise --turn -1", "turn score"),
        ("odds --hold-at 0", "hold at"),
        ("best-reply wizard", "no dice bot called"),
    ],
)
def test_a_mistake_exits_2_and_is_named(dice, line, words):
    assert words in dice(line, code=2)
