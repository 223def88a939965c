"""The page's part in keeping a device, so that the worker's routes are tested without a browser."""

import json
from datetime import date, timedelta
from itertools import count

from sevens import SevensError, dice
from sevens.ledger.entry import When, entry_of
from sevens.ledger.ledger import Ledger
from sevens.ledger.results import Results
from sevens.ledger.stored.desk_keys import load_desk
from sevens.ledger.stored.export import write_export
from sevens.ledger.stored.texts import Texts
from sevens.table.links import write_link
from sevens.table.save_json import write_save
from sevens.table.setup import DEFAULT_SEATS, write_setup
from sevens.worker import handle
from sevens.worker.visit import FORGOTTEN, Visit

FRIDAY = date(2027, 1, 1)
NOTHING_STORED = {"revision": "", "changed": {}, "today": str(FRIDAY), "ms": 0}
_CLOCK = count(1_800_000_000_000)


def ledger_of(*tables, on=FRIDAY):
    """A ledger in which these games have just ended."""
    entries = (entry_of(table, When(on, next(_CLOCK)), Results()) for table in tables)
    return Ledger().merged(Ledger(tuple(entries)))


def stored_first_rolls(rolls, setup=None, game_id="first"):
    """What the page stores of the rolls that it threw before the engine was up."""
    setup = setup or write_setup(dice.Rules(), DEFAULT_SEATS)
    document = {"format": "sevens-first-rolls", "version": 1, "id": game_id, "rolls": rolls}
    return {"sevens.dice.first-rolls": json.dumps(document | setup)}


class Page:
    """Sends what has changed in `storage`, and makes the writes that it is told to."""

    def __init__(self, storage=(), today=FRIDAY):
        self.storage = dict(storage)
        self.today = today
        self.apologies = []
        self.game = "cards"
        self.reload()

    def reload(self):
        self.revision = ""
        self.seen = {}
        return self

    def sleep(self, days=1):
        self.today += timedelta(days)
        return self

    def stored(self):
        """What the worker is told with each question."""
        keys = self.seen.keys() | self.storage.keys()
        changed = {it: self.storage.get(it) for it in keys}
        changed = {key: text for key, text in changed.items() if text != self.seen.get(key)}
        clock = {"today": str(self.today), "ms": next(_CLOCK)}
        return {"revision": self.revision, "changed": changed, **clock}

    def answer(self, route, **arguments):
        """The route's reply, with nothing written yet."""
        stored = self.stored()
        answer = json.loads(handle(route, json.dumps({"stored": stored, **arguments})))
        if answer.get("error") == FORGOTTEN:
            return self.reload().answer(route, **arguments)
        if "error" in answer:
            raise SevensError(answer["error"])
        return answer["ok"]

    def write(self, writes):
        for write in writes:
            self.storage[write["key"]] = write["text"]
            if write["text"] is None:
                del self.storage[write["key"]]

    def ask(self, route, **arguments):
        reply = self.answer(route, **arguments)
        self.write(reply["update"]["writes"])
        self.revision = reply["update"]["revision"]
        self.seen = dict(self.storage)
        self.apologies += reply["update"]["apologies"]
        return reply

    def at_table(self, route, **arguments):
        self.reply = self.ask(f"table.{route}", **arguments)
        self.view = self.reply["view"]
        self.game = self.view["setup"]["game"]
        return self

    def resume(self, game=None):
        return self.at_table("resume", game=game or self.game)

    def sit(self, table):
        """Finds this game in storage, as if an earlier release had left it there."""
        self.storage.pop(f"sevens.{table.game.name}.table", None)
        self.storage[f"sevens.{table.game.name}.game"] = write_save(table.save)
        return self.resume(table.game.name)

    def do(self, command, **details):
        return self.at_table("play", game=self.game, command={"do": command, **details})

    def move(self, move):
        return self.do("move", seat=self.view["seat"], turn=self.view["turn"], move=str(move))

    def wait(self):
        while self.view["phase"] == "bot":
            self.do("bot-move")
        return self

    def step(self, choose=lambda state: state.legal_moves()[-1]):
        """One event. `choose` is given the library's state, and picks the person's move."""
        if self.view["phase"] == "bot":
            return self.do("bot-move")
        if self.view["phase"] == "between-deals":
            return self.do("next-deal")
        try:
            visit = Visit(self.stored())
        except SevensError:
            visit = Visit(self.reload().stored())
        state = visit.device.desks[self.game].table.state
        return self.move(choose(getattr(state, "deal", state)))

    def finish(self, bot=None):
        """Plays to the end, as this bot would or else by the last legal move."""

        def choose(state):
            legal = state.legal_moves()
            return bot(state.view()) if bot and legal[1:] else legal[-1]

        while self.view["phase"] != "over":
            self.step(choose)
        return self

    def grade(self):
        while self.ask("records.grade")["update"]["awaits_grade"]:
            pass
        return self

    def daily(self, game="cards", day=None):
        return self.at_table("daily", game=game, day=str(day or self.today))

    def open(self, table, **part):
        return self.at_table("open_link", game=table.game.name, token=write_link(table, **part))

    def shelf(self):
        return self.ask("table.shelf", game=self.game)["view"]

    def restore(self, place=0):
        return self.at_table("restore", game=self.game, key=self.shelf()[place]["key"])

    def records(self):
        return self.ask("records.show")["view"]

    def summary(self, game):
        return next(it for it in self.records()["summaries"] if it["game"] == game)

    def calendar(self, chosen=None):
        return self.ask("dailies.calendar", chosen=str(chosen or self.today))["view"]

    def export(self):
        return self.ask("records.export")["text"]

    def add(self, imported):
        text = write_export(imported) if isinstance(imported, Ledger) else imported
        return self.ask("records.add", imported=text)["text"]

    def stored_table(self, game):
        return load_desk(Texts(self.storage, 0), game, self.today).desk.table

    @property
    def table(self):
        return self.stored_table(self.game)

    @property
    def line(self):
        """The wins, losses and best that the table shows."""
        return tuple(self.view["record"][name] for name in ("won", "lost", "best"))
