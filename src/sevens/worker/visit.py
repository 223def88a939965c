"""How a route reads and changes what the device stores.

The page sends only the texts that have changed since a revision that the worker remembers, and is
told what to write. It may drop an answer, so remembering a revision commits the page to nothing.
"""

from random import SystemRandom
from typing import NamedTuple, TypedDict

from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.ledger.device import Device
from sevens.ledger.entry import When, read_day
from sevens.ledger.stored.storage import Storage, erase
from sevens.ledger.stored.texts import Texts, Write

# The refusal after which the page sends every text again. No player sees it.
FORGOTTEN = "forgotten revision"
_REVISIONS_KEPT = 6
_NAMES = SystemRandom()


class Stored(TypedDict):
    """What the page says of its storage and its clock. With no revision, all texts are sent."""

    revision: str
    changed: dict[str, str | None]
    today: str
    ms: int


class Activity(NamedTuple):
    """Whether a game is under way on its table, and whether it was ever played on this device."""

    is_under_way: bool
    was_played: bool


class Update(NamedTuple):
    """The writes to make, in order, and the name of the revision that they lead to."""

    revision: str
    writes: list[Write]
    apologies: list[str]
    activity: dict[GameName, Activity]
    awaits_grade: bool


class _Revision(NamedTuple):
    texts: dict[str, str]
    storage: Storage


# The one that was used longest ago comes first.
_revisions: dict[str, _Revision] = {}


class Visit:
    """One route's look at the device. It ends with `leaving` or `erasing`."""

    def __init__(self, stored: Stored) -> None:
        known = _recall(stored["revision"])
        texts = dict(known.texts)
        for key, text in stored["changed"].items():
            if text is None:
                texts.pop(key, None)
            else:
                texts[key] = text
        self.now = When(read_day(stored["today"]), stored["ms"])
        self._texts = Texts(texts, self.now.ms)
        self._storage = known.storage.reloaded(self._texts, stored["changed"], self.now.day)
        self.device = self._storage.device.entered(self.now)

    def leaving(self, device: Device | None = None) -> Update:
        """The update that stores this device, or by default the one that was found."""
        return self._update(self._storage.holding(self._texts, device or self.device))

    def erasing(self) -> Update:
        _revisions.clear()
        self.device = Device()
        return self._update(erase(self._texts))

    def _update(self, storage: Storage) -> Update:
        revision = f"{_NAMES.getrandbits(48):012x}"
        _revisions[revision] = _Revision(self._texts.stored, storage)
        if len(_revisions) > _REVISIONS_KEPT:
            del _revisions[next(iter(_revisions))]
        device = storage.device
        has_just_ended = any(it.ended and not it.is_entered for it in device.desks.values())
        return Update(
            revision,
            self._texts.writes,
            self._texts.apologies,
            {game: _activity(device, game) for game in device.desks},
            awaits_grade=has_just_ended or bool(device.ledger.ungraded),
        )


def _recall(revision: str) -> _Revision:
    if not revision:
        return _Revision({}, Storage())
    if revision not in _revisions:
        raise SevensError(FORGOTTEN)
    _revisions[revision] = _revisions.pop(revision)
    return _revisions[revision]


def _activity(device: Device, game: GameName) -> Activity:
    desk = device.desks[game]
    table = desk.table
    was_played = bool(desk.shelf) or game in device.ledger.games_played
    if table is None:
        return Activity(is_under_way=False, was_played=was_played)
    return Activity(table.begun and not table.state.is_over, was_played or table.was_played)
