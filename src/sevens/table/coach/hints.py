"""The best move for the person whose turn it is, with its reason."""

from random import Random

from sevens.cards.coach import advice as card_advice
from sevens.cards.game import CardTable
from sevens.cards.pack import Card
from sevens.cards.state import Move
from sevens.dice.coach import advice as dice_advice
from sevens.dice.game import DiceTable
from sevens.dice.state import ROLL, STOP
from sevens.table.coach.note import CoachNote, CoachOption, percent
from sevens.table.setup import EitherTable


def hint(table: EitherTable, rng: Random) -> tuple[EitherTable, CoachNote]:
    """The hint, and the table marked as having had one."""
    table.require_person_to_move()
    note = _dice_hint(table) if isinstance(table, DiceTable) else _card_hint(table, rng)
    return table.marked("hint"), note


def move_label(move: Move) -> str:
    return move.label if isinstance(move, Card) else "Pass"


def _dice_hint(table: DiceTable) -> CoachNote:
    advice = dice_advice.advise(table.state)
    options = tuple(
        CoachOption(move, move.capitalize(), percent(chance), "chance to win", move == advice.best)
        for move, chance in ((ROLL, advice.roll), (STOP, advice.stop))
        if chance is not None
    )
    return CoachNote(advice.best.capitalize(), advice.reason, options, not advice.exact)


def _card_hint(table: CardTable, rng: Random) -> CoachNote:
    advice = card_advice.advise(table.deal.view(), rng)

    def worded(option: card_advice.Option) -> CoachOption:
        wins = advice.exact and option.chance == 1
        verdict = "Wins" if wins else "Loses"
        return CoachOption(
            str(option.move),
            move_label(option.move),
            verdict if advice.exact else percent(option.chance, 0),
            option.note,
            wins or option.move == advice.best,
        )

    headline = f"Play {advice.best.label}" if isinstance(advice.best, Card) else "Pass"
    return CoachNote(headline, advice.reason, tuple(map(worded, advice.options)), not advice.exact)
