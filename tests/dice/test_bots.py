import pickle
from itertools import pairwise
from random import Random

import pytest

from sevens.dice.bots.duel import exact_wins
from sevens.dice.bots.roster import LADDER, bot
from sevens.dice.rules import Rules
from sevens.dice.state import ROLL, STOP, decide, new_game, position
from sevens.game import SevensError
from tests.dice.cases import every_rule_set

BUST = Rules(bust=True)
EVERY_BOT = (*LADDER, "random", "rule-of-thumb", "hold-at-20")


def winner(rules, seated, rng, first=0):
    state = new_game(rules, first=first)
    while not state.is_over:
        state = state.play(decide(state, seated[state.mover]), rng)
    return state.winner


@pytest.mark.parametrize("rules", [every_rule_set(100)[n] for n in (8, 10, 15, 16)], ids=str)
def test_where_a_turn_can_be_lost_each_rung_beats_the_one_below(rules):
    for lower, upper in pairwise(LADDER):
        assert exact_wins(rules, upper, lower) > exact_wins(rules, lower, upper) + 0.01


def test_under_classic_the_house_computer_is_already_perfect():
    perfect = exact_wins(Rules(), "perfect", "perfect")
    assert exact_wins(Rules(), "house", "perfect") == pytest.approx(perfect)
    assert exact_wins(Rules(), "easy", "perfect") < 0.1


@pytest.mark.parametrize("name", ["strong", "perfect"])
def test_the_top_bots_beat_a_table_of_house_computers(name):
    rules, rng = Rules(bust=True, seats=4), Random(1)
    seated = [bot(name), *[bot("house")] * 3]
    assert sum(winner(rules, seated, rng, game % 4) == 0 for game in range(600)) > 0.35 * 600


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_bot_finishes_a_game_under_every_rule_set(seats):
    rng = Random(seats)
    for rules in every_rule_set(40, seats):
        seated = [bot(name, rng) for name in rng.sample(EVERY_BOT, seats)]
        assert winner(rules, seated, rng) in range(seats)


@pytest.mark.parametrize(
    ("name", "rules", "me", "rival", "stop"),
    [
        ("hold-at-20", BUST, 0, 0, 20),
        ("hold-at-20", BUST, 90, 0, 10),
        ("easy", BUST, 0, 0, 14),
        ("strong", BUST, 0, 20, 47),
        ("strong", BUST, 0, 48, 100),
        ("rule-of-thumb", Rules(), 10, 0, 90),
        ("rule-of-thumb", BUST, 29, 0, 42),
        ("rule-of-thumb", BUST, 30, 0, 28),
        ("rule-of-thumb", BUST, 0, 30, 55),
        ("rule-of-thumb", BUST, 0, 60, 100),
        ("rule-of-thumb", BUST, 68, 0, 28),
        ("rule-of-thumb", BUST, 69, 0, 31),
    ],
)
def test_where_a_bot_first_stops(name, rules, me, rival, stop):
    moves = [decide(position(rules, me, rival, turn=turn), bot(name)) for turn in range(stop + 1)]
    assert moves == [ROLL] * stop + [STOP]


def test_random_follows_its_generator_alone():
    view = position(BUST, 0, 0, turn=9).view()
    one, other = bot("random", Random(3)), bot("random", Random(3))
    moves = [one(view) for _ in range(200)]
    assert moves == [other(view) for _ in range(200)]
    assert 80 < moves.count(STOP) < 120


@pytest.mark.parametrize("name", EVERY_BOT)
def test_a_bot_can_be_sent_to_another_process(name):
    view, original = position(BUST, 0, 0, turn=30).view(), bot(name, Random(1))
    assert pickle.loads(pickle.dumps(original))(view) == original(view)


def test_names_are_read_however_they_are_typed():
    assert bot(" Rule of_Thumb ") is bot("rule-of-thumb")
    assert bot("Hold At 20") == bot("hold-at-20")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("wizard", "no dice bot called 'wizard'.*rule-of-thumb"),
        ("hold-at-0", "from 1 to 1,000, not 0"),
        ("hold-at-N", "from 1 to 1,000, not 'n'"),
        pytest.param("hold-at-" + "9" * 5000, "from 1 to 1,000", id="endless digits"),
    ],
)
def test_an_unknown_bot_is_refused_with_help(name, words):
    with pytest.raises(SevensError, match=words):
        bot(name)
