"""PettingZoo AEC environments for both games, under any rule set."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from operator import index
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from sevens import cards, dice
from sevens.adapters import encoding
from sevens.adapters.deals import Deals
from sevens.adapters.describe import describe_cards, describe_dice
from sevens.extras import needs_extra
from sevens.game.checks import require_choice, require_whole
from sevens.game.options import require_rules

with needs_extra("pettingzoo", "pettingzoo", "gymnasium"):
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

__all__ = ["cards_env", "dice_env"]

StateT = TypeVar("StateT", dice.State, cards.State)
RENDER_MODES = ("ansi", "human")


def dice_env(
    rules: dice.Rules | None = None, *, horizon: int | None = None, render_mode: str | None = None
) -> AECEnv:
    """One dice game an episode: action 0 rolls and 1 stops. It is cut off after `horizon` moves."""
    return OrderEnforcingWrapper(_DiceEnv(require_rules(rules, dice.Rules), horizon, render_mode))


def cards_env(rules: cards.Rules | None = None, *, render_mode: str | None = None) -> AECEnv:
    """One card match an episode: actions 0 to 51 are `Card.index`, and 52 passes."""
    return OrderEnforcingWrapper(_CardsEnv(require_rules(rules, cards.Rules), render_mode))


class _Env(AECEnv, ABC, Generic[StateT]):  # type: ignore[misc]
    """The turn-taking that both games share. `game` is the engine's state."""

    moves: ClassVar[tuple[Any, ...]]
    features: Callable[[StateT, int], encoding.Features]
    describe: Callable[[StateT], str]

    def __init__(self, name: str, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {"name": name, "render_modes": [*RENDER_MODES], "is_parallelizable": False}
        self.render_mode = render_mode and require_choice("render_mode", render_mode, RENDER_MODES)
        self._rng = Random()
        self.game: StateT = self._new_episode()
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.rules.seats)]
        shape = encoding.flattened(self.features(self.game, 0)).shape
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
            )
            for agent in self.possible_agents
        }

    @abstractmethod
    def _new_episode(self) -> StateT: ...

    @abstractmethod
    def _advance(self, move: Any) -> list[float]:
        """Plays the move, and returns each seat's reward for it."""

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(index(seed))
        self.game = self._new_episode()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_over()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self.possible_agents.index(agent)
        legal = self.game.legal_moves() if seat == self.game.mover else ()
        return {
            "observation": encoding.flattened(self.features(self.game, seat)),
            "action_mask": encoding.mask(self.moves, legal),
        }

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        rewards = self._advance(encoding.chosen(self.moves, action))
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, self.game.is_over)
        self._hand_over()

    def render(self) -> str | None:
        if self.render_mode != "human":
            return self.describe(self.game)
        print(self.describe(self.game))
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _hand_over(self) -> None:
        self.agent_selection = self.possible_agents[self.game.mover]
        if self.render_mode == "human":
            self.render()


class _DiceEnv(_Env[dice.State]):
    moves = encoding.DICE_ACTIONS
    features = staticmethod(encoding.dice_features)
    describe = staticmethod(describe_dice)

    def __init__(self, rules: dice.Rules, horizon: int | None, render_mode: str | None) -> None:
        self.rules = rules
        if horizon is None:
            horizon = encoding.default_horizon(rules)
        self.horizon = require_whole("The horizon", horizon, 1, encoding.MAX_HORIZON)
        super().__init__("sevens_dice_v0", render_mode)

    def _new_episode(self) -> dice.State:
        self._moves_made = 0
        return dice.new_game(self.rules)

    def _advance(self, move: dice.Move) -> list[float]:
        self.game = self.game.play(move, self._rng)
        self._moves_made += 1
        if self._moves_made == self.horizon and not self.game.is_over:
            self.truncations = dict.fromkeys(self.agents, True)
        return encoding.dice_rewards(self.game)


class _CardsEnv(_Env[cards.State]):
    moves = encoding.CARD_ACTIONS
    features = staticmethod(encoding.card_features)
    describe = staticmethod(describe_cards)

    def __init__(self, rules: cards.Rules, render_mode: str | None) -> None:
        self.rules = rules
        super().__init__("sevens_cards_v0", render_mode)

    def _new_episode(self) -> cards.State:
        self._deals = Deals(self.rules, self._rng)
        return self._deals.fresh()

    def _advance(self, move: cards.Move) -> list[float]:
        played = self.game.play(move)
        self.game = self._deals.after(played)
        return encoding.card_rewards(played)
