"""OpenSpiel games. Importing this registers `sevens_dice` and `sevens_cards` with `pyspiel`."""

from sevens.extras import needs_extra

with needs_extra("openspiel", "pyspiel"):
    from sevens.adapters.openspiel.cards import cards_game
    from sevens.adapters.openspiel.dice import dice_game

__all__ = ["cards_game", "dice_game"]
