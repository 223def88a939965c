"""What the two OpenSpiel games have in common."""

from typing import Any, Self

import numpy as np
import pyspiel  # type: ignore[import-not-found]

from sevens.adapters.encoding import Features, flattened
from sevens.game import SevensError
from sevens.game.options import RuleSet, RulesT, in_force, read_rules


class Immutable:
    """OpenSpiel clones a state by deep copy, which would be nearly all of a search's time."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Game(pyspiel.Game):  # type: ignore[misc]
    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling restores the C++ half only, which would lose the rules.
        return type(self), (self.get_parameters(),)

    @staticmethod
    def rules_from(kind: type[RulesT], params: dict[str, Any]) -> RulesT:
        given = {name: params[name] for name in kind.options() if params.get(name, "") != ""}
        return read_rules(kind, given, params["players"])


class Observer:
    """OpenSpiel's observer protocol: one flat tensor, and named views of its parts."""

    def __init__(self, features: Features, params: dict[str, Any] | None) -> None:
        if params:
            raise SevensError(f"This observer takes no parameters, but was given {params}.")
        self.tensor = np.zeros_like(flattened(features))
        self.dict: Features = {}
        start = 0
        for name, values in features.items():
            self.dict[name] = self.tensor[start : start + values.size].reshape(values.shape)
            start += values.size

    def fill(self, features: Features) -> None:
        for name, part in self.dict.items():
            part[...] = features[name]


def parameters(rules: RuleSet) -> dict[str, Any]:
    """Every rule as OpenSpiel names it. One of its games is one deal."""
    named = {name: value for name, value in in_force(rules).items() if name != "deals"}
    return {"players": named.pop("seats"), **named}


def game_type(
    short_name: str, long_name: str, rules: RuleSet, *, hidden: bool, **more: Any
) -> pyspiel.GameType:
    kind = pyspiel.GameType
    seats = rules.options()["seats"].span or ()
    return kind(
        short_name=short_name,
        long_name=long_name,
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            kind.Information.IMPERFECT_INFORMATION
            if hidden
            else kind.Information.PERFECT_INFORMATION
        ),
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        min_num_players=min(seats),
        max_num_players=max(seats),
        provides_information_state_string=True,
        provides_information_state_tensor=hidden,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=more,
    )
