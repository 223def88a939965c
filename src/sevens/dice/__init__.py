"""Sevens Out, Pig and Two-Dice Pig: the rules, the bots and the solver."""

from typing import TYPE_CHECKING

from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, Bot, Move, State, View, new_game, position
from sevens.lazy import lazy_names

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
    from sevens.dice.advice import Advice
    from sevens.dice.asking import advise
    from sevens.dice.bots import bot
    from sevens.dice.duel import BestReply, best_reply
    from sevens.dice.odds import TurnOdds, hold_at
    from sevens.dice.playing import play
    from sevens.dice.solver import Solution, solve
else:
    __getattr__, __dir__ = lazy_names(
        __name__,
        Advice="advice",
        BestReply="duel",
        Solution="solver",
        TurnOdds="odds",
        advise="asking",
        best_reply="duel",
        bot="bots",
        hold_at="odds",
        play="playing",
        solve="solver",
    )
