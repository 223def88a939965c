"""How a player is getting on at one game: the latest games, accuracy, and whom to play next."""

from contextlib import suppress
from typing import NamedTuple

from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.game.options import RuleSet
from sevens.games import AnyGame
from sevens.ledger.costliest import CostliestIdea, costliest_idea
from sevens.ledger.entry import Grade, LedgerEntry
from sevens.ledger.ledger import MAX_SAVES, Ledger
from sevens.ledger.results import Results
from sevens.table.save_json import read_save
from sevens.table.seats import Seat
from sevens.table.setup import TableSetup, bot_title, write_setup
from sevens.table.table import Table
from sevens.text.words import N_, _, listed, ngettext, sentences

_LATELY = 10
_LOSSES_BEFORE_A_STEP_DOWN = 4


class RecentGame(NamedTuple):
    key: str
    on: str
    headline: str
    line: str
    won: bool
    accuracy: int | None


class NextOpponent(NamedTuple):
    bot: str
    title: str
    reason: str
    setup: TableSetup


class GameSummary(NamedTuple):
    """`accuracies` are oldest first, and `averages` are of the ten games up to each."""

    game: GameName
    recent: tuple[RecentGame, ...]
    accuracies: tuple[int, ...]
    averages: tuple[float, ...]
    trend: str
    next: NextOpponent
    idea: CostliestIdea | None


def summary(game: AnyGame, ledger: Ledger) -> GameSummary:
    recent = []
    for entry in reversed(ledger.latest[-MAX_SAVES:]):
        if entry.game == game.name and entry.save:
            with suppress(SevensError):
                recent.append((entry, read_save(entry.save)))
    grades = [_counted_grade(entry, ledger) for entry in ledger.latest if entry.game == game.name]
    figures = [grade.accuracy for grade in grades if grade.accuracy is not None]
    averages = [_mean(figures[:end][-_LATELY:]) for end in range(1, len(figures) + 1)]
    alone = (table.save for _entry, table in recent if len(table.people) == 1)
    rules = next((save.rules for save in alone if not save.day), game.rules())
    return GameSummary(
        game.name,
        tuple(_recent(entry, table, _counted_grade(entry, ledger)) for entry, table in recent),
        tuple(figures),
        tuple(averages),
        _trend(figures),
        _next_opponent(game, rules, ledger.results),
        costliest_idea(game, grades),
    )


def _counted_grade(entry: LedgerEntry, ledger: Ledger) -> Grade:
    """Blank for a game that had help, or was a second try."""
    counts = not entry.helped and ledger.is_first_try(entry)
    return entry.grade if entry.grade and counts else Grade()


def _recent(entry: LedgerEntry, table: Table, grade: Grade) -> RecentGame:
    view = table.view(None)
    rivals = listed(list(dict.fromkeys(seat.bot for seat in view.seats if seat.bot)))
    line = _("{title}, against {bots}", title=view.title, bots=rivals) if rivals else view.title
    headline, _detail, winners = table.game.ending(table)
    line = f"{line}. {view.marked}" if view.marked else line
    won = not {*winners}.isdisjoint(table.people)
    return RecentGame(entry.key, str(entry.ended.day), headline, line, won, grade.accuracy)


def _mean(figures: list[int]) -> float:
    return sum(figures) / len(figures)


def _trend(figures: list[int]) -> str:
    lately = figures[-_LATELY:]
    before = figures[-2 * _LATELY : -_LATELY]
    if not lately:
        return ""
    told = ngettext(
        "{now:.0f}% in your last game.",
        "{now:.0f}% over your last {n} games.",
        len(lately),
        now=_mean(lately),
    )
    return sentences(told, _("Before that, {then:.0f}%.", then=_mean(before))) if before else told


def _next_opponent(game: AnyGame, rules: RuleSet, results: Results) -> NextOpponent:
    """The rung above the highest that has been beaten under these rules."""
    ladder = list(game.ladder(rules))

    def games(bot: str, outcome: str) -> int:
        alike = (key for key in results.lines if key.rules == rules and {*key.opponents} == {bot})
        return sum(len(getattr(results.lines[key], outcome)) for key in alike)

    beaten = next((bot for bot in reversed(ladder) if games(bot, "won")), None)
    bot = "house" if "house" in ladder else ladder[-1]
    told = N_("The place to start.")
    if beaten == ladder[-1]:
        bot = ladder[-1]
        told = N_("You have beaten the top of this ladder. Can you do it again?")
    elif beaten:
        bot = ladder[ladder.index(beaten) + 1]
        told = N_("You have beaten {beaten}.")
    elif games(bot, "lost") >= _LOSSES_BEFORE_A_STEP_DOWN and bot != ladder[0]:
        bot = ladder[0]
        told = N_("A gentler game, to find your feet.")
    reason = sentences(
        _(told, beaten=beaten and bot_title(game, beaten)), _("{rules}.", rules=rules)
    )
    seats = [Seat(), *[Seat(bot=bot)] * (rules.seats - 1)]
    return NextOpponent(bot, bot_title(game, bot), reason, write_setup(rules, seats))
