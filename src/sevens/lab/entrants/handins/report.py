"""What became of each file that was handed in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from sevens.text.words import counted

Status = Literal["entered", "replaced", "ignored", "support"]


@dataclass(frozen=True)
class HandedIn:
    """A file in a league's folder or zip, and the `bot` whose it is, if any.

    `reason` says why it was not entered. An entered file has one only where there is a doubt.
    """

    path: str
    bot: str | None
    status: Status
    reason: str


def by_reason(files: Sequence[HandedIn]) -> dict[str, list[HandedIn]]:
    """The files that have a reason. Those that the teacher may have to act on come first."""
    groups: dict[str, list[HandedIn]] = {}
    for file in sorted(files, key=lambda file: get_args(Status).index(file.status)):
        if file.reason:
            groups.setdefault(file.reason, []).append(file)
    return groups


def files_summary(files: Sequence[HandedIn]) -> str:
    entered = sum(file.status == "entered" for file in files)
    return f"{counted(len(files), 'file')}: {entered:,} entered, {len(files) - entered:,} not."
