import csv
import json
import re
import signal
import subprocess
import sys

import pytest

from tests.optional import signals_heard


def test_json_lists_each_bots_share_in_the_order_given(sevens):
    code, out, _ = sevens("dice match easy house easy --games 30 --seed 1 --json")
    result = json.loads(out)
    assert (code, result["bots"], result["games"]) == (0, ["easy", "house", "easy"], 30)
    assert result["wins"][1] == max(result["wins"])
    assert sum(result["wins"]) == pytest.approx(1)
    assert list(result) == [
        *("version", "rules", "bots", "wins", "intervals", "points", "games", "draws"),
        *("seed", "exact", "complete", "forfeits"),
    ]


def test_an_exact_match_is_the_mean_of_moving_first_and_second(sevens):
    _, out, _ = sevens("dice match perfect perfect --game pig --target 30 --exact --json")
    assert json.loads(out)["wins"] == pytest.approx([0.5, 0.5])


def test_a_bots_prints_stay_out_of_the_json(sevens, own):
    _, out, err = sevens("dice match --games 4 --json hold-at-20", own("shouts"))
    assert json.loads(out)["wins"] == [0.5, 0.5]
    assert "thinking" in err
    assert "still thinking" in err


def test_a_card_bot_may_answer_in_text(sevens, own):
    _, out, _ = sevens("cards match --preset Fan_Tan --games 4 --json house", own("first_card"))
    result = json.loads(out)
    assert (result["rules"]["scoring"], result["forfeits"]) == ("chips", [])


def test_a_tournaments_table_ranks_the_bots_and_names_a_forfeit(sevens, own):
    code, out, _ = sevens("dice tournament --bust --games 200 --seed 1 easy strong", own("raises"))
    lines = out.splitlines()
    assert (code, lines[0]) == (0, "Sevens Out to 100, bust: 600 games in 3 matches, seed 1")
    assert [line.split()[0] for line in lines[2:4]] == ["strong", "easy"]
    assert re.search(r"bots.py:raises forfeited \d+ games. It raised ZeroDivision", lines[-1])


def test_csv_keeps_a_name_from_running_as_a_formula(sevens, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "=SUM(1,2).py").write_text("bot = lambda view: view.legal_moves[0]")
    _, out, _ = sevens("cards tournament =SUM(1,2).py:bot house easy --games 2 --csv")
    rows = list(csv.DictReader(out.splitlines()))
    assert [row["match"] for row in rows] == [*["all"] * 3, *"112233"]
    assert (rows[0]["bot"], rows[0]["games"]) == ("'=SUM(1,2).py:bot", "4")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("dice match house", "at least two bots"),
        ("dice match house nobody", "nobody"),
        ("dice match house easy --exact --games 5", "one or the other"),
        ("dice match house easy --json --csv", "not both"),
        ("cards match house easy --preset fan-tan --scoring pips", "Fan Tan"),
        ("cards tournament house easy --seats 3", "cannot fill"),
    ],
)
def test_a_mistake_exits_2_and_says_why(sevens, command, reason):
    code, out, err = sevens(command)
    assert (code, out) == (2, "")
    assert reason in err


def test_ctrl_c_prints_what_is_done(tmp_path):
    (tmp_path / "mine.py").write_text("print('loaded')\nbot = lambda view: 'stop'")
    command = "-m sevens dice match mine.py:bot house --games 1000000000 --workers 1 --json"
    with (
        signals_heard(),
        subprocess.Popen(
            [sys.executable, *command.split()],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as process,
    ):
        for _ in range(3):
            assert process.stderr.readline() == "loaded\n"
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    result = json.loads(out)
    assert (process.returncode, result["complete"]) == (130, False)
    assert result["games"] >= 4
    assert "Traceback" not in err
