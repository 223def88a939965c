"""Rules with one in force that no solver or fast path has heard of."""

from dataclasses import dataclass

from sevens.dice.rules import Rules
from sevens.game.options import rule


@dataclass(frozen=True, kw_only=True)
class Taxed(Rules):
    tax: bool = rule("Tax", "Banking costs a point.", default=False)


UNLISTED = Taxed(target=20, bust=True, tax=True)
