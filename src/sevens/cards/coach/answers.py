"""The coach at a card table."""

from random import Random

from sevens.cards.bots.house import Term, tenths, terms
from sevens.cards.coach.advice import Option, advise
from sevens.cards.coach.review import review
from sevens.cards.match import Match
from sevens.cards.pack import SUIT_NAMES, Card
from sevens.cards.solver.solve import is_solvable, winning_moves
from sevens.cards.words import move_label
from sevens.game.coaching import Coach, CoachNote, CoachOption, Decision
from sevens.game.history import History
from sevens.text.numbers import percent, signed
from sevens.text.words import N_, _, in_a_row, ngettext

_TERMS = {
    "opens": N_("opens a suit"),
    "six": N_("holds the six"),
    "eight": N_("holds the eight"),
    "end": N_("no next card"),
    "next": N_("holds the next card"),
    "gap": N_("lacks the next card"),
}


class CardCoach(Coach[Match]):
    review = staticmethod(review)

    def decisions(self, history: History[Match], seat: int) -> list[Decision]:
        found = []
        for turn, (before, _event, after) in enumerate(history.steps(), history.round_starts[-1]):
            if before.mover == seat and is_solvable(before.rules):
                winning, move = winning_moves(before.deal.view()), after.deal.history[-1].move
                if 0 < len(winning) < len(before.deal.legal_moves()):
                    found.append(Decision(turn, 1.0, float(move not in winning)))
        return found

    def hint(self, history: History[Match], rng: Random) -> CoachNote:
        advice = advise(history.state.deal, rng)
        best, exact = advice.best, advice.exact

        def worded(option: Option) -> CoachOption:
            move, wins = option.move, exact and option.chance == 1
            figure = (_("Wins") if wins else _("Loses")) if exact else percent(option.chance, 0)
            return CoachOption(
                str(move), move_label(move), figure, option.note, wins or move == best
            )

        headline = _("Play {card}", card=best.label) if isinstance(best, Card) else _("Pass")
        return CoachNote(headline, advice.reason, tuple(map(worded, advice.options)), not exact)

    def why(self, history: History[Match], turn: int) -> CoachNote:
        deal, played = history.states[turn].deal, history.states[turn + 1].deal.history[-1].move
        name, hand = history.players[deal.mover], deal.held[deal.mover]
        if not isinstance(played, Card):
            return CoachNote(_("Why {name} passed", name=name), _("None of its cards fitted."))

        def scored(card: Card) -> CoachOption:
            parts = [f"{signed(t.tenths / 10)} {term_words(t, card)}" for t in terms(card, hand)]
            total = signed(tenths(card, hand) / 10)
            return CoachOption(str(card), card.label, total, in_a_row(parts), card == played)

        options = tuple(scored(card) for card in deal.legal_moves() if isinstance(card, Card))
        reason = _("That was its only legal card.")
        if options[1:]:
            reason = _(
                "It scores each legal card and plays the highest; a tie goes to the earlier card."
            )
        headline = _("Why {name} played {card}", name=name, card=played.label)
        return CoachNote(headline, reason, options)


def term_words(term: Term, card: Card) -> str:
    if term.kind == "length":
        suit = _(SUIT_NAMES[card.suit])
        return ngettext("{n} card in {suit}", "{n} cards in {suit}", term.number, suit=suit)
    if term.kind == "distance":
        return ngettext("{n} rank from the seven", "{n} ranks from the seven", term.number)
    return _(_TERMS[term.kind])
