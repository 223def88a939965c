"""`sevens dice`: solve a game, ask for advice, and work out a turn's odds."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Typer

from sevens.cli.common import (
    BustOption,
    DoublesOption,
    GameOption,
    GiftOption,
    JsonOption,
    TargetOption,
    number,
    print_json,
    progress,
)
from sevens.dice.rules import Rules
from sevens.dice.state import position

if TYPE_CHECKING:
    from sevens.dice.solver.odds import TurnOdds

BAR_WIDTH = 40
LEAST_SHOWN = 0.0005

app = Typer(help="Solve and study Sevens Out, Pig and Two-Dice Pig.", no_args_is_help=True)


@app.command()
def solve(
    game: GameOption = "sevens-out",
    target: TargetOption = 100,
    bust: BustOption = False,
    gift: GiftOption = False,
    doubles: DoublesOption = "double",
    json: JsonOption = False,
) -> None:
    """Solve the two-player game: how often does the first player win with best play?"""
    rules = Rules(game=game, target=target, bust=bust, gift=gift, doubles=doubles)
    from sevens.dice.coach import advice as solver

    with progress(f"Solving {rules}", 1) as advance:
        first = solver.solve(rules, advance).first_player_wins
    if json:
        print_json({"rules": asdict(rules), "first_player_wins": first})
    else:
        print(f"{rules}\nWith best play on both sides, the first player wins {first:.4%}.")


@app.command()
def advise(
    me: Annotated[int, number("--me", "Your banked score.")] = 0,
    opponent: Annotated[int, number("--opponent", "Your opponent's banked score.")] = 0,
    turn: Annotated[int, number("--turn", "Your turn score so far.")] = 0,
    game: GameOption = "sevens-out",
    target: TargetOption = 100,
    bust: BustOption = False,
    gift: GiftOption = False,
    doubles: DoublesOption = "double",
    json: JsonOption = False,
) -> None:
    """Roll or stop? The best move and your win chance on each, when not straight after doubles."""
    rules = Rules(game=game, target=target, bust=bust, gift=gift, doubles=doubles)
    state = position(rules, me, opponent, turn=turn)
    from sevens.dice import solve

    with progress(f"Solving {rules}", 1) as advance:
        advice = solve(rules, advance).advise(state)
    if json:
        print_json({"rules": asdict(rules), **asdict(advice)})
        return
    print(f"{rules}\nYou have {me} against {opponent}, and {turn} this turn.\n")
    print(f"{advice.best.capitalize()}. {advice.reason}\n")
    print(f"Win chance if you roll: {advice.roll:8.4%}")
    if advice.stop is not None:
        print(f"Win chance if you stop: {advice.stop:8.4%}")


@app.command()
def odds(
    hold_at: Annotated[int, number("--hold-at", "Stop at this turn score or more.")],
    game: GameOption = "sevens-out",
    target: TargetOption = 100,
    bust: BustOption = False,
    gift: GiftOption = False,
    doubles: DoublesOption = "double",
    json: JsonOption = False,
) -> None:
    """How one turn ends when you stop at a fixed turn score, whatever the target."""
    rules = Rules(game=game, target=target, bust=bust, gift=gift, doubles=doubles)
    from sevens.dice.solver import odds

    turn = odds.hold_at(rules, hold_at)
    if json:
        print_json(
            {
                "rules": asdict(rules),
                "hold_at": hold_at,
                "banks": float(turn.banks),
                "reaches": float(turn.reaches),
                "mean": float(turn.mean),
                "distribution": {score: float(p) for score, p in turn.distribution.items()},
            }
        )
        return
    print(f"{rules}\nStopping at {hold_at} banks points on {float(turn.banks):.2%} of turns.")
    if turn.reaches != turn.banks:
        print(f"It gets as far as stopping on {float(turn.reaches):.2%}.")
    print(f"A turn averages {float(turn.mean):.2f} points.\n")
    _print_distribution(turn)


@app.command("best-reply")
def best_reply(
    bot: Annotated[str, Argument(help="A built-in bot, such as house or hold-at-20.")],
    game: GameOption = "sevens-out",
    target: TargetOption = 100,
    bust: BustOption = False,
    gift: GiftOption = False,
    doubles: DoublesOption = "double",
    json: JsonOption = False,
) -> None:
    """How often a bot loses to the strategy that best exploits it."""
    rules = Rules(game=game, target=target, bust=bust, gift=gift, doubles=doubles)
    from sevens.dice.bots import duel

    with progress("Finding the best reply", 1) as advance:
        reply = duel.best_reply(rules, bot, advance)
    if json:
        print_json({"rules": asdict(rules), "bot": bot, **asdict(reply)})
    else:
        print(
            f"{rules}\nThe best reply wins {reply.moving_first:.4%} moving first "
            f"and {reply.moving_second:.4%} moving second."
        )


def _print_distribution(turn: "TurnOdds") -> None:
    chances = {score: float(chance) for score, chance in turn.distribution.items()}
    shown = {score: chance for score, chance in chances.items() if chance >= LEAST_SHOWN}
    tallest = max(chances.values())
    print("Banked   Chance")
    for score, chance in shown.items():
        print(f"{score:6}  {chance:7.2%}  {'█' * round(BAR_WIDTH * chance / tallest)}".rstrip())
    if len(shown) < len(chances):
        print(f" other  {max(0, 1 - sum(shown.values())):7.2%}")
