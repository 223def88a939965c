"""A worksheet for the chosen rules, with every answer computed."""

from typing import NamedTuple

from sevens.classroom import rolls
from sevens.classroom.class_game import ROUNDS
from sevens.classroom.experiment import likely_mean
from sevens.classroom.figures import fraction, percent
from sevens.classroom.stopping import turn_odds
from sevens.classroom.wording import how_to_play
from sevens.dice.rules import Rules
from sevens.dice.solver import odds
from sevens.dice.solver.steps import steps
from sevens.text.numbers import decimal

OWN_TURNS = 10
CLASS_SIZE = 30
ROLLS_IN_A_ROW = 3


class LabQuestion(NamedTuple):
    question: str
    answer: str


class LabWorksheet(NamedTuple):
    title: str
    how_to_play: tuple[str, ...]
    rounds: int
    own_turns: int
    stop_at: int
    grid_task: str
    throws: tuple[rolls.LabThrow, ...]
    questions: tuple[LabQuestion, ...]


def worksheet(rules: Rules, stop_at: int) -> LabWorksheet:
    bad, grid = rules.variant.bad_roll, rolls.grid(rules)
    questions = (
        LabQuestion(f"What is the chance of rolling {bad}?", grid.steps[0].working),
        LabQuestion("What is the mean of the rolls that score?", grid.steps[-1].working),
        LabQuestion(
            f"What is the chance that a turn survives {ROLLS_IN_A_ROW} rolls in a row?",
            rolls.survival_working(rules, ROLLS_IN_A_ROW),
        ),
        LabQuestion(
            f"Five rolls have gone by without {bad}. Is one now more likely? Explain.",
            f"No. The dice have no memory: it is still {fraction(odds.fail_chance(rules))}.",
        ),
        *_decisions(rules),
        _own_turns(rules, stop_at),
    )
    task = f"Write the points for each roll. Write 0 for {bad}, and shade those squares."
    return LabWorksheet(
        str(rules), how_to_play(rules), ROUNDS, OWN_TURNS, stop_at, task, grid.throws, questions
    )


def _decisions(rules: Rules) -> tuple[LabQuestion, ...]:
    # Multiples of six keep the arithmetic whole, and these fall either side of the balance.
    balance = odds.break_even(rules)
    low, high = (12, 36) if balance and balance <= 30 else (30, 60)
    empty_bank = " and nothing banked" if rules.wipes else ""

    def decision(turn_score: int) -> str:
        verdict = "Roll" if odds.worth_of_rolling(rules, turn_score) > 0 else "Stop"
        return (
            f"Loss: {rolls.loss_working(rules, turn_score)}. "
            f"Gain minus loss: {rolls.worth_working(rules, turn_score)}. {verdict}."
        )

    harder = steps(rules).has_special
    return (
        LabQuestion(
            "On average, how many points does one more roll add?"
            + (" (Harder: count the rolls that doubles bring.)" if harder else ""),
            rolls.gain_working(rules),
        ),
        LabQuestion(
            f"You have a turn score of {low}{empty_bank}. On average, how many points does one "
            "more roll lose? Should you roll or stop?",
            decision(low),
        ),
        LabQuestion(f"And with a turn score of {high}?", decision(high)),
        LabQuestion(
            "Is there a turn score at which gain and loss balance? If so, find it.",
            rolls.break_even_working(rules),
        ),
    )


def _own_turns(rules: Rules, stop_at: int) -> LabQuestion:
    turn = turn_odds(rules, stop_at)
    own, pooled = likely_mean(turn, OWN_TURNS), likely_mean(turn, OWN_TURNS * CLASS_SIZE)
    return LabQuestion(
        f"Play {OWN_TURNS} turns, stopping at {stop_at} or more, and find your mean score. "
        "Why is the whole class’s mean a better guide than yours?",
        f"The exact mean is {decimal(turn.mean)}, and {percent(turn.banks)} of turns bank points. "
        f"About 19 pupils in 20 get a mean from {decimal(own.low, 0)} to {decimal(own.high, 0)}. "
        f"Luck evens out over more turns: a class of {CLASS_SIZE} gets "
        f"{decimal(pooled.low, 1)} to {decimal(pooled.high, 1)} as often.",
    )
