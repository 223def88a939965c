"""Which idea tells a better card from a worse one, going by what the player could see."""

from collections.abc import Callable

from sevens.cards import counting
from sevens.cards.pack import Card, mask_of
from sevens.cards.solver.solve import both_hands
from sevens.cards.state import Move, View
from sevens.game.ideas import READING, MissedIdea, missed
from sevens.text.numbers import signed
from sevens.text.words import N_, _, listed

# By the slug of the lesson that teaches each.
TITLES = {
    "blocks": N_("Keeping your blocks"),
    "own": N_("Free your own cards"),
    "steady": N_("Counting as Steady does"),
    "sharp": N_("Counting as Sharp does"),
    "supply": N_("Keeping a rival supplied with moves"),
}


def missed_idea(view: View, better: Move, played: Move) -> MissedIdea:
    """The simplest idea that favours the better move."""
    found = ((name, text) for name, text in _reasons(view, better, played).items() if text)
    return missed("cards", TITLES, *next(found, (READING, "")))


def _reasons(view: View, better: Move, played: Move) -> dict[str, str]:
    """How each idea favours the better move, the simplest first. Empty where it does not."""
    if not isinstance(played, Card):
        return {"own": _card_left_waiting(view, better)} if isinstance(better, Card) else {}
    if not isinstance(better, Card):
        return {"blocks": _block_given_up(view, played)}
    steady = N_("Steady counts {better} as {high}, and {played} as {low}.")
    sharp = N_("Sharp counts {better} as {high}, and {played} as {low}.")
    return {
        "blocks": "" if _let_go(view, better) else _block_given_up(view, played),
        "own": _by_own_cards(view, better, played),
        "steady": _by_count(steady, counting.steady_count, view, better, played),
        "sharp": _by_count(sharp, counting.sharp_count, view, better, played),
        "supply": _by_supply(view, better, played),
    }


def _block_given_up(view: View, card: Card) -> str:
    ends = [end.label for end in _let_go(view, card)]
    if not ends:
        return ""
    return _(
        "{card} was this hand’s last block on the way to {ends}.",
        card=card.label,
        ends=listed(ends),
    )


def _let_go(view: View, card: Card) -> list[Card]:
    """The rivals' aces and kings to which this card is the hand's last block."""
    hand = mask_of(view.hand)
    runs = (run for run in counting.runs_behind(card) if run and not mask_of(run) & hand)
    return [run[-1] for run in runs if not run[-1].bit & view.table.stranded]


def _by_own_cards(view: View, better: Card, played: Card) -> str:
    hand = mask_of(view.hand)
    freed = counting.behind(better, hand).own
    if not freed or counting.behind(played, hand).own:
        return ""
    told = N_("Behind {better} lay this hand’s {own}. None of its cards lay behind {played}.")
    own = listed([card.label for card in freed])
    return _(told, better=better.label, own=own, played=played.label)


def _card_left_waiting(view: View, better: Card) -> str:
    """For a pass by choice."""
    own = [card.label for card in counting.behind(better, mask_of(view.hand)).own]
    if not own:
        return ""
    told = N_("Behind {better} lay this hand’s {own}, and a pass frees nothing.")
    return _(told, better=better.label, own=listed(own))


def _by_count(
    told: str, count: Callable[[Card, int], int], view: View, better: Card, played: Card
) -> str:
    hand = mask_of(view.hand)
    high = count(better, hand)
    low = count(played, hand)
    if high <= low:
        return ""
    return _(told, better=better.label, high=signed(high), played=played.label, low=signed(low))


def _by_supply(view: View, better: Card, played: Card) -> str:
    if view.rules.seats > 2 or view.rules.passes_by_choice:
        return ""
    rival = both_hands(view)[1 - view.seat]

    def leaves_a_move(card: Card) -> bool:
        return bool(view.table.laying(card.bit).open & rival)

    if not leaves_a_move(better) or leaves_a_move(played):
        return ""
    told = N_("{better} makes the rival play a card. {played} lets them pass for free.")
    return _(told, better=better.label, played=played.label)
