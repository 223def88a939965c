"""A folder of pupils' files, entered in one command."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from sevens import SevensError, cards, dice, lab
from tests.optional import left_out

RULES = dice.Rules(bust=True, target=30)
HOLD = "def bot(view):\n    return 'stop' if view.turn_score >= {} else 'roll'\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_files(files):
        for name, source in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(source, encoding="utf-8")

    return write_files


def test_a_folder_enters_every_file_and_lists_the_broken_ones_first(sevens, write):
    write(
        {
            "class/ada.py": HOLD.format(20),
            "class/Zoë.py": "print('chatter')\nfrom _shared import LIMIT\n" + HOLD.format("LIMIT"),
            "class/_shared.py": "LIMIT = 20",
            "class/copy.py": "from Zoë import bot",
            "class/notes.md": "Not a bot.",
            "class/pad.py.txt": "{\\rtf1 def bot(view):}",
            "class/typo.py": "def bot(view)",
            "class/unnamed.py": "def mybot(view): pass",
        }
    )
    code, out, err = sevens("dice tournament class --bust --seed 1")
    lines = out.splitlines()
    assert (code, err) == (0, "")
    assert [line.split()[0] for line in lines[:4]] == ["copy", "pad", "typo", "unnamed"]
    causes = ["No module named 'Zoë'", "rich text", "line 1", "Did you mean mybot?"]
    assert all(cause in line for cause, line in zip(causes, lines, strict=False))
    assert "1,500 games in 15 matches" in lines[-8]
    assert [line.split()[:2] for line in lines[-6:]] == [
        *([name, "90.00%"] for name in ("ada", "Zoë")),
        *([name, "0.00%"] for name in ("copy", "pad", "typo", "unnamed")),
    ]


def test_entries_named_one_by_one_stop_the_run_with_every_error(sevens, write):
    write({"typo.py": "def bot(view)", "unnamed.py": "x = 1", "class/a.py": "def bot(view)"})
    code, out, err = sevens("dice tournament typo.py:bot gone.py:bot unnamed.py:bot nobody class")
    assert (code, out) == (2, "")
    for part in ("4 entries", "typo.py is not", "read gone.py", "unnamed.py has no", "'nobody'"):
        assert part in err


def test_a_built_in_name_comes_before_a_folder_and_an_empty_folder_is_refused(write):
    write({"house/notes.md": ""})
    assert lab.tournament(["house", "easy"], RULES, games=2).bots == ("house", "easy")
    with pytest.raises(SevensError, match=r"no \.py files in house"):
        lab.tournament(["./house", "easy"], RULES)


@pytest.mark.parametrize("game", ["dice", "cards"])
def test_the_starter_bot_beats_easy_and_is_never_written_over(sevens, write, game):
    assert sevens(f"{game} starter class/ada")[0] == 0
    result = json.loads(sevens(f"{game} tournament class easy --seed 1 --json")[1])
    assert (result["bots"], result["forfeits"]) == (["ada", "easy"], [])
    assert result["wins"][0] > 0.5
    write({"class/ada.py": "mine"})
    code, _, err = sevens(f"{game} starter class/ada.py")
    assert (code, Path("class/ada.py").read_text()) == (2, "mine")
    assert "already exists" in err


@pytest.mark.parametrize("isolate", [True, False])
def test_two_bots_each_get_their_own_lib(write, isolate):
    for author, limit in [("a", 5), ("b", 42)]:
        source = "from lib.cfg import LIMIT\n" + HOLD.format("LIMIT")
        write({f"{author}/bot.py": source, f"{author}/lib/cfg.py": f"LIMIT = {limit}"})
    options = {"games": 40, "seed": 1, "isolate": isolate}
    result = lab.match(["a/bot.py:bot", "b/bot.py:bot"], RULES, **options)
    bots = [lambda view, n=n: "stop" if view.turn_score >= n else "roll" for n in (5, 42)]
    assert result.wins == lab.match(bots, RULES, games=40, seed=1, isolate=False).wins != (0.5, 0.5)


def test_a_bot_sees_nothing_that_another_has_done_to_its_python(write):
    write(
        {
            "class/a.py": "import math\nmath.pi = 3\n" + HOLD.format(20),
            "class/b.py": "import math, sys\ndef bot(view):\n"
            "    assert math.pi > 3 and 'sevens_bot_a' not in sys.modules\n    return 'stop'",
        }
    )
    assert lab.tournament(["class", "easy"], RULES, games=4, workers=1).forfeits == ()


def test_a_bot_unpickles_its_own_class_and_its_modules_start_afresh(write):
    counting = (
        "import pickle, sys\nsys.path.append('elsewhere')\nimport memory\n"
        "model = pickle.loads(b'cmodel\\nModel\\n)R.')\nassert not memory.seen\n"
        "def bot(view):\n    memory.seen.append(view)\n    return model.move"
    )
    write({"a/bot.py": counting, "a/model.py": "class Model:\n    move = 'stop'"})
    write({"elsewhere/memory.py": "seen = []"})
    assert lab.match(["a/bot.py:bot", "easy"], RULES, games=20, workers=1).forfeits == ()


@pytest.mark.parametrize("doubles", ["free-roll", "must-roll"])
def test_a_dice_bot_in_its_own_process_is_shown_what_it_would_be_shown_here(doubles):
    def sensitive(view):
        return "roll" if hash(view[1:]) % 3 else "stop"

    bots, rules = [sensitive, sensitive, "easy"], dice.Rules(doubles=doubles, gift=True, bust=True)
    result = lab.match(bots, rules, games=90, seed=1, workers=1)
    assert result == lab.match(bots, rules, games=90, seed=1, isolate=False)


def test_a_card_bot_in_its_own_process_is_shown_what_it_would_be_shown_here():
    def sensitive(view):
        from zlib import crc32

        told = [getattr(view, name) for name in view.__slots__ if name not in ("table", "history")]
        told += [(turn.seat, turn.move, turn.table.cards()) for turn in view.history]
        told += [view.table.cards(), view.table.open]
        return view.legal_moves[crc32(repr(told).encode()) % len(view.legal_moves)]

    bots, rules = [sensitive, sensitive, "house"], cards.Rules(preset="shichinarabe", deals=2)
    result = lab.match(bots, rules, games=9, seed=1, workers=1)
    assert (result, result.forfeits) == (lab.match(bots, rules, games=9, seed=1, isolate=False), ())


@pytest.mark.parametrize("victim", ["os.getpid()", "os.getppid()"], ids=["host", "child"])
def test_a_killed_process_costs_a_retry(write, victim):
    dies_once = (
        "import os\ndef bot(view):\n    if view.score > 15 and not os.path.exists('killed'):\n"
        f"        open('killed', 'w').close()\n        os.kill({victim}, 9)\n    return 'stop'"
    )
    write({"mine.py": dies_once})
    bots, options = ["mine.py:bot", dice.bot("house")], {"games": 20, "seed": 1, "workers": 1}
    result = lab.match(bots, RULES, **options)
    assert Path("killed").exists()
    assert (result.forfeits, result) == ((), lab.match(bots, RULES, **options, isolate=False))


def test_a_fault_among_users_bots_is_laid_at_the_right_door(own):
    bots = [own(name) for name in ("hold_at_20", "sleeps", "raises", "forgets_to_return")]
    result = lab.tournament(bots, RULES, games=2, seed=1, time_limit=0.5)
    faults = [(each.index, each.fault) for each in result.forfeits]
    assert (faults, result.wins[0]) == ([(1, "hung"), (2, "raised"), (3, "illegal")], 1)
    assert "bots.py, line" in result.forfeits[1].cause


def test_hosts_that_are_started_as_on_windows_give_the_same_result(own, write, monkeypatch):
    bots = [own("moody"), own("moody"), own("dies_now_and_then")]
    forked = lab.match(bots, RULES, games=30, seed=1, workers=1)
    no_fork = (
        "import sevens.lab.processes.forking as f; f.CAN_FORK = False; open('heeded', 'w').close()"
    )
    write({"site/sitecustomize.py": no_fork})
    monkeypatch.syspath_prepend("site")
    assert lab.match(bots, RULES, games=30, seed=1, workers=1) == forked
    assert Path("heeded").exists()


def test_a_bot_that_prints_is_heard_only_briefly(sevens, own):
    _, _, err = sevens("dice match --games 200 house", own("shouts"))
    assert len(err.splitlines()) == 21
    assert "left out" in err


@pytest.mark.parametrize("option", ["--csv", "--html=/dev/full"])
def test_a_full_disk_is_named(option):
    if not Path("/dev/full").exists():
        left_out("this system has no /dev/full")
    command = [sys.executable, "-m", "sevens", "dice", "tournament", "house", "easy", "--games=2"]
    with Path("/dev/full" if option == "--csv" else "/dev/null").open("w") as out:
        ran = subprocess.run([*command, option], stdout=out, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, len(ran.stderr.splitlines())) == (2, 1)
    assert "No space left" in ran.stderr


@pytest.mark.parametrize(("games", "runs"), [(20, 60), (1000, 40)], ids=["moves", "arrays"])
def test_a_tournaments_intervals_hold_the_exact_shares_without_being_wide(games, runs):
    rules, bots = dice.Rules(bust=True, target=20), [f"hold-at-{n}" for n in (4, 8, 12, 20)]
    exact = np.array(lab.tournament(bots, rules, exact=True).wins)
    results = [lab.tournament(bots, rules, games=games, seed=s, workers=1) for s in range(runs)]
    low, high = np.array([result.intervals for result in results]).transpose(2, 0, 1)
    assert np.mean((low <= exact) & (exact <= high)) > 0.92
    spread = np.std([result.wins for result in results], axis=0)
    assert np.mean(high - low) < 1.5 * np.mean(2 * 1.96 * spread)
