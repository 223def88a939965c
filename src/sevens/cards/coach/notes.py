"""What a move does, in plain words, told from the mover's own hand and the table alone."""

from itertools import groupby

from sevens.cards.counting import runs_behind
from sevens.cards.pack import Card, cards_in
from sevens.cards.state import Move, View
from sevens.text.words import N_, _, listed, ngettext


def note(view: View, move: Move) -> str:
    """What a move opens, such as '6♠ opens 5♠ for you, then 4♠ for your opponent.'"""
    if not isinstance(move, Card):
        return _pass_note(view)
    if len(view.hand) == 1:
        return _("{card} takes you out: it is your last card.", card=move.label)
    after = view.table.laying(move.bit)
    # Stranded cards join a run as it reaches them, so it is the cards past them that wait.
    runs = [
        [card for card in (first, *runs_behind(first)[0]) if not card.bit & after.stranded]
        for first in cards_in(after.open & ~view.table.open)
    ]
    if not runs:
        return _("{card} ends its side of the run, and opens nothing for anyone.", card=move.label)
    return " ".join(_run_note(view, move, run) for run in runs)


def _run_note(view: View, card: Card, run: list[Card]) -> str:
    rivals = sum(size > 0 for size in view.hand_sizes) - 1
    stretches = [_span(list(cards)) for _own, cards in groupby(run, view.hand.__contains__)]
    own = [each.label for each in run if each in view.hand]
    if run[0] in view.hand and stretches[1:]:
        told = N_("{card} opens {first} for you, then {then} for {others}.")
    elif run[0] in view.hand:
        told = N_("{card} opens {first} for you.")
    elif own:
        told = N_("{card} opens {first} for {others}, on the way to your {own}.")
    else:
        told = N_("{card} opens {first} for {others}.")
    others = _("your opponent") if rivals == 1 else _("the others")
    then = "".join(stretches[1:2])
    return _(told, card=card.label, first=stretches[0], then=then, others=others, own=listed(own))


def _span(cards: list[Card]) -> str:
    if len(cards) > 2:
        return _("{first} through {last}", first=cards[0].label, last=cards[-1].label)
    return listed([card.label for card in cards])


def _pass_note(view: View) -> str:
    left = view.rules.passes_left(view.passes[view.seat])
    if left is None and view.rules.scoring == "chips":
        return _("None of your cards fits, so you must pass, and pay a chip.")
    if left is None:
        return _("None of your cards fits, so you must pass.")
    if not left:
        return _("A pass puts you out, since you have none left.")
    return ngettext(
        "A pass opens nothing for anyone, and leaves you {n} pass.",
        "A pass opens nothing for anyone, and leaves you {n} passes.",
        left - 1,
    )
