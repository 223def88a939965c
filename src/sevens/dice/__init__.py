"""Sevens Out and its Pig relatives: the rules, the bots and the solver."""

from typing import TYPE_CHECKING

from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, Bot, Move, State, View, new_game, position
from sevens.game.lazy import lazy_names

__all__ = [
    "ROLL",
    "STOP",
    "Advice",
    "BestReply",
    "Bot",
    "Move",
    "Rules",
    "Solution",
    "State",
    "TurnOdds",
    "View",
    "advise",
    "best_reply",
    "bot",
    "hold_at",
    "new_game",
    "play",
    "position",
    "solve",
]

if TYPE_CHECKING:
    from sevens.dice.bots.duel import BestReply, best_reply
    from sevens.dice.bots.playing import play
    from sevens.dice.bots.roster import bot
    from sevens.dice.coach.advice import Advice, Solution, advise, solve
    from sevens.dice.solver.odds import TurnOdds, hold_at
else:
    __getattr__, __dir__ = lazy_names(
        __name__,
        Advice="coach.advice",
        BestReply="bots.duel",
        Solution="coach.advice",
        TurnOdds="solver.odds",
        advise="coach.advice",
        best_reply="bots.duel",
        bot="bots.roster",
        hold_at="solver.odds",
        play="bots.playing",
        solve="coach.advice",
    )
