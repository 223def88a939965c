"""Advice as a hint shows it, against those who are really seated."""

from sevens.cards.coach import duel
from sevens.cards.coach.advice import Advice, Option, advise
from sevens.cards.coach.opponents import HABITS, Bots, bots_among, title
from sevens.cards.coach.weighing import rivals_of
from sevens.cards.match import Match
from sevens.cards.pack import Card
from sevens.cards.words import move_label
from sevens.game.coaching import CoachNote, CoachOption
from sevens.game.history import History
from sevens.game.review import roughly
from sevens.text.words import N_, _, listed, ngettext

_HOPELESS = 0.02  # below this, every figure would read the same


def hint(history: History[Match]) -> CoachNote:
    view, bots = history.state.deal.view(), bots_among(history.players)
    advice, rivals = advise(view, against=bots), rivals_of(view, bots)
    note = as_note(advice, rivals)
    if advice.exact and rivals[0] and not any(option.chance for option in advice.options):
        return note._replace(reason=f"{note.reason} {_way_back(history, rivals[0])}")
    return note


def as_note(advice: Advice, rivals: Bots) -> CoachNote:
    best, rows, basis = advice.best, _rows(advice, rivals[0]), _basis(advice, rivals)
    headline = _("Play {card}", card=best.label) if isinstance(best, Card) else _("Pass")
    return CoachNote(headline, advice.reason, rows, not advice.exact, advice.second_opinion, basis)


def _rows(advice: Advice, rival: str | None) -> tuple[CoachOption, ...]:
    """A row for each move. The advised one is ticked, with any that is proved as good."""
    best = next(option for option in advice.options if option.move == advice.best)
    hopeless = all(option.chance < _HOPELESS for option in advice.options)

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
        proved = best.sure or (advice.exact and not hopeless)
        good = option is best or (proved and (option.value, option.sure) == (best.value, best.sure))
        move = option.move
        return CoachOption(str(move), move_label(move), figure(option), option.note, good)

    return tuple(map(row, advice.options))


def _way_back(history: History[Match], rival: str) -> str:
    """In a lost deal: how many moves to take back, if it could ever be won."""
    seat, deals = history.state.mover, (step.before.deal for step in history.steps())
    own = [deal.view() for deal in deals if deal.mover == seat]
    winnable = sum(any(duel.chances(view, rival).values()) for view in own)
    if not winnable:
        return _("That is down to the deal, and no fault of yours.")
    return ngettext(
        "Take back your last move, and a win is there to be found.",
        "Take back {n} moves, and a win is there to be found.",
        len(own) - winnable + 1,
    )


def _basis(advice: Advice, rivals: Bots) -> str:
    names = listed(list(dict.fromkeys(title(bot) for bot in rivals if bot)))
    if advice.exact and rivals[0] in HABITS:
        told = N_("Exact: {bots} always plays the same card in the same position.")
    elif advice.exact:
        told = N_("Exact, with best play on both sides.")
    elif not names:
        told = N_("An estimate: this table is not solved exactly.")
    elif rivals[1:]:
        told = N_("An estimate against {bots}, with the cards that you cannot see guessed.")
    else:
        told = N_("An estimate: the deal is played out many times against {bots}.")
    return _(told, bots=names)
