"""A teacher's file becomes the text that pasting its cells would give."""

import io
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from sevens.classroom.pasted.files import MAX_BYTES, open_file
from sevens.classroom.pasted.names import read_names
from sevens.classroom.pasted.scores import read_scores
from sevens.game import NotationError
from tests.classroom.workbooks import workbook

ROWS = [["Name", "Score"], ["Zoë", 28], ["Begoña", 0]]
BOOK = workbook(Scores=ROWS)
SHEET = "xl/worksheets/sheet2.xml"


def rewritten(data, old, new, part=SHEET):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(file, "w", ZIP_DEFLATED) as copy:
        assert old in source.read(part)
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(name, content.replace(old, new, 1) if name == part else content)
    return file.getvalue()


def read(data):
    return read_scores(open_file(data).text)


@pytest.mark.parametrize(
    "data",
    [
        BOOK,
        rewritten(BOOK, b'"A1:B3"', b'"A1"'),
        rewritten(BOOK, b"<v>28</v>", b"<f>20+8</f><v>28.000000000000004</v>"),
        workbook(lambda book: setattr(book["Old"], "sheet_state", "hidden"), Old=[[5]], New=ROWS),
        workbook(lambda book: book["Scores"].merge_cells("A1:B1"), Scores=[["Sevens"], *ROWS]),
        "Name\tScore\r\nZoë\t28\r\nBegoña\t0\r\n".encode("utf-16"),
        "Name;Score\r\nZoë;28\r\nBegoña;0\r\n".encode("cp1252"),
    ],
    ids=["xlsx", "wrong size", "formula", "hidden sheet", "merged title", "Unicode Text", "CSV"],
)
def test_scores_and_names_read_the_same_however_they_were_saved(data):
    assert read(data).scores == [28, 0]
    assert read_names(open_file(data).text).names == ["Zoë", "Begoña"]


def test_a_workbook_of_several_sheets_asks_which():
    data = workbook(Monday=ROWS, Tuesday=[[31]])
    assert open_file(data) == ("", ["Monday", "Tuesday"])
    assert open_file(data, "tuesday").text == "31"
    with pytest.raises(NotationError, match="no sheet 'Friday', only 'Monday' and 'Tuesday'"):
        open_file(data, "Friday")


def test_a_timestamp_is_no_score():
    when = datetime(2026, 10, 5, 9, 10)
    assert read(workbook(Form=[["Time", "Score"], [when, 28], [when, 0]])).scores == [28, 0]


@pytest.mark.parametrize(
    ("data", "question"),
    [
        (workbook(Scores=[*ROWS, ["Red", "=B2+3"]]), "formula that the spreadsheet has not"),
        (workbook(Scores=[*ROWS, ["Red", datetime(1900, 1, 28)]]), "is no turn score"),
        (workbook(lambda book: book["S"].merge_cells("B2:B3"), S=ROWS), "has a blank"),
    ],
    ids=["formula", "date", "merged"],
)
def test_a_cell_without_a_plain_value_is_asked_about(data, question):
    assert question in read(data).preview.doubt.text


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (rewritten(BOOK, b"<sheetData>", b"<sheetData>" + b" " * 6_000_000), "5 MB unpacked"),
        (rewritten(BOOK, b'<row r="3"', b'<row r="999999999"'), "200,000 cells"),
        (rewritten(BOOK, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'), "damaged"),
        (BOOK[:900], "damaged"),
        (workbook(), "empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500) + b"old", "neither text nor"),
        (b"1" * (MAX_BYTES + 1), "2 MB"),
    ],
    ids=["zip bomb", "far row", "entities", "cut short", "empty", "xls", "too big"],
)
def test_a_file_that_will_not_do_is_refused_with_the_reason(data, reason):
    with pytest.raises(NotationError, match=reason):
        open_file(data)
