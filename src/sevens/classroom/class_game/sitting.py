"""Where the pupils of a finished class game sat down, beside where the theory would."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from sevens.classroom.class_game.game import ClassGame
from sevens.classroom.class_game.rounds import ABSENT, Round
from sevens.classroom.sheets import Cell, NumberSheet, amount_cell, sheet
from sevens.classroom.wording import safe_roll_aside
from sevens.dice.solver import odds
from sevens.dice.solver.steps import exact_steps
from sevens.text.numbers import decimal
from sevens.text.words import counted


class SatAt(NamedTuple):
    score: int
    pupils: int


class RoundLane(NamedTuple):
    """One round: the turn score that it reached, and how many the dice then caught standing."""

    reached: int
    is_out: bool
    caught: int
    sat: tuple[SatAt, ...]


class SittingChart(NamedTuple):
    lanes: tuple[RoundLane, ...]
    balance: float | None
    verdict: str
    sheet: NumberSheet


class _Choice(NamedTuple):
    """One pupil's last choice in a round, and what a roll was worth to them just then."""

    round: int
    turn_score: int
    sat: bool
    worth: Fraction


def sitting(game: ClassGame) -> SittingChart:
    balance = odds.break_even(game.rules)
    choices = list(_choices(game))
    rows: list[tuple[Cell, ...]] = [
        (
            choice.round,
            choice.turn_score,
            "Sat" if choice.sat else "Rolled, and out",
            pupils if game.names else "",
            amount_cell(choice.worth),
        )
        for choice, pupils in sorted(Counter(choices).items(), key=lambda it: _in_order(it[0]))
    ]
    columns = ("Round", "Turn score", "Choice", "Pupils", "A roll was worth")
    return SittingChart(
        tuple(map(_lane, game.rounds)),
        None if balance is None else float(balance),
        f"{_theory(game, balance)} {_practice(game, choices)}",
        sheet("Where the class sat", columns, rows),
    )


def _in_order(choice: _Choice) -> tuple[int, bool, int]:
    return choice.round, not choice.sat, choice.turn_score


def _choices(game: ClassGame) -> Iterator[_Choice]:
    """Each pupil's last choice in each round. A class without names counts as one pupil."""
    for number, played in enumerate(game.rounds, 1):
        earlier = replace(game, rounds=game.rounds[: number - 1])
        whole_class = None if played.is_out else len(played.rolls)
        for pupil, sat_after in enumerate(played.sat_after if game.names else [whole_class]):
            if sat_after == ABSENT:
                continue
            rolls = sat_after or len(played.rolls) - 1
            turn_score = played.turn_scores[rolls - 1] if rolls else 0
            last = game.rules.outcome(played.rolls[rolls - 1]) if rolls else None
            banked = earlier.total(pupil) if game.names else 0
            worth = _worth(game, turn_score, banked, is_safe=bool(last and last.next_is_safe))
            yield _Choice(number, turn_score, sat_after is not None, worth)


def _worth(game: ClassGame, turn_score: int, banked: int, *, is_safe: bool) -> Fraction:
    """What one more roll adds on average. A safe roll puts nothing at stake."""
    if is_safe:
        return odds.worth_of_rolling(game.rules, 0)
    return odds.worth_of_rolling(game.rules, turn_score) - exact_steps(game.rules).wipe * banked


def _lane(played: Round) -> RoundLane:
    scores = Counter(played.turn_scores[rolls - 1] for rolls in played.sat_after if rolls)
    sat = tuple(SatAt(*each) for each in sorted(scores.items()))
    reached = max(played.turn_scores, default=0)
    return RoundLane(reached, played.is_out, played.sat_after.count(None), sat)


def _theory(game: ClassGame, balance: Fraction | None) -> str:
    if balance is None:
        return "Under these rules it never pays to sit."
    bank = ", with nothing banked" if game.rules.wipes else ""
    return f"Rolling pays below {decimal(balance)}{bank}{safe_roll_aside(game.rules)}."


def _practice(game: ClassGame, choices: list[_Choice]) -> str:
    if not game.names:
        return "Where did you sit in each round?"
    sat = [choice for choice in choices if choice.sat]
    if not sat:
        return "Nobody sat down."
    early = sum(choice.worth > 0 for choice in sat)
    mean = decimal(Fraction(sum(choice.turn_score for choice in sat), len(sat)), 1)
    return f"The class sat at {mean} on average: too soon {counted(early, 'time')} in {len(sat)}."
