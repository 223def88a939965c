import pytest

from sevens.cards.guide.findings import findings
from sevens.cards.guide.lore import lore
from sevens.cards.guide.survey import Choice, Survey
from sevens.cards.notation import parse_hand
from sevens.cards.pack import mask_of


@pytest.fixture(scope="module")
def found():
    return findings(deals=4)


def test_the_findings_cover_the_lore_the_strategy_and_the_ladder(found):
    assert [finding.topic for finding in found] == ["lore"] * 4 + ["strategy"] * 3 + ["ladder"]
    assert all(len(row) == len(finding.columns) for finding in found for row in finding.rows)
    assert [row[:2] for row in found[-1].rows] == [
        ("House", "Easy"),
        ("Strong", "House"),
        ("Perfect", "Strong"),
    ]


def test_the_solver_bears_out_the_rule_of_the_last_key_every_time(found):
    met, won = (word for word in found[4].detail.split() if word[0].isdigit())
    assert met == won != "0"


@pytest.mark.parametrize(
    ("seven_wins", "verdict"), [(10, "holds"), (50, "is too close to call"), (90, "is wrong")]
)
def test_a_verdict_follows_from_the_evidence(seven_wins, verdict):
    seven, other = parse_hand("7S"), parse_hand("8H")
    hand = mask_of(seven + other)
    choices = [Choice(hand, seven, other)] * seven_wins
    choices += [Choice(hand, other, seven)] * (100 - seven_wins)
    finding = lore(Survey(starter_wins=[True] * 100, choices=choices))[0]
    assert finding.headline == f"“Hold back your sevens” {verdict}"
    assert f"right {100 - seven_wins}% of the time" in finding.detail
