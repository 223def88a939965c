"""`sevens play`: the options of a game in the terminal."""

from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

from typer import Option, Typer

from sevens.cli.common import SeedOption, number, switch
from sevens.game import RulesError
from sevens.game.options import RuleSet

app = Typer(help="Play a game in the terminal.", no_args_is_help=True)

Players = Annotated[
    list[str] | None,
    Option("--player", metavar="NAME", help="A person at the table. Repeat it for friends."),
]
Opponents = Annotated[
    list[str] | None,
    Option(
        "--opponent",
        metavar="BOT",
        help="easy, house (the default), strong, perfect, another built-in bot, "
        "or your own as file.py:name. Repeat to mix.",
    ),
]
Seats = Annotated[int | None, number("--seats", "Seats in all. Bots take the spare ones.")]
Save = Annotated[
    Path | None,
    Option(
        "--save",
        metavar="FILE",
        help="Keep the game here after every move. If the file exists, resume the game in it.",
    ),
]
Fast = Annotated[bool, switch("--fast", "No pause before the computer's moves.")]


def play(
    rules: RuleSet,
    deal: Annotated[str, Option(metavar="KIND", help="shuffled, winnable or daily.")] = "shuffled",
    player: Players = None,
    opponent: Opponents = None,
    in_all: Seats = None,
    save: Save = None,
    fast: Fast = False,
    seed: SeedOption = None,
) -> None:
    from sevens.cli.own_bots import own_bot
    from sevens.cli.play_guests import Guests, seats_for
    from sevens.cli.play_loop import TerminalGame, load_game
    from sevens.table.seats import Seat
    from sevens.table.starting import new_table

    people = [Seat(name) for name in player or [""]]
    named = len(people) + len(opponent or [])
    if in_all is not None and 2 <= in_all < named:
        raise RulesError(f"{named} players and opponents do not fit in {in_all} seats.")
    rules = replace(rules, seats=max(2, named) if in_all is None else in_all)
    usual = "strong" if deal.strip().lower() == "daily" else "house"
    opponents = [own_bot(name) or name for name in opponent or [usual]]
    bots = [*islice(cycle(opponents), rules.seats - len(people))]
    rng = SystemRandom() if seed is None else Random(seed)
    if save and save.exists():
        table = load_game(save, type(rules))
        print(f"Resuming the game in {save}, with its own rules and seats.")
        if seed is not None:
            # Or every sitting would begin with the same dice.
            rng = Random(f"{seed} {table.turn}")
    else:
        table = new_table(rules, [*people, *seats_for(bots, len(people) + 1)], rng, deal)
    guests = Guests(table, [bot for bot in opponents if not isinstance(bot, str)])
    TerminalGame(table, guests, rng, save, fast).run()
