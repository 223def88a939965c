"""Routes that set up a position. The page holds the draft, and sends it with each change."""

from sevens.cards.notation import parse_card
from sevens.study.editing import card_draft, dice_draft
from sevens.study.editing.card_draft import CardDraft
from sevens.study.editing.card_view import CardEditing, card_editing
from sevens.study.editing.dice_draft import DiceDraft, DiceEditing, dice_editing


def read_cards(text: str) -> CardEditing:
    return card_editing(card_draft.draft_of(text) if text.strip() else card_draft.blank({}, 2))


def change_cards(draft: CardDraft) -> CardEditing:
    return card_editing(card_draft.tidied(draft))


def tap_card(draft: CardDraft, card: str, seat: int | None) -> CardEditing:
    return card_editing(card_draft.tapped(draft, parse_card(card), seat))


def clear_cards(draft: CardDraft) -> CardEditing:
    return change_cards(card_draft.blank(draft["rules"], draft["seats"]))


def read_dice(text: str) -> DiceEditing:
    return dice_editing(dice_draft.draft_of(text.strip() or "0,0"))


def change_dice(draft: DiceDraft) -> DiceEditing:
    return dice_editing(draft)
