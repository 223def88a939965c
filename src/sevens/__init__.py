"""Sevens Out (dice) and Sevens (cards): play them, write bots for them, solve them.

`sevens.dice` and `sevens.cards` hold the games and their solvers, and `sevens.lab` runs matches.
"""

from typing import TYPE_CHECKING

from sevens.game import IllegalMoveError, NotationError, RulesError, SevensError

__version__ = "2.0.0"
__all__ = ["IllegalMoveError", "NotationError", "RulesError", "SevensError", "__version__"]
__all__ += ["cards", "dice", "lab", "link"]

if TYPE_CHECKING:
    from sevens import cards, dice, lab
    from sevens.sharing import link
else:

    def __getattr__(name):
        from importlib import import_module

        if name == "link":
            return import_module(f"{__name__}.sharing").link
        if name in __all__:
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
