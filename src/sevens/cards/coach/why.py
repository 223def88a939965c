"""One line on why a move is advised: what waits behind it, and which blocks it keeps."""

from sevens.cards.counting import Block, behind, blocks, opened
from sevens.cards.pack import Card, mask_of
from sevens.cards.state import Move, View
from sevens.text.words import N_, _, listed, ngettext


def why(view: View, move: Move) -> str:
    """The reason that a player could have seen, from their own hand and the table alone."""
    if not view.legal_moves[1:]:
        return _("It is your only move.")
    held = blocks(mask_of(view.hand), view.table.stranded)
    # A block with the player's own next card behind it can be played without letting anybody in.
    at_stake = [it for it in held if it.card in view.legal_moves and _lets_in(view, it)]
    kept = [block.card.label for block in at_stake if block.card != move]
    if not isinstance(move, Card):
        return _keeps(kept) if kept else _("A pass opens nothing for anyone.")
    if len(view.hand) == 1:
        return _("It is your last card.")
    own = behind(move, mask_of(view.hand)).own
    if own:
        return _leads_on(move, own, kept)
    given = next((block for block in at_stake if block.card == move), None)
    if given:
        return _gives_up(view, given, at_stake)
    return _keeps(kept) if kept else _("It gives up no block.")


def _lets_in(view: View, block: Block) -> bool:
    """Whether playing this block would let a rival move towards an end that it shuts in."""
    card = block.card
    follow_ups = opened(card, mask_of(view.hand))
    sides = {later.rank > card.rank for later in follow_ups}
    return any((end.rank > card.rank) not in sides for end in block.ends)


def _keeps(kept: list[str]) -> str:
    return ngettext(
        "It keeps your block, {cards}, for later.",
        "It keeps your blocks, {cards}, for later.",
        len(kept),
        cards=listed(kept),
    )


def _leads_on(card: Card, own: tuple[Card, ...], kept: list[str]) -> str:
    farthest = max(own, key=lambda later: abs(later.rank - card.rank))
    if not kept:
        return _("Your {card} waits behind it.", card=farthest.label)
    return ngettext(
        "It leads to your {card}, and keeps your block, {cards}.",
        "It leads to your {card}, and keeps your blocks, {cards}.",
        len(kept),
        card=farthest.label,
        cards=listed(kept),
    )


def _gives_up(view: View, given: Block, at_stake: list[Block]) -> str:
    """For a block with none of the player's own cards behind it."""
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    if not cards[1:]:
        told = N_("It gives up a block, but saves you a pass.")
    elif len(at_stake) < len(cards):
        told = N_("It gives up a block, but the order of play matters more here.")
    elif given.worth == min(block.worth for block in at_stake):
        told = N_("Every card that fits is a block, and none is worth less than this.")
    else:
        told = N_("Every card that fits is a block, and the order of play favours this one.")
    return _(told)
