"""The solver's figures for the dice guide. `python -m builder.facts` keeps them in `facts.json`."""

from itertools import pairwise
from math import ceil
from typing import Any

import numpy as np

from sevens.dice.bots.duel import best_reply, exact_wins
from sevens.dice.bots.policy import policy
from sevens.dice.bots.roster import LADDER
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import first_stop
from sevens.dice.solver.odds import break_even
from sevens.dice.solver.solve import solved
from sevens.dice.solver.sweep import Flags

CLASSIC = Rules()
BUST = Rules(bust=True)
PIG = Rules(game="pig")
GAMES = {
    "classic": CLASSIC,
    "bust": BUST,
    "bust_to_200": Rules(bust=True, target=200),
    "gift": Rules(bust=True, gift=True),
    "pig": PIG,
}
SCORES = ((0, 0), (30, 0), (0, 30), (20, 20), (0, 50), (50, 0))
SIMPLE_PLANS = ("rule-of-thumb", "hold-at-42", "hold-at-25", "hold-at-100")
PIGS = ("pig", "two-dice-pig", "big-pig")
PIG_SCORES = (0, 25, 50, 75)


def measure() -> dict[str, Any]:
    racing = _racing(BUST)
    reply = best_reply(BUST, "house")
    return {
        "first_stops": [[me, rival, first_stop(BUST, me, rival)] for me, rival in SCORES],
        "racing_from": int(racing.diagonal().argmax()),
        "racing_share": float(racing.mean()),
        "against_perfect": {plan: _share(BUST, plan, "perfect") for plan in SIMPLE_PLANS},
        "classic_holding_at_25": _share(CLASSIC, "hold-at-25", "house"),
        "gift_early_stops": int((~_racing(Rules(gift=True))).sum()),
        "first_player": {name: solved(rules).first_player_wins for name, rules in GAMES.items()},
        "classic_against_perfect": {name: _share(CLASSIC, name, "perfect") for name in LADDER},
        "rungs": [
            [_share(rules, upper, lower) for rules in (BUST, CLASSIC, PIG)]
            for lower, upper in pairwise(LADDER)
        ],
        "against_house": {
            "first": reply.moving_first,
            "second": reply.moving_second,
            "thumb": exact_wins(BUST, "rule-of-thumb", "house"),
        },
        **{game: _pig_facts(Rules(game=game)) for game in PIGS},
    }


def _pig_facts(rules: Rules) -> dict[str, Any]:
    par = ceil(break_even(rules) or 0)
    holds = (par - 5, par, par + 5, par + 10)
    return {
        "first_player": solved(rules).first_player_wins,
        "par": par,
        "scores": PIG_SCORES,
        "first_stops": [[first_stop(rules, me, it) for it in PIG_SCORES] for me in PIG_SCORES],
        "holding": [[hold, _share(rules, f"hold-at-{hold}", "perfect")] for hold in holds],
    }


def _racing(rules: Rules) -> Flags:
    """By both scores, whether best play rolls on until banking wins."""
    best = policy(rules, "perfect")
    first_stops = best.stops[:, 0].argmax(axis=1)[best.plan_of]
    racing: Flags = first_stops + np.arange(rules.target)[:, None] >= rules.target
    return racing


def _share(rules: Rules, bot: str, rival: str) -> float:
    return (exact_wins(rules, bot, rival) + 1 - exact_wins(rules, rival, bot)) / 2
