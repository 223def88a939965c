"""The quick ways of playing are held to the plain `Game`, and to the exact result."""

from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import chain, repeat
from math import sqrt
from random import Random

import numpy as np
import pytest

from sevens import cards, dice, lab
from sevens.game import SevensError
from sevens.games import game_of
from sevens.lab.entrants.kinds import BuiltIn
from sevens.lab.entrants.referee import Activity
from sevens.lab.planning import plan
from sevens.lab.playing.fast.card_loop import CardLoop
from sevens.lab.playing.fast.dice_loop import DiceLoop
from sevens.lab.playing.fast.turn_draws import POINTS_SHIFT, TurnDraws
from sevens.lab.playing.plain import play_events
from tests.dice.unlisted import UNLISTED

RULE_SETS = dice.Rules.every(target=30)
# So many comparisons need a wider margin than 95%, or one of them would fail by chance.
SIGMAS = 4


def noting(seen):
    def bot(view):
        seen.append(view)
        return dice.STOP if (view.turn_score + view.best_rival + view.safe) % 4 == 0 else dice.ROLL

    return bot


def through_the_game(rules, key, bots):
    game = game_of(rules)
    return reduce(game.after, play_events(rules, key, bots), game.start(rules, 0))


def through_the_engine(rules, bot, rolls):
    """After a stop, the rest of that turn's rolls are thrown away, as they are in a match."""
    faces = (rules.outcomes[roll].faces for roll in rolls)
    state = dice.new_game(rules)
    while not state.is_over:
        if dice.STOP not in state.legal_moves() or bot(state.view()) == dice.ROLL:
            state = state.roll(*next(faces))
            continue
        unplayed, state = state, state.stop()
        while unplayed.turn_score:
            unplayed = unplayed.roll(*next(faces))
    return state.winner


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
@pytest.mark.parametrize("seats", [2, 5])
def test_move_by_move_shows_a_bot_what_the_engine_would_and_ends_alike(rules, seats):
    rules = replace(rules, seats=seats)
    loop = DiceLoop(rules, Activity())
    for key in map(str, range(15)):
        fast, slow = [], []
        # One roll at a time, so that turns have to be joined across batches.
        turns = loop.turns(bytes([roll]) for roll in chain.from_iterable(loop.rolls(key)))
        winners = loop.winners([(noting(fast), repeat(0))] * seats, turns)
        assert winners == [through_the_game(rules, key, [noting(slow)] * seats).winner]
        rolls = chain.from_iterable(loop.rolls(key))
        assert winners == [through_the_engine(rules, noting([]), rolls)]
        assert loop.deal(key)([(noting([]), repeat(0))] * seats)[0] == winners
        assert fast == slow


@pytest.mark.parametrize(
    "rules",
    [
        cards.Rules(),
        cards.Rules(preset="shichinarabe", seats=4),
        cards.Rules(preset="fan-tan", seats=3, deals=4),
        cards.Rules(scoring="pips", seats=5, deals=3, eight_waits=True),
    ],
    ids=str,
)
def test_the_card_loop_ends_a_match_as_the_game_does(rules):
    def bots(seed):
        return [cards.bot("random", Random(seed))] * rules.seats

    for key in "abc":
        play = CardLoop(rules, Activity()).deal(key)
        for seed in range(2):
            match = through_the_game(rules, key, bots(seed))
            points = None if rules.scoring == "none" else match.totals
            assert match.is_over
            assert play(bots(seed)) == (match.winners, points)


def test_a_game_that_nobody_can_finish_is_drawn_both_ways():
    rules = dice.Rules(bust=True)
    never_stop = [lambda view: dice.ROLL] * 2
    loop = DiceLoop(rules, Activity())
    assert loop.deal("key")([loop.player(bot, None) for bot in never_stop]) == ([], None)
    assert not through_the_game(rules, "key", never_stop).is_over


@pytest.mark.parametrize("rules", [dice.Rules(), dice.Rules(game="pig")], ids=str)
def test_every_roll_is_as_likely_as_any_other(rules):
    batches = DiceLoop(rules, Activity()).rolls("fair")
    counts = Counter(b"".join(next(batches) for _ in range(4000)))
    expected = counts.total() / len(rules.outcomes)
    assert sorted(counts) == list(range(len(rules.outcomes)))
    assert max(abs(seen - expected) for seen in counts.values()) < SIGMAS * sqrt(expected)


@pytest.mark.parametrize("rules", [rules for rules in RULE_SETS if not rules.gift], ids=str)
def test_a_turn_drawn_in_one_step_has_the_exact_odds(rules):
    draws = np.arange(2**15, 2**32, 2**16, dtype=np.uint32)
    scores = np.zeros(len(draws), dtype=np.int16)
    banked = TurnDraws(rules, "hold-at-15").endings(scores, scores, draws) >> POINTS_SHIFT
    expected = np.zeros(rules.target + 1)
    for points, chance in dice.hold_at(rules, 15).distribution.items():
        expected[min(points, rules.target)] += chance
    shares = np.bincount(banked, minlength=len(expected)) / len(draws)
    assert shares == pytest.approx(expected, abs=2**-15)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
@pytest.mark.parametrize("bots", [("perfect", "random"), ("house", "strong")], ids=" v ".join)
def test_a_long_match_agrees_with_the_exact_result(rules, bots):
    exact = lab.match(bots, rules, exact=True)
    played = lab.match(bots, rules, games=60_000, seed=1, workers=1)
    low, high = played.intervals[0]
    assert abs(played.wins[0] - exact.wins[0]) < (high - low) / 2 * SIGMAS / 1.96


@pytest.mark.parametrize(
    "rules",
    [dice.Rules(target=50, bust=True, gift=True), dice.Rules(game="two-dice-pig", target=30)],
    ids=str,
)
def test_the_two_paths_agree_at_a_larger_table(rules):
    names = ["house", "strong", "easy", "rule-of-thumb"]
    arrays = lab.match(names, rules, games=100_000, seed=1, workers=1)
    moves = lab.match(list(map(dice.bot, names)), rules, games=4000, seed=1, isolate=False)
    for share, seen, (low, high) in zip(arrays.wins, moves.wins, moves.intervals, strict=True):
        assert abs(share - seen) < (high - low) / 2 * SIGMAS / 1.96


def test_the_arrays_step_aside_for_a_rule_that_they_have_not_listed():
    def method(rules):
        (open_match,) = plan([[BuiltIn("house", "house")] * 2], rules, 10_000, 1, False, 5)
        return open_match.whole.method

    assert (method(UNLISTED), method(replace(UNLISTED, tax=False))) == ("moves", "arrays")


@pytest.mark.parametrize("how", [{"games": 10}, {"games": 10_000}, {"exact": True}], ids=str)
def test_no_match_is_played_as_if_an_unlisted_rule_were_off(how):
    with pytest.raises(SevensError, match="cannot play by the rule 'tax'"):
        lab.match(["house", "house"], UNLISTED, workers=1, **how)


def test_the_interval_holds_the_exact_share_95_times_in_100():
    rules, bots = dice.Rules(bust=True, target=20), ["hold-at-8", "hold-at-16"]
    exact = lab.match(bots, rules, exact=True).wins[0]
    intervals = [lab.match(bots, rules, games=2000, seed=seed).intervals[0] for seed in range(400)]
    assert 0.92 < np.mean([low <= exact <= high for low, high in intervals]) < 0.985
