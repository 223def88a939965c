"""A school shares one address, under the limits that a host has by default."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from sevens.game import RulesError
from sevens.rooms import limits
from sevens.rooms.host import CODE_LENGTH, CODE_LETTERS
from sevens.rooms.limits import Allowances, Limits, counted_as
from sevens.table.seats import Seat, told_apart
from tests.guests import CLASS, DICE, sit_as_on

PUPILS = 120
DAY = 24 * 3600


def codes(count, seed):
    chance = Random(seed)
    return ["".join(chance.choices(CODE_LETTERS, k=CODE_LENGTH)) for _ in range(count)]


def test_120_pupils_mistype_join_reconnect_at_once_and_play_in_pairs(hosting):
    guest = hosting(messages=Limits().messages)
    classes = codes(3, seed=1)
    teachers = [guest(code, make=CLASS).until() for code in classes]

    def arrive(number):
        code = classes[number // 40]
        if number % 3 == 0:
            assert "no room" in guest(code[::-1]).next("closed")
        return guest(code).join(f"Pupil {number}")

    def come_back(pupil):
        return guest(pupil.view["code"], secret=pupil.secret).until()

    def play_a_move(code, first, second):
        pair = [guest(code, secret=first.secret, make=DICE).join("Red")]
        pair.append(guest(code, secret=second.secret).join("Blue"))
        pair[0].done("start")
        pair[1].until(lambda view: view["table"])
        mover = next(each for each in pair if each.view["table"]["phase"] == "person")
        return mover.done("move", move="roll").view["table"]["turn"]

    with ThreadPoolExecutor(PUPILS) as everyone:
        pupils = list(everyone.map(arrive, range(PUPILS)))
        for teacher in teachers:
            teacher.until(lambda view: len(view["places"]) == 40)
        returned = list(everyone.map(come_back, pupils))
        assert [each.view["you"] for each in returned] == [each.view["you"] for each in pupils]
        list(everyone.map(lambda pupil: pupil.socket.close(), pupils))
        turns = everyone.map(play_a_move, codes(60, seed=2), pupils[::2], pupils[1::2])
        assert sum(turn > 0 for turn in turns) == 60


def test_the_manual_states_what_the_limits_let_a_guesser_do(monkeypatch):
    tries = 0
    for rate in (Limits().wrong_codes, Limits().new_rooms):
        allowance = Allowances(rate)
        for second in range(0, DAY + 1, 30):
            monkeypatch.setattr(limits, "monotonic", lambda now=second: now)
            while allowance.take():
                tries += 1
    possible = len(CODE_LETTERS) ** CODE_LENGTH
    days = possible / tries
    assert days > 10_000
    manual = " ".join((Path(__file__).parents[2] / "docs/rooms.md").read_text("utf-8").split())
    for claim in (
        f"{possible:,} codes",
        f"{tries:,} codes in a day",
        f"1 in {round(days, -2):,.0f}",
        f"100 rooms it would need about {days / 100:.0f} days",
        f"{Limits().rooms:,} about {days / Limits().rooms:.0f} days",
    ):
        assert claim in manual


def test_a_guesser_gains_nothing_by_changing_address_within_one_ipv6_network():
    assert counted_as("2001:db8::1") == counted_as("2001:db8::f:2") != counted_as("2001:db8:1::1")
    assert counted_as("::ffff:192.0.2.1") == counted_as("192.0.2.1") != counted_as("192.0.2.2")


def test_a_pupil_is_told_their_place_and_the_projector_who_is_away(guest):
    teacher = guest(make=CLASS).until()
    red = guest().join("Red")
    blue = guest().join("Blue")
    teacher.done("start").done("roll", faces=[2, 3])
    red.until(lambda view: view["at"] == teacher.view["at"]).do("sit", **sit_as_on(red))
    teacher.until(lambda view: view["class_board"]["pupils"][0]["is_sitting"])
    teacher.done("roll", faces=[3, 4])
    for pupil, place in ((red, 1), (blue, 2)):
        pupil.until(lambda view: view["at"] == teacher.view["at"])
        assert pupil.view["class_board"]["pupils"][0]["place"] == place
        assert pupil.view["class_board"]["class_size"] == 2
    blue.socket.close()
    teacher.until(lambda view: [place["away"] for place in view["places"]] == [False, True])


@pytest.mark.parametrize("unseen", ["\u200b", "\u200d", " \u2060", "\ufe0f", "\u3164", "\xad"])
def test_names_that_look_the_same_are_the_same(guest, unseen):
    guest(make=CLASS).join("Red")
    assert "is taken" in guest().refused("join", name=f"Red{unseen}")
    assert "Type a name" in guest().refused("join", name=unseen)
    with pytest.raises(RulesError, match="Two seats"):
        told_apart([Seat("Red"), Seat(f"red{unseen}")])


def test_names_keep_the_joiners_that_scripts_and_emoji_need(guest):
    teacher = guest(make=CLASS).until()
    flags = [
        "🏴" + "".join(chr(0xE0000 + ord(tag)) for tag in f"gb{land}\x7f")
        for land in ("sct", "wls")
    ]
    names = ["👩\u200d🚀", "क्\u200dष", "ن\u200cم", *flags]
    for name in names:
        guest().join(name)
    teacher.until(lambda view: len(view["places"]) == len(names))
    assert [place["name"] for place in teacher.view["places"]] == names
