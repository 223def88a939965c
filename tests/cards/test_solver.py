from random import Random

import pytest

from sevens.cards.notation import parse_card
from sevens.cards.reading import position
from sevens.cards.rules import Rules
from sevens.cards.solver.endgame import Endgame
from sevens.cards.solver.outcomes import Outcomes
from sevens.cards.solver.solve import Solution, solve
from sevens.cards.state import PASS, new_game
from sevens.game import SevensError
from tests.cards.cases import REFERENCE, cards_among, random_game, searched, with_cards_left


def test_every_reference_position_is_solved_with_all_its_winning_cards():
    for line in REFERENCE:
        solution = solve(position(line["position"]))
        found = solution.mover_wins, [str(card) for card in solution.winning_cards]
        assert found == (line["mover_wins"], line["winning_cards"]), line["position"]


@pytest.mark.parametrize("left", [5, 12, 21])
def test_the_solver_agrees_with_a_search_through_the_engine(left):
    states = [with_cards_left(random_game(Rules(), seed), left) for seed in range(20)]
    unfinished = [state for state in states if not state.is_over]
    assert len(unfinished) > 10
    for state in unfinished:
        moves = searched(state)
        assert solve(state) == Solution(bool(moves), cards_among(moves))


@pytest.mark.parametrize("seed", range(12))
def test_the_induction_and_the_key_rule_agree_all_the_way_down_a_deal(seed):
    game = random_game(Rules(), seed)
    start = with_cards_left(game, 4 + 2 * seed)
    induction, search = (
        Outcomes(start.held, start.table.runs, start.table.fits),
        Endgame(start.held),
    )
    for state in game[game.index(start) :]:
        for seat in (0, 1):
            runs = state.table.runs
            assert induction.wins_after(seat, runs) == search.wins_after(seat, runs)


def test_an_answer_does_not_depend_on_what_was_solved_before():
    game = random_game(Rules(), 3)[20:-1]
    looked_up = [solve(state) for state in game]
    for other in (4, 5):
        solve(random_game(Rules(), other)[24])
    assert [solve(state) for state in reversed(game)] == looked_up[::-1]


def test_a_mover_who_must_pass_can_still_win():
    state = position("A-KS A-KH A-KD A-10C / QC")
    assert state.legal_moves() == (PASS,)
    assert solve(state) == Solution(True, ())


def test_hands_of_sizes_that_no_deal_would_reach_are_solved():
    assert solve(position("none / 7S")) == Solution(True, (parse_card("7S"),))
    assert solve(position("none / KS")) == Solution(False, ())


def test_a_forced_opening_leaves_only_that_card_to_win_with():
    starter, narrowed = parse_card("7D"), 0
    for seed in range(8):
        free = solve(new_game(Rules(), Random(seed))).winning_cards
        forced = solve(new_game(Rules(preset="parliament"), Random(seed)))
        assert forced == Solution(starter in free, (starter,) if starter in free else ())
        narrowed += free != forced.winning_cards
    assert narrowed


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (Rules(seats=3), "hidden"),
        (Rules(preset="shichinarabe"), "pass by choice"),
        (Rules(scoring="count", deals=2), "left over"),
    ],
)
def test_the_solver_refuses_a_table_where_its_assumptions_fail(rules, reason):
    with pytest.raises(SevensError, match=reason):
        solve(new_game(rules, Random(0)))


def test_a_finished_deal_is_refused():
    with pytest.raises(SevensError, match="over"):
        solve(random_game(Rules(), 0)[-1])
