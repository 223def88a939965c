"""Two devices, used at random and cut off between any two writes, against a simple model.

The model of a device is the list of games that have ended on it, or that it has imported.
"""

from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

from sevens import cards, dice
from sevens.ledger import ledger
from sevens.ledger.stored import desk_keys
from sevens.table.setup import DEFAULT_SEATS, write_setup
from sevens.worker import table as table_routes
from tests.pages import Page, stored_first_rolls

DAY = timedelta(1)


class Ended(NamedTuple):
    order: int
    on: date
    id: str
    daily: date | None
    won: bool
    helped: bool


class CutOffError(Exception):
    """The page was closed before it had made all the writes of an answer."""


class Phone(Page):
    """A page that is now and then closed part of the way through its writes, and its model."""

    def __init__(self, rng, order):
        super().__init__(today=date(2027, 1, 29))
        self.rng = rng
        self.order = order
        self.risk = 0.0
        self.ended = set()
        self.hinted = set()
        self.roll_without_the_engine()

    def roll_without_the_engine(self):
        rolls = ["5-3", "3-4"][: self.rng.randint(1, 2)]
        self.storage |= stored_first_rolls(rolls, game_id=f"{self.rng.getrandbits(48):x}")
        while not self.risking(lambda: self.resume("dice"), 0.2):
            pass
        assert (list(self.table.events), self.shelf()) == (rolls, [])

    def write(self, writes):
        if writes and self.rng.random() < self.risk * len(writes) ** 2:
            super().write(writes[: self.rng.randint(0, len(writes))])
            self.reload()
            raise CutOffError
        super().write(writes)

    def risking(self, action, risk=0.1):
        """Returns whether the action ran to its end."""
        self.risk = risk
        try:
            with suppress(CutOffError):
                action()
                return True
            return False
        finally:
            self.risk = 0

    def play(self, moves):
        self.resume()
        for _ in range(moves):
            if self.view["phase"] == "over":
                return
            if not self.risking(
                lambda: self.step(lambda it: self.rng.choice(it.legal_moves())), 0.02
            ):
                # Whether the move was made is read from storage, without waking the ledger.
                if self.table.state.is_over:
                    self.note_the_end()
                    return
                self.resume()
            elif self.view["phase"] == "over":
                self.note_the_end()

    def note_the_end(self):
        table = self.table
        save = table.save
        tried = any(it.id == save.id for it in self.ended if it.daily) or save.id in self.hinted
        assert save.marks or not tried
        won = 0 in table.winners
        self.ended.add(
            Ended(next(self.order), self.today, save.id, save.day, won, bool(save.marks))
        )

    def hint(self):
        if self.resume().view["phase"] == "person" and self.risking(lambda: self.do("hint")):
            self.hinted.add(self.view["id"])

    def switch(self, action):
        """Brings another game to the table, which must not lose an unfinished one."""
        table = self.resume().table
        self.risking(action)
        if table.was_played and not table.state.is_over:
            views = [self.resume(table.game.name).view, *(it["view"] for it in self.shelf())]
            assert (table.save.id, table.turn) in [(it["id"], it["turn"]) for it in views]

    def start_another(self):
        rules = self.rng.choice(
            [dice.Rules(target=20, bust=True), dice.Rules(target=30), cards.Rules()]
        )
        self.switch(lambda: self.at_table("start", setup=write_setup(rules, DEFAULT_SEATS)))

    def accept_an_offer(self):
        setup = write_setup(dice.Rules(game="pig", target=20), DEFAULT_SEATS)
        if save := self.answer("table.offer", setup=setup)["offered"]:
            self.switch(lambda: self.at_table("accept", save=save))

    def open_a_daily(self):
        self.switch(lambda: self.daily("dice", self.today - self.rng.choice([0, 0, 1]) * DAY))

    def pick_from_the_shelf(self):
        if shelf := self.shelf():
            self.switch(lambda: self.restore(self.rng.randrange(len(shelf))))

    def take_back(self):
        if self.resume().view["can_take_back"]:
            self.risking(lambda: self.do("take-back"))

    def try_again(self):
        if self.resume().view["phase"] == "over":
            self.risking(lambda: self.do("rewind", turn=2))

    def play_out(self):
        self.play(1000)

    def take_from(self, other):
        export = other.export()
        while not self.risking(lambda: self.add(export), 0.05):
            assert self.counted() >= len({it.id for it in self.first_tries() if not it.daily})
        self.ended |= other.ended

    def erase(self):
        while not self.risking(lambda: self.ask("records.erase"), 0.01):
            self.records()
        assert self.storage == {}
        self.ended = set()
        self.hinted = set()
        self.roll_without_the_engine()

    def counted(self):
        return sum(line["won"] + line["lost"] for line in self.records()["lines"])

    def first_tries(self):
        """Each daily's first try, and every other game that had no help."""
        games = (it for it in sorted(self.ended, reverse=True) if it.daily or not it.helped)
        return list({it.id: it for it in games}.values())

    def check(self):
        """On a copy, so that looking never does the ledger's work for it."""
        copy = Page(self.storage, self.today)
        first = self.first_tries()
        lines = copy.records()["lines"]
        clean = [it.won for it in first if not it.helped]
        assert sum(line["won"] for line in lines) == clean.count(True)
        assert sum(line["lost"] for line in lines) == clean.count(False)

        kept = {it.daily for it in first if it.daily == it.on}
        last = self.today if self.today in kept else self.today - DAY
        streak = next(n for n in count() if last - n * DAY not in kept)
        assert copy.calendar()["streak"]["days"] == streak
        for day in (self.today, self.today - DAY):
            verdict = copy.calendar(day)["cards"][0]["verdict"]
            helped = [it.helped for it in first if it.daily == day]
            assert helped == (["with help" in verdict] if verdict else [])
        assert self.apologies + copy.apologies == []


@pytest.mark.parametrize("seed", range(4))
def test_two_devices_agree_with_the_model(seed, monkeypatch):
    rng = Random(seed)
    monkeypatch.setattr(table_routes, "_RNG", Random(seed))
    # Small bounds, so that a short run meets them.
    monkeypatch.setattr(ledger, "MAX_LATEST", 4)
    monkeypatch.setattr(ledger, "MAX_SAVES", 2)
    monkeypatch.setattr(desk_keys, "PIECE_LENGTH", 10)
    order = count()
    phones = [Phone(rng, order), Phone(rng, order)]

    def exchange(phone):
        other = phones[phone is phones[0]]
        phone.take_from(other)
        if rng.random() < 0.5:
            other.take_from(phone)
            assert phone.export() == other.export()

    weights = {
        Phone.start_another: 5,
        Phone.accept_an_offer: 2,
        Phone.open_a_daily: 5,
        Phone.play_out: 9,
        lambda phone: phone.play(rng.randrange(30)): 3,
        Phone.hint: 2,
        Phone.take_back: 1,
        Phone.try_again: 1,
        Phone.pick_from_the_shelf: 2,
        Phone.reload: 2,
        lambda phone: phone.risking(phone.grade): 1,
        lambda _phone: [each.sleep() for each in phones]: 2,
        exchange: 2,
        Phone.erase: 0.4,
    }
    for action in rng.choices([*weights], [*weights.values()], k=80):
        phone = rng.choice(phones)
        action(phone)
        phone.check()
    assert next(order) > 5
