import pytest

from sevens.dice.guide.findings import findings


@pytest.fixture(scope="module")
def guide():
    return findings()


@pytest.mark.parametrize(
    ("topic", "figures"),
    [
        ("odds", ["1 time in 6", "8.4", "(42 − t) ÷ 6", "+3.7"]),
        ("strategy", ["stopping at 39", "the win (80)", "58.5%", "54.7%", "no two-player"]),
        ("ladder", ["each opponent beats", "73.5%", "65.2%", "House, Strong and Perfect"]),
    ],
)
def test_the_guide_carries_the_known_figures(guide, topic, figures):
    text = str([finding for finding in guide if finding.topic == topic])
    assert [figure for figure in figures if figure not in text] == []


def test_every_row_fills_its_columns(guide):
    assert all(len(row) == len(finding.columns) for finding in guide for row in finding.rows)
