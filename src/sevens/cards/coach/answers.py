"""The coach at a card table."""

from random import Random

from sevens.cards.bots.house import Term, tenths, terms
from sevens.cards.coach.choices import choices
from sevens.cards.coach.hint import hint
from sevens.cards.coach.review import review
from sevens.cards.match import Match
from sevens.cards.pack import SUIT_NAMES, Card
from sevens.cards.solver.solve import knows_who_goes_out
from sevens.game.coaching import Coach, CoachNote, CoachOption, Decision
from sevens.game.history import History
from sevens.text.numbers import signed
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
        if not knows_who_goes_out(history.state.rules):
            return []
        made = choices(history, history.round_starts[-1], history.turn, (seat,))
        return [Decision(each.turn, each.stake, each.cost) for each in made if each.stake]

    def hint(self, history: History[Match], rng: Random) -> CoachNote:
        """Its play-outs are seeded, so that asking again, or the review, gives the same answer."""
        return hint(history)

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
