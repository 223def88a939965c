"""Routes that look at a game without changing it."""

from sevens.dice import log
from sevens.dice.coach import fairness as fair_dice
from sevens.game.review import Review
from sevens.study.how_to_play import HowToPlay, how_to_play
from sevens.study.subject import reviewed
from sevens.table.links import write_link
from sevens.table.save_json import read_save
from sevens.table.setup import TableSetup, read_setup


def review(save: str, deal: int | None = None) -> Review:
    return reviewed(read_save(save), deal)


def fairness(save: str) -> fair_dice.FairReport:
    return fair_dice.fairness(read_save(save))


def earlier_turns(save: str, before: int) -> log.DiceTurns:
    return log.earlier_turns(read_save(save), before)


def rules(setup: TableSetup) -> HowToPlay:
    in_force, _seats = read_setup(setup)
    return how_to_play(in_force)


def link(save: str, deal_only: bool) -> str:
    return write_link(read_save(save), deal_only=deal_only)
