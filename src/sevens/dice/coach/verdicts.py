"""What rolling and stopping are worth, as the analysis board shows it."""

from random import Random

from sevens.dice.bots.roster import MENU, bot
from sevens.dice.coach.choices import MISTAKE, MOVE_NAMES
from sevens.dice.coach.reasons import reason
from sevens.dice.solver.chances import judge, win_chances
from sevens.dice.state import ROLL, STOP, Move, State, decide, throw
from sevens.game.analyst import MoveVerdict, Rivals, Verdicts
from sevens.game.review import briefly, figure_of
from sevens.text.words import _, listed

_GAMES = 60  # played out after each move, against a bot
_MOVES = 2400  # and no new game is begun after this many moves, so a long game is sampled less


def verdicts(state: State, rivals: Rivals) -> Verdicts:
    verdict = judge(state)
    chances = {ROLL: verdict.roll}
    if verdict.stop is not None:
        chances[STOP] = verdict.stop
    bots = {
        seat: name
        for seat, name in enumerate(rivals)
        if name and name != "perfect" and seat != state.mover
    }
    if bots:
        chances = {
            move: min(1.0, chance + _given_away(state, move, bots))
            for move, chance in chances.items()
        }
    estimate = bool(bots) or not verdict.exact
    order = sorted(chances, key=lambda move: (-chances[move], move != verdict.best))

    def judged(move: Move) -> MoveVerdict:
        chance = chances[move]
        figure = figure_of(chance, estimate=estimate)
        mark = briefly(chance) if estimate else figure
        why = reason(state, verdict) if move == verdict.best == order[0] and not bots else ""
        told = MoveVerdict(move, _(MOVE_NAMES[move]), "good", mark, figure, why)
        if move == order[0]:
            return told
        is_mistake = chances[order[0]] - chance >= MISTAKE
        return told._replace(tone="bad" if is_mistake else "fair")

    basis = _("Exact, with best play on both sides.")
    if bots:
        titles = (_(MENU[name].title) if name in MENU else name for name in bots.values())
        names = listed(list(dict.fromkeys(titles)))
        basis = _("An estimate: the game is played out many times against {bots}.", bots=names)
    elif estimate:
        basis = _("An estimate: this table is not solved exactly.")
    return Verdicts(tuple(map(judged, order)), basis, estimate)


def _given_away(start: State, first: Move, bots: dict[int, str]) -> float:
    """What the bots' errors add to the mover's chance after this move, on average.

    The chance against a bot is the chance against best play plus this. Summing the errors in a
    few games is far steadier than counting wins, since it leaves out the luck of the finish.
    """
    gains: list[float] = []
    moves = 0
    while len(gains) < _GAMES and moves < _MOVES:
        rng = Random(len(gains))
        state = _after(start, first, rng)
        gained = 0.0
        while not state.is_over and moves < 2 * _MOVES:
            verdict = judge(state)
            move = verdict.best
            if state.mover in bots and verdict.stop is not None:
                move = decide(state, bot(bots[state.mover], rng))
                if move != verdict.best:
                    gained += abs(verdict.roll - verdict.stop) * _share(state, start.mover)
            state = _after(state, move, rng)
            moves += 1
        gains.append(gained)
    return sum(gains) / len(gains)


def _share(state: State, seat: int) -> float:
    """How much of what the mover gives up goes to this seat."""
    chances = win_chances(state)
    others = 1 - chances[state.mover]
    return chances[seat] / others if others > 0 else 1 / (len(chances) - 1)


def _after(state: State, move: Move, rng: Random) -> State:
    return state.stop() if move == STOP else state.roll(*throw(state.rules, rng))
