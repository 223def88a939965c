"""Everything that a screen needs to draw an attempt at a puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from sevens.game.coaching import CoachNote
from sevens.game.interface import Board
from sevens.game.options import RuleSet
from sevens.games import puzzler_of
from sevens.table.puzzle_attempt import Attempt, Verdict
from sevens.table.puzzle_book import Listing, PuzzleSet, set_of, up_next
from sevens.table.puzzle_progress import Progress
from sevens.table.view import TableView
from sevens.text.words import N_, _, ngettext


class PuzzleFrame(NamedTuple):
    """One moment, with the board as the opponent sees it too, and the move that comes next."""

    view: TableView
    rival: Board
    move: str | None


class PuzzleHint(NamedTuple):
    """`move` is a second hint, where giving it away leaves something to do."""

    text: str
    move: str | None


class PuzzleView(NamedTuple):
    """`frames` run from the start, and the solver's last choice was made on frame `chosen`."""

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
    progress: Progress,
    *,
    hinted: bool,
) -> PuzzleView:
    table, puzzler = attempt.table, puzzler_of(listing.game)
    level, hint = set_of(among, listing.level, progress), None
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
        rules=_house_rules(table.record.rules),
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
    return PuzzleFrame(then.view(0), table.game.board(then, 1), move)


def _cheer(listing: Listing, level: PuzzleSet, progress: Progress) -> str:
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
