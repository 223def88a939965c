"""The card game as one seat sees it. No other seat's cards get into the board."""

from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple

from sevens.cards.layout import Layout
from sevens.cards.match import Match
from sevens.cards.objections import Objection, refusal
from sevens.cards.pack import PACK, RANKS, SUIT_NAMES, Card, cards_in
from sevens.cards.rules import SCORINGS, Rules
from sevens.cards.scoring import pot
from sevens.cards.state import PASS, Move, State
from sevens.game.history import History
from sevens.game.interface import Board
from sevens.text.words import N_, _, listed, remembered

_PLACES = N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th")


class CardInHand(NamedTuple):
    card: str
    name: str
    legal: bool
    objection: str


class CardLayout(NamedTuple):
    """`recent` holds the cards laid in the last round of the table, the latest last."""

    down: tuple[str, ...]
    stranded: tuple[str, ...]
    open: tuple[str, ...]
    recent: tuple[str, ...]
    runs: tuple[str, ...]


class CardSheet(NamedTuple):
    rule: str
    rows: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class CardBoard(Board):
    """`last_mover` is None straight after the deal. `winners` won the match, or else the deal."""

    layout: CardLayout
    hand: tuple[CardInHand, ...]
    dealt_each: int
    hand_sizes: tuple[int, ...]
    passes: tuple[int, ...]
    total_passes: int
    standings: tuple[str, ...]
    can_pass: bool
    pass_label: str
    deal_number: int
    deals: int
    pot: int | None
    sheet: CardSheet | None
    last_mover: int | None = None
    just_passed: bool = False
    house_rules: tuple[str, ...] = ()
    winners: tuple[int, ...] = ()
    game: Literal["cards"] = "cards"


def board(history: History[Match], seat: int | None) -> CardBoard:
    match, deal, rules = history.state, history.state.deal, history.state.rules
    sheet = CardSheet(_(SCORINGS[rules.scoring].line), match.sheet(), match.totals())
    last = deal.history[-1] if deal.history else None
    return CardBoard(
        layout=card_layout(deal),
        hand=() if seat is None else _hand(deal, seat),
        dealt_each=ceil(len(PACK) / rules.seats),
        hand_sizes=tuple(cards.bit_count() for cards in deal.held),
        passes=deal.passes,
        total_passes=sum(deal.passes),
        standings=tuple(_standing(deal, each) for each in range(rules.seats)),
        can_pass=seat == deal.mover and PASS in deal.legal_moves(),
        pass_label=_pass_label(rules, 0 if seat is None else deal.passes[seat]),
        deal_number=len(match.deals),
        deals=rules.deals,
        pot=pot(deal) if rules.scoring == "chips" else None,
        sheet=sheet if rules.scoring != "none" or rules.deals > 1 else None,
        last_mover=last.seat if last else None,
        just_passed=last is not None and last.move is PASS,
        house_rules=_house_rules(rules),
        winners=match.winners or (deal.standing()[:1] if deal.is_over else ()),
    )


def card_layout(deal: State) -> CardLayout:
    return _layout(deal.table, tuple(turn.move for turn in deal.history[1 - deal.rules.seats :]))


@remembered(64)  # every seat in a room is shown the same one
def _layout(table: Layout, last_round: tuple[Move, ...]) -> CardLayout:
    return CardLayout(
        down=card_ids(table.runs),
        stranded=card_ids(table.stranded),
        open=card_ids(table.open),
        recent=tuple(str(move) for move in last_round if move is not PASS),
        runs=tuple(_run(table, suit) for suit in range(4)),
    )


def card_ids(cards: int) -> tuple[str, ...]:
    return tuple(map(str, cards_in(cards)))


def _hand(deal: State, seat: int) -> tuple[CardInHand, ...]:
    return tuple(_held(card, deal.objection(card, seat), deal.rules) for card in deal.hand(seat))


@remembered(2048)
def _held(card: Card, why: Objection | None, rules: Rules) -> CardInHand:
    return CardInHand(str(card), card.name, not why, refusal(why, rules) if why else "")


def _run(table: Layout, suit: int) -> str:
    name, ends = _(SUIT_NAMES[suit]), table.ends(suit)
    title = name[:1].upper() + name[1:]
    if ends is None:
        return _("{suit}: needs its seven", suit=title)
    low, high = (RANKS[rank - 1] for rank in ends)
    run = low if low == high else _("{low} to {high}", low=low, high=high)
    stranded = [RANKS[card.rank - 1] for card in cards_in(table.stranded) if card.suit == suit]
    told = N_("{suit}: {run}, with {ranks} stranded") if stranded else N_("{suit}: {run}")
    return _(told, suit=title, run=run, ranks=listed(stranded))


def _standing(deal: State, seat: int) -> str:
    if seat in deal.eliminated:
        return _("Out")
    placed = seat in deal.finished or (deal.is_over and deal.rules.scoring == "places")
    return _(_PLACES[deal.standing().index(seat)]) if placed else ""


@remembered(64)
def _house_rules(rules: Rules) -> tuple[str, ...]:
    preset = rules.details.title if "preset" in rules.changed() else ""
    waits = Rules.options()["eight_waits"].tag if rules.eight_waits else ""
    return tuple(_(tag) for tag in (preset, waits, SCORINGS[rules.scoring].tag) if tag)


def _pass_label(rules: Rules, used: int) -> str:
    if (left := rules.passes_left(used)) is not None:
        return _("Pass ({n} left)", n=left) if left > 0 else _("Pass and drop out")
    return _("Pass (1 chip)") if rules.scoring == "chips" else _("Pass")
