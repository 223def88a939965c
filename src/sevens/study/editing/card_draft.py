"""A card position while it is being set up, and what a tap does to it."""

from typing import TypedDict

from sevens.cards.counting import runs_behind
from sevens.cards.notation import parse_card
from sevens.cards.pack import PACK, SEVEN, SEVENS, Card, cards_in, mask_of
from sevens.cards.reading import read_position
from sevens.cards.rules import Rules
from sevens.game.checks import require_whole
from sevens.game.options import Value, read_rules, write_rules


class CardDraft(TypedDict):
    """`hands` has the cards given for each seat. A seat with none holds cards from the rest.

    Its entry in `sizes` says how many, or is None for an even share. `out` remembers the order
    in which seats went out.
    """

    rules: dict[str, Value]
    seats: int
    table: list[str]
    hands: list[list[str]]
    sizes: list[int | None]
    passes: list[int]
    out: list[int]
    mover: int


def draft_of(text: str) -> CardDraft:
    """The draft of a position's text."""
    state, unknown = read_position(text)
    seats = range(state.rules.seats)
    return tidied(
        CardDraft(
            rules=write_rules(state.rules),
            seats=state.rules.seats,
            table=_names(state.table.runs | state.table.stranded),
            hands=[[] if seat in unknown else _names(state.held[seat]) for seat in seats],
            sizes=[
                state.held[seat].bit_count() if seat in unknown or not state.held[seat] else None
                for seat in seats
            ],
            passes=list(state.passes),
            out=[*state.finished, *state.eliminated],
            mover=state.mover,
        )
    )


def blank(rules: dict[str, Value], seats: int) -> CardDraft:
    """No card placed, under these rules."""
    return CardDraft(
        rules=rules,
        seats=seats,
        table=[],
        hands=[[] for _seat in range(seats)],
        sizes=[None] * seats,
        passes=[0] * seats,
        out=[],
        mover=0,
    )


def rules_of(draft: CardDraft) -> Rules:
    return read_rules(Rules, draft["rules"], draft["seats"])


def mask(names: list[str]) -> int:
    return mask_of(map(parse_card, names))


def tidied(draft: CardDraft) -> CardDraft:
    """The draft made to fit its rules and its number of seats, either of which may be new."""
    rules = rules_of(draft)
    tidy = draft.copy()
    if len(draft["hands"]) != rules.seats:
        tidy = blank(draft["rules"], rules.seats)
        tidy["hands"][0] = draft["hands"][0]
    if rules.seats == 2:  # the second hand is simply the rest
        tidy["hands"] = [tidy["hands"][0], []]
        tidy["sizes"] = [None, None]
    down = mask(draft["table"]) | (SEVENS if rules.details.sevens_start_down else 0)
    return _with_table(tidy, down)


def tapped(draft: CardDraft, card: Card, seat: int | None) -> CardDraft:
    """The draft after a tap that is meant for this seat's hand, or with None for the table."""
    down = mask(draft["table"])
    # A seat that is put out leaves its cards beyond the runs, so there they go down one by one.
    one_by_one = rules_of(draft).passes_by_choice and 0 in draft["sizes"]
    lifted = card.bit if one_by_one else card.bit | sum(map(mask_of, runs_behind(card)))
    if seat is None:
        laid = card.bit if one_by_one else _back_to_the_seven(card)
        if not down & card.bit:
            return tidied(_with_table(draft, down | laid))
        # A tap inside a run makes that card its end, and a tap on the end takes it up.
        beyond = down & lifted & ~card.bit
        return tidied(_with_table(draft, down & ~(beyond or card.bit)))
    require_whole("The seat", seat, 0, draft["seats"] - 1)
    after = _with_table(draft, down & ~lifted if down & card.bit else down)
    after["hands"] = [
        _names(mask(hand) ^ card.bit if holder == seat else mask(hand) & ~card.bit)
        for holder, hand in enumerate(after["hands"])
    ]
    return tidied(after)


def _back_to_the_seven(card: Card) -> int:
    low, high = sorted((card.rank, SEVEN))
    return mask_of(each for each in PACK if each.suit == card.suit and low <= each.rank <= high)


def _with_table(draft: CardDraft, down: int) -> CardDraft:
    after = draft.copy()
    after["table"] = _names(down)
    after["hands"] = [_names(mask(hand) & ~down) for hand in draft["hands"]]
    return after


def _names(cards: int) -> list[str]:
    return [str(card) for card in cards_in(cards)]
