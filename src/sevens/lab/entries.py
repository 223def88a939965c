"""Turns the bots that a run was given, and any folders of them, into entrants."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sevens.game import SevensError
from sevens.lab.blocks import Block, Rules
from sevens.lab.entrants import Broken, BuiltIn, Entrant, FromFile, Function, enter, shown
from sevens.lab.games import game_of
from sevens.lab.ledger import Ledger
from sevens.lab.schedule import BlockRunner
from sevens.lab.tally import reason

Bots = Sequence[str | Function] | Mapping[str, str | Function]

FUNCTION = "bot"
# Handed in by mistake for a Python file, and so not to be passed over in silence.
NEAR_MISSES = (".py.txt", ".py.rtf", ".py.docx", ".ipynb")


def folder_named(bot: object, rules: Rules) -> Path | None:
    """A built-in name comes before a folder of that name, which `./house` still reaches."""
    if not isinstance(bot, str) or not bot.strip():
        return None
    try:
        game_of(rules).bot(bot.strip(), None)
    except SevensError:
        try:
            path = Path(bot).expanduser()
            return path if path.is_dir() else None
        except (OSError, RuntimeError):
            pass
    return None


def read_entries(
    bots: Bots, rules: Rules, isolate: bool, *, folders: bool
) -> tuple[list[Entrant], list[SevensError]]:
    """The entrants, and what is wrong with those that were named one by one. No code is run."""
    entrants: list[Entrant] = []
    errors: list[SevensError] = []
    named = bots.items() if isinstance(bots, Mapping) else [(None, bot) for bot in bots]
    for name, bot in named:
        try:
            if folder := folder_named(bot, rules):
                if not folders:
                    raise SevensError(f"{shown(str(bot))} is a folder. Enter it in a tournament.")
                entrants += _in_folder(folder)
                continue
            entrant = enter(bot, None if name is None else str(name), isolate=isolate)
            if isinstance(entrant, BuiltIn):
                game_of(rules).bot(entrant.kind, None)
            entrants.append(entrant)
        except SevensError as error:
            errors.append(error)
    return list(_told_apart(entrants)), errors


def admit(
    bots: Bots, rules: Rules, runner: BlockRunner, time_limit: float, *, folders: bool
) -> list[Entrant]:
    """Loads each file once. A folder's broken file forfeits; any other mistake stops the run."""
    entrants, errors = read_entries(bots, rules, runner.isolate, folders=folders)
    trials = {
        index: Ledger(Block(rules, (entrant,), "load", 0, time_limit, 0, 1))
        for index, entrant in enumerate(entrants)
        if isinstance(entrant, FromFile)
    }
    # A lone file's mistake comes to light as soon as it plays.
    if errors or len(trials) > 1 or any(trial.whole.is_league for trial in trials.values()):
        runner.run(list(trials.values()), lambda games: None)
    for index, trial in trials.items():
        for forfeit in trial.tally.listed_forfeits():
            if trial.whole.is_league:
                entrants[index] = Broken(forfeit.bot, reason(forfeit))
            elif forfeit.fault == "broken":
                errors.append(SevensError(forfeit.cause))
    if len(errors) == 1:
        raise errors[0]
    if errors:
        lines = "".join(f"\n  {error}" for error in errors)
        raise SevensError(f"{len(errors)} entries cannot play:{lines}")
    return entrants


def _in_folder(folder: Path) -> list[Entrant]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except OSError as error:
        raise SevensError(f"Cannot read {shown(str(folder))}: {error.strerror}.") from None
    entrants = [
        _from_folder(path)
        for path in paths
        if path.name.lower().endswith((".py", *NEAR_MISSES))
        and not path.name.startswith((".", "_"))
        and not path.is_dir()
    ]
    if not entrants:
        raise SevensError(f"There are no .py files in {shown(str(folder))}.")
    rivals = frozenset(
        each.path.stem for each in entrants if isinstance(each, FromFile) and each.names_function
    )
    return [replace(e, rivals=rivals) if isinstance(e, FromFile) else e for e in entrants]


def _from_folder(path: Path) -> Entrant:
    name, file = shown(path.stem), shown(path.name)
    if path.suffix.lower() != ".py":
        return Broken(file, f"{file} is not a Python file. Save it as plain text, ending in .py.")
    if not path.is_file():
        return Broken(name, f"Cannot read {file}: it is not a file.")
    try:
        return FromFile.read(name, path, file, FUNCTION)
    except SevensError as error:
        return Broken(name, str(error))


def _told_apart(entrants: Sequence[Entrant]) -> Iterator[Entrant]:
    """Two folders may each have an ada.py, and a pupil's file may be house.py."""
    names = [entrant.name for entrant in entrants]
    for entrant in entrants:
        if isinstance(entrant, FromFile) and entrant.in_league and names.count(entrant.name) > 1:
            entrant = replace(entrant, name=shown(f"{entrant.path.parent.name}/{entrant.name}"))
        yield entrant
