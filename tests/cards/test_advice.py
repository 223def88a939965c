from dataclasses import replace
from random import Random

import pytest

from sevens.cards.coach.advice import advise
from sevens.cards.coach.notes import note
from sevens.cards.layout import Layout
from sevens.cards.notation import parse_card
from sevens.cards.reading import position, read_view
from sevens.cards.rules import Rules
from sevens.cards.solver.solve import is_solvable
from sevens.cards.state import PASS
from sevens.game import SevensError
from tests.cards.cases import REFERENCE, TABLES, random_game

LATE = [line for line in REFERENCE if line["position"].count(" ") < 18]


def hint(text):
    return advise(position(text).view(), Random(0))


def test_exact_advice_marks_the_winning_cards_and_recommends_one():
    assert len(LATE) > 30
    for line in LATE:
        advice = hint(line["position"])
        sure = [str(option.move) for option in advice.options if option.chance == 1]
        assert advice.exact
        assert [card for card in sure if card != "pass"] == line["winning_cards"]
        assert (str(advice.best) in sure) == line["mover_wins"]
        assert ("lost" in advice.reason) != line["mover_wins"]


def test_the_reason_names_the_card_that_wins_and_the_one_that_loses():
    assert hint("A-KS A-KH 2-KD A-JC / AD QC").reason == (
        "You are winning. Only A♦ keeps the win; Q♣ would throw it away."
    )


def test_in_a_lost_deal_the_reason_names_the_card_that_sets_problems():
    hints = [hint(line["position"]) for line in LATE if not line["mover_wins"]]
    trapping = [advice for advice in hints if "most problems" in advice.reason]
    assert trapping
    assert all(f"{advice.best.label} sets" in advice.reason for advice in trapping)


@pytest.mark.parametrize(
    ("text", "move", "expected"),
    [
        ("7S / 6S 5S 3S", "6S", "6♠ opens 5♠ for you, then 4♠ for your opponent."),
        ("7S / 8S", "8S", "8♠ goes out: it is the last card."),
        ("7S / 8S KS", "8S", "8♠ opens 9♠ through Q♠ for your opponent, on the way to your K♠."),
        ("7-10S / JS QS KS", "JS", "J♠ opens Q♠ and K♠ for you."),
        ("2-7S / AS KS", "AS", "A♠ ends its side of the run, and opens nothing for anyone."),
        (
            "none / 7H 8H",
            "7H",
            "7♥ opens 6♥ through A♥ for your opponent. 7♥ opens 8♥ for you, "
            "then 9♥ through K♥ for your opponent.",
        ),
    ],
)
def test_a_note_says_what_a_card_opens_and_for_whom(text, move, expected):
    assert note(position(text).view(), parse_card(move)) == expected


def test_a_note_looks_past_stranded_cards_and_counts_the_passes():
    view = position("7S 7H 7D 7C / 8S 10S").view()
    table = Layout(view.table.runs, parse_card("9S").bit)
    view = replace(view, rules=Rules(preset="shichinarabe"), table=table)
    assert note(view, parse_card("8S")).startswith("8♠ opens 10♠ for you")
    assert "leaves 2 passes" in note(view, PASS)
    assert "puts this hand out" in note(replace(view, passes=(3, 0)), PASS)


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_advice_covers_every_legal_move_and_is_exact_only_where_the_solver_applies(rules):
    for state in random_game(rules, 1)[:-1:23]:
        advice = advise(state)
        values = {option.move: option.value for option in advice.options}
        assert advice.exact == is_solvable(rules)
        assert tuple(values) == state.legal_moves()
        assert values[advice.best] == max(values.values())
        assert all(0 <= o.chance <= 1 and 0 <= o.value <= 1 for o in advice.options)


def test_there_is_no_advice_once_the_deal_is_over():
    with pytest.raises(SevensError, match="over"):
        advise(random_game(Rules(seats=3), 0)[-1].view(), Random(0))


def test_a_player_who_will_be_last_anyway_is_not_told_to_drop_out():
    view = read_view("7S 7H 7D 7C / 6S 8H KC / ?22 / ? passes 3,0,0 | preset=shichinarabe")
    advice = advise(view)
    assert len({option.value for option in advice.options}) == 1
    assert advice.best is not PASS
