"""Advice as a hint shows it, against those who are really seated."""

from sevens.cards.coach import duel
from sevens.cards.coach.advice import Advice, Option, advise
from sevens.cards.coach.opponents import Bots, bots_among, title
from sevens.cards.coach.verdicts import basis_of
from sevens.cards.coach.weighing import rivals_of
from sevens.cards.coach.why import why
from sevens.cards.match import Match
from sevens.cards.pack import Card
from sevens.cards.state import View
from sevens.cards.words import move_label
from sevens.game.coaching import CoachNote, CoachOption
from sevens.game.history import History
from sevens.game.review import SLIM_CHANCE, roughly
from sevens.text.words import _, ngettext, sentences


def hint(history: History[Match]) -> CoachNote:
    view = history.state.deal.view()
    bots = bots_among(history.players)
    advice = advise(view, against=bots)
    rivals = rivals_of(view, bots)
    note = as_note(advice, rivals)._replace(line=_line(view, advice))
    if any(option.sure for option in advice.options):
        # Best play agrees, and the list of cards already shows it.
        note = note._replace(second_opinion="")
    if advice.exact and rivals[0] and not any(option.chance for option in advice.options):
        return note._replace(reason=sentences(note.reason, _way_back(history, rivals[0])))
    return note


def as_note(advice: Advice, rivals: Bots) -> CoachNote:
    best = advice.best
    rows = _rows(advice, rivals[0])
    basis = basis_of(rivals, exact=advice.exact)
    headline = _("Play {card}", card=best.label) if isinstance(best, Card) else _("Pass")
    return CoachNote(headline, advice.reason, rows, not advice.exact, advice.second_opinion, basis)


def _line(view: View, advice: Advice) -> str:
    """Why the move is advised, after what hangs on it if that is known."""
    winning = sum(option.chance > 0 for option in advice.options)
    stake = ""
    if advice.exact and advice.options[1:] and winning < 2:
        stake = _("Nothing else wins.") if winning else _("No sure win is left.")
    return sentences(why(view, advice.best), stake)


def _rows(advice: Advice, rival: str | None) -> tuple[CoachOption, ...]:
    """A row for each move. The advised one is first. It is ticked, as is any proved as good."""
    best = next(option for option in advice.options if option.move == advice.best)
    hopeless = all(option.chance < SLIM_CHANCE for option in advice.options)
    proved = best.sure or (advice.exact and not hopeless)

    def figure(option: Option) -> str:
        if hopeless and option is best:
            return _("Best try") if advice.options[1:] else _("Only move")
        if hopeless:
            return ""
        if option.sure:
            return _("Wins")
        if not advice.exact:
            return roughly(option.chance)
        return _("Beats {bot}", bot=title(rival)) if option.chance and rival else _("Loses")

    def row(option: Option) -> CoachOption:
        good = option is best or (proved and (option.value, option.sure) == (best.value, best.sure))
        move = option.move
        return CoachOption(str(move), move_label(move), figure(option), option.note, good)

    ranked = sorted(advice.options, key=lambda it: (it is not best, -it.value, not it.sure))
    return tuple(map(row, ranked))


def _way_back(history: History[Match], rival: str) -> str:
    """In a lost deal: how many moves to take back, if it could ever be won."""
    seat = history.state.mover
    deals = (step.before.deal for step in history.steps())
    own = [deal.view() for deal in deals if deal.mover == seat]
    winnable = sum(any(duel.chances(view, rival).values()) for view in own)
    if not winnable:
        return _("That is down to the deal, and no fault of yours.")
    return ngettext(
        "Take back your last move, and a win is there to be found.",
        "Take back {n} moves, and a win is there to be found.",
        len(own) - winnable + 1,
    )
