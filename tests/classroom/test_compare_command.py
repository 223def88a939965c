import io
import json
import shlex

import pytest

from sevens.cli import main
from tests.classroom.workbooks import workbook

GAPS = "Name,Turn 1,Turn 2\nRed,26,-\nBlue,,31"
FORM = "Timestamp,Score,Name,Turn\n10/5/2026 9:10:07,0 / 0,Red,28\n10/5/2026 9:11:07,0 / 0,Blue,31"
GERMAN = "Zeit,Zug 1,Zug 2\n04.03.2027 09:15,28,0\n04.03.2027 09:16,0,26"
TWO_SHEETS = workbook(Monday=[[28], [0]], Tuesday=[[31]])
AGES = "Name,Age,Score\nAda,12,44\nBo,13,0\nCy,12,51\nTotal,37,95"


@pytest.fixture
def compare(monkeypatch, capsys):
    def run(data, *options):
        data = data.encode() if isinstance(data, str) else data
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as ended:
            main(["dice", "compare", "-", "--bust", "--hold-at", "25", *options])
        return ended.value.code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("data", "options", "scores"),
    [
        ("Name;Score\r\nZoë;26\r\nBo;0\r\n".encode("cp1252"), "", [26, 0]),
        ("26\r\n0\r\n".encode("utf-8-sig"), "", [26, 0]),
        ("26\r\n0".encode("utf-16"), "", [26, 0]),
        pytest.param(TWO_SHEETS, "--sheet Monday", [28, 0], id="workbook"),
        (FORM, "--columns Turn", [28, 31]),
        (GERMAN, "--columns 'Zug 2'", [0, 26]),
        ("Score\nbust\n28\n0\n31", "--zero bust", [0, 28, 0, 31]),
        ("# Sevens, 7B\n# by hand, 2027\nPupil,Score\nRed,28\nBlue,0", "--columns Score", [28, 0]),
        (GAPS, "--zero dash --skip blank", [26, 0, 31]),
        (GAPS, "--zero - --zero blank --columns 2-3", [26, 0, 0, 31]),
        (AGES, "--columns score --skip-rows 5", [44, 0, 51]),
        (AGES, "--columns C --rows 2,4", [44, 51]),
        ("Score,f\n0,2\n26,1", "--frequencies", [0, 0, 26]),
        ("f,2,1\nScore,0,26", "--frequencies-first", [0, 0, 26]),
    ],
)
def test_the_options_make_the_choices_that_the_page_offers(compare, data, options, scores):
    code, printed = compare(data, "--json", *shlex.split(options))
    answer = json.loads(printed)
    assert (code, answer["scores"], answer["mean"]) == (0, scores, sum(scores) / len(scores))


@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        (GAPS, "", ["Row 2, column C has a dash", "--zero dash", "--skip dash"]),
        (AGES, "", ["B ('Age') and C ('Score')", "--columns C --skip-rows 5.", "--frequencies"]),
        ("Red 44\n0\n51", "", ["'Red 44'", "part of the name", "It counts 44, 0 and 51."]),
        (AGES, "--columns C", ["Row 5", "--skip-rows 5"]),
        (AGES, "--columns Points", ["no column 'Points'"]),
        (AGES, "--rows 2-9", ["no row '9'"]),
        (GAPS, "--zero dash --skip -", ["cannot be both"]),
        pytest.param(TWO_SHEETS, "", ["'Monday' and 'Tuesday'", "--sheet"], id="workbook"),
        ("Score,Score\n28,0", "--columns Score", ["several columns are headed"]),
        ("26", "--hold-at 20", ["--hold-at is given more than once"]),
    ],
)
def test_a_doubt_or_a_mistake_exits_2_and_names_the_way_out(compare, data, options, words):
    code, printed = compare(data, *options.split())
    assert code == 2
    assert [each for each in words if each not in printed] == []


def test_the_report_lists_what_it_counted_with_each_label(compare):
    options = ("--zero", "dash", "--skip", "blank")
    assert "Counted:\n  Row 2  Red: 26, 0\n  Row 3  Blue: 31\n" in compare(GAPS, *options)[1]
    rows = json.loads(compare(GAPS, "--json", *options)[1])["rows"]
    assert rows[0] == {"row": 2, "label": "Red", "scores": [26, 0]}


def test_the_report_tells_the_teacher_to_check_what_luck_cannot_explain(compare):
    assert "Check" not in compare("26 0 31 0")[1]
    report = compare("26 14 31 28 " * 30)[1]
    assert "The mean of 120 turns is 24.75, and the exact mean is 15.85." in report
    assert "beyond luck. Check" in report
    assert "never gives 14." in report


@pytest.mark.parametrize(
    "command", ["dice advise --opponent 85 --opponent=20", "cards match a b --seed 1 --seed 2"]
)
def test_no_command_drops_the_first_of_two_values(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    assert "is given more than once" in capsys.readouterr().err


def test_the_report_mentions_the_safe_roll_only_where_the_rules_have_one(compare):
    assert "Stopping at 25.\n" in compare("28, 0")[1]
    free = compare("28, 0", "--doubles", "free-roll")[1]
    assert "Stopping at 25 (always take a safe roll first)." in free
