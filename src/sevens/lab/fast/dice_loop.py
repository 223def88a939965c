"""Dice games played move by move, without the cost of a State for every roll."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import shake_128
from itertools import count, islice, repeat, tee

from sevens.dice.bots.playing import read_move, turn_limit
from sevens.dice.rules import Outcome, Rules
from sevens.dice.state import ROLL, STOP, View
from sevens.lab.referee import Board, legal
from sevens.lab.wire import Remote

SUPPORTED = ("game", "target", "bust", "gift", "doubles", "seats")
ROLLS_AT_A_TIME = 160

# A roll is a byte: its place in `rules.outcomes`. A turn is rolled in advance to its very end,
# and is the rolls that keep it going and the one that ends it.
Turn = tuple[bytes, bytes]
# A bot, and the tickets to post on the board for its turns.
Player = tuple[Callable[[View], object], Iterator[int]]


class DiceLoop:
    def __init__(self, rules: Rules, board: Board) -> None:
        self._rules, self._cells, self._turn_limit = rules, board.cells, turn_limit(rules)
        outcomes = rules.require_only(SUPPORTED, "A match").outcomes
        self._effects = [(roll.points, roll.next_is_safe, roll.next_is_forced) for roll in outcomes]
        self._wiping = {bytes([at]) for at, roll in enumerate(outcomes) if roll.wipes_bank}
        self._pattern = _turn_pattern(outcomes)
        self._as_roll = bytes(byte % len(outcomes) for byte in range(256))
        # These last few bytes would favour the first rolls, so they are thrown away.
        self._uneven = bytes(range(256 - 256 % len(outcomes), 256))

    def deal(self, key: str) -> Callable[[Sequence[Player]], tuple[list[int], None]]:
        """The n-th turn has the same rolls in every game of a deal, whoever stopped early."""
        replays = iter(tee(self.turns(self.rolls(key)), self._rules.seats))
        return lambda players: (self.winners(players, next(replays)), None)

    def rolls(self, key: str) -> Iterator[bytes]:
        """Fair rolls that depend on `key` alone. A hash starts far sooner than a seeded Random."""
        for batch in count():
            noise = shake_128(f"{key} {batch}".encode()).digest(ROLLS_AT_A_TIME)
            yield noise.translate(self._as_roll, self._uneven)

    def turns(self, batches: Iterable[bytes]) -> Iterator[Turn]:
        unfinished = b""
        for rolls in batches:
            turns: list[Turn] = self._pattern.findall(unfinished + rolls)
            unfinished = b""
            while turns and not turns[-1][1]:
                unfinished += turns.pop()[0]
            yield from turns

    def winners(self, players: Sequence[Player], turns: Iterable[Turn]) -> list[int]:
        """The seat that wins, or none at the turn limit. It is one loop, as calls cost the most."""
        rules, effects, cells, ticket = self._rules, self._effects, self._cells, Board.TICKET
        seats, target, bust, gift = rules.seats, rules.target, rules.bust, rules.gift_points
        scores, new, seat = [0] * seats, tuple.__new__, 0
        for rolls, last in islice(turns, self._turn_limit):
            bot, tickets = players[seat]
            cells[ticket] = next(tickets)
            shown, score, turn_score = tuple(scores), scores[seat], 0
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
                    score, given = score + turn_score, 0
                    break
            else:
                score = (0 if last in self._wiping else score) + (0 if bust else turn_score)
                given = gift
            if score >= target:
                return [seat]
            scores[seat], seat = score, (seat + 1) % seats
            if given:
                scores[seat] += given
                if scores[seat] >= target:
                    return [seat]
        return []

    def _asked_once(
        self, bot: Remote, before: tuple[object, ...], rolls: bytes
    ) -> Callable[[View], object]:
        """Its answers for a whole turn, as a message costs far more than an answer."""
        views, turn_score = [], 0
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
