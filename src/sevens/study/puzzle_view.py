"""Everything that a screen needs to draw an attempt at a puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from sevens.game.coaching import CoachNote
from sevens.game.options import RuleSet
from sevens.games import puzzler_of
from sevens.ledger.puzzle_progress import PuzzleProgress
from sevens.study.puzzle_attempt import Attempt, Verdict
from sevens.study.puzzle_book import Listing, PuzzleSet, set_of, up_next
from sevens.table.view import TableView
from sevens.text.words import N_, _, ngettext


class PuzzleFrame(NamedTuple):
    """One moment of an attempt, with nothing hidden, and the move that comes next."""

    view: TableView
    move: str | None


class PuzzleHint(NamedTuple):
    """A push in words. `move` is a second hint, given only where the puzzle has more moves."""

    text: str
    move: str | None


class PuzzleView(NamedTuple):
    """An attempt so far. `frames` run from the start; the last choice was made on `chosen`."""

    level: PuzzleSet
    rules: str
    task: str
    frames: tuple[PuzzleFrame, ...]
    chosen: int
    verdict: Verdict
    headline: str
    cheer: str
    note: CoachNote | None
    hint: PuzzleHint | None
    next: str | None


def puzzle_view(
    listing: Listing,
    among: Sequence[Listing],
    attempt: Attempt,
    progress: PuzzleProgress,
    *,
    hinted: bool,
) -> PuzzleView:
    table = attempt.table
    puzzler = puzzler_of(listing.game)
    level = set_of(among, listing.level, progress)
    hint = None
    if hinted and attempt.verdict == "open":
        move = puzzler.best_move(table.state) if puzzler.plays_on else None
        hint = PuzzleHint(puzzler.hint(table.state), move)
    headlines: dict[Verdict, str] = {
        "open": "",
        "wrong": N_("Not quite"),
        "solved": N_("Solved"),
        "shown": N_("The solution"),
    }
    return PuzzleView(
        level=level,
        rules=_house_rules(table.save.rules),
        task=puzzler.task(table.states[attempt.start]),
        frames=tuple(_frame(attempt, turn) for turn in range(attempt.start, table.turn + 1)),
        chosen=attempt.chosen - attempt.start,
        verdict=attempt.verdict,
        headline=_(headlines[attempt.verdict]),
        cheer=_cheer(listing, level, progress) if attempt.verdict == "solved" else "",
        note=attempt.note,
        hint=hint,
        next=up_next(among, progress, listing),
    )


def _frame(attempt: Attempt, turn: int) -> PuzzleFrame:
    table = attempt.table
    then = table.rewind(turn) if turn < table.turn else table
    move = table.events[turn] if turn < table.turn else None
    board = puzzler_of(table.game.name).board(then, table.states[attempt.start])
    return PuzzleFrame(then.view(0)._replace(board=board), move)


def _cheer(listing: Listing, level: PuzzleSet, progress: PuzzleProgress) -> str:
    if level.next is None:
        return _("That completes “{level}”.", level=level.title)
    if progress.standing(listing.key) != "clean":
        return ""
    if progress.streak > 1:
        return ngettext("{n} in a row.", "{n} in a row.", progress.streak)
    return _("At the first try.")


def _house_rules(rules: RuleSet) -> str:
    """The line of help for each choice or switch that is not at its default."""
    changed = ((rules.options()[name], value) for name, value in rules.changed().items())
    lines = (
        it.choices[str(to)].line if it.choices else it.line for it, to in changed if not it.span
    )
    return " ".join(map(_, lines))
