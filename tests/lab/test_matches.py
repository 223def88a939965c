import random
import threading
from functools import partial

import pytest

from sevens import RulesError, SevensError, cards, dice, lab
from sevens.cards.rules import PRESETS
from sevens.game.intervals import wilson_interval

BUST = dice.Rules(bust=True, target=50)


@pytest.mark.parametrize(
    ("rules", "games"), [(BUST, 60), (BUST, 6000), (cards.Rules(), 12)], ids=str
)
@pytest.mark.parametrize("seats", [2, 3])
def test_equal_bots_win_equally_since_they_take_turns_with_the_same_luck(rules, games, seats):
    result = lab.match(["house"] * seats, rules, games=games, seed=1)
    assert result.bots == ("house",) * seats
    assert result.wins == (1 / seats,) * seats


@pytest.mark.parametrize("games", [1, 7, 5003])
def test_just_as_many_games_are_played_as_were_asked_for(games):
    result = lab.match(["house", "easy", "random"], BUST, games=games, seed=1)
    assert (result.games, result.complete) == (games, True)
    assert sum(result.wins) == pytest.approx(1)


def test_pairing_the_deals_narrows_the_interval_but_not_to_nothing():
    low, high = lab.match(["house", "house"], BUST, games=200, seed=1).intervals[0]
    unpaired = wilson_interval(100, 200)
    assert unpaired[0] < low < 0.49 < 0.51 < high < unpaired[1]


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    first = lab.match(["random", "house"], BUST, games=300)
    assert lab.match(["random", "house"], BUST, games=300, seed=first.seed) == first


def test_another_seed_gives_other_games():
    results = {lab.match(["easy", "house"], BUST, games=100, seed=seed).wins for seed in range(5)}
    assert len(results) > 1


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_can_be_played_and_a_scored_one_reports_points(preset):
    rules = cards.Rules(preset=preset, deals=2)
    result = lab.match(["house", "random", "strong"], rules, games=6, seed=1)
    assert sum(result.wins) == pytest.approx(1)
    assert (result.points is None) == (rules.scoring == "none")
    totals = {"chips": 0, "places": 2 * (1 + 2 + 3)}
    if rules.scoring in totals:
        assert sum(result.points) == pytest.approx(totals[rules.scoring])


def test_wins_and_points_go_to_the_bot_and_not_to_the_seat():
    def passes_out(view):
        return cards.PASS

    rules = cards.Rules(preset="shichinarabe")
    result = lab.match(["house", passes_out, "house"], rules, games=3, seed=1, isolate=False)
    assert (result.wins[1], result.points[1]) == (0, 3)


def test_games_that_nobody_will_finish_are_drawn():
    result = lab.match([lambda view: "roll"] * 2, BUST, games=2, isolate=False)
    assert (result.draws, result.wins) == (2, (0.5, 0.5))


def test_a_function_plays_just_as_the_built_in_bot_that_it_copies(own):
    built_in = lab.match(["hold-at-20", "house"], BUST, games=200, seed=1)
    assert lab.match([own("hold_at_20"), "house"], BUST, games=200, seed=1).wins == built_in.wins


def test_an_exact_match_takes_a_users_bot_too(own):
    result = lab.match([own("hold_at_20"), "house"], BUST, exact=True)
    assert result.wins == pytest.approx(lab.match(["hold-at-20", "house"], BUST, exact=True).wins)


def test_an_exact_match_refuses_a_bot_that_leaves_things_to_chance(own):
    with pytest.raises(SevensError, match="two answers"):
        lab.match([own("moody"), "house"], BUST, exact=True)


def hold(points, view):
    return "stop" if view.turn_score >= points else "roll"


class Holder:
    def __call__(self, view):
        return hold(20, view)


def test_lambdas_closures_and_objects_are_all_bots():
    points = 20
    bots = [lambda view: hold(points, view), partial(hold, 20), Holder()]
    result = lab.match(bots, BUST, games=30, seed=1)
    assert result.bots == ("<lambda>", "hold", "Holder")
    assert (result.wins, result.forfeits) == ((1 / 3,) * 3, ())


def test_a_dict_names_the_bots():
    assert lab.match({"Zoë": "easy", "李": "house"}, BUST, games=2).bots == ("Zoë", "李")


def test_a_bot_that_cannot_leave_the_process_is_told_how_to_stay():
    lock, asked = threading.Lock(), []

    def locked(view):
        with lock:
            asked.append(random.random())
        return "stop"

    with pytest.raises(SevensError, match="isolate=False"):
        lab.match([locked, "house"], BUST)
    before = random.getstate()
    assert lab.match([locked, "house"], BUST, games=2, isolate=False).complete
    assert asked
    assert random.getstate() == before


def test_ctrl_c_raises_with_the_games_that_were_finished():
    def stop_halfway(done):
        if done > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(lab.Interrupted) as stop:
        lab.match(["easy", "house"], BUST, games=400, seed=1, progress=stop_halfway)
    so_far = stop.value.result
    assert 200 < so_far.games < 400
    assert not so_far.complete
    assert so_far.wins == lab.match(["easy", "house"], BUST, games=so_far.games, seed=1).wins


def test_a_tournament_is_every_match_on_the_same_deals():
    bots = ["easy", "house", "strong"]
    result = lab.tournament(bots, cards.Rules(), games=10, seed=1)
    pairs = [bots[:2], bots[::2], bots[1:]]
    matches = tuple(lab.match(pair, cards.Rules(), games=10, seed=1) for pair in pairs)
    assert result.matches == matches
    assert result.wins[1] == pytest.approx((matches[0].wins[1] + matches[2].wins[0]) / 2)
    assert result.games == 30


def test_a_tournament_fills_larger_tables_in_every_way():
    rules = dice.Rules(seats=3)
    result = lab.tournament(["easy", "house", "strong", "random"], rules, games=3, seed=1)
    assert len({match.bots for match in result.matches}) == 4


@pytest.mark.parametrize(
    ("bots", "rules", "options", "reason"),
    [
        (["house"], BUST, {}, "at least two bots"),
        ("house", BUST, {}, "come in a list"),
        (["house", 7], BUST, {}, "or a function, not 7"),
        (["house", "expert"], BUST, {}, "no dice bot called 'expert'"),
        (["house"] * 7, BUST, {}, "seats must be a whole number from 2 to 6"),
        (["house"] * 2, dice.Rules(seats=3), {}, "3 seats, but there are 2 bots"),
        (["house"] * 2, "dice", {}, "dice.Rules or a cards.Rules"),
        (["house"] * 2, BUST, {"games": 0}, "number of games"),
        (["house"] * 2, BUST, {"seed": "x"}, "The seed"),
        (["house"] * 2, BUST, {"workers": 0}, "number of workers"),
        (["house"] * 2, BUST, {"time_limit": float("nan")}, "time limit"),
        (["house"] * 2, BUST, {"executor": 4}, "concurrent.futures.Executor"),
        (["house"] * 2, BUST, {"isolate": False, "workers": 2}, "no more workers"),
        (["house"] * 2, BUST, {"exact": True, "games": 5}, "one or the other"),
        (["house"] * 3, BUST, {"exact": True}, "between two bots"),
        (["house"] * 2, cards.Rules(), {"exact": True}, "Only a dice match"),
    ],
)
def test_a_mistake_is_refused_with_its_reason(bots, rules, options, reason):
    with pytest.raises(SevensError, match=reason):
        lab.match(bots, rules, **options)


@pytest.mark.parametrize(("bots", "reason"), [(3, "cannot fill"), (100, "the most is")])
def test_a_tournament_too_small_or_too_large_is_refused(bots, reason):
    with pytest.raises(RulesError, match=reason):
        lab.tournament(["house"] * bots, dice.Rules(seats=4))
