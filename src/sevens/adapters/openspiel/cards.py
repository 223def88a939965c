"""One deal of the card game in OpenSpiel, with each card dealt as a chance node."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]

from sevens.adapters import encoding
from sevens.adapters.describe import describe_cards, describe_hand, describe_history, describe_table
from sevens.adapters.openspiel.shared import Game, Immutable, Observer, game_type, parameters
from sevens.cards.notation import format_hand
from sevens.cards.pack import ALL_CARDS, PACK, Card, cards_in, mask_of
from sevens.cards.rules import Rules
from sevens.cards.state import State, from_hands
from sevens.game import IllegalMoveError, RulesError
from sevens.game.options import require_rules

_DEFAULTS = parameters(Rules()) | {"scoring": ""}
_TYPE = game_type("sevens_cards", "Sevens", Rules(), hidden=True, **_DEFAULTS)


def cards_game(rules: Rules | None = None) -> pyspiel.Game:
    """Actions 0 to 51 are `Card.index`, and 52 passes."""
    rules = require_rules(rules, Rules)
    if rules.to_score:
        raise RulesError("An OpenSpiel game is one deal, so it cannot be played to a score.")
    if rules.deals > 1:
        raise RulesError(f"An OpenSpiel game is one deal, not {rules.deals}.")
    return CardsGame(parameters(rules))


class CardsGame(Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        self.rules = self.rules_from(Rules, params)
        bound = float(encoding.largest_card_reward(self.rules))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.CARD_ACTIONS),
            max_chance_outcomes=len(PACK),
            num_players=self.rules.seats,
            min_utility=-bound,
            max_utility=bound,
            utility_sum=0.0,
            max_game_length=encoding.longest_deal(self.rules),
        )
        super().__init__(_TYPE, info, params)

    def new_initial_state(self) -> "CardsState":
        return CardsState(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(PACK)

    def make_py_observer(
        self, iig_obs_type: Any = None, params: dict[str, Any] | None = None
    ) -> "_CardsObserver":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return _CardsObserver(self.rules, kind, params)


@dataclass(frozen=True)
class _Moment(Immutable):
    """While the deal goes on, `game` has the hands so far and an empty table."""

    game: State
    dealt: tuple[Card, ...] = ()


def _undealt(rules: Rules) -> State:
    return State(rules, (0,) * rules.seats, rules.empty_table(), 0, (0,) * rules.seats)


class CardsState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: CardsGame) -> None:
        super().__init__(game)
        self._now = _Moment(_undealt(game.rules))

    @property
    def game(self) -> State:
        """The engine's state, to hand to a Sevens bot or solver."""
        return self._now.game

    @property
    def is_dealing(self) -> bool:
        return len(self._now.dealt) < len(PACK)

    def dealt_to(self, seat: int) -> tuple[Card, ...]:
        return self._now.dealt[seat :: self.game.rules.seats]

    def current_player(self) -> Any:
        if self.is_dealing:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.game.is_over else self.game.mover

    def is_terminal(self) -> bool:
        return self.game.is_over

    def returns(self) -> list[float]:
        return encoding.card_rewards(self.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = cards_in(ALL_CARDS & ~sum(self.game.held))
        return [(card.index, 1 / len(left)) for card in left]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "CardsState":
        """A state that the player cannot tell from this one, drawn evenly from all of those."""
        rng = Random(sampler())
        state: CardsState = self.get_game().new_initial_state()
        for card in self._redealt(player, rng):
            state.apply_action(card.index)
        for turn in self.game.history:
            state.apply_action(encoding.card_action(turn.move))
        return state

    def _redealt(self, player: int, rng: Random) -> list[Card]:
        game = self.game
        dealt = list(self._now.dealt)
        seats = self.game.rules.seats
        if self.is_dealing:
            unseen = [card for card in PACK if not card.bit & game.held[player]]
            rng.shuffle(unseen)
            return [card if at % seats == player else unseen.pop() for at, card in enumerate(dealt)]
        held = game.view(player).sample(rng).held
        for seat in range(seats):
            if seat != player:
                down = mask_of(self.dealt_to(seat)) & ~game.held[seat]
                dealt[seat::seats] = cards_in(held[seat] | down)
        return dealt

    def _legal_actions(self, player: int) -> list[int]:
        return [encoding.card_action(move) for move in self.game.legal_moves()]

    def _apply_action(self, action: int) -> None:
        game = self.game
        dealt = self._now.dealt
        if not self.is_dealing:
            self._now = _Moment(game.play(encoding.chosen(encoding.CARD_ACTIONS, action)), dealt)
            return
        card = encoding.chosen(PACK, action)
        seats = game.rules.seats
        if card.bit & sum(game.held):
            raise IllegalMoveError(f"The {card.name} has been dealt already.")
        held = list(game.held)
        held[len(dealt) % seats] |= card.bit
        dealt += (card,)
        if len(dealt) == len(PACK):
            self._now = _Moment(from_hands(game.rules, list(map(cards_in, held))), dealt)
        else:
            self._now = _Moment(State(game.rules, tuple(held), game.table, 0, game.passes), dealt)

    def _action_to_string(self, player: int, action: int) -> str:
        dealing = "deal " if player == pyspiel.PlayerId.CHANCE else ""
        return f"{dealing}{encoding.CARD_ACTIONS[action]}"

    def __str__(self) -> str:
        return describe_cards(self.game)


class _CardsObserver(Observer):
    """Shows the public part, a player's own hand, or every hand, as OpenSpiel asks."""

    def __init__(self, rules: Rules, kind: Any, params: dict[str, Any] | None) -> None:
        self._public = kind.public_info
        self._recall = kind.perfect_recall
        self._own_hand = kind.private_info != pyspiel.PrivateInfoType.NONE
        self._all_hands = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        super().__init__(self._features(_undealt(rules), 0), params)

    def set_from(self, state: CardsState, player: int) -> None:
        self.fill(self._features(state.game, player))

    def string_from(self, state: CardsState, player: int) -> str:
        game = state.game
        seats = range(game.rules.seats) if self._all_hands else [player] * self._own_hand
        lines = [describe_hand(game, seat) for seat in seats]
        if self._recall and self._own_hand:
            lines.append(f"was dealt {format_hand(sorted(state.dealt_to(player)))}")
        if self._public:
            lines += [describe_table(game), *[describe_history(game)] * self._recall]
        return "\n".join(lines)

    def _features(self, game: State, player: int) -> encoding.Features:
        features = encoding.card_features(game, player)
        hand = features.pop("hand")
        if self._recall:
            features |= encoding.card_history(game, player)
        shown = {"hand": hand} if self._own_hand else {}
        if self._all_hands:
            shown |= encoding.every_hand(game, player)
        return shown | features if self._public else shown


pyspiel.register_game(_TYPE, CardsGame)
