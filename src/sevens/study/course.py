"""Turns each game's lessons into scenes, so that a page needs no engine to teach them."""

from importlib import import_module
from typing import NamedTuple

from sevens.game.course import Lesson, Problem
from sevens.game.guided import Words
from sevens.game.interface import GameName
from sevens.game.puzzles import OPPONENT
from sevens.games import GAMES, puzzler_of
from sevens.study.guided import NextGameOffer, Scene
from sevens.table.save import Save
from sevens.table.seats import Seat
from sevens.table.setup import bot_title, write_setup
from sevens.table.table import Table
from sevens.table.view import TableView
from sevens.text.words import _

_LEARNER = 0


class Exercise(NamedTuple):
    """One position of a lesson. The right move or answer leads from its first scene to its last."""

    position: str
    scenes: tuple[Scene, ...]
    answers: dict[str, str]
    marks: dict[str, str]


class CourseLesson(NamedTuple):
    """An address, such as `cards/blocks`, is what follows `#/course/`."""

    address: str
    game: GameName
    title: str
    line: str
    holds: str
    exercises: tuple[Exercise, ...]
    offer: NextGameOffer | None


def lessons_of(game: GameName) -> tuple[Lesson, ...]:
    lessons: tuple[Lesson, ...] = import_module(f"sevens.{game}.guide.course.lessons").lessons()
    return lessons


def course() -> tuple[CourseLesson, ...]:
    """Every lesson, in the order in which they are taught."""
    return tuple(_staged(game, lesson) for game in reversed(GAMES) for lesson in lessons_of(game))


def table_of(problem: Problem) -> Table:
    rivals = (Seat(name, OPPONENT) for name in problem.rivals or (_("Your rival"),))
    return Table.replay(Save("lesson", problem.rules, (Seat(), *rivals), problem.events))


def _staged(game: GameName, lesson: Lesson) -> CourseLesson:
    example, *others = lesson.problems
    exercises = (
        _exercise(example, Words(lesson.idea, example.asked), advised=(example.right,)),
        *(_exercise(problem, Words(lesson.line, problem.asked)) for problem in others),
    )
    address = f"{game}/{lesson.slug}"
    offer = _offer(game, lesson.opponent) if lesson.opponent else None
    return CourseLesson(address, game, lesson.title, lesson.line, lesson.holds, exercises, offer)


def _exercise(problem: Problem, words: Words, advised: tuple[str, ...] = ()) -> Exercise:
    start = table_of(problem)
    is_played = puzzler_of(start.game.name).plays_on and not problem.answers
    end = start.after(problem.right) if is_played else start
    replies = {
        choice: Words(why, problem.asked)
        for choice, why in problem.why.items()
        if choice != problem.right
    }
    view = _view(start, start)
    if len(problem.events) == 1:
        view = view._replace(note="")  # It would say who starts, in the middle of a deal.
    if advised:
        view = _revealed(view, problem)
    asking = Scene(_still(view) if problem.answers else view, words, advised, replies, {})
    asking.moves[problem.right] = 1
    last_view = _still(_revealed(_view(end, start), problem))
    solved = Scene(last_view, Words(problem.why[problem.right]), (), {}, {})
    deal = getattr(start.state, "deal", start.state)
    return Exercise(deal.text(), (asking, solved), dict(problem.answers), dict(problem.marks))


def _view(table: Table, start: Table) -> TableView:
    """With two players nothing is secret, so the board is a puzzle's."""
    view = table.view(_LEARNER)._replace(marked="", remark=None)
    if len(table.players) > 2:
        return view
    return view._replace(board=puzzler_of(table.game.name).board(table, start.state))


def _revealed(view: TableView, problem: Problem) -> TableView:
    return view._replace(board=problem.revealed(view.board))


def _still(view: TableView) -> TableView:
    return view._replace(phase="waiting", prompt="")


def _offer(game: GameName, bot: str) -> NextGameOffer:
    title = _("Play {bot}", bot=bot_title(GAMES[game], bot))
    return NextGameOffer(title, "", write_setup(GAMES[game].rules(), (Seat(), Seat(bot=bot))))
