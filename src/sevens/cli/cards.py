"""`sevens cards advise`, `explain`, `solve` and `puzzles`."""

import sys
from typing import Annotated

import typer

from sevens.cards.bots.house import house_scores, terms
from sevens.cards.pack import Card, mask_of
from sevens.cards.position_file import MAX_BYTES, MAX_MEGABYTES, read_positions
from sevens.cards.reading import Position, read_position
from sevens.cards.state import PASS, State
from sevens.cli.common import JsonOption, console, print_json, progress, read_input
from sevens.text.words import listed

app = typer.Typer(help="Study Sevens, the card game.", no_args_is_help=True)

PositionWords = Annotated[
    list[str],
    typer.Argument(
        metavar="POSITION",
        help="TABLE / HAND, such as '6-8S 7-9H 7D / 5S 10H JH'. An empty table is 'none'. "
        "For more players add a hand each, or ?12 for twelve unknown cards.",
    ),
]
Against = Annotated[
    str,
    typer.Option(
        "--against",
        metavar="BOT",
        help="Who plays the other hands: easy, house, steady, strong, sharp, perfect, expert "
        "or random.",
    ),
]


@app.command()
def advise(words: PositionWords, against: Against = "perfect", as_json: JsonOption = False) -> None:
    """Find the best card against one bot, and the chance of winning after each."""
    from sevens.cards.coach import advice as coach
    from sevens.cards.coach.hint import as_note
    from sevens.cli.play_screen import coach_note

    position = read_position(" ".join(words)).in_play()
    advice = coach.advise(position.view(), against=against)
    bot = against.strip().lower()
    if not as_json:
        print(position.text(), end="\n\n")
        console().print(coach_note(as_note(advice, (bot,) * (position.state.rules.seats - 1))))
        return
    print_json(
        {
            "position": position.text(),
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
def explain(words: PositionWords, as_json: JsonOption = False) -> None:
    """Show how the house computer scores each card that fits, and which it plays."""
    position = read_position(" ".join(words))
    view = position.view()
    hand = view.hand
    scores = house_scores(view.table, hand)
    choice = max(scores, key=scores.__getitem__, default=None)
    text = position.text()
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
    advice = "To solve one position, pipe it to 'sevens cards solve -'." if " /" in file else ""
    positions = read_positions(read_input(file, MAX_BYTES, advice))
    # On a terminal the answers show the progress themselves.
    with progress("Solving", len(positions), hidden=sys.stdout.isatty()) as show:
        for done, (number, state) in enumerate(positions.items(), 1):
            _answer(number, state, as_json)
            show(done)


@app.command()
def puzzles(as_json: JsonOption = False) -> None:
    """List the card puzzles, easiest first. Only --json gives the answers away."""
    from sevens.cards.puzzles.puzzler import CardPuzzler
    from sevens.cards.solver import solve as solver

    for number, (level, text, _deal) in enumerate(CardPuzzler().entries(), 1):
        if as_json:
            cards = list(map(str, solver.solve(read_position(text).known()).winning_cards))
            print_json({"number": number, "position": text, "winning_cards": cards, "level": level})
        else:
            print(f"{number:>3}  level {level}  {text}")


def _arithmetic(card: Card, hand: tuple[Card, ...]) -> str:
    from sevens.cards.coach.answers import term_words

    parts = terms(card, mask_of(hand))
    return "  ".join(f"{term.tenths / 10:+g} ({term_words(term, card)})" for term in parts)


def _answer(line: int, state: State, as_json: bool) -> None:
    from sevens.cards.solver import solve as solver

    solution = solver.solve(state)
    text = Position(state).text()
    if as_json:
        print_json(
            {
                "line": line,
                "position": text,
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
    print(f"{text}\n  Line {line}: the mover {verdict}.", flush=True)
