"""A whole device in local storage: what the texts hold, and the writes that store a change."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date

from sevens.game.interface import GameName
from sevens.games import GAMES
from sevens.ledger.device import Device
from sevens.ledger.ledger import Ledger
from sevens.ledger.stored import ledger_keys
from sevens.ledger.stored.desk_keys import StoredDesk, desk_keys, load_desk, store_desk
from sevens.ledger.stored.first_rolls import FIRST_ROLLS, take_over
from sevens.ledger.stored.texts import PREFIX, SET_ASIDE, Apology, Texts
from sevens.ledger.tries import Tries, read_tries, write_tries
from sevens.text.words import N_

TRIES = "sevens.tried"
# How each of a device's keys begins. Whatever could put a game in the ledger comes before it.
PREFIXES = (
    FIRST_ROLLS,
    *(key for game in GAMES for key in desk_keys(game)),
    *ledger_keys.PREFIXES,
    TRIES,
)

_TRIES = Apology(
    N_("The list of deals that you have tried could not be read."),
    N_("The list of deals that you have tried came from a newer version of Sevens."),
)


@dataclass(frozen=True)
class Storage:
    """What the stored texts hold, once they have been read."""

    ledger: Ledger = field(default_factory=Ledger)
    tries: Tries = field(default_factory=dict)
    desks: Mapping[GameName, StoredDesk] = field(
        default_factory=lambda: dict.fromkeys(GAMES, StoredDesk())
    )

    @property
    def device(self) -> Device:
        return Device(self.ledger, self.tries, {game: it.desk for game, it in self.desks.items()})

    def reloaded(self, texts: Texts, changed: Collection[str], today: date) -> "Storage":
        """After these keys were changed from outside. Only the parts that they hold are read."""
        ledger = self.ledger
        tries = self.tries
        desks = dict(self.desks)
        if any(key.startswith(ledger_keys.PREFIXES) for key in changed):
            ledger = ledger_keys.load_ledger(texts)
        if TRIES in changed:
            tries = texts.read(TRIES, read_tries, _TRIES) or {}
        for game in GAMES:
            if any(key.startswith(desk_keys(game)) for key in changed):
                desks[game] = load_desk(texts, game, today)
        desks["dice"] = take_over(texts, desks["dice"], today)
        return Storage(ledger, tries, desks)

    def holding(self, texts: Texts, device: Device) -> "Storage":
        """After the writes that store this device. A game is entered before it leaves its table."""
        if device.ledger is not self.ledger:
            ledger_keys.store_ledger(texts, self.ledger, device.ledger)
        if device.tries is not self.tries:
            texts.put(TRIES, write_tries(device.tries))
        desks = {it: store_desk(texts, it, self.desks[it], device.desks[it]) for it in GAMES}
        return Storage(device.ledger, device.tries, desks)


def erase(texts: Texts) -> Storage:
    """Removes all that a device remembers, with whatever of it was set aside."""
    for prefix in PREFIXES:
        for key in texts.keys(prefix):
            texts.put(key, None)
    for key in texts.keys(SET_ASIDE):
        _time, _dot, name = key.removeprefix(SET_ASIDE).partition(".")
        if (PREFIX + name).startswith(PREFIXES):
            texts.put(key, None)
    return Storage()
