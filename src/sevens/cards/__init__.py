"""Sevens, also called Fan Tan, and its presets."""

from sevens.cards.notation import parse_card, position
from sevens.cards.pack import Card
from sevens.cards.rules import Rules
from sevens.cards.scoring import scores
from sevens.cards.state import PASS, Bot, Move, State, View, new_game

__all__ = [
    "PASS",
    "Bot",
    "Card",
    "Move",
    "Rules",
    "State",
    "View",
    "new_game",
    "parse_card",
    "position",
    "scores",
]
