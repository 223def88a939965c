"""The coach at a card table."""

from sevens.cards.bots.house import Term, tenths, terms
from sevens.cards.coach.choices import Choice, choices
from sevens.cards.coach.hint import hint
from sevens.cards.coach.ideas import TITLES, missed_idea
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
    ideas = TITLES
    review = staticmethod(review)

    def decisions(self, history: History[Match], seat: int) -> list[Decision]:
        made = choices(history, history.round_starts[-1], history.turn, (seat,))
        if knows_who_goes_out(history.state.rules):
            return [_decision(choice) for choice in made if choice.stake]
        return [_decision(choice)._replace(stake=0.0) for choice in made if choice.cost]

    def hint(self, history: History[Match]) -> CoachNote:
        """Advice for the mover. It is seeded, so asking again or a review gives the same answer."""
        return hint(history)

    def why(self, history: History[Match], turn: int) -> CoachNote:
        deal = history.states[turn].deal
        played = history.states[turn + 1].deal.history[-1].move
        name = history.players[deal.mover]
        hand = deal.held[deal.mover]
        if not isinstance(played, Card):
            return CoachNote(_("Why {name} passed", name=name), _("None of its cards fitted."))

        def scored(card: Card) -> CoachOption:
            parts = [f"{signed(it.tenths / 10)} {term_words(it, card)}" for it in terms(card, hand)]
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


def _decision(choice: Choice) -> Decision:
    idea = missed_idea(choice.view, choice.best, choice.played).id if choice.cost else ""
    return Decision(choice.turn, choice.stake, choice.cost, idea)


def term_words(term: Term, card: Card) -> str:
    if term.kind == "length":
        suit = _(SUIT_NAMES[card.suit])
        return ngettext("{n} card in {suit}", "{n} cards in {suit}", term.number, suit=suit)
    if term.kind == "distance":
        return ngettext("{n} rank from the seven", "{n} ranks from the seven", term.number)
    return _(_TERMS[term.kind])
