"""The figures behind the card guide. `python -m builder.facts` keeps them in `facts.json`."""

from itertools import pairwise
from random import Random

from sevens.cards.bots.playing import finish
from sevens.cards.bots.roster import LADDER, bot
from sevens.cards.counting import runs_behind
from sevens.cards.guide.survey import ENDS, Kind, Survey
from sevens.cards.guide.trials import averages
from sevens.cards.pack import SEVEN, SUIT_MASKS, Card
from sevens.cards.state import new_game
from sevens.game.findings import Share

SEED = 7
DEALS = 300  # with about a hundred, the verdicts on the lore change with the seed
SAMPLE = 8  # the first few deals are also kept apart, for a test to play again
PERFECT_EVERY = 4  # its games take the longest, so it plays only some of the deals
TRIALS = 20_000  # enough to tell a gap of one game in a hundred
TRIALS_SAMPLE = 100


def measure() -> dict[str, object]:
    return {
        "all": shares(DEALS),
        "sample": shares(SAMPLE),
        "trials": averages(TRIALS),
        "trials_sample": averages(TRIALS_SAMPLE),
    }


def shares(deals: int) -> dict[str, Share]:
    rng = Random(SEED)
    survey = Survey()
    rungs: dict[tuple[str, str], list[bool]] = {rung: [] for rung in pairwise(LADDER)}
    for number in range(deals):
        deal = new_game(rng=rng)
        survey.add(deal, rng)
        for (lower, higher), wins in rungs.items():
            if higher != "perfect" or number % PERFECT_EVERY == 0:
                pair = bot(higher, rng), bot(lower, rng)
                wins += finish(deal, pair).winner == 0, finish(deal, pair[::-1]).winner == 1
    turned = list(zip(survey.starter_wins, survey.wins_if_second, strict=True))
    return {
        **lore_shares(survey),
        "sole_block": Share.of(survey.sole_block_wins),
        **{f"kept_by_{name}": Share.of(kept) for name, kept in survey.wins_kept.items()},
        "starter_wins": Share.of(survey.starter_wins),
        "starting_helps": Share.of(first and not second for first, second in turned),
        "starting_hurts": Share.of(second and not first for first, second in turned),
        **{f"{higher}_beats_{lower}": Share.of(wins) for (lower, higher), wins in rungs.items()},
    }


def lore_shares(survey: Survey) -> dict[str, Share]:
    prefer = survey.right_to_prefer

    def holding_ends(counts: range) -> Share:
        return Share.of(won for hand, won in survey.hands if (hand & ENDS).bit_count() in counts)

    def successor(own_end: bool | None) -> Share:
        others_end = None if own_end is None else not own_end
        return prefer(_leading_to(True, own_end), _leading_to(False, others_end))

    lengths = {"short": range(1, 6), "middling": range(6, 8), "long": range(8, 14)}
    ends = {"few": range(4), "many": range(5, 9), "2": range(3), "6": range(6, 9)}
    ends |= {str(count): range(count, count + 1) for count in (3, 4, 5)}
    return {
        "keep": prefer(_no_seven, _seven_with(0, range(1))),
        **{f"keep_{n}": prefer(_no_seven, _seven_with(ENDS, range(n, n + 1))) for n in range(3)},
        **{f"open_{name}": prefer(_seven_with(~0, n), _no_seven) for name, n in lengths.items()},
        "successor": successor(None),
        "successor_to_own": successor(True),
        "successor_to_theirs": successor(False),
        **{f"ends_{name}": holding_ends(counts) for name, counts in ends.items()},
    }


def _no_seven(card: Card, _hand: int) -> bool:
    return card.rank != SEVEN


def _seven_with(among: int, counts: range) -> Kind:
    """A seven whose holder has so many cards of its suit among these."""
    return lambda card, hand: (
        card.rank == SEVEN and (hand & among & SUIT_MASKS[card.suit]).bit_count() in counts
    )


def _leading_to(own_next: bool, own_end: bool | None) -> Kind:
    def matches(card: Card, hand: int) -> bool:
        arm = runs_behind(card)[0]
        if card.rank == SEVEN or not arm or bool(arm[0].bit & hand) != own_next:
            return False
        return own_end in (None, bool(arm[-1].bit & hand))

    return matches
