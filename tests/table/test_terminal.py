import io
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from sevens import cards
from sevens.cards.pack import PACK
from sevens.cli import main
from sevens.table.save_json import read_save, write_save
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
        path.write_text(write_save(table.save), encoding="utf-8")
        return path

    return save


def test_a_dice_game_is_played_coached_and_reviewed(play, saved):
    path = saved(dice_table(target=30, bust=True, coming="0:6-6 0:5-3"))
    shown = play(["dice", "--save", str(path)], "stop;;HINT;undo;r;r;fair;s;review;retry 2;q")
    for words in ("nothing to bank", "chance to win", "usual range", "You win! 32 to 0.", "Luck"):
        assert words in shown
    assert read_save(path.read_text(encoding="utf-8")).save.events == ("6-6",)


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
        ("dice --target 1,00", "--target must be a whole number, not '1,00'"),
        ("cards --seats 3 --deal daily", "two-handed"),
        ("cards --opponent nobody", "nobody"),
    ],
)
def test_a_mistake_in_the_options_exits_2_with_the_reason(play, arguments, reason):
    assert reason in play(arguments.split(), "", status=2)


def test_only_a_bare_enter_turns_up_a_hand(play):
    shown = play(["cards", "--player", "Ana", "--player", "Ben"], "undo;7d;QUIT;;")
    assert shown.count("Pass the keyboard") == 3
    assert "Hand:" not in shown


def test_shichinarabe_counts_down_to_the_pass_that_puts_you_out(play):
    shown = play(["cards", "--preset", "shichinarabe", "--seats", "3", "--seed", "1"], "p;p;p;q")
    assert "pass (3 left)" in shown
    assert "pass and drop out" in shown


def test_another_game_after_a_winnable_deal_is_winnable_too(play, saved):
    ended = played(cards.Rules())
    path = saved(replace(ended, save=replace(ended.save, occasion="winnable")))
    shown = play(["cards", "--save", str(path)], "again;q")
    assert "Resuming" in shown
    assert read_save(path.read_text(encoding="utf-8")).save.occasion == "winnable"


def test_a_seeded_game_does_not_throw_the_same_dice_at_every_sitting(play, tmp_path):
    path = tmp_path / "game.json"
    for _ in range(5):
        play(["dice", "--target", "1,000", "--seed", "1", "--save", str(path)], "r;q")
    assert len(set(read_save(path.read_text(encoding="utf-8")).save.events[1:5])) > 1


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize(("game", "shown"), [("dice", b"needs 100"), ("cards", b"[7D]")])
def test_a_narrow_encoding_gets_plain_stand_ins(encoding, game, shown):
    command = [sys.executable, "-m", "sevens", "play", game, "--seed", "3", "--player", "美咲"]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    assert shown in subprocess.check_output(command, input=b"hint\nq\n", env=environment)
