import pytest

from builder.facts import rounded
from sevens.dice.guide import measure
from sevens.dice.guide.findings import findings
from sevens.game.findings import read_facts


@pytest.fixture(scope="module")
def guide():
    return findings()


@pytest.mark.parametrize(
    ("topic", "figures"),
    [
        ("rules", ["36 ways", "('Two 6s', '24', '1')", "('Any seven', 'Nothing', '6')"]),
        ("examples", ["8, 16, 26", "bust banks 0", "104", "76.9%", "27.7%", "83%"]),
        ("mistakes", ["Stopping at 20 under bust", "at 42 it averages 17.4", "1 in 6"]),
        ("odds", ["1 time in 6", "8.4", "(42 − t) ÷ 6", "+3.7"]),
        ("strategy", ["stopping at 39", "the win (80)", "58.5%", "54.7%", "no two-player"]),
        ("ladder", ["each opponent beats", "73.5%", "65.2%", "House, Strong and Perfect"]),
    ],
)
def test_the_guide_carries_the_known_figures(guide, topic, figures):
    text = str([finding for finding in guide if finding.topic == topic])
    assert [figure for figure in figures if figure not in text] == []


def numbers(facts):
    if isinstance(facts, dict | list):
        parts = facts.values() if isinstance(facts, dict) else facts
        return [number for part in parts for number in numbers(part)]
    return [facts]


def test_the_committed_figures_are_what_the_solver_finds():
    kept, found = read_facts(measure.__file__), rounded(measure.measure())
    assert list(found) == list(kept)
    assert numbers(found) == pytest.approx(numbers(kept), abs=1e-6), "python -m builder.facts"


def test_every_row_fills_its_columns(guide):
    assert all(len(row) == len(finding.columns) for finding in guide for row in finding.rows)
