"""The best move with its reason, as the library offers it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from sevens.cards.bots.perfect import problems_set
from sevens.cards.bots.roster import bot
from sevens.cards.bots.strong import best_by
from sevens.cards.coach import reasons
from sevens.cards.coach.duel import cards_left
from sevens.cards.coach.notes import note
from sevens.cards.coach.opponents import Bots
from sevens.cards.coach.weighing import best_first, is_exact, rivals_of, weigh
from sevens.cards.state import Move, State, View
from sevens.game import IllegalMoveError, SevensError
from sevens.text.words import quoted


@dataclass(frozen=True, slots=True)
class Option:
    """One legal move.

    `chance` is the mover's chance of winning the deal after it. `value`, from 0 to 1, is its worth
    under the table's scoring, by which moves are ranked. `note` says what it opens, and for whom.
    A `sure` move is proved to win against any play.
    """

    move: Move
    chance: float
    value: float
    sure: bool
    note: str


@dataclass(frozen=True, slots=True)
class Advice:
    """The best move, the reason for it, and every option in hand order.

    Unless `exact`, the options' figures are estimates.
    """

    best: Move
    exact: bool
    reason: str
    options: tuple[Option, ...]
    second_opinion: str = ""


def advise(
    moment: State | View,
    rng: Random | None = None,
    *,
    against: str | Sequence[str | None] | None = None,
) -> Advice:
    """The mover's best move, from what that seat can see.

    `against` names the built-in bot in every other seat, or gives one for each seat, with None for
    a person. Without it the advice is for best play. Where it is not exact it comes from
    play-outs, which repeat unless `rng` is given.
    """
    view = moment.view() if isinstance(moment, State) else moment
    if not isinstance(view, View):
        raise SevensError(f"Advice is for a card State or View, not {quoted(moment)}.")
    if not view.legal_moves:
        raise IllegalMoveError("The deal is over, so there is no move to advise.")
    bots = _seated(against, view.rules.seats)
    worths = weigh(view, bots, rng or Random(0))
    exact = is_exact(view, bots)
    options = tuple(Option(move, *worth, note(view, move)) for move, worth in worths.items())
    best = best_first(view, worths)[0]
    rival = rivals_of(view, bots)[0]
    if not exact:
        reason = reasons.estimated(view, best, worths[best])
    elif winning := [move for move, worth in worths.items() if worth.chance]:
        reason = reasons.won(view, best, winning, rival)
    elif rival:
        left = {move: cards_left(view, move, rival) for move in worths}
        best = best_by(view, {move: -cards for move, cards in left.items()})
        reason = reasons.lost_to_a_bot(view, best, left[best], rival)
    else:
        problems = problems_set(view)
        best = best_by(view, problems)
        reason = reasons.lost_to_best_play(view, best, sets_trap=any(problems.values()))
    return Advice(best, exact, reason, options, reasons.second_opinion(view, worths, rival))


def _seated(against: str | Sequence[str | None] | None, seats: int) -> Bots:
    names = [against] * seats if isinstance(against, str | None) else against
    if not isinstance(names, Sequence) or len(names) != seats:
        raise SevensError(
            f"`against` is a bot's name, or one for each of the {seats} seats, "
            f"not {quoted(against)}."
        )
    for name in names:
        if name is not None:
            bot(name)  # refuses a name that it does not know
    return tuple(name and name.strip().lower() for name in names)
