"""A moment in one deal, and how a card or a pass changes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import NamedTuple

from sevens.cards.layout import Layout, joined, spelt
from sevens.cards.objections import Objection, refusal
from sevens.cards.pack import PACK, SEVENS, Card, cards_in, mask_of, shuffled
from sevens.cards.rules import Rules
from sevens.cards.unseen import possible_deals
from sevens.game import IllegalMoveError, RulesError, SevensError
from sevens.game.checks import require_whole
from sevens.game.options import require_rules
from sevens.game.shown import Display, Shown
from sevens.text.words import quoted


class Pass(Enum):
    PASS = "pass"

    def __repr__(self) -> str:
        return "pass"

    __str__ = __repr__


PASS = Pass.PASS
Move = Card | Pass
Hands = Sequence[Sequence[Card]]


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
    mover: int

    def sample(self, rng: Random) -> "State":
        """A state drawn evenly from all those that fit what this seat has seen.

        The unseen cards are dealt to agree with the hands' sizes, the opening and every forced
        pass. Nothing is read into the cards that a player chose.
        """
        if not isinstance(rng, Random):
            raise SevensError(f"The generator must be a random.Random, not {quoted(rng)}.")
        return State(
            self.rules,
            next(possible_deals(self, rng)),
            self.table,
            self.mover,
            self.passes,
            self.history,
            self.finished,
            self.eliminated,
        )


Bot = Callable[[View], Move]


@dataclass(frozen=True, slots=True, repr=False)
class State(Shown):
    """One moment of a deal, with every hand. A move gives a new state and leaves this one alone.

    `finished` lists the seats that have played their last card, and `eliminated` those that have
    passed too often, each in the order that it happened.
    """

    _package = "cards"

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
        return self._still_to_leave() <= 0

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
        return cards if cards and not self.rules.passes_by_choice else (*cards, PASS)

    def view(self, seat: int | None = None) -> View:
        """The deal as one seat sees it: the mover, unless another is named."""
        seat = self.mover if seat is None else seat
        return View(
            self.rules,
            seat,
            self.hand(seat),
            self.legal_moves() if seat == self.mover else (),
            self.table,
            tuple(map(int.bit_count, self.held)),
            self.passes,
            self.history,
            self.finished,
            self.eliminated,
            self.mover,
        )

    def play(self, move: Move, _rng: object = None, /) -> "State":
        """The state after a move. It takes a generator as dice do, and has no use for one."""
        if not isinstance(move, Card | Pass):
            raise IllegalMoveError(f"A move is a Card or PASS, not {quoted(move)}.")
        if objection := Objection("over") if self.is_over else self.objection(move, self.mover):
            raise IllegalMoveError(refusal(objection, self.rules))
        history = (*self.history, Turn(self.mover, move, self.table))
        return self.run(move.bit if isinstance(move, Card) else 0, history=history)

    def run(
        self, card: int, preferences: Sequence[list[int]] = (), history: tuple[Turn, ...] = ()
    ) -> "State":
        """The state once the mover lays this card (0 passes), unchecked.

        With `preferences` it plays on to the end: each seat lays its first that fits, or passes.
        Bots do that hundreds of times a move, so it is one loop on bare sets of cards.
        """
        rules = self.rules
        seat = self.mover
        fits = self.table.fits
        held = list(self.held)
        passes = list(self.passes)
        finished = self.finished
        eliminated = self.eliminated
        to_leave = self._still_to_leave()
        runs = self.table.runs
        stranded = self.table.stranded
        free_passes = rules.details.free_passes
        following = (*range(1, len(held)), 0)
        fitting = fits(runs)
        while True:
            if card:
                runs = joined(runs | card, stranded, fits) if stranded else runs | card
                fitting = fits(runs)
                held[seat] ^= card
                if not held[seat]:
                    finished = (*finished, seat)
                    to_leave = to_leave - 1
            else:
                if passes[seat] == free_passes:
                    stranded = stranded | held[seat]
                    held[seat] = 0
                    runs = joined(runs, stranded, fits)
                    fitting = fits(runs)
                    eliminated = (*eliminated, seat)
                    to_leave = to_leave - 1
                passes[seat] += 1
            seat = following[seat]
            while not held[seat]:
                seat = following[seat]
            if not (to_leave and preferences):
                break
            card = held[seat] & fitting
            if card & card - 1:
                for choice in preferences[seat]:
                    if choice & card:
                        card = choice
                        break
        table = Layout(runs, stranded & ~runs, fits)
        return State(rules, tuple(held), table, seat, tuple(passes), history, finished, eliminated)

    def objection(self, move: Move, seat: int) -> Objection | None:
        """Why this seat could not make the move on this table, whoever's turn it is."""
        playable = self._playable(seat)
        if not isinstance(move, Card):
            may_pass = self.rules.passes_by_choice or not playable
            return None if may_pass else Objection("must-play", first=cards_in(playable))
        if move.bit & playable:
            return None
        if not move.bit & self.held[seat]:
            return Objection("not-held", move)
        if opening := self._forced_opening():
            return Objection("opening", move, (opening,))
        return Objection("waiting", move, (self.table.needed_before(move),))

    def _display(self) -> Display:
        from sevens.cards import display

        return display.Display(
            self.rules,
            format_state(self),
            self.held,
            self.table,
            self.mover,
            self.passes,
            self.finished,
            self.winner,
            self.legal_moves(),
            self.history[-1].move if self.history else None,
        )

    def _still_to_leave(self) -> int:
        """How many more seats must go out before the deal ends.

        Play for places goes on until one seat is left. Otherwise the first out ends it.
        """
        if self.rules.scoring == "places":
            return self.rules.seats - 1 - len(self.finished) - len(self.eliminated)
        return 1 - len(self.finished)

    def _playable(self, seat: int) -> int:
        opening = self._forced_opening()
        return self.held[seat] & (opening.bit if opening else self.table.open)

    def _forced_opening(self) -> Card | None:
        preset = self.rules.details
        return preset.starter if preset.must_open_with_starter and not self.table.runs else None


def format_state(state: State, unknown: Sequence[int] = ()) -> str:
    """A position as `reading` reads it, without its rules. An `unknown` seat shows only a count."""
    hands = (
        f"?{cards.bit_count()}" if seat in unknown else spelt(cards)
        for seat, cards in enumerate(state.held)
    )
    text = f"{state.table} / {' / '.join(hands)} seat {state.mover}"
    details = {
        "passes": state.passes if any(state.passes) else (),
        "finished": state.finished,
        "eliminated": state.eliminated,
    }
    for name, numbers in details.items():
        if numbers:
            text += f" {name} {','.join(map(str, numbers))}"
    return text


def states_so_far(state: State) -> list[State]:
    """The state before each move of the history, and then this one."""
    states = [state]
    while states[-1].history:
        states.append(_taken_back(states[-1]))
    return states[::-1]


def _taken_back(state: State) -> State:
    seat, move, table = state.history[-1]
    held = list(state.held)
    passes = list(state.passes)
    # One card, or the whole hand of a seat that its pass put out.
    held[seat] |= mask_of(state.table.cards()) & ~mask_of(table.cards())
    passes[seat] -= move is PASS
    return replace(
        state,
        held=tuple(held),
        table=table,
        mover=seat,
        passes=tuple(passes),
        history=state.history[:-1],
        finished=tuple(other for other in state.finished if other != seat),
        eliminated=tuple(other for other in state.eliminated if other != seat),
    )


def deal_hands(rules: Rules, rng: Random, number: int = 0) -> Hands:
    """Deals the pack one card at a time. Deal `number` starts at that seat, so it rotates."""
    pack = shuffled(rng)
    seats = rules.seats
    return tuple(tuple(sorted(pack[(seat - number) % seats :: seats])) for seat in range(seats))


def from_hands(rules: Rules, hands: Hands, number: int = 0) -> State:
    """The start of deal `number` (from 0) with these hands, which must be a whole pack."""
    require_whole("The number of hands", len(hands), rules.seats, rules.seats)
    if sorted(card for hand in hands for card in hand) != list(PACK):
        raise RulesError("The hands must hold each of the 52 cards exactly once.")
    if max(map(len, hands)) - min(map(len, hands)) > 1:
        raise RulesError("The hands may differ in size by one card at most.")
    held = tuple(map(mask_of, hands))
    preset = rules.details
    first = number % rules.seats
    if preset.starter:
        first = next(seat for seat, hand in enumerate(hands) if preset.starter in hand)
    down = SEVENS if preset.sevens_start_down else 0
    table = rules.empty_table().laying(down)
    held = tuple(cards & ~down for cards in held)
    return State(rules, held, table, first, (0,) * rules.seats)


def new_game(rules: Rules | None = None, rng: Random | None = None, *, number: int = 0) -> State:
    """A fresh deal. `number` is its place in a match, from 0."""
    rules = require_rules(rules, Rules)
    if not isinstance(rng, Random | None):
        raise SevensError(f"The generator must be a random.Random, not {quoted(rng)}.")
    return from_hands(rules, deal_hands(rules, rng or Random(), number), number)
