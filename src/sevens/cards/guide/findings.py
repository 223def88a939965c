"""What the solver shows about the card game, worded for the guide. Every figure is computed."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from sevens.cards.bots.playing import finish
from sevens.cards.bots.roster import LADDER, bot
from sevens.cards.guide.lore import lore
from sevens.cards.guide.survey import Share, Survey
from sevens.cards.state import State, new_game
from sevens.game.findings import Finding, wilson_interval
from sevens.text.numbers import percent

_SEED = 7
_DEALS = 300  # with about a hundred, the verdicts on the lore change with the seed
_PERFECT_EVERY = 4  # its games take the longest, so it plays only some of the deals


def findings(deals: int = _DEALS) -> tuple[Finding, ...]:
    """The lore, the strategy and the ladder's margins, from this many seeded deals."""
    rng, survey = Random(_SEED), Survey()
    steps: dict[tuple[str, str], list[bool]] = {step: [] for step in pairwise(LADDER)}
    for number in range(deals):
        deal = new_game(rng=rng)
        survey.add(deal, rng)
        for (lower, higher), results in steps.items():
            if higher != "perfect" or number % _PERFECT_EVERY == 0:
                results += _from_both_seats(deal, higher, lower, rng)
    return (
        *lore(survey),
        _last_key(survey),
        _far_end(survey),
        _moving_first(survey),
        _ladder({step: Share.of(results) for step, results in steps.items()}),
    )


def _from_both_seats(deal: State, name: str, rival: str, rng: Random) -> Sequence[bool]:
    one, other = bot(name, rng), bot(rival, rng)
    return finish(deal, (one, other)).winner == 0, finish(deal, (other, one)).winner == 1


def _interval(share: Share) -> str:
    return " to ".join(percent(end, 0) for end in wilson_interval(*share))


def _last_key(survey: Survey) -> Finding:
    won = Share.of(survey.sole_key_wins)
    return Finding(
        "strategy",
        "With two hands, the last key wins",
        "Call a card a key if your opponent's ace or king cannot go down before it. Once you hold "
        "a key and your opponent holds none, keep it and play everything else: your opponent has "
        "to let all your other cards through, and the key goes down last. The solver met "
        f"{won.total:,} such positions, and the holder of the key won {won.hits:,} of them.",
    )


def _far_end(survey: Survey) -> Finding:
    kept = {name: Share.of(results) for name, results in survey.wins_kept.items()}
    return Finding(
        "strategy",
        f"Heading for your farthest card sees {kept['strong']} of won deals home",
        "For each card that fits, count the steps from it to your farthest card in that direction "
        "(both directions for a seven). Score two for each step and take off one for each card "
        "past that, then play the highest. That is all that the Strong opponent does. The house "
        "computer’s sum never asks whose ace or king ends a run, so it hands over its keys. Each "
        f"was given the winning hand of {kept['strong'].total:,} deals against Strong.",
        ("Way of choosing", "Never lets the win slip"),
        (
            ("Head for your farthest card", str(kept["strong"])),
            ("The house computer’s sum", str(kept["house"])),
            ("Any card at random", str(kept["random"])),
        ),
    )


def _moving_first(survey: Survey) -> Finding:
    first = Share.of(survey.starter_wins)
    pairs = list(zip(survey.starter_wins, survey.wins_if_second, strict=True))
    helps = Share.of(as_first and not as_second for as_first, as_second in pairs)
    hurts = Share.of(as_second and not as_first for as_first, as_second in pairs)
    verdict = "a burden" if hurts.hits > helps.hits else "a help"
    return Finding(
        "strategy",
        f"Moving first is {'worth nothing' if hurts.hits == helps.hits else verdict}",
        f"Each deal was solved both ways round. Having to start turned a win into a loss in "
        f"{hurts} of them, and a loss into a win in {helps}; the cards alone settled the rest. "
        f"The starter is always the holder of the 7♦, and with best play that hand won {first} of "
        f"{first.total:,} deals (95% interval: {_interval(first)}).",
    )


def _ladder(steps: dict[tuple[str, str], Share]) -> Finding:
    narrowest = min(steps.values(), key=lambda share: share.rate)
    return Finding(
        "ladder",
        f"Each opponent wins at least {narrowest} of its games against the one below",
        "Two-handed, with each deal played twice and the hands swapped, so that the cards favour "
        "neither side. Even Perfect loses when the other hand is the winning one and is played "
        "without a slip.",
        ("Opponent", "Against", "Wins", "95% interval", "Games"),
        tuple(
            (higher.title(), lower.title(), str(share), _interval(share), f"{share.total:,}")
            for (lower, higher), share in steps.items()
        ),
    )
