"""A worked example for each variant: moments from a seeded deal that the engine plays."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from sevens.cards.bots.strong import strong
from sevens.cards.counting import runs_behind
from sevens.cards.guide.trials import is_worth_blocking
from sevens.cards.pack import SEVENS, Card, cards_in, mask_of
from sevens.cards.rules import Rules
from sevens.cards.scoring import ANTE, pot, scores
from sevens.cards.state import PASS, Move, State, new_game
from sevens.text.words import N_, _, in_a_row, listed

YOU = 0
_SEEDS = range(1000)
_UNDER_WAY = 10  # cards on the table


class ShownHand(NamedTuple):
    label: str
    cards: tuple[str, ...]


class Moment(NamedTuple):
    """A picture and its words. `marked` are the cards that the words are about."""

    words: str
    table: tuple[str, ...]
    hands: tuple[ShownHand, ...]
    marked: tuple[str, ...] = ()


# Words a state of the deal, or gives None if it does not show the point.
Teller = Callable[[State], Moment | None]


def example(rules: Rules) -> tuple[Moment, ...]:
    """The first seeded deal that has every moment which the variant calls for, in order."""
    tellers: dict[str, tuple[Teller, ...]] = {
        "parliament": (_forced_opening, _choice, _going_out),
        "fan-tan": (_ante, _paid_pass, _taking_the_pot),
        "badam-satti": (_forced_opening, _choice, _counting_pips),
        "shichinarabe": (_sevens_down, _block, _dropping_out, _places),
    }
    for seed in _SEEDS:
        states = _played(new_game(rules, Random(seed)))
        moments = [next(filter(None, map(tell, states)), None) for tell in tellers[rules.preset]]
        if all(moments):
            return tuple(filter(None, moments))
    raise LookupError(f"No deal makes an example of {rules}.")


def _played(state: State) -> Iterator[State]:
    yield state
    while not state.is_over:
        state = state.play(_move(state))
        yield state


def _move(state: State) -> Move:
    """You follow the page's advice, and the others play as Strong does."""
    return PASS if _is_blocking(state) else strong(state.view())


def _is_blocking(state: State) -> bool:
    fitting = _fitting(state)
    may_pass = bool(fitting and state.rules.passes_left(state.passes[YOU]))
    return may_pass and is_worth_blocking(state.held[YOU], mask_of(fitting))


def _fitting(state: State) -> tuple[Card, ...]:
    """The cards that you could play, if it is your turn."""
    moves = state.legal_moves() if state.mover == YOU else ()
    return tuple(move for move in moves if isinstance(move, Card))


def _codes(cards: tuple[Card, ...]) -> tuple[str, ...]:
    return tuple(map(str, cards))


def _name(seat: int) -> str:
    return _("You") if seat == YOU else _("Player {n}", n=seat + 1)


def _your_turn(state: State, told: str, **places: object) -> Moment:
    hand = ShownHand(_("Your hand"), _codes(state.hand(YOU)))
    fitting = _fitting(state)
    words = _(told, cards=listed([card.label for card in fitting], "or"), **places)
    return Moment(words, _codes(state.table.cards()), (hand,), _codes(fitting))


def _forced_opening(state: State) -> Moment | None:
    sevens = (state.held[YOU] & SEVENS).bit_count()
    if state.history or state.mover != YOU or sevens < 2:
        return None
    told = N_("You hold the {cards}, so you start and must play it. Any other seven has to wait.")
    return _your_turn(state, told)


def _choice(state: State) -> Moment | None:
    if len(_fitting(state)) < 2 or len(state.table.cards()) < _UNDER_WAY:
        return None
    card = _move(state)
    assert isinstance(card, Card)
    waiting = [it for arm in runs_behind(card) for it in arm if it.bit & state.held[YOU]]
    if not waiting:
        return None
    farthest = max(waiting, key=lambda it: abs(it.rank - card.rank))
    told = N_("Later you can play {cards}. You choose the {card}, which heads for your {farthest}.")
    return _your_turn(state, told, card=card.label, farthest=farthest.label)


def _ante(state: State) -> Moment | None:
    if state.history or len(_fitting(state)) != 1:
        return None
    told = N_(
        "The antes make a pot of {pot}. Sitting left of the dealer, you open with the {cards}."
    )
    return _your_turn(state, told, pot=pot(state))


def _paid_pass(state: State) -> Moment | None:
    is_stuck = state.mover == YOU and state.legal_moves() == (PASS,)
    if not is_stuck or len(state.table.cards()) < _UNDER_WAY:
        return None
    told = N_("Later nothing fits, so you pass and pay a chip. The pot now holds {pot}.")
    return _your_turn(state, told, pot=pot(state.play(PASS)))


def _sevens_down(state: State) -> Moment | None:
    if state.history or not _fitting(state):
        return None
    told = N_(
        "The sevens go down first. You were dealt the 7♦, so you start, and can play {cards}."
    )
    return _your_turn(state, told)


def _block(state: State) -> Moment | None:
    if not _is_blocking(state):
        return None
    told = N_("Later you could play {cards}, but that would help only the others. You pass.")
    return _your_turn(state, told)


def _dropping_out(state: State) -> Moment | None:
    if not state.table.stranded or YOU in state.eliminated:
        return None
    words = _(
        "{name} passes a fourth time, drops out and lays their cards down. The marked ones let "
        "nothing in until a run reaches them.",
        name=_name(state.eliminated[-1]),
    )
    return Moment(words, _codes(state.table.cards()), (), _codes(cards_in(state.table.stranded)))


def _places(state: State) -> Moment | None:
    if state.winner != YOU:
        return None
    names = in_a_row([_name(seat) for seat in state.standing()])
    return Moment(_("Finishing order: {names}.", names=names), (), ())


def _left_over(state: State, words: str, label: Callable[[int], str]) -> Moment:
    losers = state.standing()[1:]
    hands = tuple(ShownHand(label(seat), _codes(state.hand(seat))) for seat in losers)
    return Moment(words, (), hands)


def _going_out(state: State) -> Moment | None:
    if state.winner != YOU:
        return None
    words = _("You play your last card and win. What the others still hold is not scored.")
    return _left_over(state, words, _name)


def _taking_the_pot(state: State) -> Moment | None:
    if state.winner != YOU:
        return None
    chips = scores(state)

    def bill(seat: int) -> str:
        return _(
            "{name} pays {n}: ante {ante}, passes {passes}, cards {cards}",
            name=_name(seat),
            n=-chips[seat],
            ante=ANTE,
            passes=state.passes[seat],
            cards=len(state.hand(seat)),
        )

    told = N_("You go out first and take the pot of {pot} chips, a gain of {n}.")
    return _left_over(state, _(told, pot=pot(state), n=chips[YOU]), bill)


def _counting_pips(state: State) -> Moment | None:
    if state.winner != YOU:
        return None

    def total(seat: int) -> str:
        ranks = [str(card.rank) for card in state.hand(seat)]
        working = f"{' + '.join(ranks)} = " if ranks[1:] else ""
        heading = _("{heading}:", heading=_name(seat))
        return f"{heading} {working}{scores(state)[seat]}"

    words = _("You go out first and score 0. The others add up the cards that they still hold.")
    return _left_over(state, words, total)
