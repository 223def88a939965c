"""The stopping numbers that pupils choose, ranked by each one's exact mean turn score."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from sevens.classroom.figures import ChartPoint, percent
from sevens.classroom.sheets import Figure, NumberSheet, sheet
from sevens.classroom.theory.stopping import HIGHEST_STOP, best_stops, mean_by_stop, turn_odds
from sevens.classroom.wording import safe_roll_aside
from sevens.dice.rules import Rules
from sevens.text.numbers import decimal
from sevens.text.words import counted, listed, quoted

MOST_GUESSES = 200
_NAMES_READ_OUT = 3

# A name may end in a number, as "Table 4" does, but "Ada 12,5" and "Ada -3" choose no stop.
_NAMED = re.compile(r"(.*[^\d\s,;:=]|.*\d(?=\s))(?:\s*[,;:=]\s*|\s+)(\d{1,9})")
_ONLY_NUMBERS = re.compile(r"\d{1,9}([ ,;]+\d{1,9})*")
_LONGEST_LINE = 1000


class PupilGuess(NamedTuple):
    name: str
    stop_at: int


class GuessList(NamedTuple):
    guesses: tuple[PupilGuess, ...]
    problem: str


class ChosenStop(NamedTuple):
    stop_at: int
    mean: float
    pupils: int


class GuessRanking(NamedTuple):
    means: tuple[ChartPoint, ...]
    best: ChartPoint | None
    chosen: tuple[ChosenStop, ...]
    verdict: str
    sheet: NumberSheet


def read_guesses(text: str) -> GuessList:
    """Reads the pupils' stopping numbers.

    A line is a name and a number, or numbers alone. Any other is left out, and reported.
    """
    guesses = []
    problems = []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        found = _read_line(line.rstrip(",;")) if len(line) <= _LONGEST_LINE else []
        if found and all(1 <= each.stop_at <= HIGHEST_STOP for each in found):
            guesses += found
        elif line:
            problems.append(f"line {number}, {quoted(line)}")
    problem = ""
    if problems:
        more = f", and {len(problems) - 1} more" if problems[1:] else ""
        problem = f"Left out: {problems[0]}{more}. Give a whole number from 1 to {HIGHEST_STOP}."
    elif len(guesses) > MOST_GUESSES:
        problem = f"Only the first {MOST_GUESSES} numbers count."
    return GuessList(tuple(guesses[:MOST_GUESSES]), problem)


def _read_line(line: str) -> list[PupilGuess]:
    if _ONLY_NUMBERS.fullmatch(line) or all(map(_ONLY_NUMBERS.fullmatch, _long_row(line))):
        return [PupilGuess("", int(each)) for each in re.findall(r"\d+", line)]
    named = _NAMED.fullmatch(line)
    return [PupilGuess(" ".join(named[1].split()), int(named[2]))] if named else []


def _long_row(line: str) -> list[str]:
    """Reads a spreadsheet's row. Two cells are a name, even if it is a number, and a stop."""
    return line.split("\t") if line.count("\t") > 1 else [""]


@lru_cache(maxsize=2 * HIGHEST_STOP)
def _mean_and_banks(rules: Rules, stop_at: int) -> tuple[Fraction, Fraction]:
    turn = turn_odds(rules, stop_at)
    return turn.mean, turn.banks


def ranking(rules: Rules, text: str) -> GuessRanking:
    guesses = read_guesses(text).guesses
    stops = [each.stop_at for each in guesses]
    exact = {stop: _mean_and_banks(rules, stop) for stop in sorted(set(stops))}
    mean = {stop: figures[0] for stop, figures in exact.items()}
    place = {stop: 1 + sum(mean[other] > mean[stop] for other in stops) for stop in exact}
    ranked = sorted(guesses, key=lambda each: (place[each.stop_at], each.stop_at))
    rows = (
        (
            place[stop],
            name,
            stop,
            Figure(f"{float(mean[stop]):.3f}", mean[stop]),
            Figure(percent(exact[stop][1]), exact[stop][1]),
        )
        for name, stop in ranked
    )
    means = mean_by_stop(rules)
    best = best_stops(rules)
    ideal = "It is best never to stop."
    if best:
        ideal = f"The best stop is {listed(best, 'or')}{safe_roll_aside(rules)}."
    winners = [each for each in ranked if place[each.stop_at] == 1]
    return GuessRanking(
        means=tuple(ChartPoint(*each) for each in means.items()),
        best=ChartPoint(best[0], means[best[0]]) if best else None,
        chosen=tuple(ChosenStop(stop, float(mean[stop]), stops.count(stop)) for stop in exact),
        verdict=f"{_top(winners, mean[winners[0].stop_at])} {ideal}" if winners else ideal,
        sheet=sheet("The class, ranked", ("Place", "Name", "Stop", "Mean", "Banks"), rows),
    )


def _top(winners: list[PupilGuess], mean: Fraction) -> str:
    names = [name or f"stopping at {stop}" for name, stop in winners]
    who = listed(names) if len(names) <= _NAMES_READ_OUT else counted(len(names), "pupil")
    return f"First place: {who}, with {decimal(mean)} points a turn."
