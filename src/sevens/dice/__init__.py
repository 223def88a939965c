"""Sevens Out and its Pig relatives: the rules, the bots and the solver."""

from typing import TYPE_CHECKING

from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, Bot, Move, State, View, new_game, position
from sevens.game.lazy import lazy_names

__all__ = ["ROLL", "STOP"]
__all__ += ["Advice", "BestReply", "Bot", "Move", "Rules", "Solution", "State", "TurnOdds", "View"]
__all__ += ["advise", "best_reply", "bot", "from_text", "hold_at", "new_game", "play", "position"]
__all__ += ["review", "solve"]

if TYPE_CHECKING:
    from sevens.dice.bots.duel import BestReply, best_reply
    from sevens.dice.bots.playing import play
    from sevens.dice.bots.roster import bot
    from sevens.dice.coach.advice import Advice, Solution, advise, solve
    from sevens.dice.coach.seat_review import review
    from sevens.dice.reading import from_text
    from sevens.dice.solver.odds import TurnOdds, hold_at
else:
    _HOMES = {
        "bots.duel": "BestReply best_reply",
        "bots.playing": "play",
        "bots.roster": "bot",
        "coach.advice": "Advice Solution advise solve",
        "coach.seat_review": "review",
        "reading": "from_text",
        "solver.odds": "TurnOdds hold_at",
    }
    __getattr__, __dir__ = lazy_names(__name__, _HOMES)
