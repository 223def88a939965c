"""Checks what a run was asked to do, and chooses how its games will be played."""

from collections.abc import Sequence
from random import SystemRandom

from sevens.game import RulesError, SevensError
from sevens.game.checks import require_whole
from sevens.lab import limits
from sevens.lab.blocks import Block, Method, Rules
from sevens.lab.entrants import BuiltIn, Entrant
from sevens.lab.games import game_of
from sevens.lab.ledger import Ledger
from sevens.text.words import quoted


def plan(
    line_ups: Sequence[Sequence[Entrant]],
    rules: Rules,
    games: int | None,
    seed: int | None,
    exact: bool,
    time_limit: float,
) -> list[Ledger]:
    """An empty ledger for each line-up. All use one method, and so the same dice."""
    entrants = [entrant for line_up in line_ups for entrant in line_up]
    game = game_of(rules)
    built_in = [game.bot(each.kind, None) for each in entrants if isinstance(each, BuiltIn)]
    method: Method = "moves"
    if exact:
        _require_exact_is_possible(rules, games)
        method, games = "exact", rules.seats
    elif games is None:
        games = game.usual_games
    games = require_whole("The number of games", games, 1, limits.MAX_GAMES)
    if not exact and len(built_in) == len(entrants) and game.arrays_pay(rules, built_in, games):
        method = "arrays"
    if seed is None:
        seed = SystemRandom().randrange(10**9)
    seed = require_whole("The seed", seed, -limits.MAX_SEED, limits.MAX_SEED)
    require_seconds(time_limit)
    return [
        Ledger(Block(rules, tuple(line_up), method, seed, time_limit, 0, games))
        for line_up in line_ups
    ]


def _require_exact_is_possible(rules: Rules, games: int | None) -> None:
    if not game_of(rules).exact_share:
        raise RulesError("Only a dice match has an exact result.")
    if games is not None:
        raise RulesError("An exact match plays no games, so ask for one or the other.")
    if rules.seats != 2:
        raise RulesError(f"An exact match is between two bots, not {rules.seats}.")


def require_seconds(time_limit: object) -> None:
    low, high = limits.MIN_TIME_LIMIT, limits.MAX_TIME_LIMIT
    if not isinstance(time_limit, int | float) or not low <= time_limit <= high:
        raise SevensError(
            f"The time limit must be from {low} to {high:,} seconds, not {quoted(time_limit)}."
        )
