"""Routes that look at a game without changing it."""

from sevens.dice.coach import fairness as fair_dice
from sevens.game import SevensError
from sevens.game.review import Review
from sevens.table.device import Device
from sevens.table.links import write_link
from sevens.table.saves import read_save
from sevens.table.setup import TableSetup, read_setup
from sevens.table.view import TableView
from sevens.worker.how_to_play import HowToPlay, how_to_play


def review(save: str, deal: int | None = None) -> Review:
    table = read_save(save)
    return table.game.coach().review(table, deal)


def fairness(save: str) -> fair_dice.FairReport:
    return fair_dice.fairness(read_save(save))


def rules(setup: TableSetup) -> HowToPlay:
    in_force, _seats = read_setup(setup)
    return how_to_play(in_force)


def link(save: str, deal_only: bool) -> str:
    return write_link(read_save(save), deal_only=deal_only)


def views(saves: list[str]) -> list[TableView | None]:
    """Each game as it would be shown, or None if it cannot be read."""
    return [_view(save) for save in saves]


def _view(save: str) -> TableView | None:
    try:
        return Device().screen(read_save(save))
    except SevensError:
        return None
