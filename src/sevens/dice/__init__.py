"""Sevens Out, Pig and Two-Dice Pig."""

from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, Bot, Move, State, View, new_game, position

__all__ = ["ROLL", "STOP", "Bot", "Move", "Rules", "State", "View", "new_game", "position"]
