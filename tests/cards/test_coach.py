"""Advice against the bot that is seated."""

import json
from functools import cache
from random import Random

import pytest

from sevens import SevensError, cards
from sevens.cards.coach.opponents import careful, choose, play_out, stand_in_for
from sevens.cli import main
from sevens.table.seats import Seat
from tests.cards.cases import random_game
from tests.tables import PERSON, played


def endings(left, count, **rules):
    games = (random_game(cards.Rules(**rules), seed) for seed in range(count))
    return [next(it for it in game if sum(it.view().hand_sizes) <= left) for game in games]


def searched(state, replies):
    """Each move's chance, by trying every line. `replies` are the rival's equally likely moves."""

    known = {}

    def chance(now):
        if now.is_over:
            return float(now.winner == state.mover)
        if (key := (now.table, now.mover)) not in known:
            if now.mover == state.mover:
                known[key] = max(chance(now.play(move)) for move in now.legal_moves())
            else:
                found = [chance(now.play(move)) for move in replies(now.view())]
                known[key] = sum(found) / len(found)
        return known[key]

    return {move: chance(state.play(move)) for move in state.legal_moves()}


def stated(state, bot):
    return {option.move: option.chance for option in cards.advise(state, against=bot).options}


@pytest.mark.parametrize("eight_waits", [False, True])
@pytest.mark.parametrize("name", ["house", "strong"])
def test_advice_against_a_bot_of_habit_agrees_with_a_plain_search(name, eight_waits):
    bot, differs = cards.bot(name), 0
    for state in endings(22, 20, eight_waits=eight_waits):
        assert stated(state, name) == searched(state, lambda view: [bot(view)])
        differs += stated(state, name) != stated(state, "perfect")
    assert differs or name == "strong"


def test_late_advice_against_random_play_agrees_with_a_plain_search():
    doubts = 0
    for state in endings(15, 40):
        expected = searched(state, lambda view: view.legal_moves)
        assert stated(state, "random") == pytest.approx(expected)
        doubts += any(0 < chance < 1 for chance in expected.values())
    assert doubts


@pytest.mark.parametrize("name", ["house", "strong"])
def test_following_exact_advice_ends_as_it_said(name):
    for seed in range(6):
        state, bot, said = cards.new_game(cards.Rules(), Random(seed)), cards.bot(name), set()
        while not state.is_over:
            if state.mover == 0:
                advice = cards.advise(state, against=name)
                said.add(max(option.chance for option in advice.options))
            state = state.play(bot(state.view()) if state.mover else advice.best)
        assert said == {float(state.winner == 0)}


@cache
def first_turn(bot, seed):
    seats = [PERSON, Seat(bot=bot)]
    return played(cards.Rules(), seed, seats=seats, until=lambda table: table.person_to_move)


def hints_where_best_play_loses(bot):
    tables = (first_turn(bot, seed) for seed in range(10))
    lost = [table for table in tables if not cards.solve(table.state.deal).mover_wins]
    assert lost
    return [table.hint(0)[1] for table in lost]


def test_the_first_hint_finds_the_way_to_beat_house_and_gives_best_plays_opinion():
    beatable = [it for it in hints_where_best_play_loses("house") if "can beat House" in it.reason]
    assert beatable
    for note in beatable:
        assert {option.figure for option in note.options if option.good} == {"Beats House"}
        assert "A perfect opponent would win" in note.second_opinion
        assert not note.estimate


def test_a_lost_deal_ticks_a_best_try_and_never_a_loss():
    for note in hints_where_best_play_loses("perfect"):
        assert [it.figure for it in note.options if it.good] in (["Best try"], ["Only move"])
        assert "Loses" not in [option.figure for option in note.options]


def test_a_hint_against_easy_says_that_it_is_an_estimate():
    note = first_turn("easy", 0).hint(0)[1]
    assert note.estimate
    assert note.basis.startswith("An estimate")


def test_with_hidden_hands_weaker_rivals_give_a_better_chance():
    state = random_game(cards.Rules(seats=4), 2)[4]
    assert max(stated(state, "easy").values()) > max(stated(state, "strong").values())
    assert not cards.advise(state, against=["house", None, "easy", None]).exact


def test_in_shichinarabe_the_stand_in_for_the_player_wins_about_as_often_as_the_hints_do():
    rules = cards.Rules(preset="shichinarabe", seats=4)
    wins = 0
    for seed in range(500):
        state = cards.new_game(rules, Random(seed), number=seed)
        rivals = [stand_in_for("house", hand, rules, Random(0)) for hand in state.held[1:]]
        players = [careful(state.held[0], rules), *rivals]
        wins += play_out(state, choose(players[state.mover], state), players).winner == 0
    assert wins / 500 == pytest.approx(0.74, abs=0.04)


@pytest.mark.parametrize(
    ("against", "named"),
    [("bob", "no card bot called 'bob'"), (["house"], "2 seats"), (3, "not 3")],
)
def test_an_unknown_rival_is_refused(against, named):
    with pytest.raises(SevensError, match=named):
        cards.advise(cards.position("7S / 6S"), against=against)


@pytest.fixture
def advise(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["cards", "advise", *arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(("flags", "chance"), [([], 0), (["--against", "House"], 1)])
def test_the_command_judges_against_perfect_unless_told_otherwise(advise, flags, chance):
    told = json.loads(advise("A-KS A-KH 5-9D 5-9C / 2D 3D 4D 10D AC 4C JC", *flags, "--json")[1])
    chances = {option["move"]: option["chance"] for option in told["options"]}
    assert chances == {"4D": 1, "10D": chance, "4C": 1}
    assert told["best"] == "4C"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("6S 7S 8S 7H / 5S 8H", "6-8S 7H / 5S 8H"),
        ("none / 7 of diamonds, queen of hearts and the ace of clubs", "none / QH 7D AC"),
    ],
)
def test_the_command_reads_a_position_as_people_write_it(advise, typed, read):
    status, shown, _ = advise(typed)
    assert (status, shown.splitlines()[0]) == (0, read)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["7S / 6S", "--against", "bob"], "'bob'"), (["5S 7S / 8S"], "6S is missing")],
)
def test_a_mistake_in_the_command_exits_2_and_is_named(advise, arguments, named):
    status, shown, error = advise(*arguments)
    assert (status, shown) == (2, "")
    assert named in error
