"""The built-in dice bots. All but `random` are pure functions of the view."""

from dataclasses import dataclass
from functools import cache
from random import Random

from sevens.dice.bots.house import STOP_AT, house
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import best_move
from sevens.dice.solver.odds import MAX_HOLD, break_even
from sevens.dice.solver.steps import steps
from sevens.dice.state import ROLL, STOP, Bot, Move, View
from sevens.game import SevensError
from sevens.game.checks import hyphenated, require_whole
from sevens.game.options import Choice
from sevens.text.words import N_, listed, quoted

LADDER = ("easy", "house", "strong", "perfect")
MENU = {
    "easy": Choice(N_("Easy"), N_("A nervous rabbit, who banks far too soon.")),
    "house": Choice(
        N_("House"), N_("The house computer: a creature of habit, with one fixed rule.")
    ),
    "strong": Choice(N_("Strong"), N_("A fox who watches the score, and knows when to run.")),
    "perfect": Choice(
        N_("Perfect"), N_("Cold and clear. One against one, it never makes a wrong move.")
    ),
    "rule-of-thumb": Choice(
        N_("Rule-of-thumb"),
        N_("Follows the usual advice: stop at 42, sooner when ahead, later when behind."),
    ),
    "hold-at-20": Choice(N_("Hold-at-20"), N_("Stops at a turn score of 20, whatever the scores.")),
    "hold-at-42": Choice(N_("Hold-at-42"), N_("Stops at a turn score of 42, whatever the scores.")),
}
HOLD_PREFIX = "hold-at-"
_SHORT_GAME = 30  # to a lower target, `strong` gains little or nothing on the house computer


@dataclass(frozen=True)
class HoldAt:
    """Stops at a fixed turn score, or sooner if that wins. Short of a win it takes a safe roll."""

    points: int

    def __call__(self, view: View) -> Move:
        return _stop_at(view, view.rules.target if view.safe else self.points)


@dataclass(frozen=True)
class CoinFlip:
    """Stops half the time."""

    rng: Random

    def __call__(self, view: View) -> Move:
        return self.rng.choice((ROLL, STOP))


def easy(view: View) -> Move:
    """Stops at a third of the break-even score."""
    return _stop_at(view, _par(view.rules) // 3)


def rule_of_thumb(view: View) -> Move:
    """The guide's advice, taking the middle of each range that it gives."""
    rules = view.rules
    short = rules.target - view.score - view.turn_score
    if not rules.bust or rules.target - view.best_rival <= 40 or short <= steps(rules).least:
        return _stop_at(view, rules.target)
    lead = view.score - view.best_rival
    return _stop_at(view, 28 if lead >= 30 else 55 if lead <= -30 else 42)


def strong(view: View) -> Move:
    """Keeps pace, then races.

    It stops at the break-even score, moved by a quarter of the gap to its best rival: up when
    behind, down when ahead. Once anyone is within a good turn of the target, it rolls for the win.
    """
    rules = view.rules
    par = _par(rules)
    if view.safe or not rules.bust or rules.target - max(view.scores) <= _good_turn(rules):
        return _stop_at(view, rules.target)
    catch_up = (view.best_rival - view.score) // 4
    return _stop_at(view, par + max(-par // 3, min(par // 2, catch_up)))


def perfect(view: View) -> Move:
    """Best play for two. At a larger table it takes the estimate only against bold rivals.

    The estimate expects rivals to race, so among timid ones it takes risks that it need not.
    """
    trusted = view.rules.seats == 2 or not view.rules.bust or _rivals_look_bold(view)
    return best_move(view) if trusted else strong(view)


def _rivals_look_bold(view: View) -> bool:
    """A first score just past break-even was one bold turn. A lower one was banked too soon."""
    par = _par(view.rules)
    gifts = 2 * view.rules.gift_points
    rivals = view.scores[: view.seat] + view.scores[view.seat + 1 :]
    if any(gifts < score < par for score in rivals):
        return False
    # With these dice even the house computer is bold.
    return par < STOP_AT or par <= view.best_rival <= par * 3 // 2


_PLAIN_BOTS: dict[str, Bot] = {
    "easy": easy,
    "house": house,
    "strong": strong,
    "perfect": perfect,
    "rule-of-thumb": rule_of_thumb,
}
NAMES = (*_PLAIN_BOTS, "random", f"{HOLD_PREFIX}N")


def bot(name: str, rng: Random | None = None) -> Bot:
    """The built-in bot of this name, however it is cased or spaced."""
    wanted = hyphenated(str(name))
    if wanted in _PLAIN_BOTS:
        return _PLAIN_BOTS[wanted]
    if wanted == "random":
        return CoinFlip(rng or Random())
    if wanted.startswith(HOLD_PREFIX):
        digits = wanted.removeprefix(HOLD_PREFIX)
        points = int(digits) if digits.isdecimal() and len(digits) < 10 else digits
        return HoldAt(require_whole(f"The N of {HOLD_PREFIX}N", points, 1, MAX_HOLD))
    raise SevensError(f"There is no dice bot called {quoted(name)}. Try {listed(NAMES, 'or')}.")


def ladder(rules: Rules) -> tuple[str, ...]:
    """The levels that these rules set apart. The house computer is always one of them.

    Where a seven loses nothing it already plays as well as can be, and in a short game the
    better bots all roll for the win at once.
    """
    par = _par(rules)
    target = rules.target
    # At a larger table, only the first turns of a long game show that a rival is bold.
    reads_rivals = rules.seats == 2 or par < STOP_AT or target <= 3 * par
    apart = {
        "easy": target > par // 3,
        "house": True,
        "strong": rules.bust and target >= _SHORT_GAME,
        "perfect": rules.bust and target > max(STOP_AT, _good_turn(rules)) and reads_rivals,
    }
    return tuple(name for name in LADDER if apart[name])


def _stop_at(view: View, points: int) -> Move:
    enough = view.turn_score >= points or view.score + view.turn_score >= view.rules.target
    return STOP if enough else ROLL


def _good_turn(rules: Rules) -> int:
    return _par(rules) * 5 // 4


@cache
def _par(rules: Rules) -> int:
    """The break-even turn score with these dice, were a failed turn lost."""
    return round(break_even(Rules(game=rules.game, doubles=rules.doubles, bust=True)) or 0)
