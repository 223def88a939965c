"""Hand-ins as a school's site delivers them."""

import json
import tempfile
from html import escape
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pytest

from sevens import SevensError, cards, dice, lab
from sevens.lab.results import summary
from sevens.lab.results.page import as_html
from tests.lab.class_zip import (
    CAUSES,
    CLASS,
    GOOD,
    HOLD,
    IMPORTS,
    PLAYING,
    READS,
    STALE,
    moodle,
    notebook,
    zipped,
)

RULES = dice.Rules(bust=True, target=30)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Works in a new folder, with the temporary files inside it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    Path("scratch").mkdir()
    return Path("scratch")


def league(files, rules=RULES, games=2):
    """The result of a zip of these files, and House, in this process."""
    Path("class.zip").write_bytes(files if isinstance(files, bytes) else zipped(files))
    return lab.tournament(["class.zip", "house"], rules, games=games, seed=1, isolate=False)


def test_a_class_zip_enters_each_pupil_once_and_accounts_for_every_file(sevens, scratch):
    Path("class.zip").write_bytes(zipped(CLASS))
    code, out, err = sevens("dice tournament class.zip --bust --target 30 --games 2 --json")
    result = json.loads(out)
    assert (code, sorted(result["bots"])) == (0, sorted([*PLAYING, *CAUSES]))
    causes = {each["bot"]: each["cause"] for each in result["forfeits"]}
    assert causes.keys() == CAUSES.keys()
    for pupil, cause in CAUSES.items():
        assert cause in causes[pupil]
        assert result["wins"][result["bots"].index(pupil)] == 0
    paths = [file["path"] for file in result["files"]]
    for name in CLASS:
        assert any(f"{name}/".startswith(f"{path}/") or f"{name}/" in path for path in paths), name
    for file in result["files"]:
        assert file["status"] == "entered" or (file["reason"] in err and file["path"] in err)
    replaced = [file["bot"] for file in result["files"] if file["status"] == "replaced"]
    assert replaced == ["Pupil 11", "Pupil 16 (pupil16)", "Pupil 15", "Pupil 19", "pupil9"]
    assert list(scratch.iterdir()) == []


def test_folders_named_as_classes_enter_every_pupil_in_them():
    result = league(
        {
            "helper.py": "LIMIT = 4",
            "Period 1/red.py": GOOD,
            "Period 1/blue.py": IMPORTS,
            "Period 1/notes.md": "",
            "Period 2/red.py": IMPORTS,
            "7B/Green/bot.py": READS,
            "7B/Green/limit.txt": "9",
            "7C/bot.py": GOOD,
            "3rd period.zip": zipped({"Pink/bot.py": "from _own import bot", "_own.py": GOOD}),
        }
    )
    pupils = {"Period 1/red", "blue", "Period 2/red", "Green", "7C", "Pink"}
    assert ({*result.bots[:-1]}, result.forfeits) == (pupils, ())


def test_a_module_beside_the_class_zip_can_be_imported():
    files = {"_own.py": GOOD, "in.zip": zipped({"red.py": "from _own import bot", "blue.py": GOOD})}
    assert league(files).forfeits == ()


def test_pupils_in_folders_can_import_the_teachers_package_but_not_each_other():
    files = {"Red/bot.py": "from _lib.own import bot", "Blue/bot.py": "from Red.bot import bot"}
    assert [each.bot for each in league(files | {"_lib/own.py": GOOD}).forfeits] == ["Blue"]


def test_a_missing_folder_is_not_only_called_an_unknown_bot():
    with pytest.raises(SevensError, match="no folder or zip of that name"):
        lab.tournament(["clas/", "house"], RULES)


def test_a_folder_gives_what_its_zip_does_and_is_left_as_it_was():
    files = {"a/bot.py": READS, "a/limit.txt": "9", "b/bot.py": IMPORTS, "b/helper.py": "LIMIT = 4"}
    from_zip = league(files | {"notes.md": ""})
    with ZipFile("class.zip") as archive:
        archive.extractall("class")
    before = sorted(Path("class").rglob("*"))
    assert lab.tournament([Path("class"), "house"], RULES, games=2, seed=1) == from_zip
    assert (from_zip.forfeits, sorted(Path("class").rglob("*"))) == ((), before)


def test_the_table_the_json_and_the_page_all_list_a_file_with_its_reason():
    result = league({"red.py": GOOD, "<b>.docx": "", "\x1b[2J.md": ""})
    listed = [file for file in summary.as_json(result)["files"] if file["status"] == "ignored"]
    assert [file["path"] for file in listed] == ["<b>.docx", "\\x1b[2J.md"]
    for text in (text for file in listed for text in (file["path"], file["reason"])):
        assert text in str(result)
        assert escape(text) in as_html(result, [])


@pytest.mark.parametrize(
    ("files", "bots"),
    [
        (["hold_20.py", "hold_30.py", "bot-1.py"], ["bot-1", "hold_20", "hold_30"]),
        (["Red/bot.py"], ["Red"]),
        (["9B/red.py"], ["red"]),
        (["Red/Bots/Version 1/bot.py", "Red/Bots/Version 2/bot.py"], ["Red"]),
        (["Red/Version 1/bot.py", "Red/Version 2/bot.py"], ["Red"]),
        (["Bots/Red/v2/bot.py", "Bots/Blue/bot.py"], ["Blue", "Red"]),
        (
            ["Year 9/9A/Bots/red.py", "Year 9/9A/Bots/blue.py", "Year 8/8A/a.py"],
            ["red", "blue", "a"],
        ),
        (["A/Submitted files/Red/X/bot.py", "B/Submitted files/Red/X/bot.py"], ["A/Red", "B/Red"]),
        (["a/b/Red/bot.py", "a/b/Blue/src/bot.py"], ["Blue", "Red"]),
        (["Red - Week 3.py", "Blue - Week 3.py"], ["Blue", "Red"]),
        (["Red - bot.py", "Blue - bot.py", "final - Gold.py"], ["Blue", "Gold", "Red"]),
        (["Red - bot.py", "greedy - Blue.py"], ["Blue", "Red"]),
        (["red.py", "red - Copy.py", "Red/bot.py", "red.py.txt"], ["Red"]),
        ([f"{moodle(n, 'Red')}/bot.py" for n in (1, 2)], ["Red (12341)", "Red (12342)"]),
        (["Submitted files/Red/Bots/bot.py", "Working files/Blue/Bots/bot.py"], ["Red", "Blue"]),
        (["house.py", "Zoe\u0308\u3000N\u200cN.py"], ["class.zip/house", "Zoë N\u200cN"]),
        (["9B\\Red\\bot.py", "9B\\Blue\\bot.py"], ["Blue", "Red"]),
    ],
)
def test_each_entrant_is_named_after_its_pupil(files, bots):
    result = league(dict.fromkeys(files, GOOD))
    assert (sorted(result.bots[:-1]), result.forfeits) == (sorted(bots), ())


def test_two_classes_keep_their_pupils_and_their_files_apart():
    helper = "from math import *\nLIMIT = 9"
    files = {"red.py": READS, "limit.txt": "5", "blue.py": IMPORTS, "helper.py": helper}
    for name in ("a.zip", "b.zip"):
        Path(name).write_bytes(zipped(files))
    result = lab.tournament(["a.zip", "b.zip"], RULES, games=2, isolate=False)
    assert (result.bots, result.forfeits) == (("blue", "red", "b.zip/blue", "b.zip/red"), ())
    support = [file.path for file in result.files if file.status == "support"]
    assert support == ["a.zip/helper.py", "a.zip/limit.txt", "b.zip/helper.py", "b.zip/limit.txt"]


def test_where_the_names_leave_a_doubt_it_is_said():
    files = {"red.py": GOOD, "red_v2.py": GOOD, "Blue/bot.py": GOOD, "Blue/other.py": STALE}
    result = league(files)
    reasons = {file.path: file.reason for file in result.files}
    assert (result.bots, result.forfeits) == (("Blue", "red", "red_v2", "house"), ())
    assert "second hand-in from the author of red.py" in reasons["red_v2.py"]
    assert "No name says which is later, and Blue/bot.py plays" in reasons["Blue/other.py"]


def test_a_folder_that_may_be_a_class_is_named_with_what_to_do():
    result = league(dict.fromkeys(["Monday/blue.py", "Monday/red.py", "green.py"], GOOD))
    assert result.bots == ("green", "Monday", "house")
    assert "If it is a class, give it as an argument of its own" in str(result)


def test_no_doubt_is_raised_by_a_pupils_tests_or_by_two_accounts_of_one_name():
    files = {f"{moodle(n, 'Participant')}/bot.py": GOOD for n in (1, 2)}
    result = league(files | {f"{moodle(2, 'Participant')}/test_bot.py": "from bot import bot"})
    reasons = [file.reason for file in result.files]
    assert reasons == ["", "", "Not a bot of its own: it imports the one that plays."]


@pytest.mark.parametrize("name", ["Red", "Red.ipynb.txt", "Red.ipynb.json"])
def test_a_notebook_is_known_by_what_it_holds(name):
    result = league({name: notebook(GOOD)})
    assert (result.bots, result.forfeits) == (("Red", "house"), ())


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Élève Zoë", "छात्र"]),
        ("cp850", ["Élève Zoë", "Schüler Grün", "Niño"]),
        ("cp866", ["Ученик Красный", "Ученица Синяя"]),
        ("cp932", ["生徒あか", "生徒あお 表"]),
    ],
)
def test_an_older_zips_names_are_read_in_their_own_encoding(encoding, names):
    raw = [name.encode(encoding) for name in names]
    stand_ins = [letter * len(name) for letter, name in zip("QXZ", raw, strict=False)]
    data = zipped({f"{stand_in}/bot.py": GOOD for stand_in in stand_ins})
    for stand_in, name in zip(stand_ins, raw, strict=True):
        data = data.replace(stand_in.encode() + b"/", name + b"/")
    assert sorted(league(data).bots[:-1]) == sorted(names)


@pytest.mark.parametrize(
    ("encoding", "comment"),
    [
        ("cp1250", "Ťažký ťah"),
        ("cp932", "二十点で止める表"),
        ("gbk", "二十分就停"),
        ("cp949", "멈춘다"),
    ],
)
def test_a_comment_in_a_national_code_page_harms_neither_a_bot_nor_its_modules(encoding, comment):
    sources = {"bot.py": IMPORTS, "helper.py": "from lib.n import *", "lib/n.py": "LIMIT = 9"}
    files = {
        f"Red/{name}": f"# {comment}\n{text}".encode(encoding) for name, text in sources.items()
    }
    assert league(files | {"blue.py": GOOD}).forfeits == ()


@pytest.mark.parametrize(
    "cells",
    [
        ["%%writefile bot.py\n" + HOLD.format(9), "%%bash\nls", "not Python at all"],
        [STALE, "LIMIT = 30", HOLD.format("LIMIT"), "bot(None)\nLIMIT = 9", "input()"],
        ["N = 9", HOLD.format("N"), "import not_installed\nnot_installed.plot(N)"],
        ["N = 0", "def fill():\n    global N\n    N = 9", "fill()", HOLD.format("N")],
        ["%%writefile mine.py\n" + HOLD.format(9), "from mine import bot"],
        ["!pip install \\\n  sevens\n" + HOLD.format(9)],
        ["from __future__ import annotations", HOLD.format(9).replace("view)", "view: View)")],
        ["T = []", "def fill():\n    T.append(9)", "fill()", HOLD.format("T[0]")],
        ["from math import *", HOLD.format("sqrt(81)"), "view = 1 / 0\nx = bot(view)\nprint(x)"],
        ["N = (19\n  % 10)", HOLD.format("N"), "def t(n):\n    bot(n)\nfor N in [1]:\n    t(N)"],
    ],
)
def test_a_notebook_plays_as_its_author_left_it_without_the_trial_cells(cells):
    result = league({"red.ipynb": notebook(*cells)}, games=40)
    plain = league({"red.py": HOLD.format(9)}, games=40)
    assert (result.forfeits, result.wins) == ((), plain.wins)


def test_an_error_in_a_notebook_names_its_cell_and_line():
    (forfeit,) = league({"red.ipynb": notebook("x = 1", "print(x)\n" + STALE)}).forfeits
    assert "(red.ipynb, cell 3, line 3)" in forfeit.cause


def test_a_zip_writes_nothing_outside_its_scratch_folder(tmp_path):
    link = ZipInfo("link.py")
    link.external_attr = 0o120777 << 16
    outside = ["../../../out.py", "..\\..\\..\\out.py", f"{tmp_path}/out.py", "C:/out.py", link]
    result = league(dict.fromkeys([*outside, "red.py"], GOOD))
    assert result.bots == ("red", "house")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["class.zip", "scratch"]
    assert {file.reason[:12] for file in result.files} == {"Not unpacked", ""}


def test_a_name_that_is_in_a_zip_twice_is_not_written_over():
    data = zipped({"bot.py": GOOD, "bo_.py": GOOD}).replace(b"bo_.py", b"bot.py")
    assert league(data).bots == ("bot (1)", "bot", "house")


def declaring(size):
    """A small zip whose index says that it unpacks to this many bytes."""
    data = zipped({"bot.py": GOOD})
    at = data.index(b"PK\x01\x02") + 24
    return data[:at] + size.to_bytes(4, "little") + data[at + 4 :]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: declaring(200_000_001), "too large.*200 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(20_001)), "")), "too large.*20,000 files"),
        (lambda: zipped(CLASS)[:500], "class.zip is damaged"),
        (lambda: zipped({"red.docx": ""}), "no other bots.\n  red.docx: .* not a Python file"),
    ],
)
def test_a_zip_that_cannot_be_used_is_refused_with_the_reason(make, reason):
    with pytest.raises(SevensError, match=reason):
        league(make())


def test_a_pupils_own_oversized_or_endless_zip_costs_only_that_pupil():
    nested = zipped({"bot.py": GOOD})
    for _ in range(4):
        nested = zipped({"more.zip": nested})
    result = league({"red.zip": declaring(200_000_000), "blue.zip": nested, "green.py": GOOD})
    causes = {each.bot: each.cause for each in result.forfeits}
    assert causes.keys() == {"red", "blue"}
    assert "too large" in causes["red"]
    assert "too many other zips" in causes["blue"]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("rules", [dice.Rules, cards.Rules])
def test_a_bot_that_never_makes_a_legal_move_wins_nothing(rules, seats):
    files = {
        "mute.py": "def bot(view): pass",
        "stale.py": STALE,
        "typo.py": "def bot(view)",
        "wobbly.py": "asked = []\ndef bot(view):\n    asked.append(view)\n"
        "    assert len(asked) < 3\n"
        "    return getattr(view, 'legal_moves', ['stop'])[0]",
    }
    result = league(files, rules(seats=seats), games=12)
    for part in (result, *result.matches):
        for bot, share, interval in zip(part.bots, part.wins, part.intervals, strict=True):
            assert bot in ("house", "wobbly") or (share, interval) == (0, (0, 0))
    assert result.wins[-1] >= result.wins[-2] > 0
    assert as_html(result, []).count('class="medal"') == 2


@pytest.mark.parametrize("options", [{"games": 10}, {"exact": True}])
def test_nobody_wins_a_match_between_two_bots_that_cannot_move(own, options):
    result = lab.match([own("raises"), lambda view: None], RULES, isolate=False, **options)
    assert (result.wins, [each.fault for each in result.forfeits]) == (
        (0, 0),
        ["raised", "illegal"],
    )
