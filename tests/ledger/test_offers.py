"""A variant's page offers a game, which costs the player nothing that they have in progress."""

import pytest

from sevens import cards, dice
from sevens.ledger.shelf import MAX_SHELVED
from sevens.table.setup import DEFAULT_SEATS, write_setup
from tests.pages import Page

SEVENS_OUT = write_setup(dice.Rules(), DEFAULT_SEATS)
PIG = write_setup(dice.Rules(game="pig"), DEFAULT_SEATS)
PARLIAMENT = write_setup(
    cards.Rules(preset="parliament", seats=4), [*DEFAULT_SEATS, *DEFAULT_SEATS[1:] * 2]
)


def begin(page, setup):
    return page.at_table("start", setup=setup).wait().step().view["id"]


def unfinished(page):
    return {page.view["id"], *(line["view"]["id"] for line in page.shelf())}


def test_a_game_of_the_same_variant_goes_on_whatever_its_house_rules():
    page = Page()
    own = begin(page, write_setup(dice.Rules(game="pig", target=50), DEFAULT_SEATS))
    page.at_table("offer", setup=PIG)
    assert (page.view["id"], page.view["turn"], page.reply["offered"]) == (own, 1, "")


def test_a_finished_game_does_not_go_on():
    page = Page()
    begin(page, write_setup(dice.Rules(target=20), DEFAULT_SEATS))
    page.finish().at_table("offer", setup=SEVENS_OUT)
    assert page.reply["offered"]
    assert page.view["turn"] == 0


@pytest.mark.parametrize("has_a_game", [False, True])
def test_the_bots_of_an_offered_game_move_with_nothing_stored(has_a_game):
    page = Page()
    if has_a_game:
        begin(page, write_setup(cards.Rules(), DEFAULT_SEATS))
    before = dict(page.storage)
    assert any(page.at_table("offer", setup=PARLIAMENT).view["phase"] == "bot" for _ in range(30))
    while page.view["phase"] == "bot":
        page.at_table("offer", setup=PARLIAMENT, save=page.reply["offered"], bot_moves=True)
    shown = page.view
    assert shown["forced"] is None
    assert page.storage == before
    page.at_table("accept", save=page.reply["offered"])
    assert page.view | {"forced": None} == shown
    assert bool(page.reply["shelved"]) == has_a_game


def test_accepting_loses_no_unfinished_game_from_a_full_shelf():
    page = Page()
    games = [begin(page, SEVENS_OUT) for _ in range(MAX_SHELVED + 1)]
    page.at_table("offer", setup=PIG).at_table("accept", save=page.reply["offered"]).step()
    games.append(page.view["id"])
    assert unfinished(page.reload()) == set(games)
    assert unfinished(page.restore()) == set(games)
    newest = begin(page, SEVENS_OUT)
    assert unfinished(page) == {*games[1:], newest}
