"""Sevens, also called Fan Tan, and its presets: the rules, the bots and the solver."""

from typing import TYPE_CHECKING

from sevens.cards.notation import parse_card
from sevens.cards.pack import Card
from sevens.cards.rules import Rules
from sevens.cards.scoring import scores
from sevens.cards.state import PASS, Bot, Move, State, View, new_game
from sevens.game.lazy import lazy_names

__all__ = ["PASS", "Advice", "Bot", "Card", "Move", "Rules", "Solution", "State", "View"]
__all__ += ["advise", "bot", "from_text", "new_game", "parse_card", "play", "position"]
__all__ += ["read_view", "review", "scores", "solve"]

if TYPE_CHECKING:
    from sevens.cards.bots.playing import play
    from sevens.cards.bots.roster import bot
    from sevens.cards.coach.advice import Advice, advise
    from sevens.cards.coach.seat_review import review
    from sevens.cards.reading import from_text, position, read_view
    from sevens.cards.solver.solve import Solution, solve
else:
    _HOMES = {
        "bots.playing": "play",
        "bots.roster": "bot",
        "coach.advice": "Advice advise",
        "coach.seat_review": "review",
        "reading": "from_text position read_view",
        "solver.solve": "Solution solve",
    }
    __getattr__, __dir__ = lazy_names(__name__, _HOMES)
