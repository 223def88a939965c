"""The eight waits, wherever cards can be played. Tests over every rule set take it in too."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from sevens import IllegalMoveError, cards
from sevens.cards.pack import mask_of
from sevens.table.save_json import read_save, write_save
from tests.cards.cases import cards_among, random_game, searched, with_cards_left
from tests.optional import needs_extras_in
from tests.tables import card_table

WAITS = cards.Rules(eight_waits=True)
HAND = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 7D 8D 10D JD QD KD AC 2C 3C 4C 5C 6C KC"


def position(text, rules=WAITS):
    state = cards.position(text)
    return replace(state, rules=rules, table=rules.empty_table().laying(state.table.runs))


def test_an_eight_fits_only_once_its_six_is_down():
    state = position("7S 6-7H / 6S 8S 8H 10S")
    assert list(map(str, state.legal_moves())) == ["6S", "8H"]
    assert not state.view().table.accepts(cards.parse_card("8S"))
    for card, name in (("8S", "eight"), ("10S", "ten")):
        with pytest.raises(
            IllegalMoveError, match=f"six of spades has to go down before the {name}"
        ):
            state.play(cards.parse_card(card))


def test_a_stranded_eight_joins_its_run_with_the_six():
    sevens = position("7S / 6S", cards.Rules(preset="shichinarabe", eight_waits=True)).table
    table = sevens.laying(mask_of([cards.parse_card("8S")]))
    assert (table.ends(0), table.laying(cards.parse_card("6S").bit).ends(0)) == ((7, 7), (6, 8))


@pytest.mark.parametrize("left", [8, 16, 24])
def test_the_solver_agrees_with_a_search_through_the_engine(left):
    states = [with_cards_left(random_game(WAITS, seed), left) for seed in range(20)]
    unfinished = [state for state in states if not state.is_over]
    assert len(unfinished) > 10
    for state in unfinished:
        moves = searched(state)
        assert cards.solve(state) == cards.Solution(bool(moves), cards_among(moves))


def test_the_rule_changes_who_wins_and_the_coach_knows():
    text = "A-KS A-KH A-KD 7C / 8C 9C 10C JC QC KC"
    plain, waiting = cards.position(text), position(text)
    assert [cards.solve(state).mover_wins for state in (plain, waiting)] == [True, False]
    advice = cards.advise(position("A-KS A-KH A-KD 7C / 6C 8C 9C"))
    assert advice.exact
    assert "6♣ opens 8♣ and 9♣ for you" in advice.options[0].note


def test_perfect_never_loses_a_won_deal():
    for seed in range(6):
        state = cards.new_game(WAITS, Random(seed))
        winner = state.mover if cards.solve(state).mover_wins else 1 - state.mover
        bots = ["perfect" if seat == winner else "strong" for seat in (0, 1)]
        assert cards.play(bots, WAITS, seed=seed).winner == winner


def test_a_table_shows_it_and_a_save_keeps_it():
    table = read_save(write_save(card_table(HAND, "7S", eight_waits=True).save))
    assert table.view(0).title == "Sevens, 2 hands, the eight waits"
    assert {"6S", "8S"} & {*table.view(0).board.layout.open} == {"6S"}


def test_the_terminal_plays_it():
    command = ["play", "cards", "--preset", "shichinarabe", "--eight-waits", "--seed", "1"]
    typed = "8s\n8h\n8d\n8c\n"
    shown = subprocess.check_output(
        [sys.executable, "-m", "sevens", *command], input=typed.encode()
    )
    assert b"has to go down before the eight" in shown


def test_the_adapters_play_it():
    needs_extras_in("openspiel and pettingzoo")
    from sevens.adapters.openspiel import cards_game
    from sevens.adapters.pettingzoo import cards_env

    rules = cards.Rules(preset="shichinarabe", eight_waits=True)
    state, env = cards_game(rules).new_initial_state(), cards_env(rules)
    for card in range(52):
        state.apply_action(card)
    env.reset(seed=1)
    legal = {*state.legal_actions(), *env.last()[0]["action_mask"].nonzero()[0]}
    assert {action % 13 + 1 for action in legal - {52}} == {6}
