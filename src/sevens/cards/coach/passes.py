"""What a pass tells the table, where hands are hidden."""

from sevens.cards.pack import cards_in
from sevens.cards.state import State
from sevens.cards.unseen import ruled_out
from sevens.game.history import Player
from sevens.game.review import Commentary
from sevens.text.words import _, listed, sentences


def given_away(before: State, after: State, players: tuple[Player, ...], reader: int) -> Commentary:
    """What the pass between two states showed, and what the `reader`'s seat could deduce."""
    seat = before.mover
    lacks = ruled_out(after.view())[seat] & ~ruled_out(before.view())[seat] & before.table.open
    if seat in after.eliminated:
        text = _("It was one pass too many, so the whole hand went down, with every block in it.")
    elif before.rules.passes_by_choice:
        text = sentences(_("Nothing: here a player may pass by choice."), _hidden_by_choice(before))
    elif lacks:
        shown = _("It showed that this hand has no {cards}.", cards=listed(_labels(lacks), "or"))
        text = sentences(shown, *_placed(after, lacks, players, reader))
    else:
        text = _("Nothing new: the table already knew that nothing in this hand fitted.")
    return Commentary(_("What this pass gave away"), text)


def _hidden_by_choice(before: State) -> str:
    fitting = before.held[before.mover] & before.table.open
    if not fitting:
        return _("In fact no card fitted.")
    return _("In fact the hand could have played {cards}.", cards=listed(_labels(fitting), "or"))


def _placed(after: State, cards: int, players: tuple[Player, ...], reader: int) -> list[str]:
    """Which of these cards the reader can now place, since only one other hand could hold them."""
    if reader == after.history[-1].seat:
        return []  # the reader learns nothing from their own pass
    lacks = ruled_out(after.view())
    others = [seat for seat, hand in enumerate(after.held) if hand and seat != reader]
    told = []
    for holder in others:
        placed = cards & after.held[holder]
        for seat in others:
            if seat != holder:
                placed &= lacks[seat]
        if placed:
            names = listed(_labels(placed))
            told.append(_("Only {name} could now hold {cards}.", name=players[holder], cards=names))
    return told


def _labels(cards: int) -> list[str]:
    return [card.label for card in cards_in(cards)]
