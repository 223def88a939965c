"""Turns the bots that a run was given, and any folders or zips of hand-ins, into entrants."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sevens.game import SevensError
from sevens.games import game_of
from sevens.lab.entrants.handins.choosing import read_hand_ins
from sevens.lab.entrants.handins.listing import is_zip
from sevens.lab.entrants.handins.report import HandedIn
from sevens.lab.entrants.kinds import (
    Broken,
    BuiltIn,
    Entrant,
    FromFile,
    Function,
    Users,
    enter,
    shown,
)
from sevens.lab.entrants.referee import WHILE_LOADING
from sevens.lab.playing.batches import Batch, Rules
from sevens.lab.playing.open_match import OpenMatch
from sevens.lab.playing.scorecard import reason
from sevens.lab.processes.schedule import BatchRunner
from sevens.text.words import sentences

Bots = Sequence[str | Function] | Mapping[str, str | Function]

_SPARRING_PARTNER = BuiltIn("house", "house")
_NOR_HAND_INS = "If you meant hand-ins, there is no folder or zip of that name."


@dataclass
class Entries:
    """The entrants, the fate of each handed-in file, and what is wrong with the other entries."""

    entrants: list[Entrant] = field(default_factory=list)
    files: list[HandedIn] = field(default_factory=list)
    errors: list[SevensError] = field(default_factory=list)


def hand_ins_named(bot: object, rules: Rules) -> Path | None:
    """The folder or zip that an entry names. A built-in name comes first: `./house` is a folder."""
    if not isinstance(bot, str) or not bot.strip():
        return None
    try:
        game_of(rules).bot(bot.strip(), None)
    except SevensError:
        try:
            path = Path(bot).expanduser()
            return path if is_zip(path.name) or path.is_dir() else None
        except (OSError, RuntimeError):
            pass
    return None


@contextmanager
def read_entries(bots: Bots, rules: Rules, isolate: bool, *, hand_ins: bool) -> Iterator[Entries]:
    """Reads the entries without running any code. What is unpacked lasts as long as the context."""
    entries = Entries()
    named = list(bots.items()) if isinstance(bots, Mapping) else [(None, bot) for bot in bots]
    taken = {str(name or bot).strip() for name, bot in named if not hand_ins_named(bot, rules)}
    several = sum(bool(hand_ins_named(bot, rules)) for _, bot in named) > 1
    with ExitStack() as stack:
        for name, bot in named:
            try:
                if not (source := hand_ins_named(bot, rules)):
                    entries.entrants.append(_single(bot, name, rules, isolate, hand_ins))
                    continue
                if not hand_ins:
                    kind = "folder" if source.is_dir() else "zip"
                    raise SevensError(f"{shown(str(bot))} is a {kind}. Enter it in a tournament.")
                scratch = TemporaryDirectory(prefix="sevens-", ignore_cleanup_errors=True)
                entrants, files = read_hand_ins(source, Path(stack.enter_context(scratch)), taken)
                entries.entrants += entrants
                prefix = shown(f"{source.as_posix()}/") if several else ""
                entries.files += [replace(file, path=prefix + file.path) for file in files]
                taken.update(entrant.name for entrant in entrants)
            except SevensError as error:
                entries.errors.append(error)
        yield entries


def _single(
    bot: str | Function, name: object, rules: Rules, isolate: bool, hand_ins: bool
) -> Entrant:
    entrant = enter(bot, None if name is None else str(name), isolate=isolate)
    if isinstance(entrant, BuiltIn):
        try:
            game_of(rules).bot(entrant.kind, None)
        except SevensError as error:
            raise SevensError(sentences(error, _NOR_HAND_INS if hand_ins else "")) from None
    return entrant


def admit(entries: Entries, rules: Rules, runner: BatchRunner, time_limit: float) -> list[Entrant]:
    """Tries out each user's bot, and bars one that cannot load or make a legal move.

    Otherwise it would be handed the games of any rival that failed before it did. A mistake in an
    entry that was named by itself stops the run.
    """
    entrants = list(entries.entrants)
    errors = list(entries.errors)
    partners = (_SPARRING_PARTNER,) * (rules.seats - 1)
    trials = {
        index: OpenMatch(Batch(rules, (entrant, *partners), "trial", 0, time_limit, 0, 1))
        for index, entrant in enumerate(entrants)
        if isinstance(entrant, Users)
    }
    # Among built-in bots, which never forfeit, a lone bot's mistake shows as soon as it plays.
    if errors or entries.files or len(trials) > 1:
        runner.run(list(trials.values()), lambda games: None)
    for index, trial in trials.items():
        for forfeit in trial.scorecard.listed_forfeits():
            entrant = entrants[index]
            is_hand_in = isinstance(entrant, FromFile) and entrant.league
            if forfeit.fault == "broken" and not is_hand_in:
                errors.append(SevensError(forfeit.cause))
            elif is_hand_in and WHILE_LOADING in forfeit.cause:
                entrants[index] = Broken(forfeit.bot, reason(forfeit))
            else:
                entrants[index] = Broken(forfeit.bot, forfeit.cause, forfeit.fault)
    if len(errors) == 1:
        raise errors[0]
    if errors:
        lines = "".join(f"\n  {error}" for error in errors)
        raise SevensError(f"{len(errors)} entries cannot play:{lines}")
    return entrants
