"""What a review says about one choice at cards, in kind and plain words.

It never says "you": the page names the mover, who need not be the reader.
"""

from sevens.cards.bots.strong import keenness_of_moves
from sevens.cards.coach.choices import Choice
from sevens.cards.coach.ideas import missed_idea
from sevens.cards.coach.notes import TO_ANYONE, note
from sevens.cards.coach.opponents import Bots, title
from sevens.cards.coach.weighing import is_exact, rivals_of
from sevens.cards.pack import Card
from sevens.cards.state import Move
from sevens.cards.words import move_label
from sevens.game.review import Commentary, ComparedMove, roughly
from sevens.text.words import N_, _, sentences


def mistake(choice: Choice, bots: Bots) -> Commentary:
    view = choice.view
    rival = rivals_of(view, bots)[0]
    if view.rules.seats > 2:
        told = N_("Going by what could be seen, {best} was a better bet.")
    elif not is_exact(view, bots):
        told = N_("Here {best} looks a better bet.")
    elif rival:
        told = N_("Playing {best} here could still have beaten {bot}.")
    else:
        told = N_("There was a sure win here, by playing {best}.")
    opening = _(told, bot=rival and title(rival), best=_named(choice.best))
    moves = (
        _move(choice, bots, choice.played, _("Played"), good=False),
        _move(choice, bots, choice.best, _("Better"), good=True),
    )
    return Commentary(_("A better move was there"), opening, moves)


def best_move(choice: Choice, bots: Bots) -> Commentary:
    """For a right choice where another was clearly worse, if only against best play."""
    view = choice.view
    played = choice.played
    worths = choice.worths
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
    idea = missed_idea(view, played, worst)
    if idea.lesson:
        text = sentences(text, idea.text)
    moves = (
        _move(choice, bots, played, _("Played"), good=True),
        _move(choice, bots, worst, _("Avoided"), good=False),
    )
    return Commentary(_("The finest move"), text, moves)


def hardest_moment(choice: Choice, bots: Bots, chance: float, *, won: bool) -> Commentary:
    """For a deal in which no choice of the player's changed much."""
    rival = rivals_of(choice.view, bots)[0]
    had_no_win = not any(worth.chance for worth in choice.worths.values())
    lost = is_exact(choice.view, bots) and had_no_win and not won
    moves = (_move(choice, bots, choice.played, _("Played"), good=True)._replace(figure=""),)
    if lost and rival:
        told = N_("No order of play beats {bot} with these cards, so there is nothing to mend.")
        return Commentary(_("The deal was to blame"), _(told, bot=title(rival)), moves)
    if lost:
        told = N_("Best play beats these cards, and the opponent left no way in.")
        return Commentary(_("The deal was to blame"), _(told), moves)
    told = N_(
        "This was as hard as it got: an ordinary player wins {chance} of the time from here. "
        "No other move was clearly better."
    )
    return Commentary(_("The hardest moment"), _(told, chance=roughly(chance)), moves)


def _move(choice: Choice, bots: Bots, move: Move, role: str, *, good: bool) -> ComparedMove:
    view = choice.view
    worth = choice.worths[move]
    if not (is_exact(view, bots) or worth.sure):
        # A scored move may be the better one though it goes out less often, so it shows no chance.
        figure = roughly(worth.chance) if worth.chance == worth.value else ""
    elif not worth.chance:
        figure = _("Loses")
    else:
        figure = _("Wins") if good or worth.sure else _("Risky")
    return ComparedMove(
        role, str(move), move_label(move), figure, note(view, move, TO_ANYONE), good
    )


def _named(move: Move) -> str:
    return move.label if isinstance(move, Card) else _("a pass")
