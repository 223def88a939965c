"""What a move does, in plain words, told from the mover's own hand and the table alone."""

from itertools import groupby

from sevens.cards.bots.strong import arms_beyond
from sevens.cards.pack import Card
from sevens.cards.state import Move, View
from sevens.text.words import counted, listed


def note(view: View, move: Move) -> str:
    """Such as 'Opens 5♠ for you, then 4♠ for your opponent.' A choice starts with its verb."""
    if not isinstance(move, Card):
        return _pass_note(view)
    if len(view.hand) == 1:
        return "Takes you out: it is your last card."
    # Stranded cards join a run as it reaches them, so it is the cards past them that wait.
    arms = [[c for c in arm if not c.bit & view.table.stranded] for arm in arms_beyond(move)]
    opened = [_arm_note(view, arm) for arm in arms if arm]
    if not opened:
        return "Finishes its end of the run, so it opens nothing for anyone."
    return f"Opens {'; and '.join(opened)}."


def _arm_note(view: View, arm: list[Card]) -> str:
    rivals = sum(size > 0 for size in view.hand_sizes) - 1
    others = "your opponent" if rivals == 1 else "the others"
    blocks = [list(block) for _, block in groupby(arm, key=lambda card: card in view.hand)]
    if arm[0] in view.hand:
        then = f", then {_span(blocks[1])} for {others}" if blocks[1:] else ""
        return f"{_span(blocks[0])} for you{then}"
    own = [card.label for card in arm if card in view.hand]
    return f"{_span(blocks[0])} for {others}" + (
        f", on the way to your {listed(own)}" if own else ""
    )


def _span(cards: list[Card]) -> str:
    if len(cards) > 2:
        return f"{cards[0].label} through {cards[-1].label}"
    return listed([card.label for card in cards])


def _pass_note(view: View) -> str:
    free = view.rules.details.free_passes
    if free is None:
        cost = ", and pay a chip" if view.rules.scoring == "chips" else ""
        return f"None of your cards fits, so you must pass{cost}."
    left = free - view.passes[view.seat]
    if not left:
        return "Puts you out, since you have no passes left."
    remaining = counted(left - 1, "pass", "passes") if left > 1 else "no passes"
    return f"Opens nothing for anyone, and leaves you {remaining}."
