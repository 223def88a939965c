"""The lessons at dice, in order. The first position of each is its worked example."""

from collections.abc import Callable

from sevens.dice.notation import parse_roll
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import first_stop, judge
from sevens.dice.solver.odds import break_even, gain_and_risk
from sevens.dice.state import ROLL, STOP, Move, State, format_state, position
from sevens.game.course import Lesson, Problem
from sevens.game.history import POSITION
from sevens.text.numbers import decimal, percent
from sevens.text.words import N_, _, sentences

CLASSIC = Rules()
BUST = Rules(bust=True)
HOME_STRAIGHT = 50  # once either side has banked this, best play stops only to win
_GAP = 30  # between the scores, in an example

# What an idea would do in a position, and why.
Idea = Callable[[State], tuple[Move, str]]


def lessons() -> tuple[Lesson, ...]:
    return _classic(), _break_even(), _race(), _finish()


def _classic() -> Lesson:
    def idea(state: State) -> tuple[Move, str]:
        told = N_("A seven would bank your {turn} anyway, so a roll risks nothing.")
        return ROLL, _(told, turn=state.turn_score)

    return Lesson(
        "classic",
        _("Never stop in the classic game"),
        _("A seven takes nothing from you, so roll until you have enough to win."),
        _(
            "In the classic game a seven ends your turn, but you keep its points. "
            "Stopping only throws rolls away, so roll until you have enough to win."
        ),
        _("This holds at every score. The real choices begin when a seven wipes the turn."),
        (
            _problem(idea, position(CLASSIC, 20, 30, turn=37), "5-3"),
            _problem(idea, position(CLASSIC, 10, 60, turn=69), "6-5"),
        ),
    )


def _break_even() -> Lesson:
    gain, risk = gain_and_risk(BUST)

    def idea(state: State) -> tuple[Move, str]:
        turn = state.turn_score
        told = N_("On average a roll adds {gain}, and loses a sixth of your {turn}: {loss}.")
        why = _(told, gain=decimal(gain), turn=turn, loss=decimal(risk * turn, 1))
        return ROLL if gain > risk * turn else STOP, why

    return Lesson(
        "break-even",
        _("The break-even point"),
        _("When a seven wipes the turn, roll below {even} and stop above it.", even=_even()),
        _(
            "Now a seven wipes the turn, one roll in six. A roll adds {gain} on average, "
            "so it pays until you have {even} to lose.",
            gain=decimal(gain),
            even=_even(),
        ),
        _(
            "That scores the most points, which is nearly the same as winning early on: "
            "on the first turn, best play stops from {n}.",
            n=first_stop(BUST, 0, 0),
        ),
        (
            _problem(idea, position(BUST, 0, 0, turn=16), "6-2"),
            _problem(idea, position(BUST, 0, 10, turn=45), "5-4"),
            _problem(idea, position(BUST, 8, 12, turn=24), "4-2"),
        ),
    )


def _race() -> Lesson:
    def idea(state: State) -> tuple[Move, str]:
        score, rival = state.scores
        if score < rival:
            told = N_("You began this turn {gap} behind, so you need more than the usual {even}.")
            return ROLL, _(told, gap=rival - score, even=_even())
        told = N_("You began this turn {gap} ahead, so less than the usual {even} will do.")
        return STOP, _(told, gap=score - rival, even=_even())

    return Lesson(
        "race",
        _("Behind or ahead"),
        _("Early in the race, roll further when behind, and stop sooner when ahead."),
        _(
            "You are playing to win, not to score. When you are behind, roll on past {even}. "
            "When you are ahead, bank a little sooner.",
            even=_even(),
        ),
        _(
            "At 0 to {gap} best play stops from {behind}, and at {gap} to 0 from {ahead}. "
            "This holds only early in the race.",
            gap=_GAP,
            behind=first_stop(BUST, 0, _GAP),
            ahead=first_stop(BUST, _GAP, 0),
        ),
        (
            _problem(idea, position(BUST, 0, 45, turn=36), "6-3"),
            _problem(idea, position(BUST, 25, 0, turn=30), "5-3"),
            _problem(idea, position(BUST, 10, 45, turn=38), "6-4"),
        ),
    )


def _finish() -> Lesson:
    def idea(state: State) -> tuple[Move, str]:
        score, rival = state.scores
        short = BUST.target - score - state.turn_score
        if short <= 0:
            return STOP, _("You have enough to win. Another roll could only lose it.")
        told = N_("You are {short} short. Stop, and your rival gets the dice, needing {needs}.")
        return ROLL, _(told, short=short, needs=BUST.target - rival)

    return Lesson(
        "finish",
        _("The end of the race"),
        _("Once either side has banked {n}, stop only to win.", n=HOME_STRAIGHT),
        _(
            "Near the end, points in the bank may never be used. Once either side has banked {n}, "
            "forget the break-even point, and stop only to win.",
            n=HOME_STRAIGHT,
        ),
        _("With two players racing to {target}, this is exactly best play.", target=BUST.target),
        (
            _problem(idea, position(BUST, 30, 85, turn=39), "5-4"),
            _problem(idea, position(BUST, 60, 80, turn=34), "6-2"),
            _problem(idea, position(BUST, 50, 20, turn=40), "3-2"),
        ),
    )


def _even() -> str:
    return decimal(break_even(BUST) or 0)


def _problem(idea: Idea, before: State, roll: str) -> Problem:
    """It starts a roll early, so that there are dice on the table."""
    state = before.roll(*parse_roll(roll))
    move, reason = idea(state)
    verdict = judge(state)
    chances = _(
        "Rolling wins {roll} of games, and stopping {stop}.",
        roll=percent(verdict.roll),
        stop=percent(verdict.stop or 0),
    )
    why = dict.fromkeys((ROLL.value, STOP.value), sentences(reason, chances))
    events = (POSITION + format_state(before), roll)
    return Problem(state.rules, events, _("Roll or stop?"), move.value, why)
