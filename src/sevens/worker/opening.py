"""What the page paints before the engine has loaded. The build writes it into the site."""

from dataclasses import dataclass, replace
from random import Random

from sevens.cards.rules import Rules as CardRules
from sevens.dice.rules import Rules as DiceRules
from sevens.table.record import GameName
from sevens.table.results import MAX_RECORDS_LENGTH
from sevens.table.setup import DEFAULT_SEATS, new_table
from sevens.table.view import TableView, table_view
from sevens.table.views.choices import SetupChoices, setup_choices


@dataclass(frozen=True)
class Opening:
    views: dict[GameName, TableView]
    choices: SetupChoices
    max_import_length: int


def opening() -> Opening:
    dice, cards = (
        replace(table_view(new_table(rules, DEFAULT_SEATS, Random(0)), {}), id="", record=None)
        for rules in (DiceRules(), CardRules())
    )
    assert cards.cards is not None
    face_down = replace(
        cards,
        phase="bot",
        note="Shuffling…",
        prompt="",
        seats=tuple(replace(seat, to_move=False) for seat in cards.seats),
        cards=replace(cards.cards, hand=(), can_pass=False),
    )
    return Opening({"dice": dice, "cards": face_down}, setup_choices(), MAX_RECORDS_LENGTH)
