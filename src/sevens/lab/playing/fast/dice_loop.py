"""Dice games played move by move, without the cost of a State for every roll."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import shake_128
from itertools import count, islice, repeat, tee

from sevens.dice.bots.playing import read_move, turn_limit
from sevens.dice.rules import Outcome, Rules
from sevens.dice.state import ROLL, STOP, View
from sevens.lab.entrants.referee import Activity, legal
from sevens.lab.playing.wire import Remote

SUPPORTED = ("game", "target", "bust", "gift", "doubles", "seats")
ROLLS_AT_A_TIME = 160

# A roll is a byte: its place in `rules.outcomes`. A turn is rolled in advance to its very end,
# and is the rolls that keep it going and the one that ends it.
Turn = tuple[bytes, bytes]
# A bot, and the tickets to post on the activity for its turns.
Player = tuple[Callable[[View], object], Iterator[int]]


class DiceLoop:
    def __init__(self, rules: Rules, activity: Activity) -> None:
        self._rules = rules
        self._cells = activity.cells
        self._tickets = activity.tickets
        self._turn_limit = turn_limit(rules)
        outcomes = rules.require_only(SUPPORTED, "A match").outcomes
        self._effects = [(roll.points, roll.next_is_safe, roll.next_is_forced) for roll in outcomes]
        self._wiping = {bytes([at]) for at, roll in enumerate(outcomes) if roll.wipes_bank}
        self._pattern = _turn_pattern(outcomes)
        self._as_roll = bytes(byte % len(outcomes) for byte in range(256))
        # These last few bytes would favour the first rolls, so they are thrown away.
        self._uneven = bytes(range(256 - 256 % len(outcomes), 256))

    def player(self, bot: Callable[[View], object], index: int | None) -> Player:
        """What takes a seat for a bot. Only a user's bot has an `index`."""
        return bot, repeat(0) if index is None else self._tickets[index]

    def deal(self, key: str) -> Callable[[Sequence[Player]], tuple[list[int], None]]:
        """A function that plays one game of the deal that `key` names.

        The n-th turn has the same rolls in every game of a deal, whoever stopped early.
        """
        replays = iter(tee(self.turns(self.rolls(key)), self._rules.seats))
        return lambda players: (self.winners(players, next(replays)), None)

    def rolls(self, key: str) -> Iterator[bytes]:
        """Fair rolls that depend on `key` alone. A hash starts far sooner than a seeded Random."""
        for number in count():
            noise = shake_128(f"{key} {number}".encode()).digest(ROLLS_AT_A_TIME)
            yield noise.translate(self._as_roll, self._uneven)

    def turns(self, supplies: Iterable[bytes]) -> Iterator[Turn]:
        unfinished = b""
        for rolls in supplies:
            turns: list[Turn] = self._pattern.findall(unfinished + rolls)
            unfinished = b""
            while turns and not turns[-1][1]:
                unfinished += turns.pop()[0]
            yield from turns

    def winners(self, players: Sequence[Player], turns: Iterable[Turn]) -> list[int]:
        """The seat that wins, or none at the turn limit. It is one loop, as calls cost the most."""
        rules = self._rules
        effects = self._effects
        cells = self._cells
        ticket = Activity.TICKET
        seats = rules.seats
        target = rules.target
        bust = rules.bust
        gift = rules.gift_points
        scores = [0] * seats
        new = tuple.__new__
        seat = 0
        for rolls, last in islice(turns, self._turn_limit):
            bot, tickets = players[seat]
            cells[ticket] = next(tickets)
            shown = tuple(scores)
            score = scores[seat]
            turn_score = 0
            rival = scores[1 - seat] if seats == 2 else max(shown[:seat] + shown[seat + 1 :])
            if type(bot) is Remote:
                bot = self._asked_once(bot, (seat, shown, score, rival), rolls)
            for roll in rolls:
                points, safe, forced = effects[roll]
                turn_score += points
                if forced:
                    continue
                view = new(View, (rules, seat, shown, score, rival, turn_score, safe))
                answer = bot(view)
                if answer is ROLL or (type(answer) is str and answer == "roll"):
                    continue
                if answer is STOP or legal(read_move, answer, view) is STOP:
                    score = score + turn_score
                    given = 0
                    break
            else:
                score = (0 if last in self._wiping else score) + (0 if bust else turn_score)
                given = gift
            if score >= target:
                return [seat]
            scores[seat] = score
            seat = (seat + 1) % seats
            if given:
                scores[seat] += given
                if scores[seat] >= target:
                    return [seat]
        return []

    def _asked_once(
        self, bot: Remote, before: tuple[object, ...], rolls: bytes
    ) -> Callable[[View], object]:
        """Asks another process about a whole turn in one message, as messages are slow."""
        views = []
        turn_score = 0
        for roll in rolls:
            points, safe, forced = self._effects[roll]
            turn_score += points
            if not forced:
                views.append((*before, turn_score, safe))
        answers = repeat(ROLL, bot.ask(views) if views else 0)
        return lambda view: next(answers, STOP)


def _turn_pattern(outcomes: Sequence[Outcome]) -> re.Pattern[bytes]:
    """Matches a turn. One that runs past the rolls in hand has nothing for its last roll."""
    ending = re.escape(bytes(at for at, roll in enumerate(outcomes) if roll.ends_turn))
    safe = re.escape(bytes(at for at, roll in enumerate(outcomes) if roll.next_is_safe))
    forgiven = b"(?:(?<=[%b])[%b][^%b]*)*" % (safe, ending, ending) if safe else b""
    return re.compile(rb"([^%b]*%b)([%b]|\Z)" % (ending, forgiven, ending))
