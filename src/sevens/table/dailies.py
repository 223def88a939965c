"""The dailies as a screen shows them: a day's result, the streak and the calendar."""

from datetime import date, timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

from sevens.game.interface import GameName
from sevens.games import GAMES
from sevens.table.journal import DailyResult, Journal
from sevens.table.record import FIRST_DAILY, daily_number
from sevens.text.words import N_, _, ngettext, sentences

_DAY = timedelta(days=1)
_SQUARES = "🟩🟨🟥"


class DailyCard(NamedTuple):
    """`verdict` is empty until it has been played. `share` gives away no card and no roll."""

    game: GameName
    day: str
    title: str
    verdict: str = ""
    grades: tuple[int, ...] = ()
    grades_told: str = ""
    share: str = ""


class Streak(NamedTuple):
    days: int
    line: str


class CalendarDay(NamedTuple):
    day: str
    is_open: bool
    played: tuple[GameName, ...]
    in_streak: bool


class Calendar(NamedTuple):
    """The month of the chosen day, and a day to choose in the months on either side."""

    cards: tuple[DailyCard, ...]
    streak: Streak
    days: tuple[CalendarDay, ...]
    earlier: str | None
    later: str | None


def calendar(journal: Journal, today: date, chosen: date) -> Calendar:
    first, kept = chosen.replace(day=1), _days_kept(journal)
    month = [day for n in range(31) if (day := first + n * _DAY).month == first.month]
    days = (
        CalendarDay(
            str(day),
            min(FIRST_DAILY, today) <= day <= today,
            tuple(game for game in GAMES if (game, day) in journal.dailies),
            day in kept,
        )
        for day in month
    )
    return Calendar(
        tuple(daily_card(journal, game, chosen, today) for game in GAMES),
        streak(journal, today),
        tuple(days),
        str(first - _DAY) if first > FIRST_DAILY else None,
        str(month[-1] + _DAY) if month[-1] < today else None,
    )


def daily_card(journal: Journal, game: GameName, day: date, today: date) -> DailyCard:
    title = _("{daily} #{n}", daily=_(GAMES[game].daily_title), n=daily_number(day))
    result = journal.dailies.get((game, day))
    if result is None:
        return DailyCard(game, str(day), title)
    grades, verdict = tuple(map(int, result.grades)), _verdict(result, GAMES[game].hides_hands)
    told = _("{good} of {n} key choices right", good=grades.count(0), n=len(grades))
    days = streak(journal, today).days if day == today else 0
    lines = [
        f"{_(GAMES[game].title)} · {title}",
        verdict,
        "".join(_SQUARES[grade] for grade in grades),
        _("🔥 {n} days in a row", n=days) if days > 1 else "",
    ]
    share = "\n".join(filter(None, lines))
    return DailyCard(game, str(day), title, verdict, grades, told if grades else "", share)


def streak(journal: Journal, today: date) -> Streak:
    """Days in a row on which either daily was finished. Today does not break it until it ends."""
    kept = sorted(day for day in _days_kept(journal) if day <= today)
    follows = (later - day == _DAY for day, later in pairwise(kept))
    runs = list(accumulate(follows, lambda run, goes_on: run * goes_on + 1, initial=1))
    if not kept or today - kept[-1] > _DAY:
        return Streak(0, _("Finish one of today’s to start a streak."))
    line = ngettext("{n} day in a row.", "{n} days in a row.", runs[-1])
    if kept[-1] != today:
        return Streak(runs[-1], sentences(line, _("Play today to keep it going.")))
    best = _("Your best is {n}.", n=max(runs)) if max(runs) > runs[-1] else ""
    return Streak(runs[-1], sentences(line, best))


def _days_kept(journal: Journal) -> set[date]:
    return {day for (_game, day), result in journal.dailies.items() if result.on == day}


def _verdict(result: DailyResult, is_winnable: bool) -> str:
    """Only a daily that good play is sure to win is judged by who won."""
    if result.accuracy is None:
        told = N_("Won") if result.won else N_("Lost")
    elif is_winnable:
        told = N_("Won, {n}% accurate") if result.won else N_("Lost, {n}% accurate")
    else:
        told = N_("Flawless: {n}% accurate") if result.accuracy == 100 else N_("{n}% accurate")
    verdict = _(told, n=result.accuracy)
    return _("{verdict}, with help", verdict=verdict) if result.helped else verdict
