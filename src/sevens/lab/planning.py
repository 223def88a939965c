"""Checks what a run was asked to do, and chooses how its games will be played."""

from collections.abc import Sequence
from random import SystemRandom

from sevens import cards, dice
from sevens.dice.bots.roster import perfect
from sevens.game import RulesError, SevensError
from sevens.game.checks import require_whole
from sevens.games import game_of
from sevens.lab import limits
from sevens.lab.entrants.kinds import BuiltIn, Entrant
from sevens.lab.playing.batches import Batch, Method, Rules
from sevens.lab.playing.open_match import OpenMatch
from sevens.text.words import quoted


def plan(
    line_ups: Sequence[Sequence[Entrant]],
    rules: Rules,
    games: int | None,
    seed: int | None,
    exact: bool,
    time_limit: float,
) -> list[OpenMatch]:
    """A match, not yet begun, for each line-up. All use one method, and so the same dice."""
    entrants = [entrant for line_up in line_ups for entrant in line_up]
    game = game_of(rules)
    method: Method = "moves"
    if exact:
        _require_exact_is_possible(rules, games)
        method = "exact"
        games = rules.seats
    elif games is None:
        games = limits.USUAL_GAMES[game.name]
    games = require_whole("The number of games", games, 1, limits.MAX_GAMES)
    if not exact and _arrays_pay(rules, entrants, games):
        method = "arrays"
    if seed is None:
        seed = SystemRandom().randrange(10**9)
    seed = require_whole("The seed", seed, -limits.MAX_SEED, limits.MAX_SEED)
    return [
        OpenMatch(Batch(rules, tuple(line_up), method, seed, time_limit, 0, games))
        for line_up in line_ups
    ]


def playable(rules: object) -> Rules:
    if not isinstance(rules, dice.Rules | cards.Rules):
        raise RulesError(f"The rules must be a dice.Rules or a cards.Rules, not {quoted(rules)}.")
    return rules


def _arrays_pay(rules: Rules, entrants: Sequence[Entrant], games: int) -> bool:
    """Whether NumPy can play these games, and would finish them sooner."""
    kinds = [entrant.kind for entrant in entrants if isinstance(entrant, BuiltIn)]
    if not isinstance(rules, dice.Rules) or len(kinds) < len(entrants):
        return False
    if games < 20 * rules.target:
        return False  # A short match is over before the arrays could be laid out.
    if rules.seats > 2 and perfect in map(dice.bot, kinds):
        return False  # It weighs every score, and the arrays know only the best rival's.
    from sevens.lab.playing.fast.arrays import SUPPORTED

    return not rules.beyond(SUPPORTED)


def _require_exact_is_possible(rules: Rules, games: int | None) -> None:
    if not isinstance(rules, dice.Rules):
        raise RulesError("Only a dice match has an exact result.")
    if games is not None:
        raise RulesError("An exact match plays no games, so ask for one or the other.")
    if rules.seats != 2:
        raise RulesError(f"An exact match is between two bots, not {rules.seats}.")


def require_seconds(time_limit: object) -> None:
    low = limits.MIN_TIME_LIMIT
    high = limits.MAX_TIME_LIMIT
    if not isinstance(time_limit, int | float) or not low <= time_limit <= high:
        raise SevensError(
            f"The time limit must be from {low} to {high:,} seconds, not {quoted(time_limit)}."
        )
