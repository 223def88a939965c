"""Your own bot in `sevens play` and `sevens dice best-reply`."""

import json
import re
from pathlib import Path

import pytest

from sevens.cards.pack import PACK
from sevens.cli import main
from sevens.table.links import read_link
from sevens.table.save_json import read_save

AT_ONCE = "def bot(view):\n    return 'stop'\n"
FIRST_CARD = "def bot(view):\n    return view.legal_moves[0]\n"
DICE = "play dice --target 40 --seed 2 --save game.json"
TURNS = ["r", "s"] * 40


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """`mends` are what the file is changed to, each time that the game waits for that."""
    monkeypatch.chdir(tmp_path)

    def run(command, typed=(), status=0, mends=()):
        lines, mends = iter(typed), list(mends)

        def answer(prompt):
            print(prompt)
            return write(mends.pop(0)) if mends and "Mend" in prompt else next(lines, "quit")

        monkeypatch.setattr("builtins.input", answer)
        with pytest.raises(SystemExit) as stopped:
            main(command.split())
        assert stopped.value.code == status
        run.out, err = capsys.readouterr()
        return " ".join((run.out + err).split())

    return run


def write(source, name="mine.py"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(source, encoding="utf-8")
    return ""


def saved():
    return read_save(Path("game.json").read_text(encoding="utf-8"))


def choices(seat):
    """Whether this seat stopped, each time that it could have."""
    steps = saved().steps()
    return {event == "stop" for old, event, _ in steps if old.mover == seat and old.turn_score}


def test_a_dice_game_against_it_is_played_reviewed_and_played_again(run):
    write(AT_ONCE)
    shown = run(f"{DICE} --opponent mine.py:bot", ["r", "hint", *TURNS, "review", "again", *TURNS])
    assert "Luck" in shown
    assert shown.count("Sevens Out to 40") == 2
    assert (saved().state.is_over, choices(1)) == (True, {True})


@pytest.mark.parametrize("seats", [2, 3])
def test_a_card_game_against_it_needs_no_hand_over(run, seats):
    write(FIRST_CARD)
    moves = [*map(str, PACK), "pass"] * 27
    command = f"play cards --seed 1 --seats {seats} --save game.json --opponent mine.py:bot"
    shown = run(command, ["hint", *moves])
    assert "Pass the keyboard" not in shown
    assert "Random" not in shown
    theirs = [(old.deal, event) for old, event, _ in saved().steps() if old.mover]
    assert saved().state.is_over
    assert all(event == str(deal.legal_moves()[0]) for deal, event in theirs)


def test_two_files_of_one_name_keep_their_own_seats_and_modules_when_resumed(run):
    for folder, move in (("a", "stop"), ("b", "roll")):
        source = "def bot(view):\n    from lib.cfg import MOVE\n    return MOVE\n"
        write(source, f"{folder}/a_very_long_name_for_a_bot.py")
        write(f"MOVE = {move!r}", f"{folder}/lib/cfg.py")
    both = " ".join(f"--opponent {folder}/a_very_long_name_for_a_bot.py:bot" for folder in "ab")
    for typed in (TURNS[:2], TURNS):
        run(f"{DICE} --bust {both}", typed)
    assert (choices(1), choices(2)) == ({True}, {False})


def test_a_save_or_a_link_never_runs_a_file(run):
    write("open('ran', 'w').close()\n" + AT_ONCE)
    run(f"{DICE} --opponent mine.py:bot", ["link"])
    token = re.search(r"/link/(\S+)", run.out)[1]
    Path("ran").unlink()
    assert [seat.bot for seat in read_link(token).save.seats] == [None, None]
    assert "A person has the seat of mine.py:bot" in run(DICE, TURNS)
    edited = json.loads(Path("game.json").read_text(encoding="utf-8"))
    edited["seats"][1]["bot"] = "mine.py:bot"
    write(json.dumps(edited), "game.json")
    assert "no dice bot called" in run(DICE, status=2)
    assert not Path("ran").exists()


def test_a_bot_that_has_no_seat_in_the_save_is_refused(run):
    write(AT_ONCE)
    run(DICE, ["r"])
    assert "no seat for mine.py:bot" in run(f"{DICE} --opponent mine.py:bot", status=2)
    assert saved().turn >= 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero (mine.py, line 2)"),
        ("return 'hold'", "made an illegal move"),
        ("raise SystemExit", "raised SystemExit"),
        ("raise EOFError", "raised EOFError"),
        ("raise KeyboardInterrupt", "was interrupted"),
    ],
)
def test_a_faulty_bot_is_named_and_the_game_goes_on_once_it_is_mended(run, body, cause):
    write(f"def bot(view):\n    {body}\n")
    shown = run(f"{DICE} --opponent mine.py:bot", TURNS, mends=["def bot(:", AT_ONCE])
    assert shown.count(f"mine.py:bot {cause}") == 1
    assert "not valid Python" in shown
    assert saved().state.is_over


def test_the_house_can_move_for_a_bot_that_plays_an_illegal_card(run):
    write("def bot(view):\n    return 'pass'\n")
    typed = [*map(str, PACK), "pass", "house"] * 30
    shown = run("play cards --seed 1 --save game.json --opponent mine.py:bot", typed)
    assert "illegal move: You may pass only when stuck" in shown
    assert saved().state.is_over


def test_the_best_reply_to_your_bot_is_that_to_its_built_in_twin(run):
    write(
        "print('loading')\n"
        "def bot(view):\n"
        "    return 'stop' if view.turn_score >= min(12, 20 - view.score) else 'roll'\n"
    )
    replies = []
    for bot in ("mine.py:bot", "hold-at-12"):
        run(f"dice best-reply {bot} --target 20 --bust --json")
        replies.append(json.loads(run.out) | {"bot": "", "rules": ""})
    assert replies[0] == pytest.approx(replies[1])


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("def bot(view):\n    return view.nothing\n", "AttributeError"),
        ("def bot(view):\n    pass\n", "illegal move"),
        ("import no_such_module\n", "(mine.py, line 1)"),
        ("def bots(view):\n    pass\n", "Did you mean bots?"),
        (
            "c = iter(range(10**9))\nbot = lambda v: ['roll', 'stop'][next(c) > 5]",
            "view alone",
        ),
    ],
)
def test_a_bot_with_no_best_reply_exits_2_with_the_reason(run, source, reason):
    write(source)
    assert reason in run("dice best-reply mine.py:bot --target 20", status=2)
