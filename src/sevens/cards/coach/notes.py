"""What a move does, in plain words, told from the mover's own hand and the table alone."""

from itertools import groupby
from typing import NamedTuple

from sevens.cards.counting import runs_behind
from sevens.cards.pack import Card, cards_in
from sevens.cards.state import Move, View
from sevens.text.words import N_, _, listed, ngettext


class Voice(NamedTuple):
    """The sentences that speak of the mover's own cards."""

    own: str
    own_first: str
    own_later: str
    rival: str


TO_THE_MOVER = Voice(
    N_("{card} opens {first} for you."),
    N_("{card} opens {first} for you, then {then} for {others}."),
    N_("{card} opens {first} for {others}, on the way to your {own}."),
    N_("your opponent"),
)
# A review and the analysis board show every seat's moves, so the reader may not be the mover.
TO_ANYONE = Voice(
    N_("{card} opens {first} for this hand."),
    N_("{card} opens {first} for this hand, then {then} for {others}."),
    N_("{card} opens {first} for {others}, on the way to this hand’s {own}."),
    N_("the opponent"),
)


def note(view: View, move: Move, voice: Voice = TO_THE_MOVER) -> str:
    """What a move opens, such as '6♠ opens 5♠ for you, then 4♠ for your opponent.'"""
    if not isinstance(move, Card):
        return _pass_note(view)
    if len(view.hand) == 1:
        return _("{card} goes out: it is the last card.", card=move.label)
    after = view.table.laying(move.bit)
    # Stranded cards join a run as it reaches them, so it is the cards past them that wait.
    runs = [
        [card for card in (first, *runs_behind(first)[0]) if not card.bit & after.stranded]
        for first in cards_in(after.open & ~view.table.open)
    ]
    if not runs:
        return _("{card} ends its side of the run, and opens nothing for anyone.", card=move.label)
    return " ".join(_run_note(view, move, run, voice) for run in runs)


def _run_note(view: View, card: Card, run: list[Card], voice: Voice) -> str:
    rivals = sum(size > 0 for size in view.hand_sizes) - 1
    stretches = [_span(list(cards)) for _own, cards in groupby(run, view.hand.__contains__)]
    own = [each.label for each in run if each in view.hand]
    if run[0] in view.hand and stretches[1:]:
        told = voice.own_first
    elif run[0] in view.hand:
        told = voice.own
    elif own:
        told = voice.own_later
    else:
        told = N_("{card} opens {first} for {others}.")
    others = _(voice.rival) if rivals == 1 else _("the others")
    then = "".join(stretches[1:2])
    return _(told, card=card.label, first=stretches[0], then=then, others=others, own=listed(own))


def _span(cards: list[Card]) -> str:
    if len(cards) > 2:
        return _("{first} through {last}", first=cards[0].label, last=cards[-1].label)
    return listed([card.label for card in cards])


def _pass_note(view: View) -> str:
    left = view.rules.passes_left(view.passes[view.seat])
    if left is None and view.rules.scoring == "chips":
        return _("No card fits, so the only move is to pass, and pay a chip.")
    if left is None:
        return _("No card fits, so the only move is to pass.")
    if not left:
        return _("A pass puts this hand out, since it has none left.")
    return ngettext(
        "A pass opens nothing for anyone, and leaves {n} pass.",
        "A pass opens nothing for anyone, and leaves {n} passes.",
        left - 1,
    )
