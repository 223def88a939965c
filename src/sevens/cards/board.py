"""The card game as one seat sees it. No other seat's cards get into the view."""

from dataclasses import dataclass
from math import ceil

from sevens.cards.game import CardTable
from sevens.cards.layout import Layout, open_cards
from sevens.cards.pack import PACK, RANKS, SUIT_NAMES, Card, cards_in
from sevens.cards.rules import Rules
from sevens.cards.scoring import pot
from sevens.cards.state import PASS, State
from sevens.table.seats import wins
from sevens.text.words import counted, listed

SCORING_LINES: dict[str, str] = {
    "none": "No points. In a match, most deals won.",
    "count": "A point for each card left; lowest total wins.",
    "pips": "Cards left count ace 1 to king 13; lowest total wins.",
    "chips": "Chips won and lost; most chips wins.",
    "places": "Finishing places add up; lowest total wins.",
}


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class CardSheet:
    rule: str
    rows: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class CardBoard:
    layout: CardLayout
    viewer: int | None
    hand: tuple[CardInHand, ...]
    dealt_each: int
    hand_sizes: tuple[int, ...]
    passes: tuple[int, ...]
    total_passes: int
    standings: tuple[str, ...]
    can_pass: bool
    pass_label: str
    deal_number: int
    pot: int | None
    sheet: CardSheet | None


def card_board(table: CardTable, viewer: int | None) -> CardBoard:
    deal, match, rules = table.deal, table.state, table.record.rules
    to_move = table.awaits_move and viewer == deal.mover
    scored = rules.scoring != "none" or rules.deals > 1
    return CardBoard(
        layout=card_layout(deal),
        viewer=viewer,
        hand=() if viewer is None else _hand(deal, viewer),
        dealt_each=ceil(len(PACK) / rules.seats),
        hand_sizes=tuple(cards.bit_count() for cards in deal.held),
        passes=deal.passes,
        total_passes=sum(deal.passes),
        standings=tuple(_standing(deal, seat) for seat in range(rules.seats)),
        can_pass=to_move and PASS in deal.legal_moves(),
        pass_label=_pass_label(rules, 0 if viewer is None else deal.passes[viewer]),
        deal_number=len(match.deals),
        pot=pot(deal) if rules.scoring == "chips" else None,
        sheet=CardSheet(SCORING_LINES[rules.scoring], match.sheet(), match.totals())
        if scored
        else None,
    )


def card_layout(deal: State) -> CardLayout:
    table, last_round = deal.table, deal.history[1 - deal.rules.seats :]
    return CardLayout(
        down=card_ids(table.runs),
        stranded=card_ids(table.stranded),
        open=card_ids(open_cards(table.runs)),
        recent=tuple(str(turn.move) for turn in last_round if turn.move is not PASS),
        runs=tuple(_run(table, suit) for suit in range(4)),
    )


def card_ids(cards: int) -> tuple[str, ...]:
    return tuple(map(str, cards_in(cards)))


def describe_move(deal: State, names: tuple[str, ...]) -> str:
    """What has just happened in this deal."""
    if not deal.history:
        return _describe_opening(deal, names[deal.mover])
    seat, move, _ = deal.history[-1]
    if isinstance(move, Card):
        return f"{names[seat]} played the {move.name}{'' if deal.held[seat] else ' and went out'}."
    if seat in deal.eliminated:
        return f"{names[seat]} passed once too often and dropped out."
    return f"{names[seat]} passed{' and paid a chip' if deal.rules.scoring == 'chips' else ''}."


def describe_result(table: CardTable) -> tuple[str, str]:
    deal, names, rules = table.deal, table.names, table.record.rules
    order = deal.standing()
    if rules.scoring == "places":
        detail = f"Finishing order: {', '.join(names[seat] for seat in order)}."
    elif rules.seats == 2:
        detail = f"{names[order[1]]} still held {counted(deal.held[order[1]].bit_count(), 'card')}."
    else:
        left = (f"{names[seat]} ({deal.held[seat].bit_count()})" for seat in order[1:])
        detail = f"Cards left: {', '.join(left)}."
    if rules.deals == 1:
        return wins(names[order[0]]), detail
    if not table.state.is_over:
        return f"{wins(names[order[0]])} deal {len(table.state.deals)}", detail
    winners = [names[seat] for seat in table.winners]
    headline = wins(winners[0]) if len(winners) == 1 else f"{listed(winners)} share"
    return f"{headline} the match", f"{names[order[0]]} won the last deal. {detail}"


def _describe_opening(deal: State, name: str) -> str:
    starter = deal.rules.details.starter
    if starter is None:
        return f"{name} sat left of the dealer and will start."
    return f"{name} got the {starter.name} and will start."


def _hand(deal: State, seat: int) -> tuple[CardInHand, ...]:
    objections = ((card, deal.objection_to_card(card, seat)) for card in deal.hand(seat))
    return tuple(CardInHand(str(card), card.name, not why, why or "") for card, why in objections)


def _run(table: Layout, suit: int) -> str:
    title, ends = SUIT_NAMES[suit].capitalize(), table.ends(suit)
    if ends is None:
        return f"{title}: needs its seven"
    run = " to ".join(RANKS[rank - 1] for rank in sorted(set(ends)))
    stranded = [RANKS[card.rank - 1] for card in cards_in(table.stranded) if card.suit == suit]
    return f"{title}: {run}" + (f", with {listed(stranded)} stranded" if stranded else "")


def _standing(deal: State, seat: int) -> str:
    if seat in deal.eliminated:
        return "Out"
    if seat not in deal.finished and not (deal.is_over and deal.rules.scoring == "places"):
        return ""
    place = deal.standing().index(seat) + 1
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def _pass_label(rules: Rules, used: int) -> str:
    allowed = rules.details.free_passes
    if allowed is not None:
        return f"Pass ({allowed - used} left)" if used < allowed else "Pass and drop out"
    return "Pass (1 chip)" if rules.scoring == "chips" else "Pass"
