import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevens.text.decoding import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("", "utf-8"),
        ("7♦ 8♥", "utf-8"),
        ("राम,28", "utf-8-sig"),
        ("# coding: latin-1\n# é ♦\n", "utf-8"),
        ("28 0 +31- ~{ ~}", "ascii"),
        ("Name\tScore\r\nZoë\t28\r\n", "utf-16"),
        ("Name\tScore\r\nZoë\t28\r\n", "utf-16-le"),
        ("Nombre;Puntos\nBegoña;28\nInês;0\nÅse;12\n", "cp1252"),
        ("O’Neil,28\n", "cp1252"),
        ("名前,得点\n田中,28\n佐藤,0\n", "cp932"),
    ],
)
def test_a_file_reads_as_it_was_written(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_utf_8_is_never_misread(text):
    assert decode(text.encode()) == text
