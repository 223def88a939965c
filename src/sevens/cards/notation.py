"""Cards, tables and positions as text: `6-8S 7-9H 7D / 5S 10H JH`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sevens.cards import pack
from sevens.cards.layout import Layout, spelt
from sevens.cards.pack import PACK, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Card, cards_in, mask_of
from sevens.cards.rules import Rules
from sevens.cards.state import PASS, Hands, Move, State
from sevens.game import NotationError
from sevens.text.words import quoted

MAX_LENGTH = 1000

_STANDARD = Rules()
_RANK = r"(10|[2-9AJQKT])"
_CARD = re.compile(rf"{_RANK}([SHDC])")
_RUN = re.compile(rf"{_RANK}(?:([SHDC])?-{_RANK})?([SHDC])")
_STATE = re.compile(r"(\S{52}) seat (\d) passes ([\d,]{3,31}) out (\d{0,8})/(\d{0,8})")
# Cards in words. These are English in every language, as the letters are.
_SHORT = (
    {name.upper(): rank for name, rank in zip(RANK_NAMES, RANKS, strict=True)}
    | {name.upper(): suit for name, suit in zip(SUIT_NAMES, SUITS, strict=True)}
    | {name.upper()[:-1]: suit for name, suit in zip(SUIT_NAMES, SUITS, strict=True)}
    | {"THE": "", "OF": "", "AND": "", "TO": "-"}
)
# The surrogates stand for Windows-1252's dashes, quotes and hard space in a file read as UTF-8.
_PLAIN = str.maketrans(
    dict(zip("♠♥♦♣♤♡♢♧", SUITS * 2, strict=True))
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\udc96\udc97", "-")
    | dict.fromkeys(",;\"'\u201c\u201d\udc93\udc94\udca0", " ")
    | dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b", "")
)


@lru_cache(maxsize=1024)
def parse_card(text: str) -> Card:
    found = _CARD.fullmatch("".join(_words(text)))
    if not found:
        raise NotationError(
            f"{quoted(text.strip())} is not a card. Write a rank (A, 2 to 10, J, Q, K) "
            "and a suit (S, H, D, C), such as 10H."
        )
    return Card(SUITS.index(found[2]), _rank(found[1]))


def parse_move(text: str) -> Move:
    return PASS if _words(text) == ["PASS"] else parse_card(text)


def parse_hand(text: str) -> tuple[Card, ...]:
    held = 0
    for word in _words(text):
        cards = _parse_run(word) if "-" in word else parse_card(word).bit
        if cards & held:
            raise NotationError(f"{cards_in(cards & held)[0]} is in the hand twice.")
        held |= cards
    return cards_in(held)


def parse_table(text: str) -> Layout:
    words = _words(text)
    if words == ["NONE"]:
        return Layout()
    if not words:
        raise NotationError("The table is missing. Write 'none' for an empty one.")
    down = 0
    for cards in map(_parse_run, words):
        if cards & down:
            raise NotationError(f"{cards_in(cards & down)[0]} is on the table twice.")
        down |= cards
    table = Layout().laying(down)
    if table.stranded:
        card = cards_in(table.stranded)[0]
        word = next(word for word in words if _parse_run(word) & card.bit)
        raise NotationError(
            f"The run {word} is impossible: every run holds its seven and has no gap, "
            f"and {table.needed_before(card)} is missing."
        )
    return table


def parse_table_and_hand(text: str) -> tuple[Layout, tuple[Card, ...]]:
    """Reads `TABLE / HAND`, whether or not a real deal could reach it."""
    parts = _plain(text).split("/")
    if len(parts) != 2:
        raise NotationError(
            "A position is TABLE / HAND with one slash, such as '6-8S 7D / 5S 10H JH'."
        )
    table, hand = parse_table(parts[0]), parse_hand(parts[1])
    if not hand:
        raise NotationError("The hand is empty, so the deal is already over.")
    for card in hand:
        if card.bit & table.runs:
            raise NotationError(f"{card} is both on the table and in the hand.")
    return table, hand


def position(text: str) -> State:
    """A two-handed position with seat 0 to move. The opponent holds the rest of the pack."""
    table, hand = parse_table_and_hand(text)
    rest = pack.ALL_CARDS & ~table.runs & ~mask_of(hand)
    if not rest:
        raise NotationError("The opponent has no cards left, so the deal is already over.")
    return State(_STANDARD, (mask_of(hand), rest), table, 0, (0, 0))


def format_hand(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def format_table(table: Layout) -> str:
    return spelt(table.runs)


def format_position(state: State) -> str:
    return f"{format_table(state.table)} / {format_hand(state.hand(state.mover))}"


def format_deal(hands: Hands) -> str:
    """The seat that holds each card, in hand order, or a dash for one on the table."""
    holder = {card: str(seat) for seat, hand in enumerate(hands) for card in hand}
    return "".join(holder.get(card, "-") for card in PACK)


def parse_deal(rules: Rules, text: str) -> Hands:
    if not re.fullmatch(rf"[-0-{rules.seats - 1}]{{52}}", text):
        raise NotationError("A deal names a seat for each of the 52 cards.")
    return [[card for card in PACK if text[card.index] == str(seat)] for seat in range(rules.seats)]


def format_state(state: State) -> str:
    """Every hand, the mover, the passes, then the seats that went out / that were put out."""
    hands, passes = list(map(cards_in, state.held)), ",".join(map(str, state.passes))
    gone = "/".join("".join(map(str, seats)) for seats in (state.finished, state.eliminated))
    return f"{format_deal(hands)} seat {state.mover} passes {passes} out {gone}"


def parse_state(rules: Rules, text: str) -> State:
    found = _STATE.fullmatch(text)
    if not found:
        raise NotationError("A position is every hand, the mover, the passes and who is out.")
    held = tuple(map(mask_of, parse_deal(rules, found[1])))
    table = rules.empty_table().laying(pack.ALL_CARDS - sum(held))
    passes = tuple(int(count or 0) for count in found[3].split(","))
    finished, put_out = tuple(map(int, found[4])), tuple(map(int, found[5]))
    state = State(rules, held, table, int(found[2]), passes, (), finished, put_out)
    if not is_possible(state) or state.is_over:
        raise NotationError(f"No deal of {rules} can go on from that position.")
    return state


def is_possible(state: State) -> bool:
    """Whether the hands, the mover, the passes and the seats that are out agree."""
    rules, passes, put_out = state.rules, state.passes, state.eliminated
    holding = [seat for seat, cards in enumerate(state.held) if cards]
    return not (
        sorted([*holding, *state.finished, *put_out]) != list(range(len(passes)))
        or len(passes) != rules.seats
        or state.mover not in holding
        or (len(state.finished) > 1 and rules.scoring != "places")
        or (put_out and not rules.passes_by_choice)
        or (state.table.stranded and not put_out)
        or any((rules.passes_left(passes[seat]) or 0) < 0 for seat in holding)
    )


@lru_cache(maxsize=1024)
def _parse_run(word: str) -> int:
    found = _RUN.fullmatch(word)
    if not found or found[2] not in (None, found[4]):
        raise NotationError(f"{quoted(word)} is not a run. Write one such as 7D or 5-9H.")
    low, high = _rank(found[1]), _rank(found[3] or found[1])
    if low > high:
        raise NotationError(f"The run {word} must go from low to high; the ace is low.")
    return (1 << high) - (1 << low - 1) << 13 * SUITS.index(found[4])


def _rank(text: str) -> int:
    return 10 if text == "T" else RANKS.index(text) + 1


def _plain(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"That is too long: a position has {MAX_LENGTH:,} characters at most.")
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()


def _words(text: str) -> list[str]:
    short = re.sub(r"[A-Z]{2,}", lambda word: _SHORT.get(word[0], word[0]), _plain(text))
    closed_up = re.sub(r"\s*(?:-|\.\.)\s*", "-", short)
    rank_first = re.sub(rf"(?<!\S)([SHDC]){_RANK}(?!\S)", r"\2\1", closed_up)
    return re.sub(rf"\b{_RANK}\s+([SHDC])\b", r"\1\2", rank_first).split()
