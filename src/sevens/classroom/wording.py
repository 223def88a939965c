"""The rule set, in words that can be read out to a class."""

from dataclasses import dataclass

from sevens.classroom.class_game import ROUNDS
from sevens.dice.rules import GIFT_POINTS, Rules

_DOUBLES: dict[str, str] = {
    "double": "Doubles count twice.",
    "plain": "Doubles count at face value.",
    "free-roll": "After doubles the next roll is safe: a seven on it does nothing.",
    "must-roll": "After doubles you must roll again.",
}


@dataclass(frozen=True)
class LabOutline:
    title: str
    how_to_play: tuple[str, ...]
    class_game: tuple[str, ...]


def outline(rules: Rules) -> LabOutline:
    return LabOutline(str(rules), how_to_play(rules), how_a_class_plays(rules))


def bad_roll(rules: Rules) -> str:
    """The roll that ends a turn."""
    return "a seven" if rules.game == "sevens-out" else "a 1"


def how_to_play(rules: Rules) -> tuple[str, ...]:
    dice = "one die" if rules.game == "pig" else "two dice"
    scoring = f"Roll {dice} and add what you roll to your turn score."
    fate = "the turn score is lost" if rules.bust else "the turn score is banked all the same"
    ending = f"{bad_roll(rules).capitalize()} ends the turn, and {fate}."
    if rules.game == "sevens-out":
        scoring += f" {_DOUBLES[rules.doubles]}"
    if rules.game == "two-dice-pig":
        ending += " Two 1s wipe your banked score too."
    if rules.gift:
        ending += f" The next player gets {GIFT_POINTS} points."
    return scoring, "After each roll, choose: roll again, or stop and bank the turn score.", ending


def how_a_class_plays(rules: Rules) -> tuple[str, ...]:
    scoring = "Everyone stands. Each roll adds to the turn score."
    fate = "scores nothing for it" if rules.bust else "banks the turn score"
    ending = f"{bad_roll(rules).capitalize()} ends the round: anyone standing {fate}."
    if rules.game == "sevens-out":
        scoring += f" {_DOUBLES[rules.doubles]}"
    if rules.game == "two-dice-pig":
        ending += " Two 1s wipe their total too."
    banking = "After any roll, sit down to bank it, or stay standing for more."
    return scoring, banking, ending, f"The highest total after {ROUNDS} rounds wins."
