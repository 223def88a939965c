import re

import pytest

from sevens import SevensError, cards, dice
from sevens.cards.coach.review import review as review_cards
from sevens.cards.solver.solve import solve
from sevens.dice.coach.fairness import fairness, usual_range
from sevens.dice.coach.review import review as review_dice
from sevens.table.seats import Seat
from sevens.text.numbers import percent
from tests.tables import HOUSE, PERSON, dice_table, played

SIXTY_AGAINST_85_WITH_30 = "6-6 6-6 3-3 stop 6-6 6-6 6-6 2-2 2-3 stop 6-6 4-2"


def test_a_dice_hint_gives_both_chances_and_marks_the_game():
    table, note = dice_table(SIXTY_AGAINST_85_WITH_30, bust=True).hint(0)
    assert [(option.label, option.figure) for option in note.options] == [
        ("Roll", "76.9%"),
        ("Stop", "27.7%"),
    ]
    assert (note.headline, note.estimate, table.save.marks) == ("Roll", False, ("hint",))


def test_a_card_hint_ticks_the_cards_that_keep_the_win():
    def winning_choice(table):
        won = table.person_to_move and solve(table.state.deal).winning_cards
        return won and len(won) < len(table.state.deal.legal_moves())

    table = played(cards.Rules(), until=winning_choice)
    _, note = table.hint(0)
    ticked = [option.move for option in note.options if option.good]
    assert ticked == list(map(str, solve(table.state.deal).winning_cards))
    assert all(option.detail for option in note.options)


@pytest.mark.parametrize(
    "rules",
    [dice.Rules(seats=3), cards.Rules(seats=3), cards.Rules(preset="shichinarabe")],
    ids=str,
)
def test_advice_is_an_estimate_where_the_solvers_assumptions_fail(rules):
    table = played(rules, until=lambda table: table.person_to_move)
    assert table.hint(0)[1].estimate


def test_why_gives_the_house_computers_arithmetic_for_dice():
    table, note = dice_table("3-4 6-6 1-2 stop", bust=True).why()
    assert "it wants 25. A turn score of 27 is enough" in note.reason
    assert table.save.marks == ()


@pytest.mark.parametrize(("seats", "marks"), [(2, ()), (3, ("hint",))])
def test_why_counts_as_a_hint_only_when_it_shows_hidden_cards(seats, marks):
    table = played(cards.Rules(seats=seats), until=lambda t: t.turn > 8 and t.person_to_move)
    explained, note = table.why()
    chosen = [option.move for option in note.options if option.good]
    assert (chosen, explained.save.marks) == ([table.save.events[-1]], marks)


@pytest.mark.parametrize(
    "rules",
    [
        dice.Rules(bust=True),
        dice.Rules(gift=True, doubles="free-roll", seats=4),
        dice.Rules(game="two-dice-pig", target=40),
    ],
    ids=str,
)
def test_luck_and_decisions_add_up_to_the_result(rules):
    table = played(rules)
    review = review_dice(table)
    assert len(review.steps) == table.turn + 1
    for seat, story in enumerate(review.seats):
        assert sum(part.change for part in story.parts) == pytest.approx(
            int(seat in table.winners), abs=1e-9
        )


def test_a_dice_review_marks_the_bad_stop_with_the_better_move():
    review = review_dice(dice_table(f"{SIXTY_AGAINST_85_WITH_30} stop 6-6 stop", bust=True))
    step = review.steps[13]
    assert (step.mistake.grade, step.mistake.better, step.retry) == ("Blunder", "Roll", 12)
    assert review.seats[0].key_step == 13


def test_a_dice_review_teaches_the_worst_choice_and_gives_luck_as_a_chance():
    review = review_dice(dice_table(f"{SIXTY_AGAINST_85_WITH_30} stop 6-6 stop", bust=True))
    commentary = review.steps[13].commentary
    assert commentary.text.startswith("With 30 in hand it paid to roll on, not to bank.")
    assert [(move.role, move.figure) for move in commentary.moves] == [
        ("Played", "27.7%"),
        ("Better", "76.9%"),
    ]
    assert all(part.figure.endswith("%") for part in review.seats[0].parts)
    assert "points" not in review.seats[0].summary


@pytest.mark.parametrize(
    ("rules", "bot", "seed"),
    [
        (dice.Rules(bust=True), "house", 0),
        *((cards.Rules(), bot, 0) for bot in ("easy", "house", "strong", "perfect")),
        (cards.Rules(preset="fan-tan", deals=2), "house", 1),
        (cards.Rules(seats=4), "house", 1),
    ],
    ids=str,
)
def test_a_decision_has_a_cost_just_where_the_review_marks_a_mistake(rules, bot, seed):
    table = played(rules, seed, seats=[PERSON, *[Seat(bot=bot)] * (rules.seats - 1)])
    coach = table.game.coach()
    marked = [step.retry for step in coach.review(table).steps if step.mistake and step.seat == 0]
    assert marked
    assert [each.turn for each in coach.decisions(table, 0) if each.cost] == marked


def test_a_card_reviews_graph_shows_shades_of_difficulty_and_one_key_moment():
    review = review_cards(played(cards.Rules(), seed=0))
    assert len({round(step.chances[0], 2) for step in review.steps} - {0, 1}) > 5
    commentary = review.steps[review.seats[0].key_step].commentary
    assert commentary.title == "The moment that mattered most"
    assert commentary.text == "Playing 10♣ here could still have beaten House."
    idea = review.steps[review.seats[0].key_step].mistake.idea
    assert idea.text == "2♠ was this hand’s last block on the way to A♠."


def test_a_card_review_finds_the_move_that_threw_the_deal_away():
    table = played(cards.Rules(), seed=0)
    review = review_cards(table)
    thrown = review.seats[0].key_step
    assert [step.forced_by for step in review.steps[thrown - 1 : thrown + 1]] == [0, 1]
    assert {step.chances for step in review.steps[thrown:]} == {(0, 1)}
    again = table.rewind(review.steps[thrown].retry)
    assert again.person_to_move
    assert solve(again.state.deal).winning_cards[0].label in review.steps[thrown].mistake.better
    assert review.steps[thrown].mistake.detail == "2♠ opens A♠ for your opponent."


def test_a_winner_who_was_let_in_by_a_slip_is_not_told_that_there_was_no_way_in():
    table = played(cards.Rules(), seed=17, seats=[PERSON, Seat("Blue")])
    review = review_cards(table)
    key = review.seats[0].key_step
    assert table.winners == (0,)
    assert not solve(table.states[key].deal).mover_wins
    assert review.steps[key].commentary.title == "The hardest moment"


@pytest.mark.parametrize("preset", ["parliament", "fan-tan", "badam-satti", "shichinarabe"])
def test_any_deal_of_a_match_can_be_reviewed(preset):
    table = played(cards.Rules(preset=preset, seats=6, deals=2), seats=[PERSON, *[HOUSE] * 5])
    review = review_cards(table, 1)
    first = table.state.deals[0]
    assert review.estimate
    assert len(review.steps) == len(first.history) + 1
    assert review.steps[-1].chances[first.winner] == 1


def test_an_unfinished_game_cannot_be_reviewed():
    with pytest.raises(SevensError, match="once it is over"):
        review_cards(played(cards.Rules(), until=lambda table: table.turn == 5))
    with pytest.raises(SevensError, match="once it is over"):
        review_dice(dice_table("5-3"))


def test_the_usual_range_is_the_middle_95_per_cent_of_the_binomial():
    assert usual_range(100, 0.5) == (40, 60)
    assert usual_range(0, 1 / 6) == (0, 0)


def test_loaded_dice_fall_outside_the_range():
    you, computer = fairness(dice_table("6-6 " * 8 + "3-4 1-2", target=1000)).seats
    assert [count.label for count in you.counts if not count.usual] == ["12", "Doubles"]
    assert (you.rolls, computer.rolls) == (9, 1)


def test_a_review_shows_no_doubt_as_a_certainty():
    step = review_dice(dice_table("6-6 " * 41 + "stop 3-4 6-6 stop", target=1000)).steps[42]
    assert (step.chances[0] < 1, step.figures) == (True, (">99.9%", "<0.1%"))


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(chance) for chance in (1, 0.99999, 1e-5, 0)] == [
        *("100.0%", ">99.9%", "<0.1%", "0.0%")
    ]


@pytest.mark.parametrize(
    "rules",
    [
        dice.Rules(),
        dice.Rules(bust=True),
        cards.Rules(),
        cards.Rules(preset="shichinarabe", seats=3),
    ],
)
def test_a_review_of_named_people_calls_none_of_them_you(rules):
    seats = [Seat(name) for name in ("Red", "Blue", "Green")[: rules.seats]]
    table = played(rules, seats=seats)
    review = table.game.coach().review(table)
    said = [step.commentary for step in review.steps if step.commentary]
    said += [step.mistake.idea.text for step in review.steps if step.mistake]
    assert said
    assert not re.findall(r"(?i)\byour?s?\b.{0,30}", f"{review.seats} {said}")
