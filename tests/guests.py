"""Hosts on loopback, and guests who speak to them as the page does."""

import json
import re
import secrets
import subprocess
import sys
from contextlib import contextmanager, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from sevens.rooms.commands import PROTOCOL

PATIENCE = 30
CODE = "BCDFGH"
DICE = {"kind": "table", "game": "dice", "rules": {"target": 30, "bust": True}}
CARDS = {"kind": "table", "game": "cards", "rules": {}}
CLASS = {"kind": "class", "rules": {"bust": True}}


@contextmanager
def host_process(folder, port=0, **popen):
    """`sevens host` itself. Gives the process and its address."""
    options = ["--bind", "127.0.0.1", "--port", str(port), "--data", folder, "--no-browser"]
    command = [sys.executable, "-m", "sevens", "host", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **popen) as process:
        try:
            yield process, re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.kill()


class Guest:
    """`heard` is every message that it has been sent."""

    def __init__(
        self, url, code=CODE, *, make=None, secret=None, origin=None, headers=None, **hello
    ):
        self.secret = secrets.token_hex(16) if secret is None else secret
        address = f"{url.replace('http', 'ws')}rooms/{code}"
        self.socket = connect(
            address,
            origin=origin,
            additional_headers=headers,
            proxy=None,
            max_queue=None,
            legacy=True,
        )
        self.heard, self.view = [], None
        # A full host closes the socket at once, having said why.
        with suppress(ConnectionClosed):
            usual = {"protocol": PROTOCOL, "secret": self.secret, "make": make, "page": url}
            self.send(usual | hello)

    def send(self, message):
        self.socket.send(json.dumps(message))

    def hear(self):
        news = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(news)
        self.view = news["view"] or self.view
        return news

    def until(self, condition=lambda view: True):
        while not (self.view and condition(self.view)):
            news = self.hear()
            assert (news["refusal"], news["closed"]) == (None, None)
        return self

    def next(self, kind):
        while (news := self.hear())[kind] is None:
            pass
        return news[kind]

    def do(self, command, **details):
        view = self.until().view
        if command == "move" and view["table"]:
            details = {"seat": view["table"]["seat"] or 0, "turn": view["table"]["turn"]} | details
        self.send({"do": command, "at": view["at"]} | details)
        return self

    def done(self, command, **details):
        """Waits for the game to move on."""
        before = self.until().view["at"]
        return self.do(command, **details).until(lambda view: view["at"] != before)

    def refused(self, command, **details):
        return self.do(command, **details).next("refusal")

    def join(self, name):
        return self.do("join", name=name).until(lambda view: view["you"] is not None)

    def answers(self, command):
        """Answers the one request for a seat."""
        [request] = self.until(lambda view: view["requests"]).view["requests"]
        return self.do(command, request=request["id"]).until(lambda view: not view["requests"])

    def place(self, name):
        return next(place for place in self.view["places"] if place["name"] == name)

    def first_move(self):
        """At dice, a stop on 12 or more."""
        board = self.view["table"]["board"]
        if board["game"] == "dice":
            return "stop" if board["can_stop"] and board["turn_score"] >= 12 else "roll"
        return next((card["card"] for card in board["hand"] if card["legal"]), "pass")


def sit_as_on(screen):
    """The details of a `sit` for the first pupil on a guest's screen, as that screen stands."""
    rounds = screen.view["class_board"]["rounds"]
    return {"pupil": 0, "down": True, "round": len(rounds), "rolls_seen": len(rounds[-1])}


def caught_up(guests):
    """Until all have seen the latest moment that any has seen."""
    latest = max(guests, key=lambda guest: [*map(int, guest.view["at"].split(":"))]).view["at"]
    for guest in guests:
        guest.until(
            lambda view: [*map(int, view["at"].split(":"))] >= [*map(int, latest.split(":"))]
        )
    return guests if len({guest.view["at"] for guest in guests}) == 1 else caught_up(guests)


def play_round(guests, moves=10_000):
    for _ in range(moves):
        guests[0].until(lambda view: view["table"] and view["table"]["phase"] != "bot")
        caught_up(guests)
        if guests[0].view["table"]["result"]:
            return
        for guest in guests:
            if guest.view["table"]["phase"] == "person":
                guest.done("move", move=guest.first_move())
                caught_up(guests)
                break
