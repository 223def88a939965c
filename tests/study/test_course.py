"""Every position and figure in the course is checked against a solver."""

import json
from itertools import islice, product
from random import Random

import pytest

from sevens.cards.guide.course import measure
from sevens.cards.guide.course.ideas import IDEAS, playable
from sevens.cards.guide.course.problems import UNKNOWN
from sevens.cards.pack import PACK
from sevens.cards.reading import position
from sevens.cards.solver.solve import solve
from sevens.cards.unseen import possible_deals
from sevens.dice.guide.course.lessons import BUST, CLASSIC, HOME_STRAIGHT
from sevens.dice.reading import from_text
from sevens.dice.solver.chances import first_stop, judge
from sevens.ledger.puzzle_progress import PuzzleProgress, read_progress, write_progress
from sevens.study.course import course, lessons_of, table_of

CARDS = {lesson.slug: lesson for lesson in lessons_of("cards")}


def deals_of(slug):
    return [(problem, table_of(problem).state.deal) for problem in CARDS[slug].problems]


@pytest.mark.parametrize("slug", IDEAS)
def test_the_taught_card_is_the_only_one_that_wins(slug):
    for problem, deal in deals_of(slug):
        (right,) = solve(deal).winning_cards
        assert str(right) == problem.right, deal
        wrong = [card for card in playable(deal) if card != right]
        assert any(IDEAS[slug].compares(deal, (right, card)) for card in wrong), deal


def test_steady_loses_each_of_sharps_positions():
    for _problem, deal in deals_of("sharp"):
        assert not {*IDEAS["steady"].choices(deal)} & {*solve(deal).winning_cards}


def test_the_side_that_is_ahead_wins():
    for problem, deal in deals_of("ahead"):
        assert problem.right == ("0" if solve(deal).mover_wins else "1")


def test_a_holder_is_named_only_where_every_possible_deal_agrees():
    for problem, deal in deals_of("passes"):
        card = next(card for card in PACK if problem.asked.endswith(f" {card.label}?"))
        deals = islice(possible_deals(deal.view(), Random(0)), 100)
        holders = {str(seat) for held in deals for seat in range(4) if held[seat] & card.bit}
        assert holders == ({"1", "2", "3"} if problem.right == UNKNOWN else {problem.right})


def test_the_stored_facts_are_what_the_solver_says():
    assert json.loads(measure.FACTS.read_text()) == measure.measure()


def test_the_taught_move_at_dice_wins_more_often():
    for lesson in lessons_of("dice"):
        for problem in lesson.problems:
            verdict = judge(table_of(problem).state)
            assert verdict.best.value == problem.right, problem
            assert abs(verdict.roll - verdict.stop) > 0.004, problem


def test_on_the_home_straight_best_play_stops_only_to_win():
    def stops_early(rules, scores):
        return first_stop(rules, *scores) < rules.target - scores[0]

    every = list(product(range(100), repeat=2))
    assert not any(stops_early(CLASSIC, scores) for scores in every)
    assert max(max(it) for it in every if stops_early(BUST, it)) < HOME_STRAIGHT


def test_every_choice_is_answered_and_every_position_can_be_analysed():
    lessons = course()
    linked = {
        "cards": "behind blocks steady sharp ahead supply passes",
        "dice": "classic break-even race finish",
    }
    addresses = {f"{game}/{slug}" for game, slugs in linked.items() for slug in slugs.split()}
    assert addresses <= {lesson.address for lesson in lessons}
    for lesson in lessons:
        for number, exercise in enumerate(lesson.exercises):
            state = (position if lesson.game == "cards" else from_text)(exercise.position)
            moves = {str(getattr(move, "value", move)) for move in state.legal_moves()}
            asking = exercise.scenes[0]
            assert {*asking.moves, *asking.replies} == ({*exercise.answers} or moves)
            assert asking.advised == (() if number else tuple(asking.moves))


def test_finished_lessons_are_stored_and_merged_and_leave_the_streak_alone():
    here = PuzzleProgress().solved("0000abcd").finished("cards/blocks")
    there = PuzzleProgress().finished("dice/race")
    both = read_progress(write_progress(here.merged(there)))
    assert both.has_finished("cards/blocks")
    assert both.has_finished("dice/race")
    assert not both.has_finished("cards/sharp")
    assert both.streak == 1
