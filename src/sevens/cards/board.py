"""The card game as one seat sees it. No card that is a secret gets into a table's board."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from sevens.cards.counting import blocking
from sevens.cards.layout import Layout
from sevens.cards.match import Match
from sevens.cards.objections import Objection, refusal
from sevens.cards.pack import RANKS, SEVENS, SUIT_MASKS, SUIT_NAMES, Card, cards_in, largest_hand
from sevens.cards.rules import SCORINGS, Rules
from sevens.cards.scoring import pot
from sevens.cards.state import PASS, State
from sevens.game.board import Board
from sevens.game.history import History
from sevens.text.words import N_, _, listed, remembered, sentences

_PLACES = N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th")


@dataclass(frozen=True)  # which a room's encoder reads much faster than a named tuple
class CardInHand:
    card: str
    name: str
    legal: bool
    objection: str


@dataclass(frozen=True)
class CardLayout:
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
    """The card table from one seat.

    `last_mover` is None straight after the deal. `winners` won the match, or else the deal.
    """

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
    to_score: int
    pot: int | None
    sheet: CardSheet | None
    last_mover: int | None = None
    just_passed: bool = False
    house_rules: tuple[str, ...] = ()
    winners: tuple[int, ...] = ()
    open_hands: tuple[tuple[str, ...], ...] = ()  # by seat, on an open or an aided board
    blocks: tuple[str, ...] = ()  # in the seat's own hand, on an aided board
    game: Literal["cards"] = "cards"


def board(history: History[Match], seat: int | None) -> CardBoard:
    return _board(history.state, seat)


def seated_board(watched: CardBoard, history: History[Match], seat: int) -> CardBoard:
    return _seated(watched, history.state.deal, seat)


def aided_board(history: History[Match], seat: int | None) -> CardBoard:
    """The board with the seat's blocks, and with two hands the rival's cards: all the rest."""
    deal = history.state.deal
    plain = board(history, seat)
    if seat is None:
        return plain
    return replace(
        plain,
        blocks=card_ids(blocking(deal.held[seat], deal.table.stranded)),
        open_hands=tuple(map(card_ids, deal.held)) if deal.rules.seats == 2 else (),
    )


def _board(match: Match, seat: int | None) -> CardBoard:
    watched = _watched(match)
    return watched if seat is None else _seated(watched, match.deal, seat)


def _seated(watched: CardBoard, deal: State, seat: int) -> CardBoard:
    own: dict[str, Any] = {
        "hand": _hand(deal, seat),
        "can_pass": seat == deal.mover and PASS in deal.legal_moves(),
        "pass_label": _pass_label(deal.rules, deal.passes[seat]),
    }
    return CardBoard(**vars(watched) | own)  # in half the time of `replace`


def _watched(match: Match) -> CardBoard:
    """The board for a spectator, which is most of every seat's."""
    deal = match.deal
    rules = match.rules
    sheet = CardSheet(_sheet_rule(rules), match.sheet, match.totals)
    last = deal.history[-1] if deal.history else None
    return CardBoard(
        layout=card_layout(deal),
        hand=(),
        dealt_each=largest_hand(rules.seats),
        hand_sizes=tuple(cards.bit_count() for cards in deal.held),
        passes=deal.passes,
        total_passes=sum(deal.passes),
        standings=tuple(_standing(deal, each) for each in range(rules.seats)),
        can_pass=False,
        pass_label=_pass_label(rules, 0),
        deal_number=len(match.deals),
        deals=rules.deals,
        to_score=rules.to_score,
        pot=pot(deal) if rules.scoring == "chips" else None,
        sheet=sheet if rules.scoring != "none" or rules.deals > 1 else None,
        last_mover=last.seat if last else None,
        just_passed=last is not None and last.move is PASS,
        house_rules=_house_rules(rules),
        winners=match.winners or (deal.standing()[:1] if deal.is_over else ()),
    )


def open_board(match: Match, seat: int | None) -> CardBoard:
    """The board with every hand face up, for a review or a puzzle. No game in play shows it."""
    return replace(
        _board(match, seat), open_hands=tuple(map(card_ids, match.deal.held)), sheet=None
    )


def card_layout(deal: State) -> CardLayout:
    table = deal.table
    last_round = (turn.move for turn in deal.history[1 - deal.rules.seats :])
    return CardLayout(
        down=card_ids(table.runs),
        stranded=card_ids(table.stranded),
        open=card_ids(table.open),
        recent=tuple(str(move) for move in last_round if move is not PASS),
        runs=tuple(
            _run(suit, table.ends(suit), table.stranded & SUIT_MASKS[suit]) for suit in range(4)
        ),
    )


def card_ids(cards: int) -> tuple[str, ...]:
    return sum((_ids_in_suit(cards & suit) for suit in SUIT_MASKS), ())


@lru_cache(1024)
def _ids_in_suit(cards: int) -> tuple[str, ...]:
    return tuple(map(str, cards_in(cards)))


def _hand(deal: State, seat: int) -> tuple[CardInHand, ...]:
    runs = deal.table.runs
    hand: list[CardInHand] = []
    for suit in SUIT_MASKS:
        if held := deal.held[seat] & suit:
            # All that the other suits can tell is whether the game has been opened.
            others = SEVENS & ~suit if runs else 0
            rest = _rest_of_suit(suit, runs & suit | others, deal.rules)
            hand += [card for bit, card in rest if bit & held]
    return tuple(hand)


@remembered(1024)  # a suit can lie in only fifty ways
def _rest_of_suit(suit: int, runs: int, rules: Rules) -> tuple[tuple[int, CardInHand], ...]:
    """Each card of a suit that is not down, with its bit, as it would be shown in any hand."""
    rest = suit & ~runs
    table = Layout(runs, fits=rules.empty_table().fits)
    holding = State(rules, (rest,), table, mover=0, passes=(0,))
    return tuple(
        (card.bit, _held(card, holding.objection(card, 0), rules)) for card in cards_in(rest)
    )


@remembered(2048)
def _held(card: Card, why: Objection | None, rules: Rules) -> CardInHand:
    return CardInHand(str(card), card.name, not why, refusal(why, rules) if why else "")


@remembered(1024)
def _run(suit: int, ends: tuple[int, int] | None, stranded_cards: int) -> str:
    name = _(SUIT_NAMES[suit])
    title = name[:1].upper() + name[1:]
    if ends is None:
        return _("{suit}: needs its seven", suit=title)
    low, high = (RANKS[rank - 1] for rank in ends)
    run = low if low == high else _("{low} to {high}", low=low, high=high)
    stranded = [RANKS[card.rank - 1] for card in cards_in(stranded_cards)]
    told = N_("{suit}: {run}, with {ranks} stranded") if stranded else N_("{suit}: {run}")
    return _(told, suit=title, run=run, ranks=listed(stranded))


def _standing(deal: State, seat: int) -> str:
    if seat in deal.eliminated:
        return _("Out")
    placed = seat in deal.finished or (deal.rules.scoring == "places" and deal.is_over)
    return _(_PLACES[deal.standing().index(seat)]) if placed else ""


@remembered(64)
def _house_rules(rules: Rules) -> tuple[str, ...]:
    preset = rules.details.title if "preset" in rules.changed() else ""
    waits = Rules.options()["eight_waits"].tag if rules.eight_waits else ""
    return tuple(_(tag) for tag in (preset, waits, SCORINGS[rules.scoring].tag) if tag)


@remembered(64)
def _sheet_rule(rules: Rules) -> str:
    scoring = _(SCORINGS[rules.scoring].line)
    if not rules.to_score:
        return scoring
    return sentences(scoring, _("The match ends when a total reaches {n}.", n=rules.to_score))


def _pass_label(rules: Rules, used: int) -> str:
    if (left := rules.passes_left(used)) is not None:
        return _("Pass ({n} left)", n=left) if left > 0 else _("Pass and drop out")
    return _("Pass (1 chip)") if rules.scoring == "chips" else _("Pass")
