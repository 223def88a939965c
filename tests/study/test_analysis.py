"""The analysis board, through the routes that the page calls."""

import json
from random import Random

import pytest

from sevens import SevensError, cards, dice
from sevens.study.analysis import Analysis
from sevens.study.subject import from_game, from_position, reviewed
from sevens.study.tree import Run, Tree
from sevens.table.save_json import read_save, write_save
from sevens.worker import handle
from tests.pages import Page
from tests.tables import dice_table, played

OWN_HAND = "7S 7H / 6S 8H KC 2D 7D 9H 10H AS 3C 4C 5C JD / ?13 / ?13 / ?"


def place(game, **given):
    blank = {"save": "", "deal": None, "position": "", "moves": "", "tried": [], "at": 0}
    return {"game": game, **blank, **given}


def at(game, position):
    return Analysis.of(from_position(game, position))


def under_way(rules, turn=12, seed=1):
    return played(rules, seed, until=lambda table: table.turn >= turn and table.person_to_move)


def seated_at(table):
    page = Page()
    page.sit(table)
    return page


def test_a_branch_is_listed_after_the_move_that_it_replaces_and_is_added_once():
    tree, branch = Tree(("a", "b", "c")).after(1, "x")
    tree, further = tree.after(branch, "y")
    assert tree.after(1, "x") == (tree, branch)
    assert tree.after(1, "b") == (tree, 2)
    assert tree.runs() == [Run(0, (1, 2)), Run(1, (branch, further)), Run(0, (3,))]
    assert tree.left_at(further) == 1
    assert tree.next(1) == 2


@pytest.mark.parametrize("seed", range(3))
def test_every_card_wears_the_solvers_verdict_for_either_side(seed):
    rng = Random(seed)
    state = cards.new_game(rng=rng)
    analysis = at("cards", state.text())
    while not state.is_over:
        verdicts = {each.move: each.figure for each in analysis.verdicts().moves}
        assert sorted(verdicts) == sorted(map(str, state.legal_moves()))
        assert ("wins" in verdicts.values()) == cards.solve(state).mover_wins
        winning = {move for move in verdicts if verdicts[move] == "wins"} - {"pass"}
        assert winning == set(map(str, cards.solve(state).winning_cards))
        move = rng.choice(state.legal_moves())
        state = state.play(move)
        analysis = analysis.play(str(move), rng)
        assert cards.from_text(analysis.view().position).text() == state.text()
    assert analysis.view().mover is None


def test_a_deal_that_is_lost_to_best_play_may_be_won_against_a_bot():
    deals = (at("cards", cards.new_game(rng=Random(seed)).text()) for seed in range(20))
    lost = (it for it in deals if it.verdicts().moves[0].figure == "loses")
    assert any(it.verdicts("house").moves[0].figure == "wins against House" for it in lost)


def test_dice_chances_are_exact_and_rise_against_a_weak_bot():
    analysis = at("dice", "20,30 turn 24 | bust")
    advice = dice.advise(dice.from_text("20,30 turn 24 | bust"))
    exact = analysis.verdicts()
    assert not exact.estimate
    assert {it.move: it.figure for it in exact.moves} == {
        "roll": f"{advice.roll:.1%}",
        "stop": f"{advice.stop:.1%}",
    }
    against_easy = analysis.verdicts("easy")
    assert against_easy.estimate
    assert int(against_easy.moves[0].mark.rstrip("%")) > 100 * advice.roll + 3


@pytest.mark.parametrize("rules", ["", " | preset=shichinarabe"])
def test_with_only_your_own_hand_the_others_play_whatever_they_might_hold(rules):
    rng = Random(0)
    table = "7S 7H 7D 7C / 6S 8H KC 2D 9H 10H AS 3C 4C 5C JD / ?13 / ?12 / ?"
    analysis = at("cards", table + rules)
    assert analysis.verdicts().estimate
    while (view := analysis.view()).moves:
        assert not any(view.board.open_hands[1:])
        assert at("cards", view.position).view().board.hand_sizes == view.board.hand_sizes
        analysis = analysis.play(rng.choice(view.moves), rng)
    assert analysis.view().number > 20


def test_a_hand_that_passed_is_not_offered_the_cards_that_it_lacked():
    rng = Random(0)
    analysis = at("cards", OWN_HAND).play("6S", rng)
    lacked = set(analysis.view().moves) - {"pass"}
    for move in ("pass", "8S", "7C", "8H"):
        analysis = analysis.play(move, rng)
    assert analysis.view().mover == 1
    assert "5S" in lacked
    assert not lacked & set(analysis.view().moves)


def test_a_move_has_the_same_chance_in_the_review_as_on_the_board():
    table = played(cards.Rules(seats=4), seed=2)
    review = reviewed(table)
    key = review.seats[0].key_step
    verdicts = Analysis.of(from_game(table), at=key - 1).verdicts()
    figures = {each.move: each.figure for each in verdicts.moves}
    compared = [each for each in review.steps[key].commentary.moves if each.figure]
    assert compared
    assert all(each.figure == figures[each.move] for each in compared)


@pytest.mark.parametrize("rules", [cards.Rules(), dice.Rules(bust=True)], ids=str)
def test_a_review_carries_enough_to_open_its_game_on_the_board(rules):
    table = played(rules)
    review = reviewed(table)
    moves = ",".join(each.event for each in review.line)
    opened = Analysis.of(from_position(table.game.name, review.position, moves), at=None).view()
    assert opened.position == Analysis.of(from_game(table), at=None).view().position
    assert opened.number == len(review.steps) - 1


@pytest.mark.parametrize("seats", [2, 4])
def test_looking_up_the_live_deal_marks_it_and_changes_nothing_else(seats):
    table = under_way(cards.Rules(seats=seats))
    deal = table.state.deal
    lookups = [
        {"save": write_save(table.save)},
        {"position": deal.text()},
        {"position": deal.play(deal.legal_moves()[0]).text()},
        {"position": table.states[1].deal.text()},
    ]
    for lookup in lookups:
        page = seated_at(table)
        assert page.ask("analysis.look", place=place("cards", **lookup))["helped"]
        assert page.stored_table("cards").save == table.marked("hint").save


def test_the_live_deal_keeps_its_secrets_on_the_board():
    view = Analysis.of(from_game(under_way(cards.Rules(seats=4))), at=None).view()
    assert [bool(hand) for hand in view.board.open_hands] == [True, False, False, False]


def test_a_game_is_no_safer_on_the_shelf():
    table = under_way(cards.Rules())
    page = seated_at(table)
    page.do("rematch")
    page.ask("analysis.look", place=place("cards", position=table.state.deal.text()))
    page.restore()
    assert "hint" in page.stored_table("cards").save.marks


def test_another_deal_played_to_its_end_leaves_the_live_one_alone():
    page = seated_at(under_way(cards.Rules()))
    before = dict(page.storage)
    here = place("cards", position=cards.new_game(rng=Random(99)).text())
    view = page.ask("analysis.look", place=here)["view"]
    while view["moves"]:
        here |= {"tried": view["tried"], "at": view["at"]}
        view = page.ask("analysis.look", place=here, move=view["moves"][0])["view"]
    assert page.storage == before


@pytest.mark.parametrize(
    ("position", "helps"),
    [
        ("24,0 turn 9", True),
        ("24,0 turn 17", True),
        ("0,24 seat 1 turn 9", True),
        ("33,0 seat 1 turn 0", True),
        ("0,0", False),
        ("60,85 turn 30", False),
    ],
)
def test_a_dice_position_is_help_in_the_live_turn_and_the_next(position, helps):
    page = seated_at(dice_table("6-6 stop 3-4 4-5", bust=True))
    reply = page.ask("analysis.look", place=place("dice", position=f"{position} | bust"))
    assert reply["helped"] == helps


def test_playing_on_is_off_the_record_and_shelves_the_game_in_progress():
    page = seated_at(under_way(cards.Rules()))
    asked = {"place": place("cards", position=OWN_HAND), "bot": "strong"}
    save = json.loads(handle("analysis.play_on", json.dumps(asked)))["ok"]
    assert [seat.bot for seat in read_save(save).save.seats] == [None, *["strong"] * 3]
    assert page.ask("table.accept", save=save)["shelved"]
    assert page.stored_table("cards").save.marks == ("position",)


def test_a_bad_address_names_its_fault():
    with pytest.raises(SevensError, match="both on the table and in the hand"):
        from_position("cards", "7S / 7S 8S")
    with pytest.raises(SevensError, match="Move 2"):
        from_position("dice", "0,0", "5-3,9-9")
