"""Why the rules refuse a move: the fact, and the sentence that tells it."""

from typing import Literal, NamedTuple

from sevens.cards.pack import Card
from sevens.cards.rules import Rules
from sevens.text.words import N_, _, listed

Kind = Literal["over", "must-play", "not-held", "opening", "waiting"]

_SENTENCES: dict[Kind, str] = {
    "over": N_("The deal is over."),
    "must-play": N_("You may pass only when stuck, and you can play {labels}."),
    "not-held": N_("The {card} is not in your hand."),
    "opening": N_("{preset} opens with the {needed}."),
    "waiting": N_("The {needed} has to go down before the {card}."),
}


class Objection(NamedTuple):
    """Why a move is not allowed.

    `card` is the one that was tried, and `first` those that stand in its way.
    """

    kind: Kind
    card: Card | None = None
    first: tuple[Card, ...] = ()


def refusal(objection: Objection, rules: Rules) -> str:
    kind, card, first = objection
    return _(
        _SENTENCES[kind],
        card=card and card.name,
        needed=listed([each.name for each in first]),
        labels=listed([each.label for each in first], "or"),
        preset=_(rules.details.title),
    )
