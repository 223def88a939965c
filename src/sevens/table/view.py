"""Everything that a screen needs to draw a table of either game."""

from dataclasses import dataclass
from typing import Literal

from sevens.cards import board as cards
from sevens.cards.game import CardTable
from sevens.dice import board as dice
from sevens.dice.game import DiceTable
from sevens.table.coach.why import last_house_move, why_gives_cards_away
from sevens.table.record import Mark
from sevens.table.results import Results, Tally, pairing
from sevens.table.seats import bot_title, display_names, possessive
from sevens.table.setup import (
    DealKind,
    EitherTable,
    TableSetup,
    deal_kind,
    rematch_kind,
    write_setup,
)
from sevens.table.views.records import RecordLine, record_line
from sevens.text.words import listed

Phase = Literal["person", "bot", "hand-over", "between-deals", "over"]

_MARK_WORDS: dict[Mark, str] = {"hint": "hints", "take-back": "take-backs", "link": "from a link"}


@dataclass(frozen=True)
class SeatView:
    name: str
    bot: str | None
    to_move: bool


@dataclass(frozen=True)
class TableResult:
    headline: str
    detail: str
    celebrate: bool


@dataclass(frozen=True)
class TableView:
    """`secret` means that it shows a hand on a shared device, so it must not be kept."""

    id: str
    turn: int
    title: str
    deal: DealKind
    rematch_deal: DealKind
    setup: TableSetup
    seats: tuple[SeatView, ...]
    phase: Phase
    pause: float
    begun: bool
    secret: bool
    note: str
    prompt: str
    marked: str
    can_take_back: bool
    can_ask_why: bool
    why_is_a_hint: bool
    result: TableResult | None
    record: RecordLine | None
    dice: dice.DiceBoard | None
    cards: cards.CardBoard | None


def table_view(table: EitherTable, results: Results, *, revealed: bool = False) -> TableView:
    """`revealed`: the person to move has taken the shared device and asked to see their hand."""
    record, mover = table.record, table.state.mover
    shared = isinstance(table, CardTable) and len(table.people) > 1
    secret = shared and revealed and table.person_to_move
    viewer = (mover if secret else None) if shared else next(iter(table.people), None)
    key = pairing(table, table.people[0]) if len(table.people) == 1 else None
    marks = [_MARK_WORDS[mark] for mark in record.marks]
    return TableView(
        id=record.id,
        turn=table.turn,
        title=record.occasion or str(record.rules),
        deal=deal_kind(table),
        rematch_deal=rematch_kind(table),
        setup=write_setup(record.rules, record.seats),
        seats=tuple(
            SeatView(name, seat.bot and bot_title(seat.bot), table.awaits_move and number == mover)
            for number, (seat, name) in enumerate(
                zip(record.seats, display_names(record.seats), strict=True)
            )
        ),
        phase="hand-over" if shared and table.person_to_move and not secret else _phase(table),
        pause=table.pause,
        begun=table.turn > table.first_turn,
        secret=secret,
        note=_note(table),
        prompt=f"{possessive(table.names[mover])} turn" if table.awaits_move else "",
        marked=f"Off the record: {listed(marks)}" if marks else "",
        can_take_back=table.last_move_by(table.people) is not None,
        can_ask_why=last_house_move(table) is not None,
        why_is_a_hint=why_gives_cards_away(table),
        result=None if table.awaits_move else _result(table),
        record=key and record_line(key, results.get(key, Tally())),
        dice=dice.dice_board(table) if isinstance(table, DiceTable) else None,
        cards=cards.card_board(table, viewer) if isinstance(table, CardTable) else None,
    )


def _phase(table: EitherTable) -> Phase:
    if table.awaits_move:
        return "person" if table.person_to_move else "bot"
    return "over" if table.state.is_over else "between-deals"


def _note(table: EitherTable) -> str:
    if isinstance(table, CardTable):
        return cards.describe_move(table.deal, table.names)
    if not table.turn:
        return f"First to {table.record.rules.target:,} wins."
    return dice.describe_step(table.step(table.turn - 1), table.names)


def _result(table: EitherTable) -> TableResult:
    if isinstance(table, DiceTable):
        words, winners = dice.describe_result(table), table.winners
    else:
        words, winners = cards.describe_result(table), table.winners or table.deal.standing()[:1]
    return TableResult(*words, celebrate=any(seat in table.people for seat in winners))
