"""The arguments, attributes and keys that the docs promise. Programs use them, so none may go."""

import inspect
import json
import pkgutil
from random import Random

import pytest

from sevens import cards, dice, lab
from tests.optional import needs_extras_in
from tests.terminal import run

SHORT = dice.Rules(bust=True, target=20)
ENDING = "A-KS A-KH 5-9D 5-9C / 2D 3D 4D 10D AC 4C JC"
CONTEST = "games seed exact time_limit workers executor isolate progress"
RESULT = "bots wins intervals points games draws forfeits rules seed exact complete"

# Those before the bar are given in this order, and those after it by name.
ARGUMENTS = {
    "sevens:link": "state | page",
    "sevens.dice:Rules": "| game target bust gift doubles seats",
    "sevens.dice:new_game": "rules | first",
    "sevens.dice:position": "rules me | turn",
    "sevens.dice:bot": "name rng | rng",
    "sevens.dice:play": "bots rules | seed",
    "sevens.dice:best_reply": "rules bot |",
    "sevens.dice:hold_at": "rules n |",
    "sevens.cards:Rules": "| preset seats scoring deals eight_waits",
    "sevens.cards:Card": "suit rank |",
    "sevens.cards:new_game": "rules rng | rng number",
    "sevens.cards:bot": "name rng | rng",
    "sevens.cards:play": "bots rules | seed",
    "sevens.cards:advise": "| rng against",
    "sevens.lab:match": f"bots rules | {CONTEST}",
    "sevens.lab:tournament": f"bots rules | {CONTEST}",
    "sevens.lab:dask_executor": "address | address workers",
    "sevens.adapters.gymnasium:dice_env": "rules opponents | opponents seat render_mode",
    "sevens.adapters.gymnasium:cards_env": "rules opponents | opponents seat render_mode",
    "sevens.adapters.pettingzoo:dice_env": "rules | horizon render_mode",
    "sevens.adapters.pettingzoo:cards_env": "rules | render_mode",
    "sevens.adapters.openspiel:dice_game": "rules | horizon",
    "sevens.adapters.openspiel:cards_game": "rules |",
}
JSON_KEYS = {
    "dice solve --target 20": "rules first_player_wins",
    "dice advise --target 20": "rules best roll stop exact reason",
    "dice odds --hold-at 6": "rules hold_at banks reaches mean distribution",
    "dice best-reply house --target 20": "rules bot moving_first moving_second",
    "dice compare scores.csv --hold-at 25 --bust": "rules hold_at scores mean exact_mean chance "
    "beyond_luck impossible notes rows",
    "dice tournament house easy --games 2": f"version {RESULT} matches",
    f"cards advise '{ENDING}'": "position against best exact reason options",
    f"cards explain '{ENDING}'": "position house_scores house_plays",
    "cards puzzles": "number position winning_cards level",
}


def assert_has(thing, names):
    assert [name for name in names.split() if not hasattr(thing, name)] == []


@pytest.mark.parametrize("name", ARGUMENTS)
def test_a_function_takes_its_arguments(name):
    needs_extras_in(name)
    in_order, by_name = map(str.split, ARGUMENTS[name].split("|"))
    signature = inspect.signature(pkgutil.resolve_name(name))
    assert list(signature.parameters)[: len(in_order)] == in_order
    signature.bind_partial(*in_order)
    signature.bind_partial(**dict.fromkeys(by_name))


def test_the_dice_objects_have_their_attributes():
    state = dice.position(SHORT, 4, 9, turn=8)
    assert_has(state, "rules scores mover turn_score safe must_roll history winner is_over")
    assert_has(state, "legal_moves view play roll stop text")
    assert_has(state.view(), "rules seat scores score best_rival turn_score safe")
    assert_has(dice.advise(state), "best roll stop exact reason")
    assert_has(dice.solve(SHORT), "first_player_wins advise")
    assert_has(dice.best_reply(SHORT, "house"), "moving_first moving_second")
    assert_has(dice.hold_at(SHORT, 6), "banks mean distribution")


def test_the_card_objects_have_their_attributes():
    state = cards.position(ENDING)
    assert_has(state, "rules table mover passes history winner is_over")
    assert_has(state, "hand legal_moves view play text")
    assert_has(state.view(), "rules seat hand legal_moves table hand_sizes passes history")
    assert_has(state.view(), "finished eliminated")
    assert_has(state.view().table, "ends accepts cards")
    assert_has(state.play(state.legal_moves()[0]).view().history[-1], "seat move table")
    assert_has(cards.Card(1, 10), "suit rank index name label")
    assert_has(cards.solve(state), "mover_wins winning_cards")
    advice = cards.advise(state, Random(1))
    assert_has(advice, "best exact reason second_opinion options")
    assert_has(advice.options[0], "move chance sure")


def test_a_result_has_its_attributes():
    result = lab.tournament([lambda view: "jump", "house"], SHORT, games=2, isolate=False)
    assert_has(result, f"{RESULT} matches")
    assert_has(result.forfeits[0], "bot fault index games cause first_game")


@pytest.mark.parametrize("command", JSON_KEYS)
def test_a_commands_json_has_its_keys(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scores.csv").write_text("28\n0\n31\n")
    ran = run(f"sevens {command} --json")
    assert ran.status == 0, ran.err
    assert json.loads(ran.out.splitlines()[0]).keys() >= set(JSON_KEYS[command].split())


def test_the_csv_has_its_columns_in_their_places():
    ran = run("sevens dice match house easy --games 2 --workers 1 --time-limit 30 --csv")
    assert ran.out.startswith("match,bot,wins,low,high,points,games,forfeits,cause,seed")
