"""The dice games in OpenSpiel, with each throw as a chance node."""

from dataclasses import dataclass
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from open_spiel.python import observation  # type: ignore[import-untyped]

from sevens.adapters import encoding
from sevens.adapters.describe import describe_dice
from sevens.adapters.openspiel.shared import Game, Immutable, Observer, game_type, parameters
from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, State, new_game
from sevens.game.checks import require_whole
from sevens.game.options import require_rules

_DEFAULTS = parameters(Rules()) | {"horizon": 0}
_TYPE = game_type("sevens_dice", "Sevens Out", Rules(), hidden=False, **_DEFAULTS)


def dice_game(rules: Rules | None = None, *, horizon: int | None = None) -> pyspiel.Game:
    """Action 0 rolls and 1 stops. After `horizon` moves the game is drawn."""
    return DiceGame(parameters(require_rules(rules, Rules)) | {"horizon": horizon or 0})


class DiceGame(Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        self.rules = self.rules_from(Rules, params)
        horizon = params["horizon"] or encoding.default_horizon(self.rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(encoding.DICE_ACTIONS),
            max_chance_outcomes=len(self.rules.outcomes),
            num_players=self.rules.seats,
            min_utility=-1 / (self.rules.seats - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=require_whole("The horizon", horizon, 1, encoding.MAX_HORIZON),
        )
        super().__init__(_TYPE, info, params)

    def new_initial_state(self) -> "DiceState":
        return DiceState(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length())

    def make_py_observer(
        self, iig_obs_type: Any = None, params: dict[str, Any] | None = None
    ) -> Any:
        if iig_obs_type and (iig_obs_type.perfect_recall or not iig_obs_type.public_info):
            return observation.IIGObserverForPublicInfoGame(iig_obs_type, params)
        return _DiceObserver(encoding.dice_features(new_game(self.rules), 0), params)


@dataclass(frozen=True)
class _Moment(Immutable):
    game: State
    moves_left: int
    rolling: bool = False


class DiceState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: DiceGame) -> None:
        super().__init__(game)
        self._now = _Moment(new_game(game.rules), game.max_game_length())

    @property
    def game(self) -> State:
        """The engine's state, to hand to a Sevens bot or solver."""
        return self._now.game

    def current_player(self) -> Any:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self._now.rolling else self.game.mover

    def is_terminal(self) -> bool:
        return self.game.is_over or not self._now.moves_left

    def returns(self) -> list[float]:
        return encoding.dice_rewards(self.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        throws = len(self.game.rules.outcomes)
        return [(throw, 1 / throws) for throw in range(throws)]

    def _legal_actions(self, player: int) -> list[int]:
        return [encoding.dice_action(move) for move in self.game.legal_moves()]

    def _apply_action(self, action: int) -> None:
        game = self.game
        moves_left = self._now.moves_left
        if self._now.rolling:
            faces = encoding.chosen(game.rules.outcomes, action).faces
            self._now = _Moment(game.roll(*faces), moves_left - 1)
        elif encoding.chosen(encoding.DICE_ACTIONS, action) == ROLL:
            self._now = _Moment(game, moves_left, rolling=True)
        else:
            self._now = _Moment(game.stop(), moves_left - 1)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return "-".join(map(str, self.game.rules.outcomes[action].faces))
        return encoding.DICE_ACTIONS[action].value

    def __str__(self) -> str:
        return describe_dice(self.game) + (", rolling" if self._now.rolling else "")


class _DiceObserver(Observer):
    def set_from(self, state: DiceState, player: int) -> None:
        self.fill(encoding.dice_features(state.game, player))

    def string_from(self, state: DiceState, player: int) -> str:
        return str(state)


pyspiel.register_game(_TYPE, DiceGame)
