"""`sevens dice compare` and its flags."""

from typing import Annotated

from typer import Argument, Option

from sevens.cli.common import JsonOption, number, switch
from sevens.dice.rules import Rules
from sevens.game import NotationError
from sevens.text.words import quoted

PANEL = "Reading the table"


def _choice(flag: str, metavar: str, about: str) -> object:
    return Option(flag, metavar=metavar, help=about, rich_help_panel=PANEL)


def compare(
    rules: Rules,
    file: Annotated[
        str, Argument(metavar="FILE", help="A list, a CSV or an .xlsx file. '-' is standard input.")
    ],
    hold_at: Annotated[int, number("--hold-at", "The turn score that the class stopped at.")],
    sheet: Annotated[
        str | None, _choice("--sheet", "NAME", "The workbook's sheet to read.")
    ] = None,
    columns: Annotated[
        str | None,
        _choice("--columns", "LIST", "The columns to read, by letter, number or heading: B,D-F."),
    ] = None,
    rows: Annotated[str | None, _choice("--rows", "LIST", "The only rows to read: 2-29.")] = None,
    skip_rows: Annotated[str | None, _choice("--skip-rows", "LIST", "Rows to leave out.")] = None,
    frequencies: Annotated[
        bool, switch("--frequencies", "The table has scores, then how often each came.", PANEL)
    ] = False,
    frequencies_first: Annotated[
        bool, switch("--frequencies-first", "The same, the other way round.", PANEL)
    ] = False,
    zero: Annotated[
        list[str] | None,
        _choice(
            "--zero", "MARK", "What stands for a lost turn: blank, dash or a word. Repeatable."
        ),
    ] = None,
    skip: Annotated[
        list[str] | None, _choice("--skip", "MARK", "What stands for no turn at all. Repeatable.")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Compare a class's turn scores with the exact odds."""
    from sevens.classroom.pasted.cells import mark_of
    from sevens.classroom.pasted.preview import PasteChoices
    from sevens.cli.comparison import print_comparison
    from sevens.cli.score_file import file_text, pick_scores

    choices = PasteChoices(
        frequencies=frequencies or frequencies_first,
        frequencies_first=frequencies_first,
        zero=[mark_of(mark.strip()) for mark in zero or ()],
        skip=[mark_of(mark.strip()) for mark in skip or ()],
    )
    if both := sorted({*choices.zero} & {*choices.skip}):
        raise NotationError(f"{quoted(both[0])} cannot be both --zero and --skip.")
    read = pick_scores(file_text(file, sheet), choices, columns, rows, skip_rows)
    print_comparison(rules, hold_at, read, json=json)
