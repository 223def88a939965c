from itertools import pairwise
from random import Random

import pytest

from sevens.cards.bots import playing
from sevens.cards.bots.preferences import ranked
from sevens.cards.bots.roster import LADDER, bot, ladder
from sevens.cards.coach.opponents import HABITS
from sevens.cards.notation import parse_card
from sevens.cards.reading import position
from sevens.cards.rules import Rules
from sevens.cards.solver.solve import solve
from sevens.cards.state import PASS, new_game
from sevens.game import SevensError
from tests.cards.cases import TABLES, cards_among, random_game, with_cards_left

NAMES = [*LADDER, "random", "expert"]


def test_a_name_is_read_in_any_case_and_an_unknown_one_lists_the_rest():
    assert bot(" House ") is bot("house")
    with pytest.raises(
        SevensError, match=r"'wizard'.*easy, house, steady, strong, sharp, perfect, expert"
    ):
        bot("wizard")


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_every_bot_moves_legally_and_repeatably_at_every_table(rules):
    for state in random_game(rules, 1)[:-1:9]:
        for name in NAMES:
            move = bot(name, Random(5))(state.view())
            assert move in state.legal_moves()
            assert bot(name, Random(5))(state.view()) == move


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(eight_waits=True), Rules(preset="shichinarabe"), Rules(seats=3)],
    ids=str,
)
def test_each_rung_with_a_fixed_habit_beats_the_one_below_it(rules):
    rng = Random(0)
    deals = [new_game(rules, rng) for _ in range(200)]

    def wins(deal, seat, higher, lower):
        habits = [HABITS[higher if other == seat else lower] for other in range(rules.seats)]
        orders = list(map(ranked, habits, deal.held))
        first = next((card for card in orders[deal.mover] if card & deal.table.open), 0)
        return deal.run(first, orders).winner == seat

    for lower, higher in pairwise(name for name in ladder(rules) if name in HABITS):
        won = sum(wins(deal, seat, higher, lower) for deal in deals for seat in range(rules.seats))
        assert won > 1.05 * len(deals), f"{higher} against {lower}"


def test_house_beats_easy():
    rng = Random(0)
    players = bot("house"), bot("easy", rng)
    assert sum(playing.finish(new_game(rng=rng), players).winner == 0 for _ in range(100)) > 65


@pytest.mark.parametrize("name", HABITS)
def test_the_coach_knows_exactly_how_a_bot_with_a_fixed_habit_plays(name):
    for seed in range(5):
        game = random_game(Rules(), seed)
        for state in game[:-1]:
            order = ranked(HABITS[name], game[0].held[state.mover])
            fitting = state.held[state.mover] & state.table.open
            if fitting:
                assert bot(name)(state.view()).bit == next(it for it in order if it & fitting)


def test_steady_and_sharp_are_rungs_only_where_they_measure_in_order():
    assert ladder(Rules()) == ("easy", "house", "steady", "strong", "sharp", "perfect")
    assert ladder(Rules(seats=4)) == ("easy", "house", "steady", "strong")
    assert "sharp" not in ladder(Rules(eight_waits=True))
    assert "steady" not in ladder(Rules(preset="shichinarabe"))


@pytest.mark.parametrize("name", ["perfect", "expert"])
def test_a_won_position_is_never_lost(name):
    for seed in range(15):
        state = with_cards_left(random_game(Rules(), seed), 32)
        winner = state.mover if solve(state).mover_wins else 1 - state.mover
        for rival in ("random", "strong"):
            players = [bot(name if seat == winner else rival, Random(seed)) for seat in (0, 1)]
            assert playing.finish(state, players).winner == winner


def test_perfect_saves_more_lost_positions_than_the_strong_player_does():
    saved = dict.fromkeys(("perfect", "strong"), 0)
    for seed in range(25):
        state = with_cards_left(random_game(Rules(), seed), 34)
        loser = 1 - state.mover if solve(state).mover_wins else state.mover
        for name in saved:
            players = [bot(name if seat == loser else "strong") for seat in (0, 1)]
            saved[name] += playing.finish(state, players).winner == loser
    assert saved["perfect"] > saved["strong"]


def test_perfect_wins_nearly_every_deal_against_the_house_computer():
    players = bot("perfect"), bot("house")
    assert (
        sum(playing.finish(new_game(rng=Random(seed)), players).winner == 0 for seed in range(20))
        >= 18
    )


def test_the_strong_player_heads_for_its_farthest_card():
    view = position("7S 7H 7D / 6S 5S 8H KH 8D").view()
    assert bot("strong")(view) == parse_card("8H")


def test_the_easy_bot_never_passes_by_choice():
    states = random_game(Rules(preset="shichinarabe", seats=3), 2)[:-1]
    for state in states:
        assert (bot("easy", Random(1))(state.view()) is PASS) != bool(
            cards_among(state.legal_moves())
        )
