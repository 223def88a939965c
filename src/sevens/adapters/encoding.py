"""Both games as numbers: actions, observations and rewards, the same in every framework."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sevens import cards, dice
from sevens.cards.pack import PACK, mask_of
from sevens.cards.scoring import ANTE, lowest_wins
from sevens.game import IllegalMoveError, SevensError
from sevens.text.words import quoted

ChoiceT = TypeVar("ChoiceT")
Features = dict[str, NDArray[np.float32]]

DICE_ACTIONS: tuple[dice.Move, ...] = (dice.ROLL, dice.STOP)
CARD_ACTIONS: tuple[cards.Move, ...] = (*PACK, cards.PASS)
MAX_HORIZON = 10**8
_CARD_BITS = np.array([card.bit for card in PACK], dtype=np.int64)


def encode(view: dice.View | cards.View) -> NDArray[np.float32]:
    """The observation that the environments give to a seat that is to move, from its view."""
    _require_view(view)
    if isinstance(view, cards.View):
        return flattened(_seen(view, view.seat if view.legal_moves else None))
    state = dice.State(view.rules, view.scores, view.seat, view.turn_score, view.safe)
    return flattened(dice_features(state, view.seat))


def action_mask(view: dice.View | cards.View) -> NDArray[np.int8]:
    """For each action, 1 if it is legal."""
    _require_view(view)
    if isinstance(view, cards.View):
        return mask(CARD_ACTIONS, view.legal_moves)
    return mask(DICE_ACTIONS, DICE_ACTIONS if view.turn_score else (dice.ROLL,))


def decode(view: dice.View | cards.View, action: Any) -> dice.Move | cards.Move:
    """The move that an action stands for in this view's game."""
    _require_view(view)
    if isinstance(view, cards.View):
        return chosen(CARD_ACTIONS, action)
    return chosen(DICE_ACTIONS, action)


def mask(moves: Sequence[object], legal: Sequence[object]) -> NDArray[np.int8]:
    allowed = set(legal)
    return np.array([move in allowed for move in moves], dtype=np.int8)


def chosen(choices: Sequence[ChoiceT], action: Any) -> ChoiceT:
    """What an action stands for. NumPy's integers will do."""
    if (type(action) is not int and np.ndim(action)) or action not in range(len(choices)):
        raise IllegalMoveError(
            f"An action is a number from 0 to {len(choices) - 1}, not {quoted(action)}."
        )
    return choices[int(action)]


def dice_action(move: dice.Move) -> int:
    return DICE_ACTIONS.index(move)


def card_action(move: cards.Move) -> int:
    return move.index if isinstance(move, cards.Card) else len(PACK)


def default_horizon(rules: dice.Rules) -> int:
    """The moves after which a dice game is cut off, which is far more than a real one takes."""
    return 20 * rules.seats * max(rules.target, 100)


def dice_features(state: dice.State, seat: int) -> Features:
    """A dice position, each value from 0 to 1. Seats are listed from the observer's on."""
    target = state.rules.target
    order = _seats_from(seat, state.rules.seats)
    return _as_arrays(
        scores=[min(state.scores[other] / target, 1) for other in order],
        turn_score=[min(state.turn_score / target, 1)],
        mover=[other == state.mover for other in order],
        safe=[state.safe],
        must_roll=[state.must_roll],
    )


def card_features(state: cards.State, seat: int) -> Features:
    """What one seat can see, each value from 0 to 1. Seats are listed from the observer's on."""
    return _seen(state.view(seat), state.mover)


def _seen(view: cards.View, mover: int | None) -> Features:
    order = _seats_from(view.seat, view.rules.seats)
    played = [0] * len(order)
    passed_on = [0] * len(order)
    for turn in view.history:
        if isinstance(turn.move, cards.Card):
            played[turn.seat] |= turn.move.bit
        else:
            passed_on[turn.seat] |= turn.table.open
    return _as_arrays(
        hand=_plane(mask_of(view.hand)),
        runs=_plane(view.table.runs),
        stranded=_plane(view.table.stranded),
        played=[_plane(played[other]) for other in order],
        passed_on=[_plane(passed_on[other]) for other in order],
        hand_sizes=[view.hand_sizes[other] / len(PACK) for other in order],
        passes=[view.passes[other] / len(PACK) for other in order],
        mover=[other == mover for other in order],
    )


def card_history(state: cards.State, seat: int) -> Features:
    """When each card was played, which with the order of turns also places every pass."""
    played_at = np.zeros(len(PACK))
    for number, turn in enumerate(state.history, start=1):
        if isinstance(turn.move, cards.Card):
            played_at[turn.move.index] = number / longest_deal(state.rules)
    return _as_arrays(played_at=played_at, seat=np.arange(state.rules.seats) == seat)


def every_hand(state: cards.State, seat: int) -> Features:
    order = _seats_from(seat, state.rules.seats)
    return _as_arrays(hands=[_plane(state.held[other]) for other in order])


def longest_deal(rules: cards.Rules) -> int:
    """A bound on the moves in a deal: a card goes down in every round, or passes are limited."""
    return len(PACK) * rules.seats


def flattened(features: Features) -> NDArray[np.float32]:
    parts = [values.ravel() for values in features.values()]
    return np.concatenate(parts) if parts else np.zeros(0, dtype=np.float32)


def dice_rewards(state: dice.State) -> list[float]:
    return _margins([seat == state.winner for seat in range(state.rules.seats)])


def card_rewards(state: cards.State) -> list[float]:
    if not state.is_over:
        return [0.0] * state.rules.seats
    sign = -1 if lowest_wins(state.rules) else 1
    return _margins([sign * points for points in cards.scores(state)])


def largest_card_reward(rules: cards.Rules) -> float:
    """A bound on the size of one deal's reward."""
    largest_pot = rules.seats * ANTE + longest_deal(rules) + len(PACK)
    return {
        "none": 1,
        "count": len(PACK),
        "pips": sum(card.rank for card in PACK),
        "places": rules.seats,
        "chips": 2 * largest_pot,
    }[rules.scoring]


def _require_view(view: object) -> None:
    if not isinstance(view, dice.View | cards.View):
        raise SevensError(f"This takes a view, such as state.view(), not {quoted(view)}.")


def _margins(points: Sequence[int]) -> list[float]:
    """Each seat's points less the mean of its rivals', which sums to zero under any scoring."""
    return [own - (sum(points) - own) / (len(points) - 1) for own in points]


def _seats_from(seat: int, seats: int) -> list[int]:
    return [(seat + step) % seats for step in range(seats)]


def _plane(mask: int) -> NDArray[np.bool_]:
    return (_CARD_BITS & mask).astype(np.bool_)


def _as_arrays(**features: ArrayLike) -> Features:
    return {name: np.asarray(values, dtype=np.float32) for name, values in features.items()}
