"""A state of the library's as a link that opens on the page, with the moves that led to it."""

from zlib import crc32

from sevens import cards, dice
from sevens.cards.notation import format_deal
from sevens.cards.pack import SEVENS, cards_in
from sevens.cards.state import from_hands, states_so_far
from sevens.dice.state import events_so_far
from sevens.game import RulesError, SevensError
from sevens.game.history import DEAL
from sevens.game.position_text import LOCAL_PAGE
from sevens.games import game_of
from sevens.table.links import write_link
from sevens.table.save import Save
from sevens.table.seats import Seat
from sevens.table.table import Table
from sevens.text.words import quoted


def link(state: dice.State | cards.State, page: str = LOCAL_PAGE) -> str:
    """The address of this game on `page`, which is where `sevens serve` puts it unless given.

    A person sits in every seat, and the link holds every hand.
    """
    if not isinstance(state, dice.State | cards.State):
        raise SevensError(f"A link is to a dice.State or a cards.State, not {quoted(state)}.")
    if state.is_over and not state.history:
        raise SevensError("This game is over and has none of its moves, so a link cannot show it.")
    events, rotation = (_rolls(state), 0) if isinstance(state, dice.State) else _cards(state)
    # The page tells games apart by their ids.
    game_id = f"{crc32(repr((state.rules, events)).encode()):08x}"
    seats = (Seat(),) * state.rules.seats
    table = Table.replay(Save(game_id, state.rules, seats, events, rotation=rotation))
    return f"{page.partition('#')[0]}#/{table.game.name}/link/{write_link(table)}"


def _rolls(state: dice.State) -> tuple[str, ...]:
    start = state.trail.start if state.trail else state
    moves = events_so_far(state)
    is_usual = start == dice.new_game(state.rules)
    return moves if is_usual else (game_of(state.rules).position(start), *moves)


def _cards(state: cards.State) -> tuple[tuple[str, ...], int]:
    """The events, and the seat that was dealt to first."""
    moves = [str(turn.move) for turn in state.history]
    start = states_so_far(state)[0]
    if deal := _as_a_deal(start):
        return (deal, *moves), 0 if state.rules.details.starter else start.mover
    return (game_of(state.rules).position(start), *moves), 0


def _as_a_deal(start: cards.State) -> str | None:
    """The deal that begins like this, if one does. Sevens that start down go back into hands."""
    hands = [list(cards_in(held)) for held in start.held]
    preset = start.rules.details
    if preset.sevens_start_down:
        for seven in sorted(cards_in(SEVENS), key=lambda card: card != preset.starter):
            (hands[start.mover] if seven == preset.starter else min(hands, key=len)).append(seven)
    try:
        is_dealt = from_hands(start.rules, hands, start.mover) == start
    except RulesError:
        return None
    return DEAL + format_deal(hands) if is_dealt else None
