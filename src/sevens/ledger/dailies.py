"""The dailies as a screen shows them: a day's result, the streak and the calendar."""

from datetime import date, timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

from sevens.game.interface import GameName
from sevens.games import GAMES
from sevens.ledger.entry import Grade, LedgerEntry
from sevens.ledger.ledger import Dailies
from sevens.table.save import FIRST_DAILY, daily_number
from sevens.text.words import N_, _, ngettext, sentences

_DAY = timedelta(days=1)
_SQUARES = "🟩🟨🟥"


class DailyCard(NamedTuple):
    """A daily and its result, if it has a `verdict` yet. `share` gives away no card or roll."""

    game: GameName
    day: str
    title: str
    verdict: str = ""
    grades: tuple[int, ...] = ()
    grades_told: str = ""
    share: str = ""
    can_review: bool = False


class Streak(NamedTuple):
    days: int
    line: str


class DailyOutcome(NamedTuple):
    """What is shown when a daily ends. `card` is the day's first result, whichever try this was."""

    card: DailyCard
    streak: Streak
    is_first_try: bool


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


def calendar(dailies: Dailies, today: date, chosen: date) -> Calendar:
    first = chosen.replace(day=1)
    kept = _days_kept(dailies)
    month = [day for n in range(31) if (day := first + n * _DAY).month == first.month]
    days = (
        CalendarDay(
            str(day),
            min(FIRST_DAILY, today) <= day <= today,
            tuple(game for game in GAMES if (game, day) in dailies),
            day in kept,
        )
        for day in month
    )
    return Calendar(
        tuple(daily_card(dailies, game, chosen, today) for game in GAMES),
        streak(dailies, today),
        tuple(days),
        str(first - _DAY) if first > FIRST_DAILY else None,
        str(month[-1] + _DAY) if month[-1] < today else None,
    )


def daily_card(dailies: Dailies, game: GameName, day: date, today: date) -> DailyCard:
    title = _("{daily} #{n}", daily=_(GAMES[game].daily_title), n=daily_number(day))
    entry = dailies.get((game, day))
    if entry is None:
        return DailyCard(game, str(day), title)
    grades = tuple(map(int, (entry.grade or Grade()).choices))
    verdict = _verdict(entry)
    told = _("{good} of {n} key choices right", good=grades.count(0), n=len(grades))
    days = streak(dailies, today).days if day == today else 0
    lines = [
        f"{_(GAMES[game].title)} · {title}",
        verdict,
        "".join(_SQUARES[grade] for grade in grades),
        _("🔥 {n} days in a row", n=days) if days > 1 else "",
    ]
    share = "\n".join(filter(None, lines))
    told = told if grades else ""
    return DailyCard(game, str(day), title, verdict, grades, told, share, bool(entry.save))


def daily_outcome(
    dailies: Dailies, game: GameName, day: date, key: str, today: date
) -> DailyOutcome:
    """What follows the finished daily whose entry has this key."""
    is_first_try = dailies[game, day].key == key
    return DailyOutcome(daily_card(dailies, game, day, today), streak(dailies, today), is_first_try)


def streak(dailies: Dailies, today: date) -> Streak:
    """Days in a row on which either daily was finished. Today does not break it until it ends."""
    kept = sorted(day for day in _days_kept(dailies) if day <= today)
    follows = (later - day == _DAY for day, later in pairwise(kept))
    runs = list(accumulate(follows, lambda run, goes_on: run * goes_on + 1, initial=1))
    if not kept or today - kept[-1] > _DAY:
        return Streak(0, _("Finish one of today’s to start a streak."))
    line = ngettext("{n} day in a row.", "{n} days in a row.", runs[-1])
    if kept[-1] != today:
        return Streak(runs[-1], sentences(line, _("Play today to keep it going.")))
    best = _("Your best is {n}.", n=max(runs)) if max(runs) > runs[-1] else ""
    return Streak(runs[-1], sentences(line, best))


def _days_kept(dailies: Dailies) -> set[date]:
    return {day for (_game, day), entry in dailies.items() if entry.ended.day == day}


def _verdict(entry: LedgerEntry) -> str:
    """Only a daily that good play is sure to win, the deal, is judged by who won."""
    accuracy = (entry.grade or Grade()).accuracy
    if accuracy is None:
        told = N_("Won") if entry.won else N_("Lost")
    elif GAMES[entry.game].hides_hands:
        told = N_("Won, {n}% accurate") if entry.won else N_("Lost, {n}% accurate")
    else:
        told = N_("Flawless: {n}% accurate") if accuracy == 100 else N_("{n}% accurate")
    verdict = _(told, n=accuracy)
    return _("{verdict}, with help", verdict=verdict) if entry.helped else verdict
