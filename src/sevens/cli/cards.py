"""`sevens cards advise`, `explain` and `solve`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sevens.cards.bots.house import house_scores, terms
from sevens.cards.notation import (
    format_hand,
    format_position,
    format_table,
    parse_table_and_hand,
    position,
)
from sevens.cards.pack import Card, mask_of
from sevens.cards.position_file import MAX_BYTES, MAX_MEGABYTES, read_positions
from sevens.cards.state import PASS, State
from sevens.cli.common import JsonOption, console, print_json, progress
from sevens.game import SevensError
from sevens.text.words import listed, quoted

app = typer.Typer(help="Study Sevens, the card game.", no_args_is_help=True)

Position = Annotated[
    list[str],
    typer.Argument(
        metavar="POSITION",
        help="TABLE / HAND, such as '6-8S 7-9H 7D / 5S 10H JH'. An empty table is 'none'.",
    ),
]
Against = Annotated[
    str,
    typer.Option(
        "--against",
        metavar="BOT",
        help="Who holds the rest of the pack: easy, house, strong, perfect, expert or random.",
    ),
]


@app.command()
def advise(words: Position, against: Against = "perfect", as_json: JsonOption = False) -> None:
    """Find the best card against one bot, and the chance of winning after each."""
    from sevens.cards.coach import advice as coach
    from sevens.cards.coach.hint import as_note
    from sevens.cli.play_screen import coach_note

    state = position(" ".join(words))
    advice, bot = coach.advise(state, against=against), against.strip().lower()
    if not as_json:
        print(format_position(state), end="\n\n")
        console().print(coach_note(as_note(advice, (bot,))))
        return
    print_json(
        {
            "position": format_position(state),
            "against": bot,
            "best": str(advice.best),
            "exact": advice.exact,
            "reason": advice.reason,
            "options": [
                {"move": str(option.move), "chance": option.chance, "sure": option.sure}
                for option in advice.options
            ],
        }
    )


@app.command()
def explain(words: Position, as_json: JsonOption = False) -> None:
    """Show how the house computer scores each card that fits, and which it plays."""
    table, hand = parse_table_and_hand(" ".join(words))
    scores = house_scores(table, hand)
    choice = max(scores, key=scores.__getitem__, default=None)
    text = f"{format_table(table)} / {format_hand(hand)}"
    if as_json:
        by_card = {str(card): score for card, score in scores.items()}
        plays = None if choice is None else str(choice)
        print_json({"position": text, "house_scores": by_card, "house_plays": plays})
        return
    print(text, end="\n\n")
    for card, score in scores.items():
        print(f"{card!s:>4} {score:5.1f}  = {_arithmetic(card, hand)}")
    if choice is None:
        print("No card fits, so the house computer passes.")
        return
    tied = list(scores.values()).count(scores[choice]) > 1
    why = ": a tie goes to the card earlier in the hand" if tied else ""
    print(f"\nThe house computer plays {choice}{why}.")


@app.command()
def solve(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help=f"Positions as TABLE / HAND, one a line, up to {MAX_MEGABYTES} MB. "
            "The opponent holds the rest of the pack. '-' is standard input.",
        ),
    ],
    as_json: JsonOption = False,
) -> None:
    """Solve two-handed positions: who wins with best play, and with which cards."""
    positions = read_positions(_contents(file))
    # On a terminal the answers show the progress themselves.
    with progress("Solving", len(positions), hidden=sys.stdout.isatty()) as show:
        for done, (number, state) in enumerate(positions.items(), 1):
            _answer(number, state, as_json)
            show(done)


def _arithmetic(card: Card, hand: tuple[Card, ...]) -> str:
    from sevens.cards.coach.answers import term_words

    parts = terms(card, mask_of(hand))
    return "  ".join(f"{term.tenths / 10:+g} ({term_words(term, card)})" for term in parts)


def _contents(file: str) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(file).open("rb") as source:
            return source.read(MAX_BYTES + 1)
    except OSError as error:
        hint = " To solve one position, pipe it to 'sevens cards solve -'." if " /" in file else ""
        raise SevensError(f"Cannot read {quoted(file, 200)}: {error.strerror}.{hint}") from None


def _answer(line: int, state: State, as_json: bool) -> None:
    from sevens.cards.solver import solve as solver

    solution = solver.solve(state)
    if as_json:
        print_json(
            {
                "line": line,
                "position": format_position(state),
                "mover_wins": solution.mover_wins,
                "winning_cards": [str(card) for card in solution.winning_cards],
            }
        )
        return
    stuck = state.legal_moves() == (PASS,)
    if stuck:
        verdict = f"must pass, and {'still wins' if solution.mover_wins else 'loses'}"
    elif solution.mover_wins:
        verdict = f"wins with {listed(solution.winning_cards, 'or')}"
    else:
        verdict = "loses against best play"
    print(f"{format_position(state)}\n  Line {line}: the mover {verdict}.", flush=True)
