from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pytest

from sevens.dice import solve
from sevens.dice.bots import roster as bots
from sevens.dice.bots.duel import best_reply, exact_wins
from sevens.dice.bots.policy import policy
from sevens.dice.bots.stepped_duel import SteppedDuel
from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, State, new_game
from sevens.game import IllegalMoveError, RulesError, SevensError
from tests.dice.unlisted import UNLISTED

BUST, PIG = Rules(bust=True), Rules(game="pig")


def fickle(view):
    """Has gaps in its stops, minds its seat and safety, and rolls on past the target."""
    total = view.turn_score + view.scores[0] + view.safe
    return STOP if view.turn_score > 14 or total % 3 == view.seat else ROLL


class Moment(NamedTuple):
    """A state without its rules, which is far quicker to look up."""

    scores: tuple
    mover: int
    turn_score: int
    safe: bool
    must_roll: bool
    winner: int | None


def moment_of(state):
    # Nobody here tells turn scores over 15 apart.
    turn_score = min(state.turn_score, 15)
    return Moment(state.scores, state.mover, turn_score, state.safe, state.must_roll, state.winner)


@lru_cache(1)
def after_a_roll(rules):
    """A function that counts the rolls which lead from one moment to each other."""

    @cache
    def onward(moment):
        state = State(rules, *moment)
        return Counter(moment_of(state.roll(*outcome.faces)) for outcome in rules.outcomes)

    return onward


def played_out(rules, stop_chances):
    """Seat 0's win chance, by value iteration over the engine's own states."""
    states = [new_game(rules)]
    numbers = {moment_of(states[0]): 0}
    links = []
    rolled = after_a_roll(rules)
    for number, state in enumerate(states):
        if state.is_over:
            links.append((number, number, 1))
            continue
        stop = stop_chances[state.mover](state.view()) if STOP in state.legal_moves() else 0
        onward = [(moment_of(state.stop()), stop)] if stop else []
        if stop < 1:
            each_roll = (1 - stop) / len(rules.outcomes)
            counts = rolled(moment_of(state))
            onward += [(after, times * each_roll) for after, times in counts.items()]
        for after, chance in onward:
            if after not in numbers:
                numbers[after] = len(states)
                states.append(State(rules, *after))
            links.append((number, numbers[after], chance))
    sources, targets, chances = map(np.array, zip(*links, strict=True))
    values = np.array([float(state.winner == 0) for state in states])
    for _ in range(400):
        values = np.bincount(sources, chances * values[targets])
    return values[0]


@pytest.mark.parametrize("rules", Rules.every(target=10), ids=str)
def test_a_duel_agrees_with_playing_out_every_state(rules):
    def surely(view):
        return fickle(view) == STOP

    assert exact_wins(rules, fickle, "random") == pytest.approx(
        played_out(rules, [surely, lambda view: 0.5]), abs=1e-9
    )
    assert exact_wins(rules, "hold-at-5", fickle) == pytest.approx(
        played_out(rules, [lambda view: bots.bot("hold-at-5")(view) == STOP, surely]), abs=1e-9
    )


@pytest.mark.parametrize("rules", Rules.every(target=45), ids=str)
def test_perfect_against_itself_is_the_solved_game_and_cannot_be_exploited(rules):
    first = solve(rules).first_player_wins
    assert exact_wins(rules, "perfect", "perfect") == pytest.approx(first, abs=1e-7)
    reply = best_reply(rules, "perfect")
    assert (reply.moving_first, reply.moving_second) == pytest.approx((first, 1 - first), abs=1e-6)


@pytest.mark.parametrize("pair", [("hold-at-12", "house"), ("perfect", "rule-of-thumb")], ids=str)
@pytest.mark.parametrize("rules", Rules.every(target=30), ids=str)
def test_the_duel_in_steps_agrees_with_the_sweep(rules, pair):
    duel = SteppedDuel(rules, tuple(map(bots.bot, pair)))
    while duel.progress < 1:
        duel.advance()
    expected = exact_wins(rules, *pair), 1 - exact_wins(rules, *reversed(pair))
    assert duel.wins == pytest.approx(expected, abs=1e-6)


def test_neither_duel_plays_by_a_rule_that_the_solver_has_not_listed():
    with pytest.raises(RulesError, match="the rule 'tax'"):
        exact_wins(UNLISTED, "random", "random")
    with pytest.raises(RulesError, match="the rule 'tax'"):
        SteppedDuel(UNLISTED, (bots.easy, bots.easy))


def test_the_best_reply_to_the_house_computer():
    reply = best_reply(BUST, "house")
    assert reply.moving_first == pytest.approx(0.7347308062, abs=1e-9)
    assert reply.moving_second == pytest.approx(0.6522491581, abs=1e-9)


def test_the_published_results_against_hold_at_20_in_pig():
    assert round(best_reply(PIG, "hold-at-20").moving_first, 4) == 0.5874
    assert round(exact_wins(PIG, "perfect", "hold-at-20"), 4) == 0.5715


def test_the_best_reply_meets_a_bot_as_it_plays_from_each_seat():
    rules, timid, bold = Rules(bust=True, target=30), bots.bot("hold-at-3"), bots.bot("strong")
    reply = best_reply(rules, lambda view: timid(view) if view.seat else bold(view))
    assert reply.moving_first == pytest.approx(best_reply(rules, timid).moving_first)
    assert reply.moving_second == pytest.approx(best_reply(rules, bold).moving_second)


@pytest.mark.parametrize("name", [*bots.LADDER, "rule-of-thumb", "hold-at-30"])
@pytest.mark.parametrize(
    "rules", [BUST, PIG, Rules(bust=True, doubles="free-roll", target=80)], ids=str
)
def test_a_built_in_policy_stops_first_where_its_bot_does(rules, name):
    table, bot = policy(rules, name), bots.bot(name)
    turns = np.arange(3, rules.target + 1)
    for me in range(0, rules.target - 3, 7):
        for rival in range(me % 6, rules.target, 6):
            for safe in {False, rules.doubles == "free-roll"}:
                views = (State(rules, (me, rival), 0, t, safe).view() for t in turns.tolist())
                first = next(view.turn_score for view in views if bot(view) == STOP)
                stops = table.stops[table.plan_of[me, rival], int(safe)].take(turns, mode="clip")
                assert turns[stops.argmax()] == first


def test_bots_that_almost_never_bank_still_get_an_exact_result():
    rules = Rules(game="pig", target=250)
    assert exact_wins(rules, "hold-at-250", "hold-at-250") == pytest.approx(0.5, abs=1e-5)


def test_a_bot_that_never_stops_never_wins_under_bust():
    rules = Rules(bust=True, target=10)
    assert exact_wins(rules, lambda view: ROLL, "house") == pytest.approx(0, abs=1e-12)
    assert best_reply(rules, lambda view: ROLL).moving_second == pytest.approx(1)
    with pytest.raises(SevensError, match="go on for ever"):
        exact_wins(rules, lambda view: ROLL, lambda view: ROLL)


def test_a_bot_that_answers_nonsense_is_told_where():
    with pytest.raises(IllegalMoveError, match=r"On 0 against 0 .* answered None"):
        exact_wins(BUST, lambda view: None, "house")


def test_a_bot_with_a_mind_of_its_own_is_refused():
    coin = bots.bot("random")
    with pytest.raises(SevensError, match="depends on its view alone"):
        exact_wins(BUST, lambda view: coin(view), "house")


def test_a_duel_is_for_two():
    with pytest.raises(RulesError, match="two seats"):
        exact_wins(Rules(seats=4), "house", "house")
