"""Worksheets at two levels for the chosen rules, with every answer computed."""

from fractions import Fraction
from typing import Literal, NamedTuple

from sevens.classroom.experiments.experiment import likely_mean
from sevens.classroom.figures import equals, fraction, percent
from sevens.classroom.theory import rolls
from sevens.classroom.theory.stopping import turn_odds
from sevens.classroom.wording import ROUNDS, how_to_play, stopping_at
from sevens.dice.rules import Rules
from sevens.dice.solver import odds
from sevens.dice.solver.steps import steps
from sevens.text.numbers import decimal

OWN_TURNS = 10
CLASS_SIZE = 30
ROLLS_IN_A_ROW = 3

Level = Literal["easier", "harder"]


class LessonQuestion(NamedTuple):
    question: str
    answer: str


class WorksheetView(NamedTuple):
    title: str
    how_to_play: tuple[str, ...]
    rounds: int
    own_turns: int
    own_turns_task: str
    grid_task: str
    throws: tuple[rolls.GridThrow, ...]
    questions: tuple[LessonQuestion, ...]


def worksheet(rules: Rules, stop_at: int, level: Level = "harder") -> WorksheetView:
    questions = (_by_counting if level == "easier" else _by_chances)(rules, stop_at)
    bad = rules.variant.bad_roll
    return WorksheetView(
        title=str(rules),
        how_to_play=how_to_play(rules),
        rounds=ROUNDS,
        own_turns=OWN_TURNS,
        own_turns_task=f"Your own turns: stop {stopping_at(rules, stop_at)}",
        grid_task=f"Write the points for each roll. Write 0 for {bad}, and shade those squares.",
        throws=rolls.grid(rules).throws,
        questions=questions,
    )


def _by_counting(rules: Rules, stop_at: int) -> tuple[LessonQuestion, ...]:
    """The same decision in whole numbers: a crowd in which each throw comes up once."""
    ways = len(rules.outcomes)
    bad = sum(each.ends_turn for each in rules.outcomes)
    gained = sum(each.points for each in rules.outcomes)
    losers = bad if rules.bust else 0
    low, high = (10, 40) if (odds.break_even(rules) or 100) <= 30 else (20, 50)
    turn = turn_odds(rules, stop_at)

    def crowd(turn_score: int) -> str:
        lost = losers * turn_score
        verdict = "Roll" if gained > lost else "Stop"
        return f"They lose {losers} × {turn_score} = {lost}, and gain {gained}. {verdict}."

    balance = "At none: nobody loses anything."
    if losers:
        balance = f"{gained} ÷ {losers} {equals(Fraction(gained, losers))}"
        if steps(rules).has_special and (exact := odds.break_even(rules)):
            balance += f". Counting the rolls that doubles bring, it is {decimal(exact)}."
    return (
        LessonQuestion(
            "How many squares are there? How many did you shade?", f"{ways}, and {bad}."
        ),
        LessonQuestion(
            f"So what is the chance of rolling {rules.variant.bad_roll}?",
            f"{bad} out of {ways}.",
        ),
        LessonQuestion("Add up the points in all the squares.", str(gained)),
        LessonQuestion(
            f"{ways} players each have a turn score of {low}{_empty_bank(rules)}. They all roll "
            "once more, and each gets a different square. How many points do they lose "
            "altogether? How many do they gain? Is it better to roll or to stop?",
            crowd(low),
        ),
        LessonQuestion(f"Do the same for a turn score of {high}.", crowd(high)),
        LessonQuestion("At about what turn score do they lose as much as they gain?", balance),
        LessonQuestion(
            f"Play {OWN_TURNS} turns, stopping {stopping_at(rules, stop_at)}. "
            f"How many banked points? Divide your total by {OWN_TURNS} to find your mean.",
            f"Answers vary widely. In the long run {percent(turn.banks)} of turns bank points, "
            f"and the mean is {decimal(turn.mean)}.",
        ),
    )


def _empty_bank(rules: Rules) -> str:
    return " and nothing banked" if rules.wipes else ""


def _by_chances(rules: Rules, stop_at: int) -> tuple[LessonQuestion, ...]:
    bad = rules.variant.bad_roll
    grid = rolls.grid(rules)
    return (
        LessonQuestion(f"What is the chance of rolling {bad}?", grid.steps[0].working),
        LessonQuestion("What is the mean of the rolls that score?", grid.steps[-1].working),
        LessonQuestion(
            f"What is the chance that a turn survives {ROLLS_IN_A_ROW} rolls in a row?",
            rolls.survival_working(rules, ROLLS_IN_A_ROW),
        ),
        LessonQuestion(
            f"Five rolls have gone by without {bad}. Is one now more likely? Explain.",
            f"No. The dice have no memory: it is still {fraction(odds.fail_chance(rules))}.",
        ),
        *_decisions(rules),
        _own_turns(rules, stop_at),
    )


def _decisions(rules: Rules) -> tuple[LessonQuestion, ...]:
    # Multiples of six keep the arithmetic whole, and these fall either side of the balance.
    balance = odds.break_even(rules)
    low, high = (12, 36) if balance and balance <= 30 else (30, 60)

    def decision(turn_score: int) -> str:
        verdict = "Roll" if odds.worth_of_rolling(rules, turn_score) > 0 else "Stop"
        return (
            f"Loss: {rolls.loss_working(rules, turn_score)}. "
            f"Gain minus loss: {rolls.worth_working(rules, turn_score)}. {verdict}."
        )

    harder = steps(rules).has_special
    return (
        LessonQuestion(
            "On average, how many points does one more roll add?"
            + (" (Harder: count the rolls that doubles bring.)" if harder else ""),
            rolls.gain_working(rules),
        ),
        LessonQuestion(
            f"You have a turn score of {low}{_empty_bank(rules)}. On average, how many points "
            "does one more roll lose? Should you roll or stop?",
            decision(low),
        ),
        LessonQuestion(f"And with a turn score of {high}?", decision(high)),
        LessonQuestion(
            "Is there a turn score at which gain and loss balance? If so, find it.",
            rolls.break_even_working(rules),
        ),
    )


def _own_turns(rules: Rules, stop_at: int) -> LessonQuestion:
    turn = turn_odds(rules, stop_at)
    own = likely_mean(turn, OWN_TURNS)
    pooled = likely_mean(turn, OWN_TURNS * CLASS_SIZE)
    return LessonQuestion(
        f"Play {OWN_TURNS} turns, stopping {stopping_at(rules, stop_at)}, and find your mean "
        "score. Why is the whole class’s mean a better guide than yours?",
        f"The exact mean is {decimal(turn.mean)}, and {percent(turn.banks)} of turns bank points. "
        f"About 19 pupils in 20 get a mean from {decimal(own.low, 0)} to {decimal(own.high, 0)}. "
        f"Luck evens out over more turns: a class of {CLASS_SIZE} gets "
        f"{decimal(pooled.low, 1)} to {decimal(pooled.high, 1)} as often.",
    )
