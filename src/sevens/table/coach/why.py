"""The house computer's arithmetic for its last move."""

from sevens.cards.bots.house import tenths, terms
from sevens.cards.game import CardTable
from sevens.cards.pack import Card
from sevens.dice.bots.house import explain_house
from sevens.dice.game import DiceTable
from sevens.dice.state import STOP
from sevens.game import SevensError
from sevens.table.coach.note import CoachNote, CoachOption
from sevens.table.setup import EitherTable


def last_house_move(table: EitherTable) -> int | None:
    seats = tuple(number for number, seat in enumerate(table.record.seats) if seat.bot == "house")
    return table.last_move_by(seats) if seats else None


def why_gives_cards_away(table: EitherTable) -> bool:
    """The arithmetic names cards in its hand. With two hands those were never a secret."""
    return isinstance(table, CardTable) and table.awaits_move and table.record.rules.seats > 2


def why(table: EitherTable) -> tuple[EitherTable, CoachNote]:
    """The explanation, and the table marked as hinted if that gave hidden cards away."""
    number = last_house_move(table)
    if number is None:
        raise SevensError("The house computer has made no move to explain.")
    note = _dice_why(table, number) if isinstance(table, DiceTable) else _card_why(table, number)
    return table.marked("hint") if why_gives_cards_away(table) else table, note


def _dice_why(table: DiceTable, number: int) -> CoachNote:
    before, event, _ = table.step(number)
    if STOP in before.legal_moves():
        reason = explain_house(before.view())
    elif before.must_roll:
        reason = "It had no choice: after doubles it must roll again."
    else:
        reason = "It had no choice: a turn begins with a roll."
    did = "stopped" if event == STOP else "rolled"
    return CoachNote(f"Why {table.names[before.mover]} {did}", reason, ())


def _card_why(table: CardTable, number: int) -> CoachNote:
    before, _, after = table.step(number)
    deal, played = before.deal, after.deal.history[-1].move
    name, hand = table.names[deal.mover], deal.held[deal.mover]
    if not isinstance(played, Card):
        return CoachNote(f"Why {name} passed", "None of its cards fitted.", ())
    options = tuple(
        CoachOption(
            str(card),
            card.label,
            _signed(tenths(card, hand)),
            ", ".join(f"{_signed(value)} {reason}" for value, reason in terms(card, hand)),
            card == played,
        )
        for card in deal.legal_moves()
        if isinstance(card, Card)
    )
    reason = (
        "It scores each legal card and plays the highest; a tie goes to the earlier card."
        if len(options) > 1
        else "That was its only legal card."
    )
    return CoachNote(f"Why {name} played {played.label}", reason, options)


def _signed(tenths: int) -> str:
    return f"{tenths / 10:+g}".replace("-", "−")
