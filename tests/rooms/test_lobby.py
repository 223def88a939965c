import pytest

from sevens.rooms.invite import invite
from tests.guests import CARDS, CLASS, DICE, caught_up, sit_as_on


def names(guest):
    return [place["name"] for place in guest.view["places"]]


def test_only_the_maker_sets_the_rules_and_starts(guest):
    ana, ben = guest(make=DICE).join("Ana"), guest()
    assert "It takes two" in ana.view["obstacle"]
    assert "It takes two" in ana.refused("start")
    ben.join("Ben")
    for command, details in [("rules", CARDS), ("bots", {"bots": []}), ("start", {})]:
        assert "maker" in ben.refused(command, **details)
    assert "maker" in ben.refused("remove", place=ben.place("Ana")["id"])
    ana.do("rules", game="cards", rules={"preset": "fan-tan"})
    assert "Fan Tan" in ben.until(lambda view: view["game"] == "cards").view["title"]


@pytest.mark.parametrize(
    ("command", "details", "cause"),
    [
        ("bots", {"bots": ["evil.py:bot"]}, "evil.py"),
        ("bots", {"bots": ["house"] * 7}, "at most 6"),
        ("rules", {"game": "chess", "rules": {}}, "chess"),
        ("rules", {"game": "dice", "rules": {"target": 10**9}}, "target"),
        ("rules", {"game": "dice", "rules": {"target": [1]}}, "target"),
        ("join", {"name": " \n"}, "Type a name"),
        ("join", {"name": "x" * 25}, "24 characters"),
        ("join", {"name": 7}, "should be text"),
        ("dance", {}, "dance"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(guest, command, details, cause):
    assert cause in guest(make=DICE).refused(command, **details)


def test_a_bot_makes_way_for_a_person_until_the_table_is_full_of_people(guest):
    maker = guest(make=DICE).do("bots", bots=["house"] * 6).until(lambda view: view["places"])
    for name in "ABCDEF":
        guest().join(name)
    maker.until(lambda view: names(maker) == [*"ABCDEF"])
    assert "All 6 seats" in guest().refused("join", name="G")


def test_an_invite_from_the_hosts_own_browser_has_its_network_address():
    network = "http://192.168.1.20:7707/"
    assert invite("http://127.0.0.1:7707/", "BCDFGH", network).address == f"{network}#/room/BCDFGH"
    proxied = "https://example.org/games/sevens/"
    assert invite(proxied, "BCDFGH", network).address == f"{proxied}#/room/BCDFGH"


def test_forty_pupils_sit_from_their_own_devices_and_the_teacher_removes_a_name(guest):
    teacher = guest(make=CLASS).until()
    pupils = [guest().join(f"Pupil {number}") for number in range(40)]
    assert "All 40 seats" in guest().refused("join", name="One more")
    teacher.done("start").done("roll")
    while teacher.view["class_board"]["rounds"][-1][-1]["tone"] == "out":
        over = teacher.done("close-round").view["class_board"]["is_over"]
        (teacher.done("play-again") if over else teacher).done("roll")
    assert "maker" in pupils[0].until(lambda view: view["at"] == teacher.view["at"]).refused("roll")
    for pupil in pupils[:39]:
        for _twice in range(2):
            pupil.do("sit", **sit_as_on(teacher))
    teacher.do("remove", place=pupils[39].view["you"])
    teacher.until(lambda view: view["class_board"]["message"] == "Everyone is sitting.")
    pupils[39].until(lambda view: view["you"] is None).do("ask-for-seat", name="A better name")
    teacher.answers("approve")
    pupils[39].until(lambda view: view["you"] is not None)
    [own] = (
        pupils[0].until(lambda view: view["class_board"]["may_close"]).view["class_board"]["pupils"]
    )
    assert own["banked"] == teacher.view["class_board"]["rounds"][-1][-1]["turn_score"]
    assert pupils[39].view["class_board"]["pupils"][0]["total"] == 0


def test_a_pupil_cannot_sit_after_seeing_the_seven(guest):
    teacher = guest(make=CLASS).until()
    pupil = guest().join("Ana")
    teacher.done("start")
    while teacher.view["class_board"]["may_roll"]:
        teacher.done("roll")
    caught_up([teacher, pupil])
    assert "Too late" in pupil.refused("sit", **sit_as_on(pupil))
