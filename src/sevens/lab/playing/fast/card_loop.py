"""Card matches played without writing and reading an event for every card."""

from collections.abc import Callable, Sequence
from random import Random

from sevens.cards.bots.playing import finish, read_move
from sevens.cards.match import Match
from sevens.cards.rules import Rules
from sevens.cards.state import Bot, State, new_game
from sevens.lab.entrants.kinds import Function
from sevens.lab.entrants.referee import Activity

# The winning seats, and each seat's points if the match is scored.
Outcome = tuple[Sequence[int], Sequence[int] | None]


class CardLoop:
    def __init__(self, rules: Rules, activity: Activity) -> None:
        self._rules = rules
        self._activity = activity

    def player(self, bot: Function, index: int | None) -> Bot:
        """What takes a seat for a bot. Only a user's bot has an `index`."""
        return self._activity.checked(read_move, bot, index)

    def deal(self, key: str) -> Callable[[Sequence[Bot]], Outcome]:
        """A function that plays a match, on the same cards each time that it is called."""
        rules = self._rules
        rng = Random(key)
        starts: list[State] = []

        def play(bots: Sequence[Bot]) -> Outcome:
            match = Match(rules)
            while not match.is_over:
                number = match.next_number
                if number == len(starts):
                    starts.append(new_game(rules, rng, number=number))
                match = match.dealt(finish(starts[number], bots))
            return match.winners, None if rules.scoring == "none" else match.totals

        return play
