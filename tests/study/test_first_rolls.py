"""The views that answer a first visit's rolls, and the engine's taking over from them."""

import json

import pytest

from builder import LANGUAGES, messages
from sevens import dice, worker
from sevens.dice.rules import GAMES
from sevens.game.encoding import as_json
from sevens.ledger.stored.first_rolls import FIRST_ROLLS
from sevens.study.first_rolls import first_rolls
from sevens.table.setup import DEFAULT_SEATS, write_setup
from sevens.text.words import speaking
from tests.pages import Page, stored_first_rolls


def changed(before, changes):
    if not isinstance(changes, dict) or not isinstance(before, dict | list):
        return changes
    is_list = isinstance(before, list)
    old = {str(place): it for place, it in enumerate(before)} if is_list else before
    new = old | {key: changed(old.get(key), it) for key, it in changes.items()}
    return list(new.values()) if is_list else new


def every_line(moment, view, rolls=()):
    yield rolls, view, list(moment.get("rolls", ()))
    for roll, following in moment.get("rolls", {}).items():
        yield from every_line(following, changed(view, following["changes"]), (*rolls, roll))


@pytest.mark.parametrize(("variant", "code"), [*((it, "") for it in GAMES), ("pig", "ja")])
def test_every_view_is_the_one_that_the_engine_takes_over_with(variant, code, monkeypatch):
    catalogue = messages.compiled(messages.read(LANGUAGES / f"{code}.po")) if code else None
    monkeypatch.setattr(worker, "language", catalogue)
    rules = dice.Rules(game=variant)
    with speaking(catalogue):
        made = json.loads(as_json(first_rolls(rules)))
    for rolls, view, following in every_line(made, made["view"]):
        page = Page(stored_first_rolls(rolls, view["setup"])).resume("dice")
        assert page.view | {"id": "", "record": None} == view
        may_roll = len(rolls) < 2 and view["phase"] == "person"
        assert len(following) == (6**rules.variant.dice if may_roll else 0)


def test_the_game_is_stored_and_counted_as_any_other():
    page = Page(stored_first_rolls(["5-3", "2-2"])).resume("dice")
    assert list(page.storage) == ["sevens.dice.table"]
    assert list(page.table.events) == ["5-3", "2-2"]
    assert sum(page.finish().line[:2]) == 1


def test_rolls_that_are_found_again_are_not_doubled():
    page = Page(stored_first_rolls(["5-3"])).resume("dice")
    page.storage |= stored_first_rolls(["5-3", "2-2"])
    assert list(page.resume().move("stop").table.events) == ["5-3", "2-2", "stop"]
    page.storage |= stored_first_rolls(["5-3", "2-2"])
    assert (page.resume().view["turn"], page.shelf()) == (3, [])
    assert FIRST_ROLLS not in page.storage


def test_a_game_that_another_tab_began_meanwhile_is_shelved():
    page = Page().resume("dice").move("roll")
    other = page.view["id"]
    page.storage |= stored_first_rolls(["5-3"])
    assert list(page.resume().table.events) == ["5-3"]
    assert [line["view"]["id"] for line in page.shelf()] == [other]


def test_a_variants_page_goes_on_from_its_first_rolls():
    pig = write_setup(dice.Rules(game="pig"), DEFAULT_SEATS)
    page = Page(stored_first_rolls(["4"], pig)).at_table("offer", setup=pig)
    assert (list(page.table.events), page.reply["offered"]) == (["4"], "")


@pytest.mark.parametrize("rolls", [["9-9"], [""], ["stop"], ["3-4", "2-2"], [5]])
def test_rolls_that_cannot_have_been_thrown_are_set_aside(rolls):
    stored = stored_first_rolls(rolls)
    page = Page(stored).resume("dice")
    assert (page.view["turn"], page.apologies) == (0, ["Your saved game could not be read."])
    assert stored[FIRST_ROLLS] in page.storage.values()
    assert FIRST_ROLLS not in page.storage
