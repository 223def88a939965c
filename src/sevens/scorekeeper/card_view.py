"""A card sheet as the page draws it, and as text to share."""

from typing import Literal, NamedTuple

from sevens.cards.pack import PACK, SUIT_NAMES, Card
from sevens.cards.rules import SCORINGS
from sevens.cards.scoring import counted_against, leaders
from sevens.scorekeeper.card_sheet import CardSheet
from sevens.scorekeeper.deal import counts_hands, total_label
from sevens.text.words import N_, _, in_a_row, listed

Asks = Literal["hands", "hands-and-passes", "winner", "order"]

_HOW: dict[Asks, str] = {
    "hands": N_("Choose a player and tap the cards left, or type a total. The winner has none."),
    "hands-and-passes": N_("Tap or type the cards left, and type how often each player passed."),
    "winner": N_("Tap the player who went out."),
    "order": N_("Tap the players in finishing order. Whoever was put out first comes last."),
}


class HandForm(NamedTuple):
    """One player's part of the form. `tapped` is what their tapped cards come to."""

    total: str
    total_label: str
    tapped: int
    passes: str
    passes_label: str
    place: int | None


class TappableCard(NamedTuple):
    card: str
    label: str
    seat: int | None


class DealForm(NamedTuple):
    """The deal that is being entered or corrected. Its `number` counts from 0."""

    number: int
    is_correction: bool
    asks: Asks
    how: str
    total_heading: str
    hands: tuple[HandForm, ...]
    suits: tuple[str, ...]
    cards: tuple[TappableCard, ...]


class CardSheetView(NamedTuple):
    title: str
    rule: str
    names: tuple[str, ...]
    rows: list[tuple[int, ...]]
    totals: tuple[int, ...]
    standing: str
    note: str
    form: DealForm | None


def card_view(sheet: CardSheet) -> CardSheetView:
    length = sheet.length()
    is_open = sheet.correction is not None or length is None
    return CardSheetView(
        title=str(sheet.rules),
        rule=_(SCORINGS[sheet.rules.scoring].line),
        names=tuple(player.name for player in sheet.players),
        rows=sheet.rows(),
        totals=sheet.totals(),
        standing=_standing(sheet),
        note=_uncounted(sheet),
        form=_form(sheet) if is_open else None,
    )


def card_text(sheet: CardSheet) -> str:
    def named(scores: tuple[int, ...]) -> list[str]:
        return [f"{player}: {score}" for player, score in zip(sheet.players, scores, strict=True)]

    lines = [str(sheet.rules), _standing(sheet), *named(sheet.totals()), ""]
    for number, row in enumerate(sheet.rows(), 1):
        deal = _("Deal {deal}", deal=number)
        lines.append(f"{deal} · {in_a_row(named(row))}")
    return "\n".join([*lines, _uncounted(sheet)]).strip()


def _standing(sheet: CardSheet) -> str:
    if not sheet.deals:
        return ""
    best = [sheet.players[seat] for seat in leaders(sheet.rules, sheet.totals())]
    if not sheet.length():
        return _("In the lead: {names}", names=listed(best))
    won = N_("{name} share the match") if best[1:] else N_("{name} wins the match")
    return _(won, name=listed(best))


def _uncounted(sheet: CardSheet) -> str:
    length = sheet.length()
    if length in (None, len(sheet.deals)):
        return ""
    return _("The match ended with deal {n}, so later deals do not count.", n=length)


def _asks(sheet: CardSheet) -> Asks:
    if counts_hands(sheet.rules):
        return "hands-and-passes" if sheet.rules.scoring == "chips" else "hands"
    return "order" if sheet.rules.scoring == "places" else "winner"


def _form(sheet: CardSheet) -> DealForm:
    asks = _asks(sheet)
    return DealForm(
        number=sheet.correction.number if sheet.correction else len(sheet.deals),
        is_correction=sheet.correction is not None,
        asks=asks,
        how=_(_HOW[asks]),
        total_heading=_("Pips left") if sheet.rules.scoring == "pips" else _("Cards left"),
        hands=tuple(_hand_form(sheet, seat) for seat in range(sheet.rules.seats)),
        suits=tuple(_(name) for name in SUIT_NAMES),
        cards=tuple(_tappable(sheet, card) for card in PACK),
    )


def _hand_form(sheet: CardSheet, seat: int) -> HandForm:
    deal = sheet.in_hand
    hand = deal.hands[seat]
    player = sheet.players[seat]
    return HandForm(
        total=hand.total,
        total_label=total_label(player, sheet.rules),
        tapped=counted_against(sheet.rules, hand.held),
        passes=hand.passes,
        passes_label=_("{name}: passes", name=player),
        place=deal.order.index(seat) + 1 if seat in deal.order else None,
    )


def _tappable(sheet: CardSheet, card: Card) -> TappableCard:
    seat = sheet.in_hand.holder(card)
    label = card.name if seat is None else in_a_row([card.name, sheet.players[seat].name])
    return TappableCard(str(card), label, seat)
