"""With three or more hands: how much of a result was the deal, and how much was the play."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple

from sevens.cards.coach.duel import bit_of
from sevens.cards.coach.opponents import Bots, StandIn, careful, choose, play_out, stand_in_for
from sevens.cards.counting import blocking, runs_behind
from sevens.cards.pack import PACK, SEVEN, Card, cards_in
from sevens.cards.state import State
from sevens.game.history import Player
from sevens.game.review import SLIM_CHANCE, Commentary, Part, parts_of
from sevens.text.words import N_, _, sentences

TRIES = 300  # orders of play that must all lose before a deal is called hopeless
_CLEAR_LUCK = 0.5  # of an even share
_WAITS_TOLD = 3

Luck = Literal["hopeless", "unkind", "even", "kind"]
_VERDICTS: dict[Luck, str] = {
    "hopeless": N_("The deal was hopeless: it was lost in all {n} orders of play that were tried."),
    "unkind": N_("The deal was unkind."),
    "even": N_("The luck was about even."),
    "kind": N_("The deal was kind."),
}


class Wait(NamedTuple):
    """An ace or a king, and the block that shut it in for longest: until move `until`."""

    until: int
    end: Card
    block: Card
    holder: int


def parts(states: Sequence[State], chances: Sequence[float], seat: int) -> tuple[Part, ...]:
    """What took a seat from an even share to its result, given its chance in each state."""
    share = 1 / states[0].rules.seats
    swings = [after - before for before, after in pairwise(chances)]
    own = sum(swing for state, swing in zip(states, swings, strict=False) if state.mover == seat)
    changes = {
        _("Luck of the deal"): chances[0] - share,
        _("Decisions: own"): own,
        _("Decisions: rivals’"): sum(swings) - own,
    }
    return parts_of(share, changes)


def luck_of(states: Sequence[State], chances: Sequence[float], seat: int, bots: Bots) -> Luck:
    """How good a seat's cards were, given its chance in each state."""
    if max(chances) < SLIM_CHANCE and not _can_be_won(states[0], seat, bots):
        return "hopeless"
    shares = chances[0] * len(bots)
    if abs(shares - 1) < _CLEAR_LUCK:
        return "even"
    return "kind" if shares > 1 else "unkind"


def verdict(luck: Luck, states: Sequence[State], seat: int, players: Sequence[Player]) -> str:
    """The luck in a sentence, and for a bad deal that was lost, the block that did most harm."""
    has_lost = states[-1].winner != seat
    if has_lost and luck == "kind":
        return _("The deal was kind, but even good cards can lose.")
    worst = _waits(states, seat)[:1] if has_lost and luck != "even" else []
    return sentences(_(_VERDICTS[luck], n=TRIES), *(_told(it, states, players) for it in worst))


def bad_deal(states: Sequence[State], seat: int, players: Sequence[Player]) -> Commentary:
    """For the first board of a deal that was lost by its cards: what waited, and behind whom."""
    told = [_told(wait, states, players) for wait in _waits(states, seat)[:_WAITS_TOLD]]
    held = cards_in(blocking(states[0].held[seat], states[0].table.stranded))
    if not told:
        told.append(_("No block held up this hand’s aces and kings, but another was quicker."))
    if not held:
        told.append(_("This hand held no block of its own."))
    return Commentary(_("The deal was to blame"), sentences(*told))


def _waits(states: Sequence[State], seat: int) -> list[Wait]:
    """The seat's aces and kings that lay behind others' blocks, the longest wait first."""
    held = states[0].held
    holders = {card: holder for holder, hand in enumerate(held) for card in cards_in(hand)}
    played_on = {
        card: sum(bool(state.held[holder] & card.bit) for state in states)
        for card, holder in holders.items()
    }
    found = []
    for seven in (card for card in PACK if card.rank == SEVEN):
        for run in runs_behind(seven):
            in_the_way = [card for card in (seven, *run) if holders.get(card, seat) != seat]
            if holders.get(run[-1]) == seat and in_the_way:
                block = max(in_the_way, key=played_on.__getitem__)
                found.append(Wait(played_on[block], run[-1], block, holders[block]))
    return sorted(found, key=lambda wait: -wait.until)


def _told(wait: Wait, states: Sequence[State], players: Sequence[Player]) -> str:
    told = N_("{end} waited until move {n} behind {block}, a block held by {name}.")
    if wait.until == len(states):
        told = N_("{end} was shut in to the end behind {block}, a block held by {name}.")
    name = players[wait.holder]
    return _(told, end=wait.end.label, block=wait.block.label, name=name, n=wait.until)


def _can_be_won(start: State, seat: int, bots: Bots) -> bool:
    """Whether the seat wins with its cards in any of many orders, against those who were seated."""
    rng = Random(0)
    own = [bit_of(card) for card in start.hand(seat)]
    opening = start.legal_moves()
    passing = careful(start.held[seat], start.rules).picker  # where one may pass by choice
    for number in range(TRIES):
        players = [
            stand_in_for(bot, hand, start.rules, rng)
            for bot, hand in zip(bots, start.held, strict=True)
        ]
        players[seat] = StandIn(rng.sample(own, len(own)), passing if number % 2 else None)
        first = choose(players[start.mover], start) if opening[1:] else bit_of(opening[0])
        if play_out(start, first, players).winner == seat:
            return True
    return False
