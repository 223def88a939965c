"""A moment in one deal, and how a card or a pass changes it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import NamedTuple

from sevens.cards.layout import Layout, open_cards
from sevens.cards.pack import PACK, SEVENS, Card, cards_in, mask_of, shuffled
from sevens.cards.rules import Rules
from sevens.game import IllegalMoveError, RulesError, SevensError
from sevens.game.checks import require_whole
from sevens.game.options import require_rules
from sevens.text.words import listed, quoted


class Pass(Enum):
    PASS = "pass"

    def __repr__(self) -> str:
        return "pass"

    __str__ = __repr__


PASS = Pass.PASS
Move = Card | Pass


class Turn(NamedTuple):
    """One move of the public history, with the table that it was made on."""

    seat: int
    move: Move
    table: Layout


@dataclass(frozen=True, slots=True)
class View:
    """What a bot is handed: its own hand, and what everyone at the table can see."""

    rules: Rules
    seat: int
    hand: tuple[Card, ...]
    legal_moves: tuple[Move, ...]
    table: Layout
    hand_sizes: tuple[int, ...]
    passes: tuple[int, ...]
    history: tuple[Turn, ...]
    finished: tuple[int, ...]
    eliminated: tuple[int, ...]


Bot = Callable[[View], Move]


@dataclass(frozen=True, slots=True)
class State:
    """`finished` and `eliminated` list seats in the order that they emptied or passed out."""

    rules: Rules
    held: tuple[int, ...]
    table: Layout
    mover: int
    passes: tuple[int, ...]
    history: tuple[Turn, ...] = ()
    finished: tuple[int, ...] = ()
    eliminated: tuple[int, ...] = ()

    @property
    def is_over(self) -> bool:
        if self.rules.scoring == "places":
            return len(self.finished) + len(self.eliminated) >= self.rules.seats - 1
        return bool(self.finished)

    @property
    def winner(self) -> int | None:
        return self.standing()[0] if self.is_over else None

    def standing(self) -> tuple[int, ...]:
        """Seats from best to worst: those who finished, those who hold cards, those put out."""
        holding = (seat for seat, cards in enumerate(self.held) if cards)
        return (*self.finished, *holding, *reversed(self.eliminated))

    def hand(self, seat: int) -> tuple[Card, ...]:
        return cards_in(self.held[seat])

    def legal_moves(self) -> tuple[Move, ...]:
        if self.is_over:
            return ()
        cards = cards_in(self._playable(self.mover))
        return cards if cards and self.rules.details.free_passes is None else (*cards, PASS)

    def view(self) -> View:
        """The deal as the mover sees it."""
        return View(
            self.rules,
            self.mover,
            self.hand(self.mover),
            self.legal_moves(),
            self.table,
            tuple(cards.bit_count() for cards in self.held),
            self.passes,
            self.history,
            self.finished,
            self.eliminated,
        )

    def play(self, move: Move, rng: Random | None = None, /) -> "State":
        """The state after a move. Nothing is left to chance after the deal, so `rng` is unused."""
        if reason := self.objection(move):
            raise IllegalMoveError(reason)
        seat = self.mover
        held, passes = list(self.held), list(self.passes)
        finished, eliminated = self.finished, self.eliminated
        if isinstance(move, Card):
            laid = move.bit
            if held[seat] == laid:
                finished += (seat,)
        else:
            laid = 0
            if passes[seat] == self.rules.details.free_passes:
                laid = held[seat]
                eliminated += (seat,)
            passes[seat] += 1
        held[seat] ^= laid
        return State(
            self.rules,
            tuple(held),
            self.table.laying(laid),
            _next_holding_cards(held, seat),
            tuple(passes),
            (*self.history, Turn(seat, move, self.table)),
            finished,
            eliminated,
        )

    def objection(self, move: object) -> str | None:
        """Why the mover may not make this move, or None if they may."""
        if self.is_over:
            return "The deal is over."
        if isinstance(move, Card):
            return self.objection_to_card(move, self.mover)
        if move is not PASS:
            return f"A move is a Card or PASS, not {quoted(move)}."
        if self.rules.details.free_passes is None and (playable := self._playable(self.mover)):
            labels = [card.label for card in cards_in(playable)]
            return f"You may pass only when stuck, and you can play {listed(labels, 'or')}."
        return None

    def objection_to_card(self, card: Card, seat: int) -> str | None:
        """Why this seat could not play the card on this table, whoever's turn it is."""
        if card.bit & self._playable(seat):
            return None
        if not card.bit & self.held[seat]:
            return f"The {card.name} is not in your hand."
        if opening := self._forced_opening():
            return f"{self.rules.details.title} opens with the {opening.name}."
        needed = self.table.needed_before(card)
        return f"The {needed.name} has to go down before the {card.name}."

    def _playable(self, seat: int) -> int:
        opening = self._forced_opening()
        return self.held[seat] & (opening.bit if opening else open_cards(self.table.runs))

    def _forced_opening(self) -> Card | None:
        preset = self.rules.details
        return preset.starter if preset.must_open_with_starter and not self.table.runs else None


def _next_holding_cards(held: Sequence[int], seat: int) -> int:
    following = ((seat + step) % len(held) for step in range(1, len(held)))
    return next((other for other in following if held[other]), seat)


def deal_hands(rules: Rules, rng: Random, number: int = 0) -> tuple[tuple[Card, ...], ...]:
    """Deals the pack one card at a time. Deal `number` starts at that seat, so it rotates."""
    pack, seats = shuffled(rng), rules.seats
    return tuple(tuple(sorted(pack[(seat - number) % seats :: seats])) for seat in range(seats))


def from_hands(rules: Rules, hands: Sequence[Iterable[Card]], number: int = 0) -> State:
    """The start of deal `number` (from 0) with these hands, which must be a whole pack."""
    require_whole("The number of hands", len(hands), rules.seats, rules.seats)
    dealt = [tuple(hand) for hand in hands]
    if sorted(card for hand in dealt for card in hand) != list(PACK):
        raise RulesError("The hands must hold each of the 52 cards exactly once.")
    if max(map(len, dealt)) - min(map(len, dealt)) > 1:
        raise RulesError("The hands may differ in size by one card at most.")
    held, preset = tuple(map(mask_of, dealt)), rules.details
    first = number % rules.seats
    if preset.starter:
        first = next(seat for seat, hand in enumerate(dealt) if preset.starter in hand)
    state = State(rules, held, Layout(), first, (0,) * rules.seats)
    if preset.sevens_start_down:
        return replace(state, held=tuple(cards & ~SEVENS for cards in held), table=Layout(SEVENS))
    return state


def new_game(rules: Rules | None = None, rng: Random | None = None, *, number: int = 0) -> State:
    """A fresh deal. `number` is its place in a match, from 0."""
    rules = require_rules(rules, Rules)
    if not isinstance(rng, Random | None):
        raise SevensError(f"The generator must be a random.Random, not {quoted(rng)}.")
    return from_hands(rules, deal_hands(rules, rng or Random(), number), number)
