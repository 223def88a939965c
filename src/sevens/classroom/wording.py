"""The rule set, in words that can be read out to a class."""

from collections.abc import Iterator
from typing import NamedTuple

from sevens.dice.rules import Faces, Rules
from sevens.text.words import listed

ROUNDS = 5  # Of the whole-class game.


class RulesOutline(NamedTuple):
    title: str
    how_to_play: tuple[str, ...]
    class_game: tuple[str, ...]


def outline(rules: Rules) -> RulesOutline:
    return RulesOutline(str(rules), how_to_play(rules), how_a_class_plays(rules))


def how_to_play(rules: Rules) -> tuple[str, ...]:
    dice = "one die" if rules.variant.dice == 1 else "two dice"
    scoring = [f"Roll {dice} and add what you roll to your turn score.", *_exceptions(rules)]
    fate = "the turn score is lost" if rules.bust else "the turn score is banked all the same"
    ending = f"{rules.variant.bad_roll.capitalize()} ends the turn, and {fate}."
    if rules.wipes:
        ending += f" {wiping_roll(rules).capitalize()} wipe your banked score too."
    if rules.gift:
        ending += f" The next player gets {rules.gift_points} points."
    choice = "After each roll, choose: roll again, or stop and bank the turn score."
    return " ".join(scoring), choice, ending


def how_a_class_plays(rules: Rules) -> tuple[str, ...]:
    scoring = ["Everyone stands. Each roll adds to the turn score.", *_exceptions(rules)]
    fate = "scores nothing for it" if rules.bust else "banks the turn score"
    ending = f"{rules.variant.bad_roll.capitalize()} ends the round: anyone standing {fate}."
    if rules.wipes:
        ending += f" {wiping_roll(rules).capitalize()} wipe their total too."
    banking = "After any roll, sit down to bank it, or stay standing for more."
    return " ".join(scoring), banking, ending, f"The highest total after {ROUNDS} rounds wins."


def stopping_at(rules: Rules, stop_at: int) -> str:
    """The plan, to follow "stop" or "stopping": 'at 25 or more'."""
    return f"at {stop_at} or more{safe_roll_aside(rules)}"


def safe_roll_aside(rules: Rules) -> str:
    """What to add wherever a stopping number is named, if these rules have safe rolls."""
    has_safe_rolls = any(each.next_is_safe for each in rules.outcomes)
    return " (always take a safe roll first)" if has_safe_rolls else ""


def wiping_roll(rules: Rules) -> str:
    return listed([_pair(each.faces) for each in rules.outcomes if each.wipes_bank], "or")


def _exceptions(rules: Rules) -> Iterator[str]:
    """The rolls that do more than add their total."""
    scoring = [each for each in rules.outcomes if not each.ends_turn]
    odd = [each for each in scoring if each.points not in (sum(each.faces), 2 * sum(each.faces))]
    yield from (f"{_pair(each.faces).capitalize()} add {each.points}." for each in odd)
    if any(each.points == 2 * sum(each.faces) for each in scoring):
        yield f"{'Other doubles' if odd else 'Doubles'} count twice."
    elif any(each.next_is_safe for each in scoring):
        yield f"After doubles the next roll is safe: {rules.variant.bad_roll} on it does nothing."
    elif any(each.next_is_forced for each in scoring):
        yield "After doubles you must roll again."
    elif rules.offers("doubles"):
        yield "Doubles count at face value."


def _pair(faces: Faces) -> str:
    return f"two {faces[0]}s" if len(set(faces)) == 1 else listed([f"a {face}" for face in faces])
