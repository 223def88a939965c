"""The idea that a mistake missed: in a review, in Records, and among the puzzles."""

import pytest

from sevens import SevensError, cards, dice
from sevens.cards.coach import ideas as card_ideas
from sevens.cards.guide.course.ideas import IDEAS
from sevens.cards.notation import parse_card, parse_move
from sevens.dice.coach import ideas as dice_ideas
from sevens.games import puzzler_of
from sevens.ledger.entry import Grade, Loss
from sevens.ledger.ledger import Ledger
from sevens.ledger.stored.export import read_export, write_export
from tests.pages import Page, ledger_of
from tests.tables import dice_table, played

# Stopping at once, with only 3 points to lose.
TIMID = dice_table("2-1 stop 3-4 6-6 6-6 stop", bust=True, target=50)


def card_idea(hand, better, played):
    """With four hands, on a table of the four sevens."""
    held = sum(parse_card(card).bit for card in hand.split())
    state = cards.new_game(cards.Rules(seats=4, preset="shichinarabe"))
    view = cards.State(state.rules, (held, 0, 0, 0), state.table, 0, state.passes).view()
    return card_ideas.missed_idea(view, parse_move(better), parse_move(played))


@pytest.mark.parametrize(
    ("hand", "name", "words"),
    [
        ("8S 9S 8H", "blocks", "8♥ was this hand’s last block on the way to K♥."),
        ("8S 9S 10S 8H 9H", "steady", "8♠ as −1, and 8♥ as −3"),
        ("8S KS 8H 9H 10H", "sharp", "8♠ as +5, and 8♥ as −1"),
        ("8S 8H", "reading", "Only reading ahead"),
        ("8S 8H KH", "reading", "Only reading ahead"),
    ],
)
def test_at_cards_an_idea_is_named_only_if_it_favours_the_better_card(hand, name, words):
    idea = card_idea(hand, better="8S", played="8H")
    assert idea.id == name
    assert words in idea.text
    assert idea.lesson == ("" if name == "reading" else f"cards/{name}")


def test_with_two_hands_a_card_that_lets_the_rival_pass_misses_the_idea_of_supply():
    state = cards.position("3-KS 5-8H A-KD A-KC / 2S 3-4H 9-10H KH / AS A-2H J-QH seat 0")
    assert card_ideas.missed_idea(state.view(), parse_card("2S"), parse_card("4H")).id == "supply"


def test_the_lesson_that_a_puzzle_is_filed_under_also_prefers_a_winning_card():
    puzzler = puzzler_of("cards")
    checked = set()
    for entry in puzzler.entries()[::4]:
        if (name := puzzler.idea(entry)) in ("own", "steady", "sharp"):
            state = cards.position(entry.position)
            scores = {card: IDEAS[name].score(state, card) for card in state.legal_moves()}
            best = max(scores[card] for card in cards.solve(state).winning_cards)
            assert best > min(scores.values())
            checked.add(name)
    assert len(checked) == 3


def test_a_pass_by_choice_is_judged_by_the_card_that_it_stood_against():
    assert card_idea("8S 9S", better="8S", played="pass").id == "own"
    assert card_idea("8S", better="pass", played="8S").id == "blocks"
    assert card_idea("8S", better="8S", played="pass").id == "reading"


@pytest.mark.parametrize(
    ("bust", "score", "rival", "turn", "better", "name"),
    [
        (False, 0, 0, 50, dice.ROLL, "classic"),
        (True, 0, 0, 10, dice.ROLL, "break-even"),
        (True, 0, 0, 70, dice.STOP, "break-even"),
        (True, 80, 0, 30, dice.STOP, "race"),
        (True, 0, 120, 60, dice.ROLL, "race"),
        (True, 0, 195, 60, dice.ROLL, "finish"),
        (True, 195, 0, 10, dice.STOP, "finish"),
        (True, 0, 80, 10, dice.STOP, "reading"),
    ],
)
def test_at_dice_the_simplest_idea_that_finds_the_move_is_named(
    bust, score, rival, turn, better, name
):
    state = dice.position(dice.Rules(bust=bust, target=200), score, rival, turn=turn)
    assert dice_ideas.missed_idea(state, better).id == name


def test_a_timid_stop_with_only_the_gift_to_fear_misses_the_classic_rule():
    state = dice.position(dice.Rules(gift=True), 0, 0, turn=10)
    assert dice_ideas.missed_idea(state, dice.ROLL).lesson == "dice/classic"


def test_four_hands_count_towards_the_costliest_idea_but_have_no_accuracy():
    table = played(cards.Rules(seats=4), seed=1)
    review = table.game.coach().review(table)
    page = Page()
    page.add(ledger_of(table))
    summary = page.grade().reload().summary("cards")
    assert summary["idea"]["lesson"] == review.steps[review.seats[0].key_step].mistake.idea.lesson
    assert summary["accuracies"] == []


def test_a_review_and_records_name_the_same_idea_and_its_lesson():
    mistake = TIMID.game.coach().review(TIMID).steps[2].mistake
    page = Page()
    page.add(ledger_of(TIMID))
    shown = page.grade().reload().summary("dice")["idea"]
    assert shown["lesson"] == mistake.idea.lesson == "dice/break-even"
    assert shown["line"].endswith("1 of 1.")
    assert page.summary("cards")["idea"] is None


def graded(grade):
    [entry] = ledger_of(TIMID).entries
    return Ledger((entry._replace(grade=grade),))


def test_a_grade_stored_without_losses_gains_them_and_keeps_its_figures():
    page = Page()
    page.add(graded(Grade(77, "02")))
    summary = page.grade().summary("dice")
    assert summary["accuracies"] == [77]
    assert summary["idea"]["name"] == "break-even"


def test_merging_keeps_the_losses_in_either_order_and_through_an_export():
    losses = (Loss("race", 2, 9),)
    old = graded(Grade(77, "002"))
    new = graded(Grade(77, "02", losses))
    assert old.merged(new) == new.merged(old)
    assert read_export(write_export(old.merged(new))).entries[0].grade == Grade(77, "002", losses)
    with pytest.raises(SevensError, match="not what an idea cost"):
        read_export(write_export(new).replace('["race",2,9]', '["race"]'))


@pytest.mark.parametrize(("game", "idea"), [("cards", "sharp"), ("dice", "finish")])
def test_the_puzzles_on_an_idea_lead_to_one_another(game, idea):
    page = Page()
    address = page.ask("puzzles.on_idea", game=game, idea=idea)["address"]
    view = page.ask("puzzles.play", address=address)["view"]
    assert view["next"].endswith(f"-{idea}")
    entries = puzzler_of(game).entries()
    listed = [entries[it["number"] - 1] for it in view["level"]["puzzles"]]
    assert 20 < len(listed) < len(entries) / 2
    assert {puzzler_of(game).idea(entry) for entry in listed} == {idea}
    assert page.ask("puzzles.on_idea", game=game, idea="wizardry")["address"] is None
