"""What happens at the dice table, in words."""

from typing import Literal, NamedTuple

from sevens.dice.notation import parse_roll
from sevens.dice.rules import Faces
from sevens.dice.state import STOP, State, banked
from sevens.game.history import History, Player, Step
from sevens.game.interface import Ending
from sevens.text.words import N_, _, in_a_row, listed


class DiceRoll(NamedTuple):
    faces: Faces
    tone: Literal["plain", "doubles", "out"]
    caption: str


def captioned(step: Step[State]) -> DiceRoll:
    faces = parse_roll(step.event)
    outcome = step.before.rules.outcome(faces)
    assert outcome is not None
    if outcome.doubles:
        return DiceRoll(faces, "doubles", _("Doubles! +{n}", n=outcome.points))
    if not outcome.ends_turn:
        return DiceRoll(faces, "plain", f"+{outcome.points}")
    if step.before.safe:
        return DiceRoll(faces, "plain", _("Seven, but safe"))
    cry = N_("Two ones!") if outcome.wipes_bank else step.before.rules.variant.cry
    return DiceRoll(faces, "out", _(cry))


def news(history: History[State]) -> str:
    if history.turn == history.round_starts[0]:
        return _("First to {target:,} wins.", target=history.state.rules.target)
    return describe(history.step(history.turn - 1), history.players)


def describe(step: Step[State], players: tuple[Player, ...]) -> str:
    before, event, after = step
    name = players[before.mover]
    if event == STOP:
        return _("{name} stopped and banked {n}.", name=name, n=banked(before, after))
    roll = captioned(step)
    if result := turn_result(step, players):
        told = N_("{name} rolled {faces}. {cry} {result}.")
    elif after.turn_score == before.turn_score:
        told = N_("{name} rolled {faces}: a seven, but the roll was safe.")
    elif roll.tone == "doubles":
        told = N_("{name} rolled {faces}, doubles. Turn score {n}.")
    else:
        told = N_("{name} rolled {faces}. Turn score {n}.")
    faces = listed(roll.faces)
    return _(told, name=name, faces=faces, cry=roll.caption, result=result, n=after.turn_score)


def turn_result(step: Step[State], players: tuple[Player, ...]) -> str:
    """What the turn came to, or nothing if it goes on."""
    before, event, after = step
    change = banked(before, after)
    passed_on = after.mover != before.mover
    if not passed_on and not after.is_over:
        return ""
    if event == STOP:
        return _("Stopped, banked {n}", n=change)
    if change:
        lost = before.turn_score - change
        result = _("Banked {n}", n=change) if change > 0 else _("Lost all {n}", n=lost)
    else:
        result = _("Lost {n}", n=before.turn_score) if before.turn_score else _("No score")
    if not (before.rules.gift and passed_on):
        return result
    taker = players[after.mover]
    gift = N_("{result}; gift of {n} to you")
    if not taker.is_you:
        gift = N_("{result}; gift of {n} to {name}")
    return _(gift, result=result, n=before.rules.gift_points, name=taker)


def ending(history: History[State]) -> Ending:
    scores = history.state.scores
    winner = history.state.winner
    assert winner is not None
    if len(scores) == 2:
        detail = _("{score} to {other}.", score=scores[winner], other=scores[1 - winner])
    else:
        order = sorted(zip(history.players, scores, strict=True), key=lambda pair: -pair[1])
        detail = _("Scores: {scores}.", scores=in_a_row([f"{who} ({n})" for who, n in order]))
    return Ending(history.players[winner].wins(), detail, (winner,))
