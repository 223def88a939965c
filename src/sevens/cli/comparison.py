"""A file of a class's turn scores, read and printed beside the theory."""

import re
import sys
from collections import Counter
from contextlib import nullcontext
from dataclasses import asdict, replace
from pathlib import Path

from sevens import dice
from sevens.classroom import luck
from sevens.classroom.pasted.cells import MAX_CHARACTERS
from sevens.classroom.pasted.layout import Layout
from sevens.classroom.pasted.preview import LabChoices, LabDoubt, letter, some
from sevens.classroom.pasted.scores import LabScores, read_scores
from sevens.classroom.stopping import Groups, highest_likely
from sevens.cli.common import print_json
from sevens.dice.rules import Rules
from sevens.game import NotationError, SevensError
from sevens.text.numbers import decimal, percent
from sevens.text.words import counted, quoted

MAX_BYTES = 4 * MAX_CHARACTERS + 4  # more than that is too many characters, in any script


def print_comparison(rules: Rules, hold_at: int, read: LabScores, *, json: bool) -> None:
    turn = dice.hold_at(rules, hold_at)
    scores = read.scores
    chance = luck.chance_this_far(turn, len(scores), sum(scores))
    if not json:
        print(f"{rules}\nStopping at {hold_at}.", *read.notes, end="\n\n")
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
        }
    )


def _text(file: str) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            # A letter that is lost from a name changes no score.
            return source.read(MAX_BYTES).decode("utf-8-sig", "replace")
    except OSError as error:
        raise SevensError(f"Cannot read {quoted(file, 200)}: {error.strerror}.") from None


def read_file(
    file: str, choices: LabChoices, columns: str | None, rows: str | None, skip_rows: str | None
) -> LabScores:
    text = _text(file)
    every_row = range(len(Layout(text, choices).grid))
    off = _places("--skip-rows", skip_rows, len(every_row), {}) if skip_rows else []
    on = _places("--rows", rows, len(every_row), {}) if rows else []
    # Headings are looked up first, as --rows may leave them out.
    layout = Layout(text, LabChoices(rows_off=off))
    if rows:
        off += {*every_row} - {*on} - {*layout.left_out}
    choices = replace(choices, rows_on=on, rows_off=off)
    if columns is not None:
        names = {
            name.casefold(): at
            for row in (layout.heading, layout.letters)
            for at, name in enumerate(row)
        }
        choices = replace(
            choices, columns=_places("--columns", columns, len(layout.letters), names)
        )
    read = read_scores(text, choices)
    if doubt := read.preview.doubt:
        raise NotationError(f"{doubt.text} {_remedy(doubt)}".strip())
    return read


def _places(flag: str, given: str, count: int, names: dict[str, int]) -> list[int]:
    """'2,4-6' as places from 0."""

    def place(word: str) -> int:
        word = word.strip()
        at = int(word) - 1 if re.fullmatch(r"\d{1,9}", word) else names.get(word.casefold(), -1)
        if not word or not 0 <= at < count:
            noun = "column" if flag == "--columns" else "row"
            has = counted(count, noun)
            raise NotationError(f"{flag}: there is no {noun} {quoted(word)}. The table has {has}.")
        return at

    places: list[int] = []
    for item in given.split(","):
        ends = [item] if item.strip().casefold() in names else item.split("-", 1)
        first, last = sorted((place(ends[0]), place(ends[-1])))
        places += range(first, last + 1)
    return places


def _remedy(doubt: LabDoubt) -> str:
    row = doubt.place[0] + 1 if doubt.place else 0
    mark = doubt.mark if doubt.mark.isalnum() else quoted(doubt.mark, 200)
    columns = [letter(at) for at in doubt.columns] or ["B"]
    return {
        "columns": f"Name the scores with --columns, such as --columns {columns[-1]}."
        + " For scores and how often each came, give --frequencies." * (len(columns) > 1),
        "frequencies": "Choose them with --columns or --rows.",
        "summary": f"Leave it out with --skip-rows {row}, or name all that count with --rows.",
        "mark": f"Give --zero {mark} to score it 0, or --skip {mark} to leave it out.",
        "cell": f"Correct it, or leave its row out with --skip-rows {row}.",
    }.get(doubt.kind, "")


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
