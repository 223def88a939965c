"""Reads the names that schools' sites and computers give to handed-in files."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple
from unicodedata import normalize

_SITES = [
    # Moodle: Ada Lovelace_123456_assignsubmission_file_, as a folder or before a file's name.
    r"(?P<pupil>.+?)_(?P<account>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)",
    # Blackboard: Bots_alovelace_attempt_2026-10-05-09-10-07_bot.py, and a receipt with no name.
    r"(?P<account>[^_]*_(?P<pupil>.+))_attempt_(?P<attempt>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)",
    # Canvas: lovelaceada_LATE_123_456_bot-1.py.
    r"(?P<pupil>.+?)_(LATE_)?(?P<account>\d{3,})_(?P<attempt>\d{3,})_(?P<file>.+)",
]
_ENDINGS = re.compile(r"(\.(py|ipynb))*\.[a-z0-9]{1,5}$", re.I)
_COPY = re.compile(r"(?: ?\((\d{1,3})\)|(?: -)? copy(?: \(?(\d{1,3})\)?)?)$", re.I)
_REVISION = re.compile(r"[-_ ]+(?:v(?:ersion)? ?(\d{1,3})|(\d{1,3})|final|fixed|new|old)$", re.I)
_VERSION_FOLDER = re.compile(r"(?:versi[oó]n|attempt|v) ?(\d{1,3})", re.I)
_CLASS = "(period|class|classe|clase|klasse|section|block|year|grade)"
_CLASS_FOLDER = re.compile(
    rf"{_CLASS}[-_ ]*(\d{{1,2}}[- ]?[a-z]?|(?<=[-_ ])[a-z])"  # Period 1, Block A
    rf"|\d{{1,2}}(st|nd|rd|th)[-_ ]*{_CLASS}"  # 1st period
    r"|\d{1,2}[-º]?[a-z]|(\d年)?\w組",  # 7B, and Japan's 2年1組
    re.I,
)
_NOBODY = re.compile(
    r"(my|the|bot|main|code|dice|cards?|sevens|out|player|starter|untitled|notebook|solution"
    r"|submission|assignment|homework|archive|project|final|fixed|copy of|[-_ \d])+",
    re.I,
)


class Label(NamedTuple):
    """Whose a file or folder is, and what they called it."""

    pupil: str
    file: str
    account: str = ""  # tells apart two pupils of one name
    attempt: int = 0  # higher is later


def site_label(parts: Sequence[str]) -> Label | None:
    """For a path with a name that Moodle, Blackboard or Canvas made. The surest pattern wins."""
    for pattern, name in product(_SITES, reversed(parts)):
        if found := re.fullmatch(pattern, name, re.I):
            attempt = int(found.groupdict().get("attempt", "0").replace("-", ""))
            return Label(tidy(found["pupil"]), found["file"] or "", found["account"], attempt)
    return None


def name_on_receipt(text: str) -> str:
    """Blackboard's file names have only a user name, and its receipt has the pupil's."""
    found = re.match(r"Name: *(.+)", text)
    return tidy(found[1]) if found else ""


def dashed_label(name: str, *, pupil_first: bool) -> Label | None:
    """For Google Classroom's `bot - Ada Lovelace.py`, or `Ada Lovelace - bot.py`."""
    if not (sides := _sides(name)):
        return None
    file, pupil = sides
    if names_nobody(pupil) or (pupil_first and not names_nobody(file)):
        pupil, file = sides
    if names_nobody(pupil):
        return None
    return Label(tidy(pupil), file + name.removeprefix(stem(name)), attempt=copy_number(name))


def pupils_come_first(names: Sequence[str]) -> bool:
    """Among the names of a class's bots, the side of the dash that varies more is the pupil."""
    pairs = [sides for name in names if (sides := _sides(name))]
    return len({first for first, _ in pairs}) > len({last for _, last in pairs})


def _sides(name: str) -> tuple[str, str] | None:
    first, dash, last = original(stem(name)).rpartition(" - ")
    return (first, last) if dash and first.strip() and last.strip() else None


def stem(name: str) -> str:
    return _ENDINGS.sub("", name) or name


def original(name: str) -> str:
    """Without the mark of a second download or a copy, as in `ada (1)` and `ada - Copy`."""
    return _COPY.sub("", name) or name


def unrevised(name: str) -> str:
    """Without a mark that may mean a later try, as in `ada_v2` and Canvas's `bot-1`."""
    return _REVISION.sub("", original(name)) or name


def before_renumbering(name: str) -> str:
    """`helper.py`, for Canvas's `helper-1.py`."""
    return re.sub(r"-\d{1,2}(?=\.\w+$)", "", name)


def copy_number(name: str) -> int:
    """0 for an original, and higher for each later copy or download."""
    copy = _COPY.search(stem(name))
    return int(copy[1] or copy[2] or 1) if copy else 0


def try_number(name: str) -> int:
    """Orders one pupil's files, such as `bot.py`, `bot-1.py` and `bot_v2.py`."""
    revision = _REVISION.search(stem(name))
    return int(revision[1] or revision[2] or 0) if revision else copy_number(name)


def version_number(folder: str) -> int:
    """Teams keeps each try in `Version 1`, `Version 2` and so on. 0 for any other folder."""
    found = _VERSION_FOLDER.fullmatch(folder)
    return int(found[1]) if found else 0


def names_a_class(folder: str) -> bool:
    """True of `Period 1`, `Block A` and `7B`."""
    return bool(_CLASS_FOLDER.fullmatch(folder))


def names_nobody(name: str) -> bool:
    """True of `bot` and `my_bot (1)`, which any pupil may have written."""
    return bool(_NOBODY.fullmatch(original(name)))


def tidy(name: str) -> str:
    """With plain spaces, and accents joined to their letters, which a Mac stores apart."""
    return " ".join(normalize("NFC", name).split()) or name
