"""Grades a finished game on its choices, whatever came of them."""

from contextlib import suppress

from sevens.game import SevensError
from sevens.game.coaching import Decision
from sevens.ledger.entry import Grade, Loss
from sevens.table.save_json import read_save

CHOICES_SHOWN = 10
# The win chance that a choice must give up to be graded 1, and 2.
_COSTS = (0.005, 0.03)


def grade(save: str) -> Grade:
    """The grade is blank for a game among friends, and for one that the coach cannot judge."""
    with suppress(SevensError):
        table = read_save(save)
        if len(table.people) == 1:
            decisions = table.game.coach().decisions(table, table.people[0])
            return Grade(accuracy(decisions), _choices(decisions), _losses(decisions))
    return Grade(losses=())


def accuracy(decisions: list[Decision]) -> int | None:
    """The percentage kept of all the win chance that hung on the choices. 100 is flawless."""
    stake = sum(decision.stake for decision in decisions)
    return int(100 * (1 - sum(decision.cost for decision in decisions) / stake)) if stake else None


def _choices(decisions: list[Decision]) -> str:
    """A digit for each telling choice, in the order of play. Slips are the last to be left out."""
    telling = sorted(decisions, key=lambda it: (it.cost, it.stake), reverse=True)[:CHOICES_SHOWN]
    return "".join(str(sum(it.cost >= cost for cost in _COSTS)) for it in sorted(telling))


def _losses(decisions: list[Decision]) -> tuple[Loss, ...]:
    losses = []
    for idea in sorted({it.idea for it in decisions if it.cost}):
        costs = [it.cost for it in decisions if it.idea == idea]
        losses.append(Loss(idea, len(costs), round(100 * sum(costs))))
    return tuple(losses)
