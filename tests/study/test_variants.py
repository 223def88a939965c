"""The nine variants, and what their pages say."""

import re

import pytest

from builder import LANGUAGES, messages
from builder.facts import rounded
from sevens import cards
from sevens.cards.guide import measure, trials
from sevens.cards.notation import parse_hand
from sevens.game.encoding import as_json
from sevens.game.findings import read_facts
from sevens.study.variant_guides import variant_guides
from sevens.study.variants import variants
from sevens.text.words import speaking

FACTS = read_facts(measure.__file__)
TRIALS = {name: trials.Average(*sums) for name, sums in FACTS["trials"].items()}


@pytest.fixture(scope="module")
def guides():
    return variant_guides()


@pytest.mark.parametrize("code", ["en", "es", "hi", "ja"])
def test_each_variant_has_words_of_its_own_that_fit_a_search_result(code):
    path = LANGUAGES / f"{code}.po"
    with speaking(None if code == "en" else messages.compiled(messages.read(path))):
        listed = variants()
        guides = variant_guides()
    assert len({it.title for it in listed}) == len({it.description for it in listed}) == 9
    assert len({guides[it.slug].difference for it in listed}) == 9
    assert max(len(it.title) for it in listed) <= 60
    assert max(len(it.description) for it in listed) <= 160
    if code in ("hi", "ja"):
        assert re.findall(r"[a-z]+ [a-z]+", as_json(guides)) == []


@pytest.mark.parametrize(
    ("slug", "figures"),
    [
        ("pig", ["stop at 20", "53.1%", "('0', '21',", "You keep your 21"]),
        ("two-dice-pig", ["18.2", "13.6", "30.6%", "the 21 that you had banked"]),
        ("big-pig", ["26.5", "27.8%", "Doubles! +16", "Doubles! +25", "have 29 banked"]),
    ],
)
def test_a_pig_page_carries_the_known_figures(guides, slug, figures):
    assert [figure for figure in figures if figure not in str(guides[slug])] == []


def test_every_row_fills_its_columns(guides):
    found = [finding for guide in guides.values() for finding in guide.findings]
    assert all(len(row) == len(finding.columns) for finding in found for row in finding.rows)


def test_the_examples_sums_add_up(guides):
    for hand in guides["badam-satti"].moments[-1].hands:
        pips = sum(card.rank for card in parse_hand(" ".join(hand.cards)))
        assert hand.label.endswith(f" {pips}")
    for hand in guides["fan-tan"].moments[-1].hands:
        _player, total, ante, passes, left = map(int, re.findall(r"\d+", hand.label))
        assert left == len(hand.cards)
        assert total == ante + passes + left


def test_the_committed_trials_are_what_this_code_finds_on_their_first_deals():
    found = rounded(trials.averages(measure.TRIALS_SAMPLE))
    assert found == FACTS["trials_sample"], "python -m builder.facts"
    assert TRIALS["pot"].size == measure.TRIALS


def test_a_trial_agrees_with_games_played_move_by_move():
    rules = cards.Rules(preset="fan-tan", seats=4)
    bots = ["strong", "house", "strong", "house"]
    passes = [sum(cards.play(bots, rules, seed=seed).passes) for seed in range(200)]
    played = trials.Average(len(passes), sum(passes), sum(count**2 for count in passes))
    assert played.mean == pytest.approx(TRIALS["pot.passes"].mean, abs=2 * played.margin)


@pytest.mark.parametrize(
    ("name", "sign"),
    [
        ("wins.sevens_last.gap", -1),
        ("wins.sevens_first.gap", -1),
        ("opening.gap", 1),
        ("chips.sevens_last.gap", -1),
        ("chips.sevens_first.gap", -1),
        ("chips.first_seat", -1),
        ("chips.dealer", 1),
        ("pips.highest.gap", 1),
        ("place.keeping_0.gap", -1),
    ],
)
def test_each_cost_that_a_page_claims_is_beyond_its_margin_of_error(name, sign):
    assert sign * TRIALS[name].mean > TRIALS[name].margin


@pytest.mark.parametrize(
    ("more", "less"),
    [
        ("sevens_dealt.2", "sevens_dealt.0"),
        ("kings_dealt.1", "kings_dealt.0"),
        ("passes.sevens_last", "passes.farthest"),
        ("first.keeping_0", "first.farthest"),
    ],
)
def test_each_difference_that_a_page_claims_is_beyond_both_margins(more, less):
    assert TRIALS[more].mean - TRIALS[more].margin > TRIALS[less].mean + TRIALS[less].margin


def test_favouring_high_runs_changes_little_as_the_page_says():
    gap = TRIALS["pips.leaning_high.gap"]
    assert abs(gap.mean) + gap.margin < 0.5
