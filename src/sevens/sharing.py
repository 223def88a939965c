"""A state of the library's as a link that opens on the page, with the moves that led to it."""

from dataclasses import replace
from zlib import crc32

from sevens import cards, dice
from sevens.cards.notation import format_deal
from sevens.cards.pack import SEVENS, cards_in, mask_of
from sevens.cards.state import from_hands
from sevens.game import RulesError, SevensError
from sevens.game.history import DEAL
from sevens.games import game_of
from sevens.table.links import MAX_TOKEN_LENGTH, write_link
from sevens.table.record import MAX_EVENTS, Record
from sevens.table.seats import Seat
from sevens.table.table import Table
from sevens.text.words import quoted


def link(state: dice.State | cards.State, page: str = "http://127.0.0.1:7707/") -> str:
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
    table = Table.replay(Record(game_id, state.rules, seats, events, rotation=rotation))
    token = write_link(table)
    if len(events) > MAX_EVENTS or len(token) > MAX_TOKEN_LENGTH:
        raise SevensError(f"A game of {len(state.history):,} moves is too long for a link.")
    return f"{page.partition('#')[0]}#/{table.game.name}/link/{token}"


def _rolls(state: dice.State) -> tuple[str, ...]:
    start = state.trail.start if state.trail else state
    moves = ("-".join(map(str, step.faces)) or step.move.value for step in state.history)
    is_usual = start == dice.new_game(state.rules)
    return (*moves,) if is_usual else (game_of(state.rules).position(start), *moves)


def _cards(state: cards.State) -> tuple[tuple[str, ...], int]:
    """The events, and the seat that was dealt to first."""
    start, moves = state, [str(turn.move) for turn in state.history]
    while start.history:
        start = _taken_back(start)
    if deal := _as_a_deal(start):
        return (deal, *moves), 0 if state.rules.details.starter else start.mover
    return (game_of(state.rules).position(start), *moves), 0


def _taken_back(state: cards.State) -> cards.State:
    seat, move, table = state.history[-1]
    held, passes = list(state.held), list(state.passes)
    # One card, or the whole hand of a seat that its pass put out.
    held[seat] |= mask_of(state.table.cards()) & ~mask_of(table.cards())
    passes[seat] -= move is cards.PASS
    return replace(
        state,
        held=tuple(held),
        table=table,
        mover=seat,
        passes=tuple(passes),
        history=state.history[:-1],
        finished=tuple(other for other in state.finished if other != seat),
        eliminated=tuple(other for other in state.eliminated if other != seat),
    )


def _as_a_deal(start: cards.State) -> str | None:
    """The deal that begins like this, if one does. Sevens that start down go back into hands."""
    hands, preset = [list(cards_in(held)) for held in start.held], start.rules.details
    if preset.sevens_start_down:
        for seven in sorted(cards_in(SEVENS), key=lambda card: card != preset.starter):
            (hands[start.mover] if seven == preset.starter else min(hands, key=len)).append(seven)
    try:
        is_dealt = from_hands(start.rules, hands, start.mover) == start
    except RulesError:
        return None
    return DEAL + format_deal(hands) if is_dealt else None
