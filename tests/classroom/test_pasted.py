import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevens.classroom.pasted.cells import MAX_SCORE
from sevens.classroom.pasted.grid import MAX_CHARACTERS
from sevens.classroom.pasted.names import read_names
from sevens.classroom.pasted.preview import PasteChoices
from sevens.classroom.pasted.scores import MAX_SCORES, read_scores
from sevens.game import NotationError


def short(value):
    return value[:30] if isinstance(value, str) else ""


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
        "44,0\n51",
        "[44, 0, 51]",
        "44\t0\t51",
        "\t44\n\t0\n\t51",
        "44\u00a00\u00a051",
        "\uff14\uff14\uff0c\uff10\uff0c\uff15\uff11",
        "Scores: 44, 0, 51",
        "Scores:44,0,51",
        "Turn 1: 44\nTurn 2: 0\nTurn 3: 51",
        "44.0\n0.00\n51.0",
        "4.4E+01\n0.0E+00\n5.1E+01",
        "Name,Score (out of 100)\nRed,44\nBlue,0\nGreen,51",
        "Punkte\n44,0\n0,0\n51,0",
        "1. 44\n2. 0\n3. 51",
        "Sevens Out\n44\n0\n51",
        "Name,Points (0 if lost)\nRed,44\nBlue,0\nGreen,51",
        "Year 8\n44\n0\n51",
        "Results for Monday\nScore\n44\n0\n51",
        "Our scores\nRed,44\nBlue,0\nGreen,51",
        "Stop at: 25\n44\n0\n51",
        "Class 7B, period 3\n\nScore\n44\n0\n51",
        "Pupil 9\t44\nPupil 4\t0\nPupil 7\t51",
        "Pupil 9,44\nPupil 4,0\nPupil 7,51",
        "1\t44\n2\t0\n3\t51",
        "Name,Score\nAda\tLi,44\nBo,0\nCy,51",
        "# Sevens, 7B, 2027\n# stop at,25\nPupil,Score\nAda,44\nMax,0\nCy,51",
        "1, 2, 3\n44, 0, 51",
        "44\tAda\n0\tBo\n51\tCy",
        'Name,Score\n"Lovelace, Ada",44\nBo,0\nCy,"51"',
        "sep=;\nName;Punkte\nAda;44,00\nBo;0,00\nCy;51,00",
        "ID,Name,Score\n1041,Ada,44\n1007,Bo,0\n1100,Cy,51",
        'Name,Score\n"Ada\nLi",44\nB&amp;o,0\nName,Score\nCy,51',
        "Scores for 7B, Monday\nName\tScore\nAda\t44\nBo\t0\nCy\t51",
        "Name\t1\t2\t3\tTotal\nAda\t44\t0\t51\t95",
        "Turn,1,2,3\nScore,44,0,51",
        "Timestamp,Your score\n2026/03/02 9:15:01,44\n2026/03/02 9:15:09,0\n2026/03/02 9:16:00,51",
        "| Name | Score |\n|---|---|\n| Ada | 44 |\n| Bo | 0 |\n| Cy | 51 |",
    ],
)
def test_what_can_be_read_in_only_one_way_needs_no_questions(text):
    read = read_scores(text)
    assert (read.preview.doubt, read.scores) == (None, [44, 0, 51])


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("Name,Round,Score\nRed,1,26\nBlue,1,0\nRed,2,31\nBlue,2,0", [26, 0, 31, 0]),
        ("Turn\tBanked\n1\t26\n2\t0\n4\t31", [26, 0, 31]),
        ("Name\tT1\tT2\tTotal score\nRed\t26\t0\t26", [26, 0]),
        ("Group 1\n26\n0\nGroup 2\n31\n28", [26, 0, 31, 28]),
        ("26, 0, 31\n0, 28, 0", [26, 0, 31, 0, 28, 0]),
        ("7A\nName,Score\nRed,26\nBlue,0\n\nName,Score\nGold,31\nPink,28", [26, 0, 31, 28]),
        ("26\n0\n26", [26, 0, 26]),
    ],
)
def test_numbering_totals_and_headings_are_told_from_scores_by_their_shape(text, scores):
    assert read_scores(text).scores == scores


GAPS = "Name\tTurn 1\tTurn 2\nRed\t26\t-\nBlue\t\t31"
THREE_TURNS = "Name,T1,T2,T3\nAda,26,0,26\nBo,31,28,26\n"
FREQUENCIES = {"frequencies": True}


PUPILS = "Red,28\nBlue,0\nGreen,33\nPink,0\nGold,26\nGrey,25\n"
THEIRS = [28, 0, 33, 0, 26, 25]
REGISTER = "Blue,28\nGold,0\nGreen,33\nGrey,0\nPink,26\nRed,25\n"
NUMBERED = "".join(f"Pupil {at},{score}\n" for at, score in enumerate(THEIRS, 1))
TWO_TURNS = "Name,T1,T2\n" + "Red,28,0\nBlue,0,31\nGreen,26,25\n" * 2


@pytest.mark.parametrize(
    ("text", "last"),
    [
        (PUPILS + "Lime,33", 33),
        (REGISTER + "Teal,33", 33),
        (REGISTER + "Lime,0", 0),
        (REGISTER + "Lime,41", 41),
        (NUMBERED + "Pupil 7,33", 33),
    ],
)
def test_the_last_pupil_may_tie_the_best_score_or_join_late(text, last):
    assert read_scores(text).scores == [*THEIRS, last]


@pytest.mark.parametrize(
    ("text", "question", "scores"),
    [
        ("Red 44\n0\n51", "Only spaces part the name from the number in 'Red 44'", [44, 0, 51]),
        ("Ada 44\nBo Li 0", "Only spaces part", [44, 0]),
        ("Ada 44, Bo 0", "Only spaces part", [44, 0]),
        ("Ada 44, 0\nBo 26, 31", "Only spaces part", [44, 0, 26, 31]),
        ("Year 8\nAda 44\nBo 0", "Only spaces part", [44, 0]),
        ("Ada: 44, 0, 51\nBo: 26, 31", "hold numbers", [44, 0, 51, 26, 31]),
        (PUPILS + "Highest,33\nLowest,0\nCount,6\nMedian,13", "is labelled as", THEIRS),
        (PUPILS + "Median,13", "is labelled as", THEIRS),
        (PUPILS + "Max,33", "is labelled as", THEIRS),
        ("Class total,112\n" + PUPILS, "is labelled as", THEIRS),
        ("Name,Score\nPoints possible,100\n" + PUPILS, "is labelled as", THEIRS),
        ("Razem,112\n" + PUPILS, "equals the total", THEIRS),
        (PUPILS + "Razem,112\nNajwięcej,33", "stands apart", THEIRS),
        (PUPILS + "Średnia,19", "equals the mean", THEIRS),
        (PUPILS + "Najwięcej,33\nŚrednia,19", "equals the mean", THEIRS),
        (PUPILS + "Hoogste,33\nLaagste,0\nAantal,6", "equals the count", THEIRS),
        (REGISTER + "Hoogste,33", "equals the highest", THEIRS),
        (REGISTER + "Hoogste,33\nLaagste,0", "equals the highest", THEIRS),
        (NUMBERED + "Rekord,33", "equals the highest", THEIRS),
        (TWO_TURNS + "Rekord,28,31", "equals the highest", [28, 0, 0, 31, 26, 25] * 2),
        ("Nombre,Puntos\nPuntos posibles,50\n" + PUPILS, "is labelled as", THEIRS),
        ("Name,Dice\nDate,5-Oct-26\nPoints,100\n" + PUPILS, "is labelled as", THEIRS),
        (PUPILS + "Busts,2", "far from every other", THEIRS),
        ("Name,Score\nMaks. punktów,100\n" + PUPILS, "far from every other", THEIRS),
        ("Room,12\n" + PUPILS, "far from every other", THEIRS),
        ("Name,Red,Blue\nAge,12,13\nScore,28,0", "is labelled as", [28, 0]),
        (PUPILS + "Winner,33", "is labelled as", THEIRS),
        (PUPILS + "Min,25", "is labelled as", THEIRS),
        (PUPILS + "% bust,33", "is labelled as", THEIRS),
        (PUPILS + "Marks available,50", "is labelled as", THEIRS),
        ("Name,Score\ne.g. Sam,28\n" + PUPILS, "is labelled as", THEIRS),
        ("Name,Dice\nDate,5-Oct-26\nPoints,40\n" + PUPILS, "is labelled as", THEIRS),
        ("Name,Dice,Points\n" + PUPILS.replace("\n", ",100\n"), "hold numbers", THEIRS),
        (PUPILS + ",33", "lacks a label", THEIRS),
        (PUPILS + "\nNajwięcej,33", "stands apart", THEIRS),
        (PUPILS + "\nGroup 2\n" + PUPILS + "\nNajwięcej,33", "stands apart", THEIRS * 2),
        (PUPILS + "\nChecked", "stands apart", THEIRS),
        ("Red,28,0,32,60,20", "the total or the mean", [28, 0, 32]),
        ("Red,28,0,31,59,19.67", "the total or the mean", [28, 0, 31]),
        ("Name,A,B,C,Sum,Mean\nRed,28,0,32,60,20", "hold numbers", [28, 0, 32]),
        ("26\n25\n31\n82", "equals the total", [26, 25, 31]),
        ("A,26\nB,31\nRed,57\nC,25\nD,28\nBlue,53", "Row 6, 'Blue 53'", [26, 31, 25, 28]),
        (THREE_TURNS + "Najwięcej,31,28,26", "the highest", [26, 0, 26, 31, 28, 26]),
        ("Room,12\nName,Score\nAda,44", "above the heading", [44]),
        ("Name,Age,Score\nAda,12,44\nBo,13,0", "B ('Age') and C", [44, 0]),
        ("Name,R1,R2,Best\nAda,26,31,31", "and D ('Best') hold numbers", [26, 31]),
        ("Name,Total\nAda,144\nBo,92", "something other than turns", [144, 92]),
        ("Name,T1,T2,T3\nAda,26,26,57", "running totals", [26, 26, 57]),
        ("Name,T1,T2,T3\nRed,26,26,57\nBlue,28,28,28", "running totals", [26, 26, 57, 28, 28, 28]),
        ("Die 1,Die 2,Total\n3,5,8\n6,6,12", "look like dice", [3, 5, 6, 6]),
        ("Score,Tally\n0,IIII\n26,I", "B ('Tally') hold numbers", [0, 26]),
        ("Die 1\tDie 2\n3\t5", "look like dice", [3, 5]),
        ("Score\tFrequency (f)\n0\t3\n26\t2", "how often", [0, 0, 0, 26, 26]),
        ("Score\t0\t26\nFrequency\t3\t2", "how often", [0, 0, 0, 26, 26]),
        ("0, 26, 31\n2, 1, 0", "how often", [0, 0, 26]),
        ("0: 2\n26: 1", "how often", [0, 0, 26]),
        ("Score,Tally,f\n0,||,2\n25,,\n26,|,1", "how often", [0, 0, 26]),
    ],
    ids=short,
)
def test_a_doubt_gives_no_scores_until_its_suggestion_is_taken(text, question, scores):
    asked = read_scores(text)
    assert question in asked.preview.doubt.text
    assert asked.scores == []
    assert read_scores(text, asked.preview.doubt.answer).scores == scores


FORM = "Timestamp,Score,Name,Turn\n10/5/2026 9:10:07,0 / 0,Red,28\n10/5/2026 9:11:07,0 / 0,Blue,31"


@pytest.mark.parametrize(
    ("text", "question", "answer", "scores"),
    [
        (GAPS, "Row 2, column C has a dash", {"zero": ["dash", "blank"]}, [26, 0, 0, 31]),
        (GAPS, "a lost turn", {"zero": ["dash"], "skip": ["blank"]}, [26, 0, 31]),
        (FORM, "B ('Score') and D ('Turn')", {"columns": [3]}, [28, 31]),
        ("f,Score\n1,0\n2,26", "hold", {**FREQUENCIES, "frequencies_first": True}, [0, 26, 26]),
        ("Score\n28\n0\n19,67", "'19,67' is no turn score", {"rows_off": [3]}, [28, 0]),
        ("bust\n44\nBust", "Row 1, column A has 'bust'", {"zero": ["bust"]}, [0, 44, 0]),
        ("Score\nbust\n28\n0\n31", "has 'bust'", {"zero": ["bust"]}, [0, 28, 0, 31]),
        ("Score\nTurn lost\n28\n0", "has 'Turn lost'", {"zero": ["turn lost"]}, [0, 28, 0]),
        ("Ada,Turn lost\nBo,28", "has 'Turn lost'", {"zero": ["turn lost"]}, [0, 28]),
        ("Ada,ABS\nBo,28\nCy,0", "has 'ABS'", {"skip": ["abs"]}, [28, 0]),
        ("O\n28\n0", "has 'O'", {"zero": ["o"]}, [0, 28, 0]),
        ("Score\nOops\n28\n0", "has 'Oops'", {"zero": ["oops"]}, [0, 28, 0]),
        ("Name,Score\nAda,Turn lost\nBo,28", "has 'Turn lost'", {"zero": ["turn lost"]}, [0, 28]),
        ("Score\n28\n#N/A\n0", "has '#N/A'", {"skip": ["#n/a"]}, [28, 0]),
        ("44, bust, 51", "has 'bust'", {"zero": ["bust"]}, [44, 0, 51]),
        ("Bust, 44, 51", "has 'Bust'", {"zero": ["bust"]}, [0, 44, 51]),
        ("Name,Score\nAda,absent\nBo,44", "has 'absent'", {"skip": ["absent"]}, [44]),
        ("Ada,-\nBo,44", "has a dash", {"zero": ["dash"]}, [0, 44]),
        ("Ada,\nBo,44\nCy,0", "has a blank", {"zero": ["blank"]}, [0, 44, 0]),
        ("44\n\n51", "Row 2, column A has a blank", {"zero": ["blank"]}, [44, 0, 51]),
        ("Ada,44\nBo,7\nCy,51", "equals the total", {"rows_on": [2]}, [44, 7, 51]),
    ],
    ids=short,
)
def test_a_doubt_gives_no_scores_until_the_teacher_settles_it(text, question, answer, scores):
    asked = read_scores(text)
    assert question in asked.preview.doubt.text
    assert asked.scores == []
    assert read_scores(text, PasteChoices(**answer)).scores == scores


def test_the_scores_are_suggested_even_where_most_are_lost_turns():
    text = "Name,Age,Score\nRed,12,bust\nBlue,13,bust\nGreen,12,28"
    assert read_scores(text).preview.doubt.answer.columns == [2]


def test_ten_turns_with_a_total_and_an_average_row_take_one_answer():
    heading = ",".join(["Name", *(f"Turn {number}" for number in range(1, 11)), "Total"])
    rows = ["Red," + "28,0," * 5 + "140", "Blue," + "31,0," * 5 + "155"]
    text = "\n".join([heading, *rows, "Average," + "29.5,0," * 5 + "147.5"])
    answer = read_scores(text).preview.doubt.answer
    assert read_scores(text, answer).scores == [28, 0] * 5 + [31, 0] * 5


@pytest.mark.parametrize(
    ("text", "columns", "scores"),
    [
        ("Name,Age,Score\nPupil 1,12,44\nPupil 2,13,0", [1], [12, 13]),
        ("Time\tA\tB\n5/10/2026 9:10\t28\t0", [2], [0]),
        ("Ada 44\nBo Li 0", [1], [44, 0]),
        # Version 1 gave the time a column of its own, so its third column was Zug 1.
        ("Zeit,Zug 1,Zug 2\n04.03.2027 09:15,28,0\n04.03.2027 09:16,0,26", [2], []),
    ],
)
def test_columns_ticked_in_version_1_hold_unless_they_may_have_moved(text, columns, scores):
    read = read_scores(text, PasteChoices(columns=columns, version=1))
    assert read.scores == scores
    assert scores or "Check which columns" in read.preview.doubt.text


def test_the_preview_marks_the_cells_that_count_and_the_notes_name_the_rest():
    read = read_scores(GAPS, PasteChoices(zero=["dash"], skip=["blank"]))
    assert read.preview.cells[2] == ["Blue", "", "31"]
    assert read.preview.counted == [(1, 1), (1, 2), (2, 2)]
    assert read.notes == [
        "Scores are from columns B ('Turn 1') and C ('Turn 2').",
        "Left out 1 heading: 'Name Turn 1 Turn 2'.",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no scores"),
        ("Name\nAda\nBo", "no scores"),
        ("44\n-3", "Row 2, column A: '-3' is no turn score"),
        ("Red,28%\nBlue,0%", "'28%' is no turn score"),
        ("4o\n44\n51", "Row 1, column A: '4o'"),
        ("44, 12.5, 51", "Row 1, column B: '12.5'"),
        ("Name,Score\nAda,28 0 31\nBo,0 26 0", "'28 0 31' is no turn score"),
        ("Score,Frequency\n0≤x<10,5\n20≤x<30,14", "hold numbers"),
        ("44\n4451", "'4451' is no turn score"),
        ("44\n1,000", "'1,000' is no turn score"),
        ("44, 1,000", "'000' is no turn score"),
        ("1 " * (MAX_SCORES + 1), "too many scores"),
    ],
    ids=short,
)
def test_a_mistake_is_named_with_its_place(text, message):
    assert message in read_scores(text).preview.doubt.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x" * (MAX_CHARACTERS + 1), "too much text"),
        ("1," * 999 + "\n1" * 999, "too big"),
        ('Ada,44\n"Bo,0\nCy,51', "Row 2 opens a quotation mark"),
    ],
    ids=short,
)
def test_text_that_makes_no_table_is_refused(text, message):
    with pytest.raises(NotationError, match=message):
        read_scores(text)


@given(
    scores=st.lists(st.integers(0, MAX_SCORE), min_size=1, max_size=12),
    name=st.sampled_from(["Ada", "O'Neil, Bo", "Zoë 2", 'Cy "C" Li', "李明", "=A1"]),
    delimiter=st.sampled_from(",;\t"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_saved_sheet_of_names_and_scores_gives_them_back(scores, name, delimiter, line_end):
    file = io.StringIO()
    writer = csv.writer(file, delimiter=delimiter, lineterminator=line_end)
    writer.writerows([["Name", "Score"]] + [[name, score] for score in scores])
    no_totals = PasteChoices(rows_on=range(1, len(scores) + 1))
    assert read_scores(file.getvalue(), no_totals).scores == scores


PLACES = st.lists(st.integers(-1, 5), max_size=3)


@given(
    st.lists(st.sampled_from([*'\n\n\r\t ,;:|"-.²', "0", "1", "2", "44", "Name", "T1"])).map(
        "".join
    ),
    st.builds(
        PasteChoices,
        columns=st.none() | PLACES,
        rows_on=PLACES,
        rows_off=PLACES,
        frequencies=st.booleans(),
    ),
)
def test_any_text_and_choices_give_scores_or_a_reason_and_never_both(text, choices):
    try:
        read, named = read_scores(text, choices), read_names(text, choices)
    except NotationError:
        return
    assert bool(read.scores) != bool(read.preview.doubt)
    assert all(0 <= score <= MAX_SCORE for score in read.scores)
    assert not (named.names and named.preview.doubt)


@pytest.mark.parametrize(
    "text",
    [
        "Ada Li\nBo\nBo",
        "\ufeffName\r\n Ada  Li \r\n\r\nBo,\r\nBo\r\n",
        "Ada Li, Bo; Bo",
        "Nombre\nAda Li\nBo\nBo",
        "名前\nAda Li\nBo\nBo",
        "Ada Li、Bo、Bo",
        "First name\tLast name\nAda\tLi\nBo\t\nBo\t",
        "Register\nName,Class\nAda Li,7B\nBo,7B\nBo,7C",
        "1\tAda Li\t12\n2\tBo\t13\n3\tBo\t12",
    ],
)
def test_names_read_the_same_typed_or_pasted_and_namesakes_are_numbered(text):
    assert read_names(text).names == ["Ada Li", "Bo", "Bo (2)"]


def test_names_in_chinese_are_parted_by_their_own_comma():
    assert read_names("红、蓝、绿").names == ["红", "蓝", "绿"]


def test_a_table_of_names_asks_whether_a_pupil_is_a_cell_or_a_row():
    text = "Red, Blue, Green\nPink, Gold, Grey"
    assert read_names(text).preview.doubt.kind == "pupils"
    each_cell = read_names(text, PasteChoices(pupil_per="cell"))
    assert each_cell.names == ["Red", "Blue", "Green", "Pink", "Gold", "Grey"]
    each_row = read_names(text, PasteChoices(pupil_per="row", columns=[0, 1]))
    assert each_row.names == ["Red Blue", "Pink Gold"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [("A\n" * 61, "61 names"), ("A" * 41, "longer than"), ("Zo\ufffd", "CSV UTF-8")],
    ids=short,
)
def test_names_that_will_not_do_are_refused(text, reason):
    assert reason in read_names(text).preview.doubt.text
