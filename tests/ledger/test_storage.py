"""The table and the shelf in storage: long games, damage, and a tab of an earlier release."""

import json

import pytest

from sevens import SevensError, dice
from sevens.table.save_json import write_save
from tests.pages import Page
from tests.tables import PERSON, dice_table

FRIENDS = (PERSON, PERSON)


def long_game(events):
    """Nobody scores, since each turn ends in a seven."""
    return dice_table("1-2 3-4 " * (events // 2), seats=FRIENDS, bust=True)


def written(reply):
    return sum(len(write["text"] or "") for write in reply["update"]["writes"])


def test_an_unfinished_game_outlasts_any_number_of_finished_ones():
    page = Page().sit(dice_table("5-3"))
    unfinished = page.table
    for _ in range(9):
        page.daily("dice").finish(dice.bot("strong")).sleep()
    assert len(page.shelf()) == 1
    for number in range(9):
        won = dice_table("6-6 stop", target=20).with_save(id=str(number))
        page.sit(won).do("rewind", turn=1)
    assert [it["finished"] for it in page.shelf()] == [True] * 7 + [False]
    assert page.restore(7).table == unfinished


def test_a_game_that_makes_way_is_named_so_that_it_can_be_had_back():
    page = Page().sit(dice_table("5-3"))
    key = page.do("rematch").reply["shelved"]
    assert page.at_table("restore", game="dice", key=key).view["turn"] == 1
    assert (page.reply["shelved"], page.reply["has_shelf"]) == ("", False)
    with pytest.raises(SevensError, match="no longer"):
        page.at_table("restore", game="dice", key=key)


def test_a_move_in_a_long_game_writes_little_and_the_game_reads_back_whole():
    page = Page().sit(long_game(3000)).move("roll")
    for _ in range(120):
        assert written(page.move("roll").reply) < 1500
    save = page.ask("table.save", game="dice")["save"]
    assert (
        write_save(page.table.save) == save == page.reload().ask("table.save", game="dice")["save"]
    )
    assert page.table.events[:3000] == long_game(3000).events


@pytest.mark.parametrize("turn", [50, 250, 299])
def test_going_back_in_a_long_game_leaves_no_piece_behind(turn):
    page = Page().sit(long_game(420)).move("roll")
    whole = page.table
    assert page.do("rewind", turn=turn).table.events == whole.events[:turn]
    assert sum("piece" in key for key in page.storage) == turn // 100
    assert page.restore().table == whole


@pytest.mark.parametrize("events", [198, 200, 298])
@pytest.mark.parametrize("command", [{"do": "rematch"}, {"do": "rewind", "turn": 3}, None])
def test_a_long_game_survives_a_reload_between_any_two_writes(events, command):
    page = Page().sit(long_game(events))
    if events != 200:
        page.move("roll")
    before = page.table
    roll = {"do": "move", "seat": page.view["seat"], "turn": before.turn, "move": "roll"}
    writes = page.answer("table.play", game="dice", command=command or roll)["update"]["writes"]
    for made in range(len(writes) + 1):
        reloaded = Page(page.storage)
        reloaded.write(writes[:made])
        reloaded.resume("dice")
        views = [reloaded.view, *(it["view"] for it in reloaded.shelf())]
        kept = [it for it in views if it["id"] == before.save.id and it["turn"] >= before.turn]
        assert (len(kept), reloaded.apologies) == (1, [])


def test_a_long_game_with_a_damaged_piece_is_set_aside_whole():
    page = Page().sit(long_game(300)).move("roll")
    piece = min(key for key in page.storage if "piece" in key)
    page.storage[piece] = page.storage[piece].replace("1-2", "1-3")
    found = set(page.storage.values())
    assert page.resume().view["turn"] == 0
    assert page.apologies == ["Your saved game could not be read."]
    assert {text for key, text in page.storage.items() if "set-aside" in key} == found


def test_a_tab_of_an_earlier_release_loses_neither_our_game_nor_its_own():
    page = Page().sit(long_game(300)).move("roll")
    untouched = write_save(dice_table().with_save(id="other").save)
    page.storage["sevens.dice.game"] = untouched
    assert page.resume().move("roll").view["turn"] == 302
    assert page.storage["sevens.dice.game"] == untouched
    ours = page.table
    page.storage["sevens.dice.game"] = write_save(dice_table("5-3").with_save(id="other").save)
    assert page.resume().move("roll").view["turn"] == 2
    assert page.reload().restore().table == ours


def test_a_game_that_such_a_tab_enters_again_counts_once():
    page = Page().daily("dice").finish().grade()
    shown = page.records(), page.calendar()
    [recent] = page.summary("dice")["recent"]
    save = page.ask("records.recall", key=recent["key"])["text"]
    line = {"game": "dice", "on": recent["on"], "accuracy": recent["accuracy"]}
    journal = {
        "games": [line | {"key": recent["key"], "save": save}],
        "dailies": [line | {"day": recent["on"], "won": recent["won"], "grades": ""}],
    }
    page.storage["sevens.journal"] = json.dumps(
        {"format": "sevens-journal", "version": 1, **journal}
    )
    assert (page.records(), page.calendar()) == shown
    assert "sevens.journal" not in page.storage


@pytest.mark.parametrize(
    ("key", "text", "told"),
    [
        ("dice.table", '{"format":"sevens-ga', "Your saved game could not be read."),
        ("dice.game", '{"format":"sevens-game","version":9}', "newer"),
        ("cards.game", write_save(dice_table().save), "Your saved game could not be read."),
        ("dice.shelf", '{"version":2}', "earlier games"),
        ("records", "scribble", "Your records could not be read."),
        ("journal", "[]", "latest games"),
        ("entries.2027-01", '{"format":"sevens-entries","version":2}', "newer"),
        ("tried", "", "deals that you have tried"),
    ],
    ids=lambda value: value[:15],
)
def test_a_text_that_cannot_be_read_is_set_aside_as_it_was_found(key, text, told):
    page = Page({f"sevens.{key}": text}).resume("dice").finish(dice.bot("strong")).grade()
    [apology] = page.apologies
    assert told in apology
    assert [it for name, it in page.storage.items() if "set-aside" in name] == [text]
    assert sum(page.reload().resume().line[:2]) == 1


def test_home_is_told_what_is_under_way_and_what_was_ever_played():
    page = Page().resume("dice")
    assert page.reply["update"]["activity"]["dice"] == {"is_under_way": False, "was_played": False}
    assert page.step().reply["update"]["activity"]["dice"]["is_under_way"]
    activity = page.finish().do("rematch").reply["update"]["activity"]
    assert [(*it.values(),) for it in activity.values()] == [(False, True), (False, False)]
