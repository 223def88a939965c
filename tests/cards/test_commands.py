import codecs
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevens.cards.notation import format_position
from sevens.cards.position_file import MAX_BYTES, read_positions
from sevens.cli import main
from sevens.game import NotationError

WON, LOST = "A-KS A-KH 2-KD A-JC / AD QC", "A-KS A-KH A-KD A-10C / JC KC"
CLEAN = f"{WON}\n{LOST}\n"


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stopped:
            main(["cards", *arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


def test_explain_scores_a_position_that_no_deal_reaches(run):
    code, out, _ = run("explain", "6-8S 7-9H 7D / 5S 10H JH 2C 7C KC", "--json")
    answer = json.loads(out)
    assert code == 0
    assert answer["house_scores"] == {"5S": -0.2, "10H": 6.2, "7C": -1}
    assert answer["house_plays"] == "10H"


def test_explain_shows_the_arithmetic_and_needs_no_quotes(run):
    _, out, _ = run("explain", "7-9h", "/", "th", "jh")
    assert "10H   6.2  = +5 (holds the next card)  +1.2 (3 ranks from the seven)" in out
    assert "plays 10H." in out


def test_explain_tells_of_a_pass_and_of_a_tie(run):
    assert json.loads(run("explain", "none / 2S", "--json")[1])["house_plays"] is None
    assert "passes" in run("explain", "none / 2S")[1]
    assert "plays 7S: a tie" in run("explain", "none / 7H 7S")[1]


def test_solve_prints_one_object_a_line(run):
    code, out, _ = run("solve", "-", "--json", stdin=f"{WON}\n\n{LOST}".encode())
    assert code == 0
    assert [json.loads(line) for line in out.splitlines()] == [
        {"line": 1, "position": WON, "mover_wins": True, "winning_cards": ["AD"]},
        {"line": 3, "position": LOST, "mover_wins": False, "winning_cards": []},
    ]


def test_solve_reads_a_file_and_answers_in_words(run, tmp_path):
    file = tmp_path / "positions.txt"
    file.write_text(CLEAN + "A-KS A-KH A-KD A-10C / QC")
    _, out, _ = run("solve", str(file))
    assert "Line 1: the mover wins with AD." in out
    assert "Line 2: the mover loses" in out
    assert "Line 3: the mover must pass, and still wins." in out


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (f"{WON}\r\n\r\n7S / 7S", "line 3: 7S is both on the table and in the hand"),
        (f"{WON}\n8-9S / 2H", "line 2: The run 8-9S is impossible"),
        (f"7S 6S\n{WON}", "line 1: A position is TABLE / HAND"),
        (f"rubbish\n{WON}", "line 1: A position is TABLE / HAND"),
        ("id,position\n1,7S / 6S, 8S", "line 2: The header has 2 columns, but this row has 3"),
        (f'position,note\n{WON},"open\n{LOST},', "line 2: The row is not valid CSV"),
        ('{"hand": 1}', 'line 1: A line of JSON must be an object with a "position"'),
        ("\n# nothing\n", "no positions"),
        ("PK\3\4\0\0zip", "not a text file"),
        pytest.param(" " * (MAX_BYTES + 1), "2 MB at most", id="too big"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason_before_anything_is_solved(run, data, message):
    code, out, error = run("solve", "-", stdin=data.encode())
    assert (code, out) == (2, "")
    assert message in error


def test_a_file_that_cannot_be_read_is_named(run, tmp_path):
    code, _, error = run("solve", str(tmp_path / "absent.txt"))
    assert code == 2
    assert "absent.txt" in error


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.lower().replace("10", "t").replace(" ", ", ").encode(),
        CLEAN.translate(str.maketrans("SHDC", "♠♥♦♣")).encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-32"),
        CLEAN.replace("\n", "\r").replace("-", "–").encode("cp1252"),
        f"# 7S / 6S\n{WON}  # easy\n,,\n{LOST}".encode(),
        f'Position\n"{WON}"\n"{LOST}"'.encode(),
        f"TABLE / HAND\n{CLEAN}".encode(),
        f'sep=;\nMy puzzles\nid;position;note\n1;{WON};"a;\nb"\n2;{LOST};'.encode(),
        f"table\thand\n{CLEAN}".replace(" / ", "\t").encode(),
        "\n".join(json.dumps({"position": text}) for text in (WON, LOST)).encode(),
    ],
    ids=range(13),
)
def test_positions_as_people_save_them_read_like_clean_ones(data):
    assert [format_position(state) for state in read_positions(data).values()] == [WON, LOST]


PIECES = [*'\n\r\0,;\t"/#{ -', "position", "table", "hand", "none", "7S", "6S", "A-KH", "♠"]


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda parts: "".join(parts).encode()))
def test_any_bytes_are_read_as_whole_packs_or_refused(data):
    with suppress(NotationError):
        for state in read_positions(data).values():
            assert (state.held[0] | state.held[1] | state.table.runs).bit_count() == 52
