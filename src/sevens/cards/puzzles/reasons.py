"""Why a card wins or loses, from what it opens and from how the play then goes."""

from collections.abc import Sequence
from itertools import pairwise

from sevens.cards.counting import behind, blocking, opened, runs_behind
from sevens.cards.pack import SUIT_NAMES, Card, cards_in
from sevens.cards.state import State
from sevens.text.words import N_, _, listed, ngettext

YOU = 0
PERFECT = 1


def blocks(state: State, seat: int) -> tuple[Card, ...]:
    """Cards that the other seat must see played before it can go out."""
    return cards_in(blocking(state.held[seat]))


def hint(state: State, card: Card) -> str:
    where = _("Look at your {suit}.", suit=_(SUIT_NAMES[card.suit]))
    mine = blocks(state, YOU)
    theirs = blocks(state, PERFECT)
    told = N_("You block Perfect with {mine}. Keep a block until last.")
    if theirs:
        told = N_(
            "You block Perfect with {mine}, and it blocks you with {theirs}. "
            "Whoever keeps a block longer wins."
        )
    return f"{_(told, mine=_labels(mine), theirs=_labels(theirs))} {where}"


def opening(state: State, card: Card) -> str:
    """What your card opens, and for whom."""
    given = opened(card, state.held[PERFECT])
    own = opened(card, state.held[YOU])
    waiting = behind(card, state.held[YOU]).own
    if not given and not own:
        return _("{card} opens nothing, so Perfect gets no new move.", card=card.label)
    if not given:
        told = N_("{card} opens only your own {own}, so Perfect gets no new move.")
        return _(told, card=card.label, own=_labels(own))
    places = {"card": card.label, "given": _labels(given), "own": _labels(waiting)}
    if waiting:
        return ngettext(
            "{card} gives Perfect {n} move ({given}), with your {own} waiting further on.",
            "{card} gives Perfect {n} moves ({given}), with your {own} waiting further on.",
            len(given),
            **places,
        )
    return ngettext(
        "{card} gives Perfect {n} move ({given}) and frees nothing of yours.",
        "{card} gives Perfect {n} moves ({given}) and frees nothing of yours.",
        len(given),
        **places,
    )


def outcome(line: Sequence[State]) -> str:
    """What settles a line of play, which runs from your card to the end of the deal."""
    winner = line[-1].standing()[0]
    loser = 1 - winner
    if not blocks(line[0], loser):
        told = N_("Perfect cannot hold you up, and it cannot go out while you keep {kept}.")
        return _(told, kept=_kept_longest(line, winner).label)
    before = next(state for state, after in pairwise(line) if not blocks(after, loser))
    (given,) = blocks(before, loser)
    if not blocks(before, winner):
        told = N_(
            "{given} was your last block. With none on either side it is a race, "
            "and Perfect gets there first."
        )
        return _(told, given=given.label)
    if winner == YOU and before.legal_moves() == (given,):
        told = N_(
            "Perfect runs out of other moves and has to play {given}, its last block, "
            "while your {kept} still shuts in its {shut}."
        )
    elif winner == YOU:
        told = N_(
            "Perfect cannot outwait you. It lets go of {given}, its last block, "
            "while your {kept} still shuts in its {shut}."
        )
    elif before is line[0]:
        told = N_("It was your last block, and Perfect’s {kept} still shuts in your {shut}.")
    elif before.legal_moves() == (given,):
        told = N_(
            "You then run out of other moves first and have to play {given}, your last block, "
            "while Perfect’s {kept} still shuts in your {shut}."
        )
    else:
        told = N_(
            "You then cannot outwait Perfect: its {kept} shuts in your {shut} "
            "until after your last block has gone."
        )
    kept = _kept_longest(line, winner)
    shut = next(run[-1] for run in runs_behind(kept) if run[-1].bit & line[0].held[loser])
    return _(told, given=given.label, kept=kept.label, shut=shut.label)


def _kept_longest(line: Sequence[State], seat: int) -> Card:
    return next(held[0] for state in reversed(line) if (held := blocks(state, seat)))


def _labels(cards: Sequence[Card]) -> str:
    return listed([card.label for card in cards])
