"""Puzzles as the page plays them: through the worker, with the device's stored texts."""

import json

import pytest

from sevens import cards, dice
from sevens.game import SevensError
from sevens.ledger.puzzle_progress import MAX_PUZZLES, PuzzleProgress, read_progress, write_progress
from sevens.table.seats import Seat
from tests.pages import Page, ledger_of
from tests.tables import played

VERSION_1 = (
    '{"format":"sevens-puzzles","version":1,'
    '"puzzles":["0000abcd clean","12345678 tried"],"streak":0,"best_streak":1}'
)


class Device:
    def __init__(self, storage=()):
        self.page = Page(storage)

    def ask(self, route, **arguments):
        return self.page.ask(f"puzzles.{route}", **arguments)["view"]

    def play(self, address, moves=(), aid="none"):
        return self.ask("play", address=address, moves=moves, aid=aid)

    def options(self, address):
        """The right first move and a wrong one, looked up elsewhere."""
        note = Device(self.page.storage).play(address, aid="solution")["note"]
        return [it["move"] for it in sorted(note["options"], key=lambda it: not it["good"])]

    def solve(self, address):
        moves, friend = self.options(address)[:1], Device(self.page.storage)
        while hint := friend.play(address, moves, "hint")["hint"]:
            moves.append(hint["move"])
        return self.play(address, moves)

    def standings(self, count):
        first_level = self.ask("book")["shelves"][0]["levels"][0]
        return [each["standing"] for each in first_level["puzzles"][:count]]


def storage_after(*tables):
    page = Page()
    page.add(ledger_of(*tables))
    return page.storage


def test_the_right_first_card_is_not_enough_and_both_hands_show():
    device = Device()
    view = device.play("cards/300", device.options("cards/300")[:1])
    assert (view["verdict"], view["note"], device.page.storage) == ("open", None, {})
    last = view["frames"][-1]
    assert len(last["view"]["board"]["open_hands"][1]) == last["view"]["board"]["hand_sizes"][1] > 0
    assert device.solve("cards/300")["frames"][-1]["view"]["board"]["hand"] == []


def test_only_an_unaided_first_try_is_clean_and_adds_to_the_streak():
    device = Device()
    device.solve("cards/1")
    assert device.solve("cards/2")["cheer"] == "2 in a row."
    assert device.play("cards/1", device.options("cards/1")[1:])["verdict"] == "wrong"
    assert device.ask("book")["streak"] == 2
    device.play("cards/3", device.options("cards/3")[1:])
    device.solve("cards/3")
    device.play("cards/4", aid="hint")
    device.play("cards/5", aid="solution")
    assert device.standings(6) == ["clean", "clean", "solved", "tried", "tried", "new"]
    book = device.ask("book")
    assert (book["streak"], book["best_streak"], book["shelves"][0]["solved"]) == (0, 2, 3)


def test_next_comes_back_to_what_was_missed_before_it_leaves_a_level():
    device = Device()
    size = len(device.ask("book")["shelves"][1]["levels"][0]["puzzles"])
    for number in range(2, size + 1):
        view = device.solve(f"dice/{number}")
    assert view["next"] == device.ask("book")["shelves"][1]["next"] == "dice/1"
    view = device.solve("dice/1")
    assert (view["next"], view["cheer"]) == (f"dice/{size + 1}", "That completes “Clear calls”.")


@pytest.mark.parametrize(
    ("address", "moves", "named"),
    [
        ("cards/0", [], "no puzzle"),
        ("chess/1", [], "no puzzle"),
        ("dice/mistake-00000000", [], "latest games"),
        ("cards/1", ["7S"], "seven of spades"),
        ("dice/1", ["hop"], "hop"),
        ("dice/1", ["roll", "stop"], "already over"),
    ],
)
def test_a_bad_address_or_move_is_refused_by_name(address, moves, named):
    with pytest.raises(SevensError, match=named):
        Device().play(address, moves)


@pytest.mark.parametrize("rules", [cards.Rules(), dice.Rules(bust=True), dice.Rules(game="pig")])
def test_mistakes_from_the_latest_games_come_back_and_can_be_put_right(rules):
    seats = Seat(bot="house"), Seat()
    device = Device(storage_after(*(played(rules, seed, seats=seats) for seed in range(8))))
    found = device.ask("mistakes")["puzzles"]
    assert found
    for address in (each["address"] for each in found):
        assert device.play(address, device.options(address)[1:])["verdict"] == "wrong"
        assert device.solve(address)["verdict"] == "solved"
    assert device.ask("mistakes")["solved"] == len(found)


def test_a_shared_game_or_damaged_entries_gives_no_mistakes():
    shared = played(dice.Rules(bust=True), seats=(Seat(), Seat()))
    for storage in (storage_after(shared), {"sevens.entries.2027-01": "{"}, {}):
        assert Device(storage).ask("mistakes")["puzzles"] == []


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [('"version":1', '"version":2', "newer"), ("clean", "won", "not be"), ("0000", "", "not be")],
)
def test_progress_that_cannot_be_read_is_set_aside(old, new, told):
    device = Device({"sevens.puzzles": VERSION_1.replace(old, new)})
    assert device.ask("book")["best_streak"] == 0
    assert told in device.page.apologies[0]


def test_version_1_reads_back_and_a_merge_keeps_the_better_of_each():
    ours = read_progress(VERSION_1)
    assert json.loads(write_progress(ours)) == json.loads(VERSION_1)
    theirs = PuzzleProgress({"0000abcd": "tried", "12345678": "solved", "ffffffff": "clean"}, 3, 5)
    merged = ours.merged(theirs)
    expected = {"0000abcd": "clean", "12345678": "solved", "ffffffff": "clean"}
    assert merged == PuzzleProgress(expected, 3, 5) == merged.merged(theirs) == theirs.merged(ours)
    assert PuzzleProgress().merged(theirs) == theirs


def test_the_fullest_progress_can_be_read_back_and_drops_its_oldest():
    full = PuzzleProgress({f"{n:08x}": "solved" for n in range(MAX_PUZZLES)}).solved("ffffffff")
    assert len(read_progress(write_progress(full)).puzzles) == MAX_PUZZLES
    assert (full.standing("00000000"), full.standing("ffffffff")) == ("new", "clean")
