"""Nobody is left waiting without seeing for whom, and without a way on."""

import json

import pytest

from sevens.rooms.changes import changed_by
from sevens.rooms.room import Caller, Place, Room
from sevens.rooms.view import room_view
from tests.guests import CARDS, CLASS, CODE, DICE, play_round

MATCH = CARDS | {"rules": {"scoring": "pips", "deals": 2}}
LONG_DICE = DICE | {"rules": {"target": 1000, "bust": True}}
THREE = ("Red", "Blue", "Green")


def awaited(view):
    return [place["name"] for place in view["places"] if place["awaited"]]


def sees(guest, name, fact):
    return guest.until(lambda view: guest.place(name)[fact])


def nudges(guest, slow, later):
    later(10)
    guest.do("nudge")
    slow.until(lambda view: view["wait"]["is_nudged"])


def test_a_slow_player_is_nudged_and_then_the_leader_hands_their_seat_to_a_bot(later, table):
    red, blue = table(LONG_DICE, THREE[:2])
    while awaited(red.view) == ["Red"]:
        red.done("move", move="stop" if red.view["table"]["board"]["can_stop"] else "roll")
    seat = red.place("Blue")["id"]
    assert "a moment" in red.refused("nudge")
    assert "Nudge them" in red.refused("hand-to-bot", place=seat)
    nudges(red, blue, later)
    later(14)
    assert "Nudge them" in red.refused("hand-to-bot", place=seat)
    later(1)
    red.until(lambda view: seat in view["wait"]["may_hand_over"]).do("hand-to-bot", place=seat)
    red.until(lambda view: awaited(view) == ["Red"])
    assert not sees(blue, "Blue", "bot").view["wait"]["is_nudged"]


def test_the_others_go_on_without_a_leader_who_has_walked_off(later, table, guest):
    red, blue = table(DICE, THREE[:2])
    seat = blue.place("Red")["id"]
    nudges(blue, red, later)
    later(44)
    assert "maker" in blue.refused("hand-to-bot", place=seat)
    later(1)
    assert "maker" in guest().refused("hand-to-bot", place=seat)
    blue.do("hand-to-bot", place=seat).until(lambda view: view["leads"])
    red.until(lambda view: not view["leads"]).do("take-seat-back")
    red.until(lambda view: view["leads"])


def test_a_move_answers_a_nudge(later, table):
    red, blue = table(LONG_DICE, THREE[:2])
    nudges(blue, red, later)
    assert not red.done("move", move="roll").view["wait"]["is_nudged"]
    later(60)
    assert "maker" in blue.refused("hand-to-bot", place=blue.place("Red")["id"])


def test_a_lobby_starts_without_a_leader_who_does_not_heed_a_nudge(guest, later):
    red = guest(make=DICE).join("Red")
    blue = guest().join("Blue")
    nudges(blue, red, later)
    assert "maker" in blue.refused("start")
    later(45)
    assert blue.until(lambda view: view["wait"]["may_start"]).done("start").view["table"]


def test_the_turn_timer_gives_the_seat_to_a_bot(guest, later):
    red = guest(make=DICE).join("Red")
    blue = guest().join("Blue")
    assert "30, 60 or 120" in red.refused("rules", rules={}, turn_seconds=1)
    red.do("rules", rules=LONG_DICE["rules"], turn_seconds=30).done("start")
    later(29)
    blue.until(lambda view: view["wait"]["seconds_left"] == 1)
    assert blue.place("Red")["bot"] is None
    later(1)
    sees(blue, "Red", "bot").until(lambda view: awaited(view) == ["Blue"])
    assert blue.view["wait"]["seconds_left"] == 30


@pytest.mark.parametrize("how", ["leaves", "hands over"])
def test_the_next_deal_begins_when_the_last_who_has_not_tapped_goes(later, table, how):
    red, blue, green = people = table(MATCH, THREE)
    play_round(people)
    red.do("ready")
    blue.do("ready")
    red.until(lambda view: awaited(view) == ["Green"])
    if how == "leaves":
        green.socket.close()
        assert sees(red, "Green", "away").view["table"]["result"]
        later(5)
    else:
        green.do("hand-to-bot", place=green.view["you"])
    red.until(lambda view: view["table"]["result"] is None)


def test_between_games_the_timer_runs_from_the_first_tap(guest, later):
    red = guest(make=DICE).join("Red")
    blue = guest().join("Blue")
    red.do("rules", rules=DICE["rules"], turn_seconds=30).done("start")
    play_round([red, blue])
    later(600)
    red.do("ready").until(lambda view: awaited(view) == ["Blue"])
    assert red.view["wait"]["seconds_left"] == 30
    later(30)
    red.until(lambda view: view["table"]["result"] is None)


def test_a_rematch_does_not_wait_for_a_latecomer(table, guest):
    red, blue = people = table(DICE, THREE[:2])
    late = guest().join("Green")
    play_round(people)
    red.do("ready")
    late.until(lambda view: awaited(view) == ["Blue"])
    assert len(blue.done("ready").view["table"]["seats"]) == 3


def test_a_seat_moves_to_another_browser_and_no_hand_is_sent_before_the_leader_agrees(
    table, guest, later
):
    red, blue = table(CARDS, THREE[:2])
    hand = blue.view["table"]["board"]["hand"]
    new = guest().do("ask-for-seat", name=" BLUE ").until(lambda view: view["own_request"])
    assert "already asked" in guest().refused("ask-for-seat", name="Blue")
    assert "maker" in new.refused("approve", request=new.view["own_request"]["id"])
    red.answers("decline")
    new.until(lambda view: view["own_request"]["is_declined"])
    later(30)
    new.until(lambda view: not view["own_request"]).do("ask-for-seat", name="Blue")
    new.until(lambda view: view["own_request"])
    views = [news["view"] for news in new.heard if news["view"]]
    assert not any(view["table"]["board"]["hand"] or view["requests"] for view in views)

    red.answers("approve")
    assert new.until(lambda view: view["you"] is not None).view["table"]["board"]["hand"] == hand
    assert blue.until(lambda view: view["you"] is None).view["table"]["board"]["hand"] == []


def test_a_maker_who_changes_browser_leads_again(table, guest):
    red, blue = table(DICE, THREE[:2])
    red.socket.close()
    new = guest().do("ask-for-seat", name="Red")
    blue.answers("approve")
    assert new.until(lambda view: view["leads"]).view["is_maker"]


@pytest.mark.parametrize("setup", [DICE, CLASS])
def test_one_who_was_removed_must_ask_and_a_lock_keeps_newcomers_out(hosting, setup):
    guest = hosting()
    maker = guest(make=setup).until()
    blue = guest().join("Blue")
    assert "maker" in blue.refused("lock", is_locked=True)
    maker.do("remove", place=blue.view["you"]).do("lock", is_locked=True)
    maker.until(lambda view: view["is_locked"])
    guest.stop()

    guest = hosting()
    maker = guest(secret=maker.secret)
    blue = guest(secret=blue.secret)
    assert "locked" in guest().refused("join", name="Green")
    assert "locked" in blue.refused("ask-for-seat", name="Blue")
    maker.do("lock", is_locked=False).until(lambda view: not view["is_locked"])
    assert "were removed" in blue.refused("join", name="Blue")
    blue.do("ask-for-seat", name="Blue")
    maker.answers("approve")
    blue.until(lambda view: view["you"] is not None)


def test_reactions_are_fixed_limited_and_never_stored(later, table, guest, monkeypatch):
    red, blue = table(DICE, THREE[:2])
    written = []
    monkeypatch.setattr("sevens.rooms.database.write_room", written.append)
    assert "hello" in blue.refused("react", reaction="hello")
    assert "no seat" in guest().refused("react", reaction="wow")
    blue.do("react", reaction="wow")
    assert sees(red, "Blue", "reaction").place("Blue")["reaction"] == "wow"
    assert "One reaction" in blue.refused("react", reaction="oops")
    nudges(blue, red, later)
    assert "wow" not in json.dumps(red.view["places"])
    assert written == []


def test_a_change_of_game_says_what_becomes_of_a_bot_and_keeps_its_wins():
    maker = Caller("maker", {"maker"})
    room = Room(CODE, "table", maker.key, "cards", {}, (Place(0, bot="expert", wins=3),))
    [told] = room_view(room, maker).cost_of_switching
    assert told.startswith("Expert does not play this game. House will")
    room = changed_by(room, maker, {"do": "rules", "game": "dice", "rules": {}})
    assert room.places == (Place(0, bot="house", wins=3),)
