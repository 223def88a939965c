"""Reads a card position. Every command, file and saved game goes through this one reader.

    TABLE / HAND / HAND ... seat N passes N,N finished N eliminated N | RULES

Only the table and one hand are needed. A hand may be unknown: `?12` is any twelve cards, and `?` is
the rest of the pack. So `TABLE / HAND` is short for `TABLE / HAND / ? seat 0`.
"""

import re
from typing import NamedTuple

from sevens.cards.layout import Layout, spelt
from sevens.cards.notation import format_position, parse_down, parse_hand, plain, require_joined
from sevens.cards.pack import ALL_CARDS, PACK, cards_in, mask_of
from sevens.cards.rules import Rules
from sevens.cards.state import State, View, format_state
from sevens.game import NotationError
from sevens.game.position_text import parse_rules, split_text, with_rules
from sevens.text.words import N_, _, ngettext, quoted

_DETAIL = re.compile(r"(?<![A-Z])(SEAT|PASSES|FINISHED|ELIMINATED)(?![A-Z])")
_NUMBERS = re.compile(r"[0-9]{1,3}(?: [0-9]{1,3})*")
_UNKNOWN_HAND = re.compile(r"\? ?([0-9]{1,2})?")
# A position in a save or link of an earlier release: each card's seat, or a dash if it is down.
_STORED = re.compile(r"([-0-7]{52}) seat (\d) passes ([\d,]+) out (\d*)/(\d*)")


class Position(NamedTuple):
    """A position as it was written. In `state`, the `unknown` seats hold made-up hands."""

    state: State
    unknown: tuple[int, ...] = ()

    def known(self) -> State:
        """The state, if every hand is known."""
        if self.unknown:
            raise NotationError(
                f"{len(self.unknown)} hands are unknown, and this needs every hand. "
                "Advice does not: ask for that, or use cards.read_view."
            )
        return self.state

    def view(self) -> View:
        """What the mover sees."""
        if self.state.mover in self.unknown:
            raise NotationError(
                _("Seat {seat} is to move, so give that hand's cards.", seat=self.state.mover)
            )
        return self.state.view()

    def in_play(self) -> "Position":
        """This position, unless its deal is over."""
        state = self.state
        if state.is_over:
            told = N_("Seat {seat} has no cards left, so the deal is already over.")
            if state.rules.seats == 2:
                told = N_("The opponent has no cards left, so the deal is already over.")
            raise NotationError(_(told, seat=state.winner))
        return self

    def text(self) -> str:
        """The position written out again, as `TABLE / HAND` where that says it all."""
        state = self.state
        if state.rules == Rules() and state.mover == 0 and not any(state.passes):
            return format_position(state)
        return with_rules(format_state(state, self.unknown), state.rules)


def position(text: str) -> State:
    """A deal in play, from its text. Every hand must be known, or be the rest of the pack.

    `position("6-8S 7D / 5S 10H JH")` has two hands, and seat 0 is to move.
    """
    return read_position(text).in_play().known()


def from_text(text: str) -> State:
    """Reads as `position` does, but the deal may be over. The state has no history."""
    return read_position(text).known()


def read_view(text: str) -> View:
    """What the mover sees of a position, in which the other hands may be unknown.

    `read_view("7S 7H / 6S 8H KC / ?23 / ?24")` has three hands.
    """
    return read_position(text).in_play().view()


def parse_state(rules: Rules, text: str) -> State:
    """The position in a saved game's event, which is played by that game's rules."""
    if stored := _STORED.fullmatch(text):
        text = _upgraded(stored, rules.seats)
    return read_position(text, rules).in_play().known()


def read_position(text: str, rules: Rules | None = None) -> Position:
    """Any position, or a refusal that says why it is impossible. `rules` replace the text's."""
    written, rules_text = split_text(text)
    cards_text, *details_text = _DETAIL.split(plain(written))
    table_text, *hand_texts = (" ".join(part.split()) for part in cards_text.split("/"))
    if not hand_texts:
        told = N_("A position is TABLE / HAND, with a slash before each hand, such as {example}.")
        raise NotationError(_(told, example="'6-8S 7D / 5S 10H JH'"))
    down = parse_down(table_text)
    details = _details(details_text)
    is_short = len(hand_texts) == 1
    if is_short:
        _require_short_form(hand_texts[0], details)
        hand_texts.append("?")
    seats = len(hand_texts)
    rules = rules or parse_rules(Rules, plain(rules_text).lower(), seats)
    if seats != rules.seats:
        raise NotationError(f"The position has {seats} hands, but the table has {rules.seats}.")
    table = rules.empty_table().laying(down)
    if "eliminated" not in details:
        require_joined(table, table_text)
    held, unknown = _hands(hand_texts, table)
    if is_short and not held[1]:
        details["finished"] = (1,)
    state = State(
        rules,
        held,
        table,
        mover=details.get("seat", (0,))[0],
        passes=details.get("passes", (0,) * seats),
        finished=details.get("finished", ()),
        eliminated=details.get("eliminated", ()),
    )
    if reason := why_impossible(state):
        raise NotationError(reason)
    # One unknown hand is no secret: it is the rest of the pack.
    return Position(state, unknown if len(unknown) > 1 else ())


def why_impossible(state: State) -> str | None:
    """How the hands, the mover, the passes and the seats that are out disagree, if they do."""
    rules = state.rules
    out = [*state.finished, *state.eliminated]
    for seat in (state.mover, *out):
        if seat >= rules.seats:
            return _(
                "There is no seat {seat}: the seats are 0 to {last}.",
                seat=seat,
                last=rules.seats - 1,
            )
    if len(state.passes) != rules.seats:
        return _(
            "Give the passes of all {seats} seats, not of {n}.",
            seats=rules.seats,
            n=len(state.passes),
        )
    for seat in range(rules.seats):
        if reason := _why_seat_is_impossible(state, seat):
            return reason
    if state.mover in out:
        return _("Seat {seat} is out, so it cannot be the one to move.", seat=state.mover)
    if len(state.finished) > 1 and rules.scoring != "places":
        return _("Only one seat can have finished, as the first to go out ends the deal.")
    if state.eliminated and not rules.passes_by_choice:
        return _("Nobody is eliminated in {rules}.", rules=rules)
    return None


def _why_seat_is_impossible(state: State, seat: int) -> str | None:
    """How one seat's hand disagrees with its being in or out, if it does."""
    cards = state.held[seat]
    times_out = [*state.finished, *state.eliminated].count(seat)
    if times_out > 1:
        return _("Seat {seat} is listed as out twice.", seat=seat)
    if cards and times_out:
        return _("Seat {seat} still holds cards, so it cannot be out.", seat=seat)
    if not cards and not times_out:
        return _("Seat {seat} has no cards, so it is out. Add 'finished {seat}'.", seat=seat)
    if cards and (state.rules.passes_left(state.passes[seat]) or 0) < 0:
        return _("Seat {seat} has passed too often to be still in.", seat=seat)
    return None


def _details(words: list[str]) -> dict[str, tuple[int, ...]]:
    """The numbers after the hands, by name. `words` has each name and then its numbers."""
    details = {}
    for word, after in zip(words[::2], words[1::2], strict=True):
        name = word.lower()
        numbers = " ".join(after.split())
        if name in details:
            raise NotationError(_("{word} is given twice.", word=quoted(name)))
        if not _NUMBERS.fullmatch(numbers) or (name == "seat" and " " in numbers):
            told = N_("{word} takes numbers, not {text}.")
            if name == "seat":
                told = N_("{word} takes one number, not {text}.")
            raise NotationError(_(told, word=quoted(name), text=quoted(numbers)))
        details[name] = tuple(map(int, numbers.split()))
    return details


def _require_short_form(hand: str, details: dict[str, tuple[int, ...]]) -> None:
    if hand in ("", "NONE"):
        raise NotationError(_("The hand is empty, so the deal is already over."))
    if details.get("seat", (0,)) != (0,):
        raise NotationError(
            _(
                "A lone hand is seat 0's, and is to move. To name another seat, give "
                "a hand or a ? for each seat in order."
            )
        )


def _hands(texts: list[str], table: Layout) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Each seat's cards, and the seats that were unknown, which share out the rest of the pack."""
    down = table.runs | table.stranded
    rest = ALL_CARDS & ~down
    held = [0] * len(texts)
    sizes: dict[int, int | None] = {}
    for seat, text in enumerate(texts):
        if unknown := _UNKNOWN_HAND.fullmatch(text):
            sizes[seat] = int(unknown[1]) if unknown[1] else None
            continue
        if not text:
            raise NotationError(
                _("Seat {seat}'s hand is missing. Write 'none' for an empty one.", seat=seat)
            )
        cards = 0 if text == "NONE" else mask_of(parse_hand(text))
        if cards & down:
            raise NotationError(
                _("{card} is both on the table and in the hand.", card=cards_in(cards & down)[0])
            )
        if cards & ~rest:
            raise NotationError(
                _("{card} is in the position twice.", card=cards_in(cards & ~rest)[0])
            )
        held[seat] = cards
        rest &= ~cards
    unseen = cards_in(rest)
    if unseen and not sizes:
        raise NotationError(_("{card} is neither on the table nor in a hand.", card=unseen[0]))
    for seat, size in _sized(sizes, len(unseen)).items():
        held[seat] = mask_of(unseen[:size])
        unseen = unseen[size:]
    return tuple(held), tuple(seat for seat in sizes if held[seat])


def _sized(sizes: dict[int, int | None], unseen: int) -> dict[int, int]:
    """The size of each unknown hand. One may be left open, and takes whatever remains."""
    stated = [size for size in sizes.values() if size is not None]
    left_open = len(sizes) - len(stated)
    remaining = unseen - sum(stated)
    if left_open > 1:
        raise NotationError(
            _(
                "Say how many cards each unknown hand holds, as in ?12. "
                "Between them they hold {n}.",
                n=unseen,
            )
        )
    if remaining < 0 or (remaining and not left_open):
        told = N_("The unknown hands hold {held} between them, but the rest of the pack is {rest}.")
        raise NotationError(_(told, held=_so_many(sum(stated)), rest=_so_many(unseen)))
    return {seat: remaining if size is None else size for seat, size in sizes.items()}


def _so_many(cards: int) -> str:
    return ngettext("{n} card", "{n} cards", cards)


def _upgraded(stored: re.Match[str], seats: int) -> str:
    places, mover, passes, finished, eliminated = stored.groups()
    parts = (
        spelt(mask_of(card for card in PACK if places[card.index] == place))
        for place in ("-", *map(str, range(seats)))
    )
    text = f"{' / '.join(parts)} seat {mover} passes {passes}"
    if finished:
        text += f" finished {','.join(finished)}"
    if eliminated:
        text += f" eliminated {','.join(eliminated)}"
    return text
