"""How one real deal ended, as it was tapped or typed in, and what the rules make of that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sevens.cards.notation import parse_card
from sevens.cards.pack import PACK, Card, largest_hand, mask_of
from sevens.cards.rules import Rules
from sevens.cards.scoring import counted_against, points
from sevens.game import SevensError
from sevens.game.history import Player
from sevens.text.words import _, listed

MAX_PASSES = 99
MAX_TYPED = 12


@dataclass(frozen=True)
class Hand:
    """What a player had left: the `cards`, or else their `total`. Numbers are kept as typed."""

    cards: tuple[str, ...] = ()
    total: str = ""
    passes: str = ""

    @property
    def held(self) -> int:
        return mask_of(map(parse_card, self.cards))


@dataclass(frozen=True)
class Deal:
    """`order` is the finishing order, which is entered only where cards left do not count."""

    hands: tuple[Hand, ...]
    order: tuple[int, ...] = ()

    @classmethod
    def blank(cls, seats: int) -> "Deal":
        return cls((Hand(),) * seats)

    def holder(self, card: Card) -> int | None:
        holders = (seat for seat, hand in enumerate(self.hands) if str(card) in hand.cards)
        return next(holders, None)

    def tapped(self, seat: int, card: Card, players: Sequence[Player]) -> "Deal":
        holder = self.holder(card)
        cards = self.hands[seat].cards
        if holder == seat:
            return self._with(seat, cards=tuple(each for each in cards if each != str(card)))
        if holder is not None:
            name = players[holder]
            raise SevensError(_("{name} already has the {card}.", name=name, card=card.name))
        most = largest_hand(len(players))
        if len(cards) >= most:
            raise SevensError(_("No hand is dealt more than {n} cards.", n=most))
        return self._with(seat, cards=(*cards, str(card)), total="")

    def typed(self, seat: int, field: str, text: str) -> "Deal":
        """A typed total takes the place of the hand's cards."""
        text = text[:MAX_TYPED]
        if field == "passes":
            return self._with(seat, passes=text)
        return self._with(seat, total=text, cards=())

    def placed(self, seat: int, rules: Rules) -> "Deal":
        if seat in self.order:
            return replace(self, order=tuple(each for each in self.order if each != seat))
        ahead = self.order if rules.scoring == "places" else ()
        return replace(self, order=(*ahead, seat))

    def scores(self, rules: Rules, players: Sequence[Player]) -> tuple[int, ...]:
        """Each seat's points, or an error that says what is missing or cannot be right."""
        if not counts_hands(rules):
            return points(rules, self._standing(rules), (), ())
        hands = list(zip(self.hands, players, strict=True))
        left = [_left(hand, player, rules) for hand, player in hands]
        passes = [
            _whole(_("{name}: passes", name=player), hand.passes, MAX_PASSES)
            for hand, player in hands
        ]
        return points(rules, [_who_went_out(left, players)], left, passes)

    def _standing(self, rules: Rules) -> tuple[int, ...]:
        """The last place need not be tapped."""
        if rules.scoring == "places" and len(self.order) < rules.seats - 1:
            raise SevensError(_("Tap the players in the order that they finished."))
        if not self.order:
            raise SevensError(_("Tap the player who went out."))
        return (*self.order, *(seat for seat in range(rules.seats) if seat not in self.order))

    def _with(self, seat: int, **changes: Any) -> "Deal":
        hands = list(self.hands)
        hands[seat] = replace(hands[seat], **changes)
        return replace(self, hands=tuple(hands))


def counts_hands(rules: Rules) -> bool:
    """Whether a deal is scored by the cards left, and not by who finished when."""
    return rules.scoring not in ("none", "places")


def total_label(player: Player, rules: Rules) -> str:
    if rules.scoring == "pips":
        return _("{name}: pips left", name=player)
    return _("{name}: cards left", name=player)


def _left(hand: Hand, player: Player, rules: Rules) -> int:
    if hand.cards:
        return counted_against(rules, hand.held)
    dearest = sorted(PACK, key=lambda card: -card.rank)[: largest_hand(rules.seats)]
    return _whole(total_label(player, rules), hand.total, counted_against(rules, mask_of(dearest)))


def _whole(name: str, typed: str, most: int) -> int:
    """A number in any script's digits. An empty field is 0."""
    digits = typed.strip() or "0"
    if digits.isdecimal() and int(digits) <= most:
        return int(digits)
    told = _("{field} must be a whole number from 0 to {most}.", field=name, most=most)
    raise SevensError(told)


def _who_went_out(left: Sequence[int], players: Sequence[Player]) -> int:
    empty = [seat for seat, amount in enumerate(left) if not amount]
    if not empty:
        raise SevensError(_("Someone must have gone out. Leave that hand empty."))
    if len(empty) > 1:
        names = listed([players[seat] for seat in empty])
        raise SevensError(_("Only one player goes out, but {names} have no cards.", names=names))
    return empty[0]
