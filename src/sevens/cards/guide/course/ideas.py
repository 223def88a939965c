"""Each idea that a lesson teaches, as a way to rank two-handed cards and to say why."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sevens.cards import counting
from sevens.cards.pack import SEVEN, Card, cards_in
from sevens.cards.state import PASS, State
from sevens.text.numbers import decimal, signed
from sevens.text.words import N_, _, listed, sentences


class Idea(NamedTuple):
    """The idea chooses the card with the highest `score`. `told` says what it sees in a card.

    It claims to choose well only between two cards that it `compares`. A card wears its `mark`.
    """

    score: Callable[[State, Card], int]
    told: Callable[[State, Card], str]
    compares: Callable[[State, Sequence[Card]], bool] = lambda _state, _pair: True
    mark: Callable[[State, Card], str] | None = None

    def choices(self, state: State) -> tuple[Card, ...]:
        scores = {card: self.score(state, card) for card in playable(state)}
        return tuple(card for card, score in scores.items() if score == max(scores.values()))


def playable(state: State) -> tuple[Card, ...]:
    return cards_in(_hand(state) & state.table.open)


def _hand(state: State) -> int:
    return state.held[state.mover]


def _behind(state: State, card: Card) -> counting.Behind:
    return counting.behind(card, _hand(state))


def _own(state: State, card: Card) -> int:
    return len(_behind(state, card).own)


def _rivals(state: State, card: Card) -> int:
    return len(_behind(state, card).rivals)


def _block(state: State, card: Card) -> counting.Block | None:
    return next((it for it in counting.blocks(_hand(state)) if it.card == card), None)


def _is_spare(state: State, card: Card) -> bool:
    return _block(state, card) is None


def _worth(state: State, card: Card) -> int:
    block = _block(state, card)
    return block.worth if block else 0


def _steady(state: State, card: Card) -> int:
    return counting.steady_count(card, _hand(state))


def _sharp(state: State, card: Card) -> int:
    return counting.sharp_count(card, _hand(state))


def _supplies(state: State, card: Card) -> bool:
    return state.play(card).legal_moves() != (PASS,)


def _supplies_for_free(state: State, card: Card) -> bool:
    return _is_spare(state, card) and _supplies(state, card)


def _told_behind(state: State, card: Card) -> str:
    waiting = _behind(state, card)
    told = N_("Cards behind {card}: {own} of yours, {rivals} of your rival’s.")
    return _(told, card=card.label, own=len(waiting.own), rivals=len(waiting.rivals))


def _told_block(state: State, card: Card) -> str:
    block = _block(state, card)
    if not block:
        return _("{card} is no block, so you can spare it.", card=card.label)
    ends = listed([end.label for end in block.ends])
    return _("{card} is a block: it shuts in your rival’s {ends}.", card=card.label, ends=ends)


def _told_worth(state: State, card: Card) -> str:
    worth = _("This block is worth {n}.", n=_worth(state, card))
    return sentences(_told_behind(state, card), worth)


def _told_steady(state: State, card: Card) -> str:
    count = _("It counts {count}.", count=signed(_steady(state, card)))
    return sentences(_told_behind(state, card), count)


def _told_sharp(state: State, card: Card) -> str:
    if _sharp(state, card) == _steady(state, card):
        return _told_steady(state, card)
    ends = [run[-1].label for run in counting.runs_behind(card) if run[-1].bit & _hand(state)]
    told = N_("{card} leads to your {ends}, so every card on the way is +1. It counts {count}.")
    return _(told, card=card.label, ends=listed(ends), count=signed(_sharp(state, card)))


def _told_supply(state: State, card: Card) -> str:
    if not _is_spare(state, card):
        return _told_block(state, card)
    if not _supplies(state, card):
        return _("After {card} your rival passes, and spends nothing.", card=card.label)
    replies = listed([reply.label for reply in playable(state.play(card))], "or")
    return _("After {card} your rival has to play {replies}.", card=card.label, replies=replies)


def _has_a_seven(_state: State, pair: Sequence[Card]) -> bool:
    return any(card.rank == SEVEN for card in pair)


def _are_blocks(state: State, pair: Sequence[Card]) -> bool:
    return all(_block(state, card) for card in pair)


def _are_spare(state: State, pair: Sequence[Card]) -> bool:
    return all(_is_spare(state, card) for card in pair)


def _mark(
    count: Callable[[State, Card], int], written: Callable[[int], str] = decimal
) -> Callable[[State, Card], str]:
    return lambda state, card: written(count(state, card))


# By the slug of the lesson that teaches each.
IDEAS = {
    "behind": Idea(lambda state, card: -_rivals(state, card), _told_behind, mark=_mark(_rivals)),
    "own": Idea(_own, _told_behind, mark=_mark(_own)),
    "blocks": Idea(_is_spare, _told_block),
    "sevens": Idea(_is_spare, _told_block, _has_a_seven),
    "best-block": Idea(
        lambda state, card: -_worth(state, card), _told_worth, _are_blocks, _mark(_worth)
    ),
    "steady": Idea(_steady, _told_steady, mark=_mark(_steady, signed)),
    "sharp": Idea(_sharp, _told_sharp, mark=_mark(_sharp, signed)),
    "supply": Idea(_supplies_for_free, _told_supply, _are_spare),
}
