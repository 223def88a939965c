"""`sevens play`: the options of a game in the terminal."""

from itertools import cycle, islice
from pathlib import Path
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Annotated, cast

from typer import Option, Typer

from sevens.cards.rules import Rules as CardRules
from sevens.cli.common import (
    BustOption,
    DoublesOption,
    GameOption,
    GiftOption,
    PresetOption,
    ScoringOption,
    SeedOption,
    TargetOption,
    number,
    switch,
)
from sevens.dice.rules import Rules as DiceRules
from sevens.game import RulesError

if TYPE_CHECKING:
    from sevens.table.setup import DealKind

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
        help="easy, house (the default), strong, perfect or another built-in bot. Repeat to mix.",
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


@app.command("dice")
def play_dice(
    game: GameOption = "sevens-out",
    target: TargetOption = 100,
    bust: BustOption = False,
    gift: GiftOption = False,
    doubles: DoublesOption = "double",
    player: Players = None,
    opponent: Opponents = None,
    seats: Seats = None,
    save: Save = None,
    fast: Fast = False,
    seed: SeedOption = None,
) -> None:
    """Sevens Out, or Pig."""
    count = _seat_count(player, opponent, seats)
    rules = DiceRules(game=game, target=target, bust=bust, gift=gift, doubles=doubles, seats=count)
    _play(rules, player, opponent, "shuffled", save, fast, seed)


@app.command("cards")
def play_cards(
    preset: PresetOption = "sevens",
    scoring: ScoringOption = None,
    deals: Annotated[int, number("--deals", "Deals in the match.")] = 1,
    deal: Annotated[str, Option(metavar="KIND", help="shuffled, winnable or daily.")] = "shuffled",
    player: Players = None,
    opponent: Opponents = None,
    seats: Seats = None,
    save: Save = None,
    fast: Fast = False,
    seed: SeedOption = None,
) -> None:
    """Sevens, or one of its presets."""
    count = _seat_count(player, opponent, seats)
    rules = CardRules(preset=preset, seats=count, scoring=scoring, deals=deals)
    _play(rules, player, opponent, cast("DealKind", deal), save, fast, seed)


def _seat_count(players: list[str] | None, opponents: list[str] | None, seats: int | None) -> int:
    named = len(players or [""]) + len(opponents or [])
    if seats is not None and 2 <= seats < named:
        raise RulesError(f"{named} players and opponents do not fit in {seats} seats.")
    return max(2, named) if seats is None else seats


def _play(
    rules: DiceRules | CardRules,
    players: list[str] | None,
    opponents: list[str] | None,
    deal: "DealKind",
    save: Path | None,
    fast: bool,
    seed: int | None,
) -> None:
    from sevens.cli.play_loop import TerminalGame, load_game
    from sevens.table.seats import Seat
    from sevens.table.setup import game_of, new_table

    rng = SystemRandom() if seed is None else Random(seed)
    people = [Seat(name) for name in players or [""]]
    bots = islice(cycle(opponents or ["house"]), rules.seats - len(people))
    if save and save.exists():
        table = load_game(save, game_of(rules))
        print(f"Resuming the game in {save}, with its own rules and seats.")
        if seed is not None:
            # Or every sitting would begin with the same dice.
            rng = Random(f"{seed} {table.turn}")
    else:
        table = new_table(rules, [*people, *(Seat(bot=bot) for bot in bots)], rng, deal)
    TerminalGame(table, rng, save, fast).run()
