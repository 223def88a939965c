"""`sevens cards puzzles`."""

from sevens.cli.common import JsonOption, print_json


def puzzles(as_json: JsonOption = False) -> None:
    """List the card puzzles, easiest first. Only --json gives the answers away."""
    from sevens.cards.notation import position
    from sevens.cards.puzzles.puzzler import CardPuzzler
    from sevens.cards.solver.solve import solve

    for number, (level, text, _deal) in enumerate(CardPuzzler().entries(), 1):
        if as_json:
            cards = list(map(str, solve(position(text)).winning_cards))
            print_json({"number": number, "position": text, "winning_cards": cards, "level": level})
        else:
            print(f"{number:>3}  level {level}  {text}")
