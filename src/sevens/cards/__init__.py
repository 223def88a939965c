"""Sevens, also called Fan Tan, and its presets: the rules, the bots and the solver."""

from typing import TYPE_CHECKING

from sevens.cards.notation import parse_card, position
from sevens.cards.pack import Card
from sevens.cards.rules import Rules
from sevens.cards.scoring import scores
from sevens.cards.state import PASS, Bot, Move, State, View, new_game
from sevens.game.lazy import lazy_names

__all__ = ["PASS", "Advice", "Bot", "Card", "Move", "Rules", "Solution", "State", "View"]
__all__ += ["advise", "bot", "from_text", "new_game", "parse_card", "play", "position", "scores"]
__all__ += ["solve"]

if TYPE_CHECKING:
    from sevens.cards.bots.playing import play
    from sevens.cards.bots.roster import bot
    from sevens.cards.coach.advice import Advice, advise
    from sevens.cards.reading import from_text
    from sevens.cards.solver.solve import Solution, solve
else:
    _HOMES = {
        "bots.playing": "play",
        "bots.roster": "bot",
        "coach.advice": "Advice advise",
        "reading": "from_text",
        "solver.solve": "Solution solve",
    }
    __getattr__, __dir__ = lazy_names(__name__, _HOMES)
