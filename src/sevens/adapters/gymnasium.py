"""Gymnasium environments for both games: one agent, with bots in the other seats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from sevens import cards, dice
from sevens.adapters import encoding
from sevens.adapters.deals import Deals
from sevens.cards.bots import playing as card_bots
from sevens.dice.bots import playing as dice_bots
from sevens.extras import needs_extra
from sevens.game import IllegalMoveError, RulesError
from sevens.game.checks import require_choice, require_whole
from sevens.game.options import require_rules, rules_for

with needs_extra("gymnasium", "gymnasium"):
    import gymnasium
    from gymnasium import spaces

__all__ = ["cards_env", "dice_env"]

StateT = TypeVar("StateT", dice.State, cards.State)
Opponent = str | Callable[[Any], object]
Opponents = Opponent | Sequence[Opponent]
Observation = NDArray[np.float32]
Env = gymnasium.Env[Observation, Any]
RENDER_MODES = ("ansi", "human")


def dice_env(
    rules: dice.Rules | None = None,
    opponents: Opponents = "house",
    *,
    seat: int | None = None,
    render_mode: str | None = None,
) -> Env:
    """One dice game an episode: action 0 rolls and 1 stops."""
    given = {"rules": rules, "opponents": opponents, "seat": seat}
    return gymnasium.make("sevens/Dice-v0", render_mode=render_mode, **given).unwrapped  # type: ignore[arg-type]


def cards_env(
    rules: cards.Rules | None = None,
    opponents: Opponents = "house",
    *,
    seat: int | None = None,
    render_mode: str | None = None,
) -> Env:
    """One card match an episode: actions 0 to 51 are `Card.index`, and 52 passes."""
    given = {"rules": rules, "opponents": opponents, "seat": seat}
    return gymnasium.make("sevens/Cards-v0", render_mode=render_mode, **given).unwrapped  # type: ignore[arg-type]


class _Env(Env, ABC, Generic[StateT]):
    """Asks the agent when a match would ask a bot. `game` is the engine's state.

    Gymnasium has no empty episode, so a game that ends before the agent is asked takes one step,
    which ignores the action and pays the result.
    """

    metadata = {"render_modes": [*RENDER_MODES], "render_fps": 2}  # noqa: RUF012
    kind: Any  # the game's package
    moves: tuple[Any, ...]
    features: Callable[[StateT, int], encoding.Features]
    read_move: Callable[[object, Any], Any]
    forced: object  # nobody is asked when this is the only move

    def __init__(
        self,
        rules: object = None,
        opponents: Opponents = "house",
        seat: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.rules = require_rules(rules, self.kind.Rules)
        is_list = isinstance(opponents, Sequence) and not isinstance(opponents, str)
        rivals: Any = opponents if is_list else [opponents] * (self.rules.seats - 1)
        if self.rules.seats not in (2, len(rivals) + 1) or not rivals:
            raise RulesError(
                f"Give one opponent for all the other seats, or a list of {self.rules.seats - 1}."
            )
        self.rules = rules_for(["the agent", *rivals], self.rules, self.kind.Rules)
        last = self.rules.seats - 1
        self._fixed_seat = None if seat is None else require_whole("The seat", seat, 0, last)
        self._opponents = tuple(rivals)
        self.render_mode = render_mode and require_choice("render_mode", render_mode, RENDER_MODES)
        self._rng = Random()
        self._running = False
        self._begin()
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Box(0, 1, self._observation().shape, np.float32)

    @abstractmethod
    def _new_episode(self) -> StateT: ...

    @abstractmethod
    def _play(self, move: Any) -> float:
        """Plays anyone's move, and returns the agent's reward for it."""

    @abstractmethod
    def _forfeit(self) -> float:
        """A reward that no legal play could be worse than."""

    def _is_cut_off(self) -> bool:
        return False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._rng = Random(int(self.np_random.integers(2**63)))
        self._begin()
        self._owed = self._play_on()
        self._running = True
        return self._observation(), self._handed_over()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._running:
            raise gymnasium.error.ResetNeeded("Call reset to begin an episode.")
        move = encoding.chosen(self.moves, action)
        reward = self._owed
        self._owed = 0.0
        try:
            if not self._has_ended():
                reward += self._play(move)
        except IllegalMoveError as error:
            self._running = False
            info = self._handed_over() | {"illegal": str(error)}
            return self._observation(), reward + self._forfeit(), True, False, info
        reward += self._play_on()
        self._running = not self._has_ended()
        terminated = self.game.is_over
        truncated = self._is_cut_off() and not terminated
        return self._observation(), reward, terminated, truncated, self._handed_over()

    def action_masks(self) -> NDArray[np.int8]:
        """The legal actions, under the name that libraries for masked learning look for."""
        if not self._running:
            return encoding.mask(self.moves, ())
        # A masked learner needs some action to take, even in a game that is already over.
        return encoding.mask(self.moves, self.game.legal_moves() or (self.forced,))

    def render(self) -> Any:
        if self.render_mode != "human":
            return str(self.game) if self.render_mode else None
        print(self.game)
        return None

    def _begin(self) -> None:
        rng = self._rng
        seats = self.rules.seats
        self.seat = rng.randrange(seats) if self._fixed_seat is None else self._fixed_seat
        self._bots = {
            (self.seat + place) % seats: (
                self.kind.bot(bot, Random(rng.random())) if isinstance(bot, str) else bot
            )
            for place, bot in enumerate(self._opponents, 1)
        }
        self.game: StateT = self._new_episode()

    def _has_ended(self) -> bool:
        return self.game.is_over or self._is_cut_off()

    def _play_on(self) -> float:
        """Plays until the agent has a choice or the game ends, and returns the agent's reward."""
        reward = 0.0
        while not self._has_ended():
            if self.game.legal_moves() == (self.forced,):
                reward += self._play(self.forced)
            elif self.game.mover == self.seat:
                break
            else:
                view = self.game.view()
                reward += self._play(self.read_move(self._bots[view.seat](view), view))
        return reward

    def _observation(self) -> Observation:
        return encoding.flattened(self.features(self.game, self.seat))

    def _handed_over(self) -> dict[str, Any]:
        if self.render_mode == "human":
            self.render()
        return {"action_mask": self.action_masks()}


class _DiceEnv(_Env[dice.State]):
    kind = dice
    moves = encoding.DICE_ACTIONS
    forced = dice.ROLL
    features = staticmethod(encoding.dice_features)
    read_move = staticmethod(dice_bots.read_move)

    def _new_episode(self) -> dice.State:
        self._moves_left = encoding.default_horizon(self.rules)
        return dice.new_game(self.rules)

    def _play(self, move: dice.Move) -> float:
        self.game = self.game.play(move, self._rng)
        self._moves_left -= 1
        return encoding.dice_rewards(self.game)[self.seat]

    def _forfeit(self) -> float:
        return -1.0

    def _is_cut_off(self) -> bool:
        return self._moves_left <= 0


class _CardsEnv(_Env[cards.State]):
    kind = cards
    moves = encoding.CARD_ACTIONS
    forced = cards.PASS
    features = staticmethod(encoding.card_features)
    read_move = staticmethod(card_bots.read_move)

    def _new_episode(self) -> cards.State:
        self._deals = Deals(self.rules, self._rng)
        return self._deals.fresh()

    def _play(self, move: cards.Move) -> float:
        played = self.game.play(move)
        self.game = self._deals.after(played)
        return encoding.card_rewards(played)[self.seat]

    def _forfeit(self) -> float:
        return -float(self._deals.most_at_stake())


gymnasium.register("sevens/Dice-v0", f"{__name__}:_DiceEnv")
gymnasium.register("sevens/Cards-v0", f"{__name__}:_CardsEnv")
