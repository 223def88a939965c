import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sevens.classroom.pasted import MAX_CHARACTERS, MAX_SCORE, MAX_SCORES, read_scores
from sevens.game import NotationError

QUICK = settings(max_examples=100, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    "text",
    [
        "44\n0\n51",
        "\ufeffScore\r\n44\r\n0\r\n\r\n51\r\n",
        "44\r0\r51",
        "44, 0, 51",
        "44,0,51,",
        "44 0   51",
        "44; 0, 51",
        "44, 0\n51",
        "44, 0 and 51.",
        "[44, 0, 51]",
        "44\t0\t51",
        "44\u00a00\u00a051",
        "\uff14\uff14\uff0c\uff10\uff0c\uff15\uff11",
        "Scores: 44, 0, 51",
        "Scores:44,0,51",
        "Group 1: 44, 0\nGroup 2: 51",
        "Turn 1: 44\nTurn 2: 0\nTurn 3: 51",
        "44.0\n0.00\n51.0",
        "44,0\n0,0\n51,0",
        "44 points\nbust\n51pts",
        "1. 44\n2. 0\n3. 51",
        "- 44\n- 0\n- 51",
        "Year 8\n44\n0\n51",
        "Round 1\n44\n0\n51",
        "Round 1\n44\n0\nRound 2\n51",
        "Maths 2026\n44\n0\n51",
        "Class 7B, period 3\n\nScore\n44\n0\n51",
        "Ada 44\nBo Li 0\nCy 51",
        "Ada 44, Bo 0, Cy 51",
        "Ada - 44\nBo - 0\nCy - 51",
        "Ada, 44\nBo 0\nCy: 51",
        "Year 8\nAda 44\nBo 0\nCy 51",
        "Pupil 1 44\nPupil 2 0\nPupil 3 51",
        "Pupil 9\t44\nPupil 4\t0\nPupil 7\t51",
        "1\t44\n2\t0\n3\t51",
        "44\tAda\n0\tBo\n51\tCy",
        "Name\tScore\nAda\t44\nBo\t0\nDi\t\nEd\tabsent\nCy\t51\nTotal\t95\nAverage\t31.67",
        'Name,Score\n"Lovelace, Ada",44\nBo,0\nCy,"51"',
        "Name;Punkte\nAda;44,00\nBo;0,00\nCy;51,00",
        "ID,Name,Age,Turn score\n1041,Ada,12,44\n1007,Bo,13,0\n1100,Cy,12,51",
        "Name,Score,Age\n,points,years\nDi,,\nAda,44,12\nBo,0,12\nCy,51,13",
        'Name,Score,Age\n"Ada\nLi",44,12\nB&amp;o,0,12\nCy,51,13',
        "Sevens Out\n44\n0\n51",
        "Scores for 7B, Monday\nName\tScore\nAda\t44\nBo\t0\nCy\t51",
        "Turn\tScore\n1\t44\n2\t0\n3\t51",
        "Name,Round 1,Round 2,Total score\nAda,44,0,44\nBo,51,,51",
        "Name\t1\t2\tTotal\nAda\t44\t0\t44\nBo\t51\t\t51",
        "Timestamp,Your score\n2026/03/02 9:15:01,44\n2026/03/02 9:15:09,0\n2026/03/02 9:16:00,51",
        "| Name | Score |\n|---|---|\n| Ada | 44 |\n| Bo | 0 |\n| Cy | 51 |",
    ],
)
def test_scores_read_the_same_however_a_teacher_lays_them_out(text):
    assert read_scores(text).scores == (44, 0, 51)


def test_a_tally_counts_each_score_as_often_as_it_came():
    assert read_scores("Score\tFrequency\n0\t3\n44\t2\n45\t0").scores == (0, 0, 0, 44, 44)


def test_a_first_pupil_who_went_bust_is_not_a_heading():
    assert read_scores("Name Score\nAda bust\nBo 44").scores == (0, 44)


def test_what_was_left_out_is_named():
    notes = read_scores("Name,Score,Total\nAda,44,44\nBo,,\nMean,44,44").notes
    assert notes == (
        "Scores are from 'Score'.",
        "Left out 2 lines: 'Bo' and 'Mean 44 44'.",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no scores"),
        ("Name\nAda\nBo", "no scores"),
        ("44\n-3", "Line 2: '-3' is not a whole number"),
        ("44\n\n12.5", "Line 3: '12.5' is not a whole number"),
        ("44\n4o\n51", "Line 2: '4o'"),
        ("4o\n44\n51", "Line 1: '4o'"),
        ("44, 4o, 51", "Line 1: '4o'"),
        ("44 4x 51", "Line 1: '4x'"),
        ("Ada 44\nBo 4o", "Line 2: '4o'"),
        ("Name,Score\nAda,4o\nBo,44", "Line 2: '4o'"),
        ("Name,Score\nAda,44\nBo,ten", "Line 3: 'ten'"),
        ("44\n4451", "Line 2: '4451' is too big"),
        ("44\n1,000", "Line 2: '000'"),
        ("Name,Score\nLovelace,Ada,44", "Line 2 has more columns"),
        ("1 " * (MAX_SCORES + 1), "too many scores"),
        ("x" * (MAX_CHARACTERS + 1), "too much text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(NotationError, match=re.escape(message)):
        read_scores(text)


@QUICK
@given(
    scores=st.lists(st.integers(0, MAX_SCORE), min_size=1, max_size=12),
    name=st.sampled_from(["Ada", "O'Neil, Bo", "Zoë 2", 'Cy "C" Li', "李明", "=A1"]),
    delimiter=st.sampled_from(",;\t"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    has_header=st.booleans(),
)
def test_any_saved_sheet_of_names_and_scores_gives_back_its_scores(
    scores, name, delimiter, line_end, has_header
):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, lineterminator=line_end)
    writer.writerows([["Name", "Score"]] * has_header + [[name, score] for score in scores])
    assert list(read_scores(file.getvalue()).scores) == scores


@QUICK
@given(
    st.text()
    | st.lists(
        st.sampled_from([*'\n\r\t ,;:|"-.²', "0", "1", "44", "Score", "Total", "Count", "bust"])
    ).map("".join)
)
def test_any_text_gives_scores_in_range_or_a_message(text):
    try:
        scores = read_scores(text).scores
    except NotationError:
        return
    assert scores
    assert all(0 <= score <= MAX_SCORE for score in scores)
