"""How a player is getting on at one game: the latest games, accuracy, and whom to play next."""

from contextlib import suppress
from typing import NamedTuple

from sevens.game import SevensError
from sevens.game.interface import GameName
from sevens.game.options import RuleSet
from sevens.games import AnyGame
from sevens.table.journal import Journal, Played
from sevens.table.results import Results
from sevens.table.saves import read_save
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


class Progress(NamedTuple):
    """`accuracies` are oldest first, and `averages` are of the ten games up to each."""

    game: GameName
    recent: tuple[RecentGame, ...]
    accuracies: tuple[int, ...]
    averages: tuple[float, ...]
    trend: str
    next: NextOpponent


def progress(game: AnyGame, journal: Journal, results: Results) -> Progress:
    own, tables = [played for played in journal.games if played.game == game.name], []
    for played in reversed(own):
        with suppress(SevensError):
            tables += [(played, read_save(played.save))] if played.save else []
    figures = [played.accuracy for played in own if played.accuracy is not None]
    averages = [_mean(figures[:end][-_LATELY:]) for end in range(1, len(figures) + 1)]
    alone = (it.record for _played, it in tables if len(it.people) == 1)
    rules = next((it.rules for it in alone if not it.day), game.rules())
    return Progress(
        game.name,
        tuple(_recent(*each) for each in tables),
        tuple(figures),
        tuple(averages),
        _trend(figures),
        _next_opponent(game, rules, results),
    )


def _recent(played: Played, table: Table) -> RecentGame:
    view = table.view(None)
    rivals = listed(list(dict.fromkeys(seat.bot for seat in view.seats if seat.bot)))
    line = _("{title}, against {bots}", title=view.title, bots=rivals) if rivals else view.title
    headline, _detail, winners = table.game.ending(table)
    line = f"{line}. {view.marked}" if view.marked else line
    won = not {*winners}.isdisjoint(table.people)
    return RecentGame(played.key, str(played.on), headline, line, won, played.accuracy)


def _mean(figures: list[int]) -> float:
    return sum(figures) / len(figures)


def _trend(figures: list[int]) -> str:
    lately, before = figures[-_LATELY:], figures[-2 * _LATELY : -_LATELY]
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
        alike = (key for key in results.tallies if key.rules == rules and {*key.opponents} == {bot})
        return sum(len(getattr(results.tallies[key], outcome)) for key in alike)

    beaten = next((bot for bot in reversed(ladder) if games(bot, "won")), None)
    bot = "house" if "house" in ladder else ladder[-1]
    told = N_("The place to start.")
    if beaten == ladder[-1]:
        bot, told = ladder[-1], N_("You have beaten the top of this ladder. Can you do it again?")
    elif beaten:
        bot, told = ladder[ladder.index(beaten) + 1], N_("You have beaten {beaten}.")
    elif games(bot, "lost") >= _LOSSES_BEFORE_A_STEP_DOWN and bot != ladder[0]:
        bot, told = ladder[0], N_("A gentler game, to find your feet.")
    reason = sentences(
        _(told, beaten=beaten and bot_title(game, beaten)), _("{rules}.", rules=rules)
    )
    seats = [Seat(), *[Seat(bot=bot)] * (rules.seats - 1)]
    return NextOpponent(bot, bot_title(game, bot), reason, write_setup(rules, seats))
