"""One deal, played move by move as often as the seats are turned."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import cycle, islice, tee
from random import Random

from sevens import cards, dice
from sevens.cards.playing import play_out
from sevens.cards.scoring import leaders
from sevens.dice.playing import turn_limit
from sevens.dice.rules import Outcome

# The winning seats (none in a draw), and each seat's points if the game is scored.
Ending = tuple[Sequence[int], Sequence[int] | None]
# A turn rolled to its end: the turn score and `safe` at each chance to stop, the last turn score,
# and whether the roll that ends it wipes the bank.
Turn = tuple[list[tuple[int, bool]], int, bool]


def card_deal(rules: cards.Rules, rng: Random) -> Callable[[Sequence[cards.Bot]], Ending]:
    starts = [cards.new_game(rules, rng, number=number) for number in range(rules.deals)]

    def play(bots: Sequence[cards.Bot]) -> Ending:
        sheet = [cards.scores(play_out(start, bots)) for start in starts]
        totals = [sum(column) for column in zip(*sheet, strict=True)]
        return leaders(rules, totals), None if rules.scoring == "none" else totals

    return play


def dice_deal(rules: dice.Rules, rng: Random) -> Callable[[Sequence[dice.Bot]], Ending]:
    """The n-th turn has the same rolls in every game of the deal, whoever stopped early."""
    (turns,) = tee(turns_from(_rolls(rules, rng)), 1)
    return lambda bots: (dice_winner(rules, bots, copy(turns)), None)


def _rolls(rules: dice.Rules, rng: Random) -> Iterator[Outcome]:
    outcomes = rules.outcomes
    while True:
        yield from rng.choices(outcomes, k=32)


def turns_from(rolls: Iterator[Outcome]) -> Iterator[Turn]:
    choices: list[tuple[int, bool]] = []
    turn_score, safe = 0, False
    for roll in rolls:
        if roll.ends_turn and not safe:
            yield choices, turn_score, roll.wipes_bank
            choices, turn_score = [], 0
            continue
        turn_score += roll.points
        safe = roll.next_is_safe
        if not roll.next_is_forced:
            choices.append((turn_score, safe))


def dice_winner(rules: dice.Rules, bots: Sequence[dice.Bot], turns: Iterator[Turn]) -> list[int]:
    """The engine's game without a State for every roll, which is several times as fast."""
    seats, target, bust, gift = rules.seats, rules.target, rules.bust, rules.gift_points
    scores, stop, view, new = [0] * seats, dice.STOP, dice.View, tuple.__new__
    limited = islice(turns, turn_limit(rules))
    for seat, (choices, rolled, wiped) in zip(cycle(range(seats)), limited):
        bot, score, shown = bots[seat], scores[seat], tuple(scores)
        rival = scores[1 - seat] if seats == 2 else max(shown[:seat] + shown[seat + 1 :])
        for turn_score, safe in choices:
            if bot(new(view, (rules, seat, shown, score, rival, turn_score, safe))) is stop:
                score, given = score + turn_score, 0
                break
        else:
            score, given = (0 if wiped else score) + (0 if bust else rolled), gift
        if score >= target:
            return [seat]
        scores[seat] = score
        if given:
            following = (seat + 1) % seats
            scores[following] += given
            if scores[following] >= target:
                return [following]
    return []
