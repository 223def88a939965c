"""The deals of one card episode, which is a whole match."""

from random import Random

from sevens import cards
from sevens.adapters.encoding import largest_card_reward
from sevens.cards.match import Match


class Deals:
    """Deals again after each finished deal, until the match is over."""

    def __init__(self, rules: cards.Rules, rng: Random) -> None:
        self._finished = Match(rules)
        self._rng = rng

    def fresh(self) -> cards.State:
        return cards.new_game(self._finished.rules, self._rng, number=self._finished.next_number)

    def after(self, state: cards.State) -> cards.State:
        """The state to play on from: the next deal, if this one is over and the match is not."""
        if not state.is_over:
            return state
        self._finished = self._finished.dealt(state)
        return state if self._finished.is_over else self.fresh()

    def most_at_stake(self) -> float:
        """A bound on what a seat can lose in the rest of the match."""
        rules = self._finished.rules
        if rules.to_score:
            return rules.to_score + largest_card_reward(rules)
        return (rules.deals - len(self._finished.deals)) * largest_card_reward(rules)
