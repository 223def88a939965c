"""A dice position while it is being set up, with its text or the reason that it is impossible."""

from typing import NamedTuple, TypedDict

from sevens.dice.reading import from_text
from sevens.dice.rules import Rules
from sevens.dice.state import MAX_TURN_SCORE, State, format_state
from sevens.game import SevensError
from sevens.game.checks import require_whole
from sevens.game.options import Value, read_rules, write_rules
from sevens.game.position_text import with_rules
from sevens.text.words import N_, _


class DiceDraft(TypedDict):
    """A number is text where what was typed is not one. `scores` may run on past the seats."""

    rules: dict[str, Value]
    seats: int
    scores: list[int | str]
    turn_score: int | str
    after_doubles: bool
    mover: int


class DiceEditing(NamedTuple):
    """A draft has its `text` or a `problem`. `doubles_matter` if they bear on the next roll."""

    draft: DiceDraft
    names: tuple[str, ...]
    doubles_matter: bool
    text: str
    problem: str


def draft_of(text: str) -> DiceDraft:
    """The draft of a position's text."""
    state = from_text(text)
    return DiceDraft(
        rules=write_rules(state.rules),
        seats=state.rules.seats,
        scores=[*state.scores],
        turn_score=state.turn_score,
        after_doubles=state.safe or state.must_roll,
        mover=state.mover,
    )


def dice_editing(draft: DiceDraft) -> DiceEditing:
    seats = draft["seats"]
    tidy = draft.copy()
    tidy["scores"] = draft["scores"] + [0] * (seats - len(draft["scores"]))
    tidy["mover"] = min(draft["mover"], seats - 1)
    names = tuple(_("Player {n}", n=seat + 1) for seat in range(seats))
    doubles_matter = False
    try:
        rules = read_rules(Rules, draft["rules"], seats)
        doubles_matter = any(each.next_is_safe or each.next_is_forced for each in rules.outcomes)
        state = _state(tidy, rules, names)
    except SevensError as error:
        return DiceEditing(tidy, names, doubles_matter, "", str(error))
    return DiceEditing(tidy, names, doubles_matter, with_rules(format_state(state), rules), "")


def _state(draft: DiceDraft, rules: Rules, names: tuple[str, ...]) -> State:
    scores = []
    for name, score in zip(names, draft["scores"], strict=False):
        if isinstance(score, int) and score >= rules.target:
            told = N_("{name} has reached the target of {target:,}, so the game is already over.")
            raise SevensError(_(told, name=name, target=rules.target))
        scores.append(require_whole(N_("A banked score"), score or 0, 0, rules.target - 1))
    turn_score = require_whole(N_("The turn score"), draft["turn_score"] or 0, 0, MAX_TURN_SCORE)
    safe = draft["after_doubles"] and any(each.next_is_safe for each in rules.outcomes)
    must_roll = draft["after_doubles"] and any(each.next_is_forced for each in rules.outcomes)
    if (safe or must_roll) and not turn_score:
        raise SevensError(_("Doubles score points, so the turn score cannot be 0 after them."))
    return State(rules, tuple(scores), draft["mover"], turn_score, safe, must_roll)
