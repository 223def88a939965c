"""Whatever a form, a gradebook or a spreadsheet exports is read exactly or asked about."""

from collections import Counter
from random import Random

from sevens.classroom.pasted.scores import read_scores
from tests.classroom.exports import export


def test_no_export_in_ten_thousand_is_misread_and_few_take_more_than_a_tap():
    random = Random(7)
    seen = Counter()
    for _ in range(10_000):
        made = export(random)
        read = read_scores(made.text)
        doubt = read.preview.doubt
        assert read.scores == ([] if doubt else made.turns), made.text
        if made.is_plain and doubt:
            # Only chance arithmetic may raise a question, as when a score is the others' mean.
            assert "equals the" in doubt.text, made.text
        offered = [score for row in read.rows for score in row.scores]
        seen["plain"] += made.is_plain
        seen["plain, but asked"] += bool(made.is_plain and doubt)
        seen["asked"] += bool(doubt)
        seen["not one tap"] += offered != made.turns
    assert seen["plain, but asked"] < seen["plain"] / 200
    assert seen["not one tap"] < seen["asked"] / 100
