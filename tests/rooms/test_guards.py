"""Each limit refuses with its cause, and a game in another room goes on."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sevens.rooms.limits import Rate
from tests.guests import DICE

OTHER = "XXXXXX"


def test_a_socket_from_another_origin_is_refused(guest):
    assert guest(make=DICE, origin=guest.url.rstrip("/")).until().view["leads"]
    for origin in ("http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            guest(origin=origin)


def test_wrong_codes_hold_up_strangers_but_not_those_with_a_seat_or_making_a_room(hosting):
    guest = hosting(wrong_codes=Rate(3, 3600))
    ana = guest(make=DICE).join("Ana")
    assert all("no room" in guest(OTHER).next("closed") for _ in range(3))
    assert guest(OTHER).next("busy") == guest().next("busy")
    assert "Too many wrong codes" in guest().next("busy")
    assert guest(secret=ana.secret).until().view["you"] == ana.view["you"]
    assert guest(OTHER, make=DICE).until().view["leads"]


@pytest.mark.parametrize("limit", [{"rooms": 1}, {"new_rooms": Rate(1, 3600)}])
def test_past_the_limit_on_making_rooms_a_code_in_use_cannot_be_told_apart(hosting, limit):
    guest = hosting(**limit)
    guest(make=DICE).until()
    assert guest(make=DICE).next("busy") == guest(OTHER, make=DICE).next("busy")


def test_making_a_room_twice_is_harmless_and_takes_nobody_elses(guest):
    ana = guest(make=DICE).join("Ana")
    assert guest(make=DICE, secret=ana.secret).until().place("Ana")
    assert "in use" in guest(make=DICE).next("closed")


@pytest.mark.parametrize(
    ("limit", "hello", "cause"),
    [
        ({"rooms": 1}, {"code": OTHER, "make": DICE}, "cannot make another"),
        ({"new_rooms": Rate(1, 3600)}, {"code": OTHER, "make": DICE}, "cannot make another"),
        ({"sockets_a_room": 1}, {}, "too many screens"),
        ({}, {"protocol": 1}, "Reload"),
        ({}, {"secret": "Ana"}, "32 hexadecimal"),
    ],
)
def test_a_guest_past_a_limit_is_turned_away(hosting, limit, hello, cause):
    guest = hosting(**limit)
    ana = guest(make=DICE).until()
    will_pass = bool(limit)
    assert cause in guest(**hello).next("busy" if will_pass else "closed")
    assert ana.join("Ana").view["leads"]


@pytest.mark.parametrize(
    "limit", [{"sockets": 1}, {"sockets_an_address": 1}, {"arrivals": Rate(1, 60)}]
)
def test_a_socket_past_a_limit_is_turned_away(hosting, limit):
    guest = hosting(**limit)
    ana = guest(make=DICE).until()
    assert any(word in guest().next("busy") for word in ("full", "too many"))
    assert ana.join("Ana").view["leads"]


@pytest.mark.parametrize(
    "messages", [["x" * 3000], ["[1]"], [b"\0"], ["[" * 2000], ['{"do": "ping"}'] * 10]
)
def test_a_large_malformed_or_hasty_message_closes_that_socket_alone(hosting, messages):
    guest = hosting(messages=Rate(5, 60))
    ana, rude = guest(make=DICE).until(), guest(OTHER, make=DICE).until()

    def persist():
        for message in messages:
            rude.socket.send(message)
        rude.next("review")

    with pytest.raises(ConnectionClosed):
        persist()
    assert ana.join("Ana").view["leads"]
