import io

import pytest

from sevens import cards
from sevens.cards.pack import PACK
from sevens.cli import main
from sevens.table.saves import read_save, write_save
from tests.tables import dice_table, played


@pytest.fixture
def play(monkeypatch, capsys):
    def run(arguments, typed, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace(";", "\n") + "\n"))
        with pytest.raises(SystemExit) as stopped:
            main(["play", *arguments])
        assert stopped.value.code == status
        return " ".join("".join(capsys.readouterr()).split())

    return run


@pytest.fixture
def saved(tmp_path):
    def save(table):
        path = tmp_path / "game.json"
        path.write_text(write_save(table.record), encoding="utf-8")
        return path

    return save


def test_a_dice_game_is_played_coached_and_reviewed(play, saved):
    path = saved(dice_table(target=30, bust=True, coming="0:6-6 0:5-3"))
    shown = play(["dice", "--save", str(path)], "stop;;HINT;undo;r;r;fair;s;review;retry 2;q")
    for words in ("nothing to bank", "chance to win", "usual range", "You win! 32 to 0.", "Luck"):
        assert words in shown
    assert read_save(path.read_text(encoding="utf-8")).record.events == ("6-6",)


def test_a_card_match_is_played_to_the_end(play):
    every_move = ";".join([*map(str, PACK), "p", ""]).lower() + ";"
    options = ["--preset", "fan-tan", "--seats", "5", "--deals", "2", "--seed", "1"]
    shown = play(["cards", *options], every_move * 25)
    assert "has to go down before" in shown
    assert "deal 1!" in shown
    assert "the match!" in shown


def test_the_coach_explains_cards_in_the_terminal(play, saved):
    path = saved(played(cards.Rules(), until=lambda table: table.turn > 8 and table.person_to_move))
    shown = play(["cards", "--save", str(path)], "why;hint;link")
    assert "Why Computer played" in shown
    assert "#/cards/link/1." in shown


def test_friends_see_a_hand_only_after_the_hand_over_and_names_stay_text(play):
    shown = play(["cards", "--player", "[bold]Ana", "--player", "美咲", "--seed", "1"], "")
    assert shown.index("press Enter to see your cards") < shown.index("Hand:")
    assert "[bold]Ana" in shown


def test_a_damaged_save_is_named_and_left_alone(play, tmp_path):
    path = tmp_path / "game.json"
    path.write_text("my notes")
    assert "left as it is" in play(["dice", "--save", str(path)], "r", status=2)
    assert path.read_text() == "my notes"


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("dice --game pig --gift", "gift rule"),
        ("dice --seats 2 --player A --player B --player C", "do not fit"),
        ("cards --seats 9", "from 2 to 8"),
        ("cards --seats 3 --deal daily", "two-handed"),
        ("cards --opponent nobody", "nobody"),
    ],
)
def test_a_mistake_in_the_options_exits_2_with_the_reason(play, arguments, reason):
    assert reason in play(arguments.split(), "", status=2)
