"""What one choice at cards teaches, in kind and plain words."""

from sevens.cards.bots.strong import arms_beyond, keenness_of_moves
from sevens.cards.coach.choices import Choice
from sevens.cards.coach.notes import note
from sevens.cards.coach.opponents import Bots, title
from sevens.cards.coach.weighing import is_exact, rivals_of
from sevens.cards.pack import Card
from sevens.cards.state import Move, View
from sevens.cards.words import move_label
from sevens.game.review import LessonMove, MoveLesson, roughly
from sevens.text.words import N_, _, listed


def mistake(choice: Choice, bots: Bots) -> MoveLesson:
    view, rival = choice.view, rivals_of(choice.view, bots)[0]
    if view.rules.seats > 2:
        told = N_("Going by what you could see, {best} was a better bet.")
    elif not is_exact(view, bots):
        told = N_("Here {best} looks a better bet.")
    elif rival:
        told = N_("You could still beat {bot} here, by playing {best}.")
    else:
        told = N_("You had a sure win here, by playing {best}.")
    opening = _(told, bot=rival and title(rival), best=_named(choice.best))
    moves = (
        _move(choice, bots, choice.played, _("Played"), good=False),
        _move(choice, bots, choice.best, _("Better"), good=True),
    )
    text = f"{opening} {_why(view, choice.best, choice.played)}"
    return MoveLesson(_("A better move was there"), text, moves)


def best_move(choice: Choice, bots: Bots) -> MoveLesson:
    """For a right choice where another was clearly worse, if only against best play."""
    view, played, worths = choice.view, choice.played, choice.worths
    keen = keenness_of_moves(view)
    worst = min(worths, key=lambda move: (worths[move].value, worths[move].sure, -keen[move]))
    if worths[worst].value == worths[played].value:
        told = N_("Well found: {played} wins against any play, and {worst} needed a slip.")
    elif not is_exact(view, bots):
        told = N_("Well found: {played} was a much better bet than {worst}.")
    elif sum(worth.chance for worth in worths.values()) == 1:
        told = N_("Well found: {played} was the only card that kept the win.")
    else:
        told = N_("Well found: {played} kept the win, and {worst} would have lost it.")
    text = _(told, played=_named(played), worst=_named(worst))
    if keen[played] > keen[worst]:
        text = f"{text} {_why(view, played, worst)}"
    moves = (
        _move(choice, bots, played, _("Played"), good=True),
        _move(choice, bots, worst, _("Avoided"), good=False),
    )
    return MoveLesson(_("Your best move"), text, moves)


def hardest_moment(choice: Choice, bots: Bots, chance: float) -> MoveLesson:
    """For a deal in which no choice of the player's changed much."""
    rival = rivals_of(choice.view, bots)[0]
    lost = is_exact(choice.view, bots) and not any(it.chance for it in choice.worths.values())
    moves = (_move(choice, bots, choice.played, _("Played"), good=True)._replace(figure=""),)
    if lost and rival:
        told = N_("No order of play beats {bot} with these cards, so you have nothing to mend.")
        return MoveLesson(_("The deal was against you"), _(told, bot=title(rival)), moves)
    if lost:
        told = N_("Best play beats these cards, and your opponent gave you no way in.")
        return MoveLesson(_("The deal was against you"), _(told), moves)
    told = N_(
        "This was as hard as it got: an ordinary player wins {chance} of the time from here. "
        "No other move was clearly better than yours."
    )
    return MoveLesson(_("Your hardest moment"), _(told, chance=roughly(chance)), moves)


def _move(choice: Choice, bots: Bots, move: Move, role: str, *, good: bool) -> LessonMove:
    view, worth = choice.view, choice.worths[move]
    if is_exact(view, bots) or worth.sure:
        figure = _("Risky") if worth.chance and not (good or worth.sure) else _("Wins")
        figure = figure if worth.chance else _("Loses")
    else:  # a scored move may be better for all that it goes out less often
        figure = roughly(worth.chance) if worth.chance == worth.value else ""
    return LessonMove(role, str(move), move_label(move), figure, note(view, move), good)


def _why(view: View, better: Move, worse: Move) -> str:
    """The rule of thumb that tells the two apart, if one does."""
    if not isinstance(better, Card):
        return _("A pass opens nothing, and makes the others spend their own cards and passes.")
    if not isinstance(worse, Card):
        return _("Passes run out, so keep them for when every card would help the others.")
    keen, freed, far = keenness_of_moves(view), _freed(view, worse), _far_card(view, better)
    if keen[worse] >= keen[better]:
        told = N_(
            "{worse} was a natural move, and this was hard to see: "
            "the order of play decides who runs out of moves first."
        )
    elif freed and not _freed(view, better):
        told = N_("{worse} was your only card holding back {ends}. Save such a card for last.")
    elif far:
        told = N_("Your {far} had to wait for other cards, so start early on the way to it.")
    elif freed:
        told = N_("When you must open something up, choose the card that gives away least.")
    else:
        told = N_("The order of play decides who runs out of moves first.")
    return _(told, worse=worse.label, ends=listed(freed), far=far)


def _freed(view: View, card: Card) -> list[str]:
    """The aces and kings in other hands that this card alone is holding back."""
    arms = (arm for arm in arms_beyond(card) if arm and not {*arm} & {*view.hand})
    return [arm[-1].label for arm in arms if not arm[-1].bit & view.table.stranded]


def _far_card(view: View, card: Card) -> str:
    """The player's own card beyond this one that waits on most cards from other hands."""
    waits = {
        own.label: sum(before not in view.hand for before in arm[:place])
        for arm in arms_beyond(card)
        for place, own in enumerate(arm)
        if own in view.hand
    }
    return max(reversed(waits), key=waits.__getitem__) if any(waits.values()) else ""


def _named(move: Move) -> str:
    return move.label if isinstance(move, Card) else _("a pass")
