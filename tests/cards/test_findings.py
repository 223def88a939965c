import pytest

from builder.facts import rounded
from sevens.cards.guide import measure
from sevens.cards.guide.findings import findings
from sevens.cards.guide.lore import lore
from sevens.cards.guide.survey import Choice, Survey
from sevens.cards.notation import parse_hand
from sevens.cards.pack import mask_of
from sevens.game.findings import Share, read_facts

FACTS = read_facts(measure.__file__)


def test_the_committed_figures_are_what_this_code_finds_on_their_first_deals():
    assert rounded(measure.shares(measure.SAMPLE)) == FACTS["sample"], "python -m builder.facts"
    assert FACTS["all"]["starter_wins"][1] == measure.DEALS
    for name, (hits, total) in FACTS["sample"].items():
        all_hits, all_total = FACTS["all"][name]
        assert 0 <= all_hits - hits <= all_total - total


def test_the_findings_cover_the_lore_the_strategy_and_the_ladder():
    found = findings()
    assert [finding.topic for finding in found] == ["lore"] * 4 + ["strategy"] * 3 + ["ladder"]
    assert all(len(row) == len(finding.columns) for finding in found for row in finding.rows)
    rungs = [row[:2] for row in found[-1].rows]
    assert rungs == [
        ("House", "Easy"),
        ("Steady", "House"),
        ("Strong", "Steady"),
        ("Sharp", "Strong"),
        ("Perfect", "Sharp"),
    ]


def test_the_solver_bears_out_the_rule_of_the_last_block_every_time():
    won, met = FACTS["all"]["sole_block"]
    assert won == met > 1000


@pytest.mark.parametrize(
    ("seven_wins", "verdict"), [(10, "holds"), (50, "is too close to call"), (90, "is wrong")]
)
def test_a_verdict_follows_from_the_evidence(seven_wins, verdict):
    seven, other = parse_hand("7S"), parse_hand("8H")
    hand = mask_of(seven + other)
    choices = [Choice(hand, seven, other)] * seven_wins
    choices += [Choice(hand, other, seven)] * (100 - seven_wins)
    shares = measure.lore_shares(Survey(choices=choices)) | {"starter_wins": Share(50, 100)}
    finding = lore(shares)[0]
    assert finding.headline == f"“Hold back your sevens” {verdict}"
    assert f"right {100 - seven_wins}% of the time" in finding.detail
