"""Cards, runs, hands and deals as text: `10H`, `6-8S`. `reading` joins them into a position."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sevens.cards.layout import Layout, spelt
from sevens.cards.pack import PACK, RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Card, cards_in
from sevens.cards.rules import Rules
from sevens.cards.state import PASS, Hands, Move, State
from sevens.game import NotationError
from sevens.text.words import N_, _, quoted

MAX_LENGTH = 1000

_RANK = r"(10|[2-9AJQKT])"
_CARD = re.compile(rf"{_RANK}([SHDC])")
_RUN = re.compile(rf"{_RANK}(?:([SHDC])?-{_RANK})?([SHDC])")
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
            _(
                "{text} is not a card. Write a rank (A, 2 to 10, J, Q, K) "
                "and a suit (S, H, D, C), such as 10H.",
                text=quoted(text.strip()),
            )
        )
    return Card(SUITS.index(found[2]), _rank(found[1]))


# Nearly every move comes as the program itself wrote it, and needs no tidying.
_AS_WRITTEN: dict[str, Move] = {str(card): card for card in PACK} | {str(PASS): PASS}


def parse_move(text: str) -> Move:
    if isinstance(text, str) and text in _AS_WRITTEN:
        return _AS_WRITTEN[text]
    return PASS if _words(text) == ["PASS"] else parse_card(text)


def parse_hand(text: str) -> tuple[Card, ...]:
    held = 0
    for word in _words(text):
        cards = _parse_run(word) if "-" in word else parse_card(word).bit
        if cards & held:
            raise NotationError(_("{card} is in the hand twice.", card=cards_in(cards & held)[0]))
        held |= cards
    return cards_in(held)


def parse_down(text: str) -> int:
    """The cards on a table, whether or not they could have been laid."""
    words = _words(text)
    if words == ["NONE"]:
        return 0
    if not words:
        raise NotationError(_("The table is missing. Write 'none' for an empty one."))
    down = 0
    for cards in map(_parse_run, words):
        if cards & down:
            raise NotationError(_("{card} is on the table twice.", card=cards_in(cards & down)[0]))
        down |= cards
    return down


def require_joined(table: Layout, text: str) -> Layout:
    """Refuses a table with a card that could not be down yet, naming its run in `text`."""
    if table.stranded:
        card = cards_in(table.stranded)[0]
        word = next(word for word in _words(text) if _parse_run(word) & card.bit)
        told = N_(
            "The run {run} is impossible: every run holds its seven and has no gap, "
            "and {card} is missing."
        )
        raise NotationError(_(told, run=word, card=table.needed_before(card)))
    return table


def parse_table(text: str) -> Layout:
    return require_joined(Layout().laying(parse_down(text)), text)


def format_hand(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def format_table(table: Layout) -> str:
    return spelt(table.runs)


def format_position(state: State) -> str:
    """The short form of a position: the table and the mover's hand."""
    return f"{format_table(state.table)} / {format_hand(state.hand(state.mover))}"


def format_deal(hands: Hands) -> str:
    """The seat that holds each card, in hand order, or a dash for one on the table."""
    holder = {card: str(seat) for seat, hand in enumerate(hands) for card in hand}
    return "".join(holder.get(card, "-") for card in PACK)


def parse_deal(rules: Rules, text: str) -> Hands:
    if not re.fullmatch(rf"[-0-{rules.seats - 1}]{{52}}", text):
        raise NotationError("A deal names a seat for each of the 52 cards.")
    return [[card for card in PACK if text[card.index] == str(seat)] for seat in range(rules.seats)]


@lru_cache(maxsize=1024)
def _parse_run(word: str) -> int:
    found = _RUN.fullmatch(word)
    if not found or found[2] not in (None, found[4]):
        raise NotationError(
            _("{text} is not a run. Write one such as 7D or 5-9H.", text=quoted(word))
        )
    low = _rank(found[1])
    high = _rank(found[3] or found[1])
    if low > high:
        raise NotationError(_("The run {run} must go from low to high; the ace is low.", run=word))
    return (1 << high) - (1 << low - 1) << 13 * SUITS.index(found[4])


def _rank(text: str) -> int:
    return 10 if text == "T" else RANKS.index(text) + 1


def plain(text: str) -> str:
    """Text as people type it, in capitals and with only plain suits, dashes and spaces."""
    if len(text) > MAX_LENGTH:
        raise NotationError(f"That is too long: a position has {MAX_LENGTH:,} characters at most.")
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).upper()


def _words(text: str) -> list[str]:
    short = re.sub(r"[A-Z]{2,}", lambda word: _SHORT.get(word[0], word[0]), plain(text))
    closed_up = re.sub(r"\s*(?:-|\.\.)\s*", "-", short)
    rank_first = re.sub(rf"(?<!\S)([SHDC]){_RANK}(?!\S)", r"\2\1", closed_up)
    return re.sub(rf"\b{_RANK}\s+([SHDC])\b", r"\1\2", rank_first).split()
