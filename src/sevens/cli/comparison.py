"""A class's turn scores, printed beside the theory."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from sevens import dice
from sevens.classroom.experiments import luck
from sevens.classroom.pasted.preview import some
from sevens.classroom.pasted.scores import PastedRow, PastedScores
from sevens.classroom.theory.stopping import Groups, highest_likely
from sevens.classroom.wording import safe_roll_aside
from sevens.cli.common import print_json
from sevens.dice.rules import Rules
from sevens.text.numbers import decimal, percent
from sevens.text.words import counted


def print_comparison(rules: Rules, hold_at: int, read: PastedScores, *, json: bool) -> None:
    turn = dice.hold_at(rules, hold_at)
    scores = read.scores
    chance = luck.chance_this_far(turn, len(scores), sum(scores))
    if not json:
        print(rules)
        print(f"Stopping at {hold_at}{safe_roll_aside(rules)}.", *read.notes, end="\n\n")
        _print_counted(read.rows)
        _print_table(turn, hold_at, [*scores], chance)
        return
    print_json(
        {
            "rules": asdict(rules),
            "hold_at": hold_at,
            "scores": scores,
            "mean": sum(scores) / len(scores),
            "exact_mean": float(turn.mean),
            "chance": chance,
            "beyond_luck": chance < luck.BEYOND_LUCK,
            "impossible": luck.impossible_scores(turn, scores),
            "notes": read.notes,
            "rows": [row._asdict() for row in read.rows],
        }
    )


def _print_counted(rows: Sequence[PastedRow]) -> None:
    print("Counted:")
    if any(row.label for row in rows):
        lines = {f"Row {row.row}  {row.label}".strip() + ": ": row.scores for row in rows}
    else:
        lines = {"": [score for row in rows for score in row.scores]}
    for start, scores in lines.items():
        line = start + ", ".join(map(str, scores))
        print(textwrap.fill(line, 80, initial_indent="  ", subsequent_indent="  "))
    print()


def _print_table(turn: "dice.TurnOdds", hold_at: int, scores: list[int], chance: float) -> None:
    groups = Groups.covering(max(highest_likely(turn), *scores))
    theirs = groups.shares(Counter(scores))
    print("Turn score    Class    Exact")
    for label, *shares in zip(groups.labels, theirs, groups.shares(turn.distribution), strict=True):
        if any(shares):
            print(f"{label:>10}", *(f"{percent(share):>7}" for share in shares), sep="  ")
    print(
        f"\nThe mean of {counted(len(scores), 'turn')} is {decimal(sum(scores) / len(scores))}, "
        f"and the exact mean is {decimal(turn.mean)}.\n"
        f"Luck puts a mean at least this far out in {luck.how_often(chance)}."
    )
    if chance < luck.BEYOND_LUCK:
        print(luck.CHECK_THE_SCORES.format(stop_at=hold_at))
    if strays := luck.impossible_scores(turn, scores):
        print(f"Stopping at {hold_at} never gives {some([*map(str, sorted({*strays}))])}.")
