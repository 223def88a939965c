"""Where the pupils of a finished class game sat down, beside where the theory would."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from sevens.classroom.class_game import ClassGame, Round
from sevens.classroom.sheets import Cell, LabSheet, amount_cell, sheet
from sevens.dice.solver import odds
from sevens.text.numbers import decimal
from sevens.text.words import counted


class LabSat(NamedTuple):
    score: int
    pupils: int


class LabLane(NamedTuple):
    """One round: the turn score that it reached, and how many the dice then caught standing."""

    reached: int
    is_out: bool
    caught: int
    sat: tuple[LabSat, ...]


class LabSitting(NamedTuple):
    lanes: tuple[LabLane, ...]
    balance: float | None
    verdict: str
    sheet: LabSheet


def sitting(game: ClassGame) -> LabSitting:
    lanes, balance = tuple(map(_lane, game.rounds)), odds.break_even(game.rules)
    rows: list[tuple[Cell, ...]] = []
    for number, lane in enumerate(lanes, 1):
        stayed = [LabSat(lane.reached, lane.caught)] if lane.is_out else []
        all_sat = [] if lane.is_out or game.names else [LabSat(lane.reached, 0)]
        for what, groups in (("Sat", [*lane.sat, *all_sat]), ("Rolled, and out", stayed)):
            for score, pupils in groups:
                worth = amount_cell(odds.worth_of_rolling(game.rules, score))
                rows.append((number, score, what, pupils if game.names else "", worth))
    columns = ("Round", "Turn score", "Choice", "Pupils", "A roll was worth")
    return LabSitting(
        lanes,
        None if balance is None else float(balance),
        f"{_theory(game, balance)} {_practice(game, lanes, balance)}",
        sheet("Where the class sat", columns, rows),
    )


def _lane(played: Round) -> LabLane:
    scores = Counter(played.turn_scores[rolls - 1] for rolls in played.sat_after if rolls)
    sat = tuple(LabSat(*each) for each in sorted(scores.items()))
    return LabLane(max(played.turn_scores), played.is_out, played.sat_after.count(None), sat)


def _theory(game: ClassGame, balance: Fraction | None) -> str:
    if balance is None:
        return "Under these rules it never pays to sit."
    bank = ", with nothing banked" if game.rules.wipes else ""
    return f"Rolling pays below {decimal(balance)}{bank}."


def _practice(game: ClassGame, lanes: tuple[LabLane, ...], balance: Fraction | None) -> str:
    if not game.names:
        return "Where did you sit in each round?"
    scores = [score for lane in lanes for score, pupils in lane.sat for _ in range(pupils)]
    if not scores:
        return "Nobody sat down."
    early = sum(balance is None or score < balance for score in scores)
    mean = decimal(Fraction(sum(scores), len(scores)), 1)
    return (
        f"The class sat at {mean} on average: too soon {counted(early, 'time')} in {len(scores)}."
    )
