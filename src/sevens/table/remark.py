"""A bot's last word on a game."""

from typing import Any, NamedTuple

from sevens.game.history import History
from sevens.games import AnyGame
from sevens.text.words import _


class Remark(NamedTuple):
    seat: int
    text: str


def remark(game: AnyGame, history: History[Any]) -> Remark | None:
    """From a bot that won, or else from the first. A game always ends on the same words."""
    bots = {seat: it.bot for seat, it in enumerate(history.players) if it.bot in game.remarks}
    if not bots or not history.state.is_over:
        return None
    winners = game.winners(history.state)
    seat = max(bots, key=lambda each: each in winners)
    won, lost = game.remarks[bots[seat] or ""]
    lines = won if seat in winners else lost
    return Remark(seat, _(lines[history.turn % len(lines)]))
