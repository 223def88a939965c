"""What the odds and the solver show about the dice game, worded for the guide."""

from fractions import Fraction
from functools import cache
from itertools import pairwise

import numpy as np

from sevens.dice.bots.duel import best_reply, exact_wins
from sevens.dice.bots.policy import policy
from sevens.dice.bots.roster import LADDER
from sevens.dice.rules import Rules
from sevens.dice.solver import odds
from sevens.dice.solver.chances import first_stop
from sevens.dice.solver.solve import solved
from sevens.dice.solver.sweep import Flags
from sevens.game.findings import Finding
from sevens.text.numbers import decimal, percent, signed
from sevens.text.words import listed

CLASSIC, BUST, PIG = Rules(), Rules(bust=True), Rules(game="pig")
SAME = 1e-9


def findings() -> tuple[Finding, ...]:
    return (
        _survival(),
        _break_even(),
        _where_par_is_wrong(),
        _cost_of_simple_plans(),
        _classic(),
        _moving_first(),
        _ladder(),
        _beating_the_house(),
    )


def _survival() -> Finding:
    fail = odds.fail_chance(BUST)
    likely = next(k for k in range(odds.MAX_ROLLS) if odds.survival(BUST, k) < Fraction(1, 2))
    return Finding(
        "odds",
        f"A seven comes {fail.numerator} time in {fail.denominator}",
        f"The dice have no memory, so that holds on every roll, but the risk adds up: you are more "
        f"likely than not to meet a seven within {likely} rolls. A roll averages "
        f"{decimal(odds.mean_roll(BUST))} points, and one that scores averages "
        f"{decimal(odds.mean_scoring_roll(BUST))}. A classic turn averages "
        f"{decimal(odds.mean_scoring_rolls(CLASSIC))} scoring rolls, which makes "
        f"{decimal(odds.mean_full_turn(CLASSIC))} points.",
        ("Rolls", "Chance of no seven"),
        tuple((str(k), percent(odds.survival(BUST, k))) for k in (1, 2, 3, 4, 5, 8, 12)),
    )


def _break_even() -> Finding:
    par, gain, fail = _par(), odds.worth_of_rolling(BUST, 0), odds.fail_chance(BUST)
    return Finding(
        "odds",
        f"Under bust, the risk catches up with you at {par}",
        f"Each roll offers the same {decimal(gain)} points on average, while {fail} of the time it "
        f"takes everything that you have gathered this turn. So one more roll on a turn score t is "
        f"worth ({par} − t) ÷ {1 / fail}: a bargain early on, and a bad bet past {par}.",
        ("Turn score", "Worth of one more roll"),
        tuple((str(t), signed(odds.worth_of_rolling(BUST, t), 1)) for t in (10, 20, 30, par, 60)),
    )


def _where_par_is_wrong() -> Finding:
    target = BUST.target
    racing = _racing(BUST)
    level = int(racing.diagonal().argmax())

    def plan(me: int, rival: int) -> str:
        stop = first_stop(BUST, me, rival)
        return f"the win ({stop})" if me + stop == target else str(stop)

    return Finding(
        "strategy",
        f"Where {_par()} is wrong",
        f"Stopping at {_par()} scores the most points under bust, but the aim is to get to "
        f"{target} first. Best play opens by stopping at {first_stop(BUST, 0, 0)}, banks sooner "
        f"with a lead and presses on from behind. By {level} all, it is already right to roll for "
        f"the win, as it is in {percent(racing.mean(), 0)} of all positions.",
        ("You", "Your rival", "First stop"),
        tuple(
            (str(me), str(rival), plan(me, rival))
            for me, rival in ((0, 0), (30, 0), (0, 30), (20, 20), (0, 50), (50, 0))
        ),
    )


def _cost_of_simple_plans() -> Finding:
    plans = {
        "The rule of thumb": "rule-of-thumb",
        f"Always stop at {_par()}": f"hold-at-{_par()}",
        "Always stop at 25": "hold-at-25",
        "Never stop short of the win": f"hold-at-{BUST.target}",
    }
    shares = {plan: _share(BUST, name, "perfect") for plan, name in plans.items()}
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)
    thumb = _share(BUST, "rule-of-thumb", "perfect")
    return Finding(
        "strategy",
        f"The rule of thumb costs {100 * (0.5 - thumb):.1f} games in 100",
        f"Under bust, taking turns to start, it wins {percent(thumb)} of its games against "
        f"perfect play, where an equal would win half. Of these simple plans, the one that holds "
        f"up best is “{ranked[0].lower()}”.",
        ("Plan", "Wins against Perfect"),
        tuple((plan, percent(shares[plan])) for plan in ranked),
    )


def _classic() -> Finding:
    early = int((~_racing(Rules(gift=True))).sum())
    verdict = (
        f"in {early:,} positions it is right to stop early"
        if early
        else "the solver finds no two-player position in which stopping early is right"
    )
    return Finding(
        "strategy",
        "Under classic, keep rolling",
        "A seven banks your points anyway, so stopping short of the target only gives away rolls: "
        f"stop at 25 each turn and you win {percent(_share(CLASSIC, 'hold-at-25', 'house'))} of "
        "games against the house computer. The gift rule puts a price on a seven, "
        f"{'and' if early else 'yet'} {verdict}.",
    )


def _moving_first() -> Finding:
    games = {
        "Classic to 100": CLASSIC,
        "Bust to 100": BUST,
        "Bust to 200": Rules(bust=True, target=200),
        "Bust with the gift, to 100": Rules(bust=True, gift=True),
        "Pig to 100": PIG,
    }
    first = {rules: solved(rules).first_player_wins for rules in games.values()}
    return Finding(
        "strategy",
        f"Moving first wins {percent(first[CLASSIC], 0)} of classic games",
        f"With best play on both sides, the first player wins {percent(first[CLASSIC])} under "
        f"classic and {percent(first[BUST])} under bust. For a fair evening, take turns to start.",
        ("Game", "First player wins"),
        tuple((name, percent(first[rules])) for name, rules in games.items()),
    )


def _ladder() -> Finding:
    rungs = [(upper, lower) for lower, upper in pairwise(LADDER)]
    climbs = all(_share(BUST, *rung) > 0.5 + SAME for rung in rungs)
    equals = [name.title() for name in LADDER if _share(CLASSIC, name, "perfect") > 0.5 - SAME]
    return Finding(
        "ladder",
        "Under bust, each opponent beats the one below" if climbs else "How the opponents compare",
        "These shares are exact, for games to 100 with each side starting half the time. Under "
        f"classic nothing is lost by rolling, so {listed(equals)} all play perfectly there.",
        ("Match", "Bust", "Classic", "Pig"),
        tuple(
            (
                f"{upper.title()} against {lower.title()}",
                *(percent(_share(rules, upper, lower)) for rules in (BUST, CLASSIC, PIG)),
            )
            for upper, lower in rungs
        ),
    )


def _beating_the_house() -> Finding:
    reply = best_reply(BUST, "house")
    return Finding(
        "ladder",
        "How far the house computer can be beaten",
        f"Under bust, a player who knew its rule and exploited it to the full would win "
        f"{percent(reply.moving_first)} of games moving first, and "
        f"{percent(reply.moving_second)} moving second. The rule of thumb, moving first, wins "
        f"{percent(exact_wins(BUST, 'rule-of-thumb', 'house'))}.",
    )


def _racing(rules: Rules) -> Flags:
    """By both scores, whether best play rolls on until banking wins."""
    best = policy(rules, "perfect")
    first_stops = best.stops[:, 0].argmax(axis=1)[best.plan_of]
    racing: Flags = first_stops + np.arange(rules.target)[:, None] >= rules.target
    return racing


@cache
def _share(rules: Rules, bot: str, rival: str) -> float:
    return (exact_wins(rules, bot, rival) + 1 - exact_wins(rules, rival, bot)) / 2


def _par() -> int:
    return round(odds.break_even(BUST) or 0)
