"""The dice puzzles, as a table plays them."""

from collections.abc import Iterator
from dataclasses import replace

from sevens.dice.board import DiceBoard, board
from sevens.dice.coach.advice import advise
from sevens.dice.coach.answers import DiceCoach
from sevens.dice.coach.ideas import missed_idea
from sevens.dice.notation import parse_roll
from sevens.dice.puzzles import reasons
from sevens.dice.puzzles.thumbs import THUMBS, misleading
from sevens.dice.rules import Rules
from sevens.dice.solver.chances import is_exact, judge
from sevens.dice.state import ROLL, STOP, State, format_state, position
from sevens.game import NotationError
from sevens.game.coaching import CoachNote, CoachOption
from sevens.game.history import POSITION, History
from sevens.game.options import Choice
from sevens.game.puzzles import Entry, Puzzle, Puzzler, collection_beside
from sevens.text.numbers import decimal, percent
from sevens.text.words import N_, _, quoted

LEVELS = {
    1: Choice(N_("Clear calls"), N_("The wrong move costs 5 points of win chance or more.")),
    2: Choice(N_("Judgement"), N_("The wrong move costs 3 to 5 points.")),
    3: Choice(N_("Fine margins"), N_("The wrong move costs 2 to 3 points.")),
}
# The collection's names for its rule sets.
TABLES = {
    "bust": Rules(bust=True),
    "bust-200": Rules(bust=True, target=200),
    "bust-gift": Rules(bust=True, gift=True),
    "bust-plain": Rules(bust=True, doubles="plain"),
    "pig": Rules(game="pig"),
    "two-dice-pig": Rules(game="two-dice-pig"),
    "big-pig": Rules(game="big-pig"),
}
CLEAR_ERROR = 0.03  # what a review calls a mistake
MISTAKES_A_GAME = 2


class DicePuzzler(Puzzler[State]):
    collection = collection_beside(__file__)
    levels = LEVELS
    plays_on = False

    def puzzle(self, entry: Entry) -> Puzzle:
        """A position is the table, both banked scores, the turn score and the roll that made it."""
        table, score, rival, turn, roll = entry.position.split()
        rules = TABLES[table]
        earlier = int(turn) - position(rules, 0, 0).roll(*parse_roll(roll)).turn_score
        return _puzzle(position(rules, int(score), int(rival), turn=earlier), roll, entry.source)

    def idea(self, entry: Entry) -> str:
        """The entry's source is a rule of thumb that goes wrong, so no lookup is needed."""
        table, score, rival, turn, _roll = entry.position.split()
        state = position(TABLES[table], int(score), int(rival), turn=int(turn))
        tempting = THUMBS[entry.source].move(state.view())
        return missed_idea(state, STOP if tempting == ROLL else ROLL).id

    def mistakes(self, history: History[State], seat: int) -> Iterator[Puzzle]:
        """The costliest choices of a game for two, where its chances are exact."""
        if not is_exact(history.state.rules):
            return
        first = history.round_starts[0]
        decisions = sorted(DiceCoach().decisions(history, seat), key=lambda it: -it.cost)
        errors = [it.turn for it in decisions if it.cost >= CLEAR_ERROR and it.turn > first]
        for turn in errors[:MISTAKES_A_GAME]:
            before, roll, _after = history.step(turn - 1)
            scores = before.scores[seat], before.scores[1 - seat]
            yield _puzzle(replace(before, scores=scores, mover=0), roll)

    def board(self, history: History[State], start: State) -> DiceBoard:
        return board(history, 0)

    def task(self, state: State) -> str:
        return _("Roll or stop? Choose the move that wins more often.")

    def hint(self, state: State) -> str:
        return reasons.hint(state) if _is_a_gamble(state) else _("What can one more roll change?")

    def best_move(self, state: State) -> str:
        return judge(state).best.value

    def is_right(self, state: State, move: str) -> bool:
        if move not in state.legal_moves():
            raise NotationError(_("A move is roll or stop, not {move}.", move=quoted(move)))
        return move == self.best_move(state)

    def reason(self, history: History[State], lure: str) -> CoachNote:
        state = history.state
        advice = advise(state)
        detail = _("chance to win")
        best = advice.best
        chances = {ROLL: advice.roll, STOP: advice.stop or 0.0}
        labels = {ROLL: _("Roll"), STOP: _("Stop")}
        options = tuple(
            CoachOption(move.value, labels[move], percent(chance), detail, move == best)
            for move, chance in chances.items()
        )
        told = [reasons.why(state, advice) if _is_a_gamble(state) else advice.reason]
        if name := lure or next(iter(misleading(state.view(), best)), ""):
            fails = N_("The rule “{saying}” would roll here, and lose {n} points of win chance.")
            if best == ROLL:
                fails = N_(
                    "The rule “{saying}” would stop here, and lose {n} points of win chance."
                )
            margin = decimal(100 * abs(chances[ROLL] - chances[STOP]), 1)
            told.insert(0, _(fails, saying=_(THUMBS[name].saying), n=margin))
        headline = _("Rolling wins more often") if best == ROLL else _("Stopping wins more often")
        return CoachNote(headline, " ".join(told), options)

    def objection(self, history: History[State], turn: int, lure: str) -> CoachNote:
        return self.reason(history, lure)


def _puzzle(before: State, roll: str, lure: str = "") -> Puzzle:
    """The puzzle at a position. It starts a roll early, so that there are dice on the table."""
    return Puzzle(before.rules, (POSITION + format_state(before), roll), lure)


def _is_a_gamble(state: State) -> bool:
    """Whether the next roll can lose the turn score, and banking that does not simply win."""
    enough = state.scores[0] + state.turn_score >= state.rules.target
    return state.rules.bust and not (state.safe or enough)
