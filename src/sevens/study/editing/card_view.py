"""A card draft as the editor draws it, with its text or the reason that it is impossible."""

from typing import NamedTuple

from sevens.cards.board import CardLayout, card_layout
from sevens.cards.layout import spelt
from sevens.cards.pack import ALL_CARDS, PACK, Card, cards_in, largest_hand
from sevens.cards.reading import read_position
from sevens.cards.rules import Rules
from sevens.cards.state import State, format_state
from sevens.game import SevensError
from sevens.game.position_text import with_rules
from sevens.study.editing.card_draft import CardDraft, mask, rules_of
from sevens.text.words import N_, _, listed


class DraftCard(NamedTuple):
    """`seat` is None for a card that is down, or is among the rest."""

    card: str
    label: str
    seat: int | None


class DraftSeat(NamedTuple):
    """A seat that `takes_cards` can be given them by tapping. One that `takes_size` is unseen."""

    name: str
    size: int
    takes_cards: bool
    takes_size: bool


class CardEditing(NamedTuple):
    """A draft has its `text` or a `problem`. With a `doubt` it can be played, but no deal gives it.

    `most_passes` is None where the passes so far do not bear on the play.
    """

    draft: CardDraft
    layout: CardLayout
    cards: tuple[DraftCard, ...]
    seats: tuple[DraftSeat, ...]
    most_passes: int | None
    text: str
    problem: str
    doubt: str


def card_editing(draft: CardDraft) -> CardEditing:
    rules = rules_of(draft)
    down = mask(draft["table"])
    given = [mask(hand) for hand in draft["hands"]]
    rest = ALL_CARDS & ~down & ~sum(given)
    unseen = [seat for seat, hand in enumerate(given) if not hand]
    shares = _shares(rest.bit_count(), {seat: draft["sizes"][seat] for seat in unseen})
    sizes = [shares.get(seat, hand.bit_count()) for seat, hand in enumerate(given)]
    table = rules.empty_table().laying(down)
    so_far = State(rules, tuple(given), table, draft["mover"], tuple(draft["passes"]))
    text = ""
    doubt = ""
    problem = _problem(so_far, sizes, rest)
    if not problem:
        try:
            position = read_position(_written(so_far, sizes, draft["out"])).in_play()
            text = with_rules(format_state(*position), rules)
            doubt = _doubt(position.state, position.unknown)
        except SevensError as error:
            problem = str(error)
    seats = tuple(
        DraftSeat(_name(seat), size, seat == 0 or rules.seats > 2, seat in unseen[:-1])
        for seat, size in enumerate(sizes)
    )
    free = rules.details.free_passes
    return CardEditing(
        draft=draft,
        layout=card_layout(so_far),
        cards=tuple(_card(card, down, given) for card in PACK),
        seats=seats,
        most_passes=None if free is None else free + 1,
        text=text,
        problem=problem,
        doubt=doubt,
    )


def _name(seat: int) -> str:
    return _("Player {n}", n=seat + 1)


def _card(card: Card, down: int, given: list[int]) -> DraftCard:
    seat = next((seat for seat, hand in enumerate(given) if hand & card.bit), None)
    if seat is not None:
        label = _("{card}, held by {name}", card=card.name, name=_name(seat))
        return DraftCard(str(card), label, seat)
    told = N_("{card}, on the table") if down & card.bit else N_("{card}, among the rest")
    return DraftCard(str(card), _(told, card=card.name), None)


def _shares(cards: int, wanted: dict[int, int | None]) -> dict[int, int]:
    """The size of each unseen hand. Those not stated share evenly, and the last takes the rest."""
    last = max(wanted, default=0)
    stated = {seat: size for seat, size in wanted.items() if seat != last and size is not None}
    if wanted.get(last) == 0 and len(stated) < len(wanted) - 1:
        stated[last] = 0  # It is out, and another hand can take the rest.
    sharing = [seat for seat in wanted if seat not in stated]
    left = max(0, cards - sum(stated.values()))
    return stated | {seat: (left + at) // len(sharing) for at, seat in enumerate(sharing[::-1])}


def _problem(so_far: State, sizes: list[int], rest: int) -> str:
    """Why the draft is no position in play, if it is not. `so_far` has only the cards given."""
    rules = so_far.rules
    mover = so_far.mover
    unseen = [seat for seat, size in enumerate(sizes) if size and not so_far.held[seat]]
    wanted = sum(sizes[seat] for seat in unseen)
    if not any(so_far.held):
        return _("Choose {name}, and tap the cards in that hand.", name=_name(0))
    if rest and not wanted:
        stray = listed([card.label for card in cards_in(rest)[:3]])
        return _("Some cards are neither on the table nor in a hand, such as {cards}.", cards=stray)
    if wanted != rest.bit_count():
        told = N_("The unseen hands add up to {wanted}, but the cards left over come to {n}.")
        return _(told, wanted=wanted, n=rest.bit_count())
    empty = [seat for seat, size in enumerate(sizes) if not size]
    if empty and (rules.scoring != "places" or len(empty) >= rules.seats - 1):
        return _("{name} has no cards left, so the deal is already over.", name=_name(empty[0]))
    if mover in empty:
        return _("{name} has no cards left, and cannot be the one to move.", name=_name(mover))
    if mover in unseen and unseen[1:]:
        return _("{name} is to move, so give that hand’s cards.", name=_name(mover))
    for seat, size in enumerate(sizes):
        if size and _is_put_out(rules, so_far.passes[seat]):
            return _("{name} has passed too often to hold any cards.", name=_name(seat))
    if so_far.table.stranded and not any(_is_put_out(rules, used) for used in so_far.passes):
        card = cards_in(so_far.table.stranded)[0]
        needed = so_far.table.needed_before(card)
        return _("{card} cannot be down before {needed}.", card=card.label, needed=needed.label)
    return ""


def _is_put_out(rules: Rules, passes: int) -> bool:
    return (rules.passes_left(passes) or 0) < 0


def _written(so_far: State, sizes: list[int], out: list[int]) -> str:
    """The draft as text, for the one reader to have the last word on."""
    hands = (
        spelt(cards) if cards or not size else f"?{size}"
        for cards, size in zip(so_far.held, sizes, strict=True)
    )
    passes = ",".join(map(str, so_far.passes))
    text = f"{so_far.table} / {' / '.join(hands)} seat {so_far.mover} passes {passes}"
    empty = [seat for seat in dict.fromkeys([*out, *range(len(sizes))]) if not sizes[seat]]
    eliminated = [seat for seat in empty if _is_put_out(so_far.rules, so_far.passes[seat])]
    finished = [seat for seat in empty if seat not in eliminated]
    for word, seats in (("finished", finished), ("eliminated", eliminated)):
        if seats:
            text += f" {word} {','.join(map(str, seats))}"
    return with_rules(text, so_far.rules)


def _doubt(state: State, unknown: tuple[int, ...]) -> str:
    """A sign that a card was entered wrongly, in a position that can still be played."""
    preset = state.rules.details
    dealt = largest_hand(state.rules.seats)
    for seat, cards in enumerate(state.held):
        if cards.bit_count() > dealt:
            told = N_("No deal leads here: {name} holds {n} cards, and was dealt {dealt} at most.")
            return _(told, name=_name(seat), n=cards.bit_count(), dealt=dealt)
    starter = preset.starter
    if not starter or state.table.runs & starter.bit:
        return ""
    if state.table.runs and preset.must_open_with_starter:
        return _("No deal leads here: {card} is the first card down.", card=starter.label)
    opener = state.mover
    if not state.table.runs and opener not in unknown and not state.held[opener] & starter.bit:
        return _("No deal leads here: whoever holds {card} moves first.", card=starter.label)
    return ""
