"""Why a card is advised, in words for the player who has to choose."""

from sevens.cards.coach.opponents import plays_best, title
from sevens.cards.coach.weighing import Worth
from sevens.cards.coach.why import why
from sevens.cards.pack import Card
from sevens.cards.solver.solve import knows_who_goes_out
from sevens.cards.state import Move, View
from sevens.game.review import SLIM_CHANCE
from sevens.text.numbers import percent
from sevens.text.words import N_, _, listed, ngettext, sentences

_AIMS = {
    "none": N_("{move} looks the best way to get you out first."),
    "count": N_("{move} looks the best way to leave you fewer cards than the others."),
    "pips": N_("{move} looks the best way to leave you fewer points than the others."),
    "chips": N_("{move} looks the best way to win you chips."),
    "places": N_("{move} looks the best way to finish high."),
}


def estimated(view: View, best: Move, worth: Worth) -> str:
    choice = _only(view) or _(_AIMS[view.rules.scoring], move=_subject(best))
    outlook = _("With best play you win.") if worth.sure else _outlook(worth.chance)
    return choice if view.finished else sentences(choice, outlook)


def won(view: View, best: Move, winning: list[Move], rival: str | None) -> str:
    can_beat = rival and _("You can beat {bot} from here.", bot=title(rival))
    if only := _only(view):
        return sentences(only, can_beat or _("With best play you win."))
    losing = [_subject(move) for move in view.legal_moves if move not in winning]
    standing = can_beat or _("You are winning.")
    if not losing:
        return sentences(standing, _("Any card keeps the win."), _suggested(view, best))
    if winning[1:]:
        told = N_("{standing} {good} keep the win; {bad} would throw it away.")
    else:
        told = N_("{standing} Only {best} keeps the win; {bad} would throw it away.")
    good = listed([_subject(move) for move in sorted(winning, key=lambda move: move != best)])
    bad = listed(losing, "or")
    return _(told, standing=standing, best=_subject(best), good=good, bad=bad)


def lost_to_a_bot(view: View, best: Move, left: int, rival: str) -> str:
    lost = _("{bot} cannot be beaten from here.", bot=title(rival))
    if only := _only(view):
        return sentences(only, lost)
    return ngettext(
        "{lost} {best} keeps it close: you can get down to your last card.",
        "{lost} {best} keeps it close: you can get down to {n} cards.",
        left,
        lost=lost,
        best=_subject(best),
    )


def lost_to_best_play(view: View, best: Move, *, sets_trap: bool) -> str:
    lost = _("Against best play this deal is lost.")
    if only := _only(view):
        return sentences(only, lost)
    if not sets_trap:
        return sentences(lost, _("No trap is in sight."), _suggested(view, best))
    told = N_("{lost} {best} sets your opponent the most problems.")
    return _(told, lost=lost, best=_subject(best))


def second_opinion(view: View, worths: dict[Move, Worth], rival: str | None) -> str:
    """How the moves would fare against best play, if the rival is a weaker bot."""
    if not rival or plays_best(rival) or not knows_who_goes_out(view.rules):
        return ""
    sure = [_subject(move) for move, worth in worths.items() if worth.sure]
    if len(sure) == len(worths):
        return _("You could beat even a perfect opponent from here.")
    if sure:
        return _("Against a perfect opponent, only {cards} would win.", cards=listed(sure, "or"))
    if any(worth.chance for worth in worths.values()):
        told = N_("A perfect opponent would win from here, so you are playing for a slip by {bot}.")
        return _(told, bot=title(rival))
    return ""


def _suggested(view: View, best: Move) -> str:
    return sentences(_("Try {move}.", move=_subject(best)), why(view, best))


def _outlook(chance: float) -> str:
    if chance < SLIM_CHANCE:
        return _("You are very unlikely to win the deal.")
    if chance > 1 - SLIM_CHANCE:
        return _("You are very likely to win the deal.")
    return _("Your chance of winning the deal is about {chance}.", chance=percent(chance, 0))


def _only(view: View) -> str:
    """What to say where there is no choice."""
    move, *others = view.legal_moves
    if not isinstance(move, Card):
        return _("You have to pass.")
    return "" if others else _("{card} is your only move.", card=move.label)


def _subject(move: Move) -> str:
    return move.label if isinstance(move, Card) else _("Passing")
