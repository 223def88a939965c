"""What each legal move at cards is worth, as the analysis board shows it."""

from random import Random

from sevens.cards.coach.choices import DOUBTFUL_GAP
from sevens.cards.coach.notes import TO_ANYONE, note
from sevens.cards.coach.opponents import HABITS, Bots, title
from sevens.cards.coach.weighing import Worth, best_first, is_exact, rivals_of, weigh
from sevens.cards.state import Move, View
from sevens.cards.words import move_label
from sevens.game.analyst import MoveVerdict, Verdicts
from sevens.game.review import briefly, roughly
from sevens.text.words import N_, _, listed

# How far an estimate may fall short of the best and still be as good.
_AS_GOOD = 0.03


def verdicts(view: View, bots: Bots) -> Verdicts:
    """Seeded as a hint and a review are, so that all three give a move the same chance."""
    worths = weigh(view, bots, Random(0))
    exact = is_exact(view, bots)
    rivals = rivals_of(view, bots)
    order = best_first(view, worths)
    moves = (
        _proved(view, move, worths[move], rivals[0])
        if exact or worths[move].sure
        else _estimated(view, move, worths[move], worths[order[0]])
        for move in order
    )
    return Verdicts(tuple(moves), basis_of(rivals, exact=exact), not exact)


def _proved(view: View, move: Move, worth: Worth, rival: str | None) -> MoveVerdict:
    told = MoveVerdict(
        str(move), move_label(move), "good", "✓", _("wins"), note(view, move, TO_ANYONE)
    )
    if not worth.chance:
        return told._replace(tone="bad", mark="✕", figure=_("loses"))
    if rival and not worth.sure:
        return told._replace(tone="fair", figure=_("wins against {bot}", bot=title(rival)))
    return told


def _estimated(view: View, move: Move, worth: Worth, best: Worth) -> MoveVerdict:
    chance = worth.chance
    label = move_label(move)
    told = MoveVerdict(
        str(move), label, "good", briefly(chance), roughly(chance), note(view, move, TO_ANYONE)
    )
    gap = best.value - worth.value
    if gap <= _AS_GOOD:
        return told
    return told._replace(tone="fair" if gap < DOUBTFUL_GAP else "bad")


def basis_of(rivals: Bots, *, exact: bool) -> str:
    """How far figures against these rivals can be trusted."""
    names = listed(list(dict.fromkeys(title(bot) for bot in rivals if bot)))
    if exact and rivals[0] in HABITS:
        told = N_("Exact: {bots} always plays the same card in the same position.")
    elif exact:
        told = N_("Exact, with best play on both sides.")
    elif not names:
        told = N_("An estimate: this table is not solved exactly.")
    elif rivals[1:]:
        told = N_("An estimate against {bots}, with unseen cards guessed.")
    else:
        told = N_("An estimate: the deal is played out many times against {bots}.")
    return _(told, bots=names)
