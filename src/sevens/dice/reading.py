"""Reads a dice position. Every command, address and saved game goes through this one reader.

    SCORE,SCORE ... seat N turn N safe must-roll | RULES

Only the scores are needed, so `60,85` is short for `60,85 seat 0 turn 0`.
"""

import re
import unicodedata
from dataclasses import replace

from sevens.dice.rules import Rules
from sevens.dice.state import MAX_TURN_SCORE, State
from sevens.game import NotationError
from sevens.game.checks import require_whole
from sevens.game.position_text import parse_rules, split_text
from sevens.text.words import N_, _, quoted

_BETWEEN_SCORES = r"(?: ?(?:[,;/:\u2013\u2014\u3001-]|to|vs?\.?) ?| )"
_SCORES = re.compile(rf"(?:scores?:? ?)?([0-9]{{1,6}}(?:{_BETWEEN_SCORES}[0-9]{{1,6}})+)")
_DETAIL = re.compile(r"[ ,;]*(?:(seat|turn)(?: score)?[ :=]*([0-9]{1,6})|(safe|must[ _-]roll))")


def from_text(text: str) -> State:
    """A game from its text, such as `60,85 turn 30 | bust`. It may be over, and has no history."""
    written, rules_text = split_text(text)
    scores, details = _parts(written)
    rules = parse_rules(Rules, rules_text, len(scores))
    mover = details.get("seat", 0)
    has_won = mover < len(scores) and scores[mover] >= rules.target
    if not has_won or details.get("turn"):
        return _in_play(rules, scores, details)
    # A finished game stays with its winner. The rest is checked as if it were still going on.
    others = [0 if seat == mover else score for seat, score in enumerate(scores)]
    return replace(_in_play(rules, others, details), scores=tuple(scores), winner=mover)


def in_play(text: str) -> State:
    """Reads as `from_text` does, but refuses a game that is over."""
    state = from_text(text)
    if state.is_over:
        raise NotationError(_("A score has reached the target, so the game is already over."))
    return state


def parse_state(rules: Rules, text: str) -> State:
    """The position in a saved game's event, which is played by that game's rules."""
    scores, details = _parts(text)
    require_whole("The number of opponents", len(scores) - 1, rules.seats - 1, rules.seats - 1)
    return _in_play(rules, scores, details)


def _parts(text: str) -> tuple[list[int], dict[str, int]]:
    """The scores, and what follows them by name. A word that takes no number counts as 1."""
    plain = unicodedata.normalize("NFKC", text).strip(" .,")
    found = _SCORES.match(plain)
    if not found:
        raise _unreadable(text)
    if len({each.strip() for each in re.findall("[^0-9]+", found[1])}) > 1:
        raise _unreadable(text)  # "1,200 v 900" could be two scores or three
    scores = [int(score) for score in re.findall("[0-9]+", found[1])]
    details: dict[str, int] = {}
    while found.end() < len(plain):
        found = _DETAIL.match(plain, found.end())
        if not found:
            raise _unreadable(text)
        name = found[1] or re.sub("[ _]", "-", found[3])
        if name in details:
            raise NotationError(_("{word} is given twice.", word=quoted(name)))
        details[name] = int(found[2] or 1)
    return scores, details


def _unreadable(text: str) -> NotationError:
    message = N_("{text} is not a position. Write one such as {example}.")
    return NotationError(_(message, text=quoted(text), example="'60,85 seat 0 turn 30 | bust'"))


def _in_play(rules: Rules, scores: list[int], details: dict[str, int]) -> State:
    for score in scores:
        require_whole(N_("A banked score"), score, 0, rules.target - 1)
    mover = require_whole(N_("The seat to move"), details.get("seat", 0), 0, rules.seats - 1)
    turn_score = require_whole(N_("The turn score"), details.get("turn", 0), 0, MAX_TURN_SCORE)
    safe = "safe" in details
    must_roll = "must-roll" in details
    possible = {(each.next_is_safe, each.next_is_forced) for each in rules.outcomes}
    if (safe, must_roll) not in possible:
        message = N_("No roll of {rules} leaves a position that is {word}.")
        raise NotationError(_(message, rules=rules, word="safe" if safe else "must-roll"))
    return State(rules, tuple(scores), mover, turn_score, safe, must_roll)
