"""Whole games over real sockets."""

import json
import re

import pytest

from tests.guests import CARDS, DICE, caught_up, play_round

CARD = re.compile(r"\b(?:10|[2-9AJQK])[SHDC]\b")


@pytest.mark.parametrize(
    ("wish", "bots"),
    [
        (DICE, ["perfect"]),
        (DICE | {"rules": {"game": "big-pig", "target": 30}}, ["easy", "hold-at-20"]),
        (CARDS | {"rules": {"preset": "shichinarabe"}}, ["house", "strong"]),
    ],
)
def test_people_and_bots_play_to_the_end_and_again_with_a_running_score(table, wish, bots):
    ana, ben = people = table(wish, bots=bots)
    for games in (1, 2):
        play_round(people)
        assert sum(place["wins"] for place in ana.view["places"]) == games
        ana.do("ready")
        ben.until(lambda view: ben.place("Ana")["ready"])
        assert ben.view["table"]["phase"] == "over"
        ben.done("ready")
        caught_up(people)
        assert ben.view["table"]["seat"] == 1


def test_each_is_called_you_and_has_a_review_of_their_own(table):
    people = table(DICE)
    assert [each.view["table"]["prompt"] for each in people] == ["Your turn", "Ana’s turn"]
    assert "once it is over" in people[0].refused("review")
    play_round(people)
    results = [each.view["table"]["result"] for each in people]
    assert [it["headline"] == "You win" for it in results] == [it["celebrate"] for it in results]
    assert sum(it["celebrate"] for it in results) == 1
    assert [each.do("review").next("review")["focus"] for each in people] == [0, 1]


def test_no_message_in_a_whole_match_holds_a_card_of_anothers_hand(table, guest):
    people = table(CARDS | {"rules": {"scoring": "pips", "deals": 2}}, ("Ana", "Ben", "Cy", "Di"))
    everyone = [*people, guest(secret="").until(), guest().join("Late")]
    play_round(everyone)
    people[0].done("start")
    play_round(caught_up(everyone))
    assert people[0].view["table"]["phase"] == "over"

    hands = {}
    for each in people:
        for view in (news["view"] for news in each.heard if news["view"] and news["view"]["table"]):
            held = {card["card"] for card in view["table"]["board"]["hand"]}
            hands.setdefault(view["at"], {})[each] = held
    checked = 0
    for each in everyone:
        for news in each.heard:
            text, view = json.dumps(news), news["view"]
            assert not re.search(r"\d{20}|sevens-game|[0-9a-f]{32}", text)
            if view and view["table"] and not view["table"]["result"]:
                # The cards that would fit are named to all, wherever they are.
                del view["table"]["board"]["layout"]["open"]
                theirs = (held for other, held in hands[view["at"]].items() if other is not each)
                assert set().union(*theirs).isdisjoint(CARD.findall(json.dumps(view)))
                checked += 1
    assert checked > 400


def test_a_stale_or_repeated_move_changes_nothing(table):
    ana, ben = table(DICE | {"rules": {}})
    first = ana.view["at"]
    for _ in range(3):
        ana.do("move", move="roll", at=first)
    ana.do("ping")
    while any(ana.hear().values()):
        pass
    assert ben.do("ping").until(lambda view: view["at"] != first).view["table"]["turn"] == 1
    assert ana.until(lambda view: view["at"] != first).view["table"]["turn"] == 1


def test_a_move_is_only_the_movers_to_make_and_dice_cannot_be_chosen(table, guest):
    ana, ben = table(DICE)
    assert "Ana’s turn" in ben.refused("move", move="roll")
    assert "no seat" in guest().refused("move", move="roll")
    assert "not your seat" in ben.refused("move", move="roll", seat=0)
    assert "6-6" in ana.refused("move", move="6-6")
    assert all("no command" in ana.refused(command) for command in ("hint", "take-back"))
    assert ana.view["table"]["turn"] == 0


def test_an_absent_seat_goes_to_a_bot_and_back_to_its_owner(table, guest):
    ana, ben = table(CARDS | {"rules": {"scoring": "pips", "deals": 2}})
    seat = ana.place("Ben")["id"]
    assert "is here" in ana.refused("hand-to-bot", place=seat)
    ben.socket.close()
    ana.until(lambda view: ana.place("Ben")["away"]).do("hand-to-bot", place=seat)
    play_round([ana.until(lambda view: ana.place("Ben")["bot"])])
    assert "is taken" in guest().refused("join", name=" BEN ")
    ben = guest(secret=ben.secret).do("take-seat-back")
    ana.until(lambda view: not ana.place("Ben")["bot"]).done("start")
    play_round([ana, ben.until(lambda view: view["at"] == ana.view["at"])])
    assert (ben.view["table"]["seat"], ben.view["table"]["phase"]) == (1, "over")


def test_the_game_goes_on_when_its_maker_leaves(table):
    ana, ben, cy = table(DICE, ("Ana", "Ben", "Cy"))
    assert "maker" in ben.refused("lobby")
    ana.socket.close()
    ben.until(lambda view: view["leads"]).do("hand-to-bot", place=ben.place("Ana")["id"])
    play_round([ben.until(lambda view: ben.place("Ana")["bot"]), cy])
    assert ben.done("start").view["table"]["phase"] == "person"


def test_an_earlier_deal_is_reviewed_in_the_room_but_the_one_in_play_is_not(table):
    ana, ben = people = table(CARDS | {"rules": {"scoring": "pips", "deals": 2}})
    play_round(people)
    as_it_ended = ben.do("review").next("review")
    ana.done("start")
    play_round(caught_up(people), moves=3)
    assert ben.do("review", deal=1).next("review") == as_it_ended
    for deal in (None, 2, 3, 0, -1):
        assert "once it is over" in ana.refused("review", deal=deal)


def test_a_rematch_moves_the_first_roll_on_and_seats_a_latecomer(table, guest):
    ana, _ben = people = table(DICE)
    guest().join("Late")
    play_round(people)
    seats = ana.done("start").view["table"]["seats"]
    assert [(seat["name"], seat["to_move"]) for seat in seats] == [
        ("Ana", False),
        ("Ben", True),
        ("Late", False),
    ]


def test_the_turns_that_a_view_leaves_out_can_be_asked_for(table):
    ana, _ben = people = table(DICE | {"rules": {"target": 1000, "bust": True}})
    play_round(people, moves=60)
    board = ana.view["table"]["board"]
    earlier = ana.do("earlier-turns", before=board["first_turn"]).next("turns")
    assert earlier["first_turn"] == 0 < board["first_turn"]
    assert (
        sum(len(turn["rolls"]) for turn in earlier["log"] + board["log"]) == board["rolls_thrown"]
    )
