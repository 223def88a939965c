"""What the solver shows about the card game, worded for the guide."""

from itertools import pairwise

from sevens.cards.bots.roster import LADDER, MENU
from sevens.cards.guide.lore import Shares, lore
from sevens.game.findings import Finding, Share, finding, read_facts
from sevens.game.intervals import wilson_interval
from sevens.text.numbers import decimal, percent
from sevens.text.words import N_, _


def findings() -> tuple[Finding, ...]:
    shares = {name: Share(*pair) for name, pair in read_facts(__file__)["all"].items()}
    strategy = _last_block(shares), _far_end(shares), _moving_first(shares)
    return *lore(shares), *strategy, _ladder(shares)


def _interval(share: Share) -> str:
    low, high = wilson_interval(*share)
    return _("{low} to {high}", low=percent(low, 0), high=percent(high, 0))


def _last_block(shares: Shares) -> Finding:
    return finding(
        "strategy",
        N_("With two hands, the last block wins"),
        N_(
            "A block is a card on the way to your opponent's ace or king. Once you hold a block "
            "and your opponent holds none, keep it and play everything else: your opponent has "
            "to let all your other cards through, and the block goes down last. The solver met "
            "{met:,} such positions, and the holder of the block won {won:,} of them."
        ),
        met=shares["sole_block"].total,
        won=shares["sole_block"].hits,
    )


def _far_end(shares: Shares) -> Finding:
    ways = {
        "strong": _("Head for your farthest card"),
        "house": _("The house computer’s sum"),
        "random": _("Any card at random"),
    }
    return finding(
        "strategy",
        N_("Heading for your farthest card sees {kept} of won deals home"),
        N_(
            "For each card that fits, count the steps from it to your farthest card in that "
            "direction (both directions for a seven). Score two for each step and take off one "
            "for each card past that, then play the highest. That is all that the Strong opponent "
            "does. The house computer’s sum never asks whose ace or king ends a run, so it hands "
            "over its blocks. Each was given the winning hand of {deals:,} deals against Strong."
        ),
        [N_("Way of choosing"), N_("Never lets the win slip")],
        [(way, str(shares[f"kept_by_{name}"])) for name, way in ways.items()],
        kept=shares["kept_by_strong"],
        deals=shares["kept_by_strong"].total,
    )


def _moving_first(shares: Shares) -> Finding:
    burden = shares["starting_hurts"].hits - shares["starting_helps"].hits
    verdict = N_("Moving first is a burden") if burden > 0 else N_("Moving first is a help")
    return finding(
        "strategy",
        verdict if burden else N_("Moving first is worth nothing"),
        N_(
            "Each deal was solved both ways round. Having to start turned a win into a loss in "
            "{starting_hurts} of them, and a loss into a win in {starting_helps}; the cards alone "
            "settled the rest. The starter is always the holder of the 7♦, and with best play that "
            "hand won {starter_wins} of {deals:,} deals (95% interval: {interval})."
        ),
        deals=shares["starter_wins"].total,
        interval=_interval(shares["starter_wins"]),
        **shares,
    )


def _ladder(shares: Shares) -> Finding:
    rungs = {(high, low): shares[f"{high}_beats_{low}"] for low, high in pairwise(LADDER)}
    return finding(
        "ladder",
        N_("Each opponent wins at least {least} of its games against the one below"),
        N_(
            "Two-handed, with each deal played twice and the hands swapped, so that the cards "
            "favour neither side. Even Perfect loses when the other hand is the winning one and is "
            "played without a slip."
        ),
        [N_("Opponent"), N_("Against"), N_("Wins"), N_("95% interval"), N_("Games")],
        [
            (*(_(MENU[name].title) for name in rung), str(won), _interval(won), decimal(won.total))
            for rung, won in rungs.items()
        ],
        least=min(rungs.values(), key=lambda share: share.rate),
    )
