"""`sevens dice`: solve a game, ask for advice, and work out a turn's odds."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Typer

from sevens import dice
from sevens.cli.common import JsonOption, number, print_json, progress
from sevens.cli.compare import compare
from sevens.cli.rules import with_rules
from sevens.dice.reading import in_play
from sevens.dice.rules import Rules
from sevens.game import SevensError, position_text
from sevens.text.numbers import percent
from sevens.text.words import listed

BAR_WIDTH = 40
LEAST_SHOWN = 0.0005

app = Typer(help="Solve and study Sevens Out and its Pig relatives.", no_args_is_help=True)

PositionWords = Annotated[
    list[str] | None,
    Argument(
        metavar="[POSITION]",
        help="The scores, the seat to move and its turn score, such as '60,85 seat 0 turn 30'.",
    ),
]


@app.command()
@with_rules(Rules, "seats")
def solve(rules: Rules, json: JsonOption = False) -> None:
    """Solve the two-player game: how often does the first player win with best play?"""
    with progress(f"Solving {rules}", 1) as advance:
        first = dice.solve(rules, advance).first_player_wins
    if json:
        print_json({"rules": asdict(rules), "first_player_wins": first})
    else:
        print(f"{rules}\nWith best play on both sides, the first player wins {percent(first, 4)}.")


@app.command()
@with_rules(Rules, "seats")
def advise(
    rules: Rules,
    words: PositionWords = None,
    me: Annotated[int, number("--me", "Your banked score.")] = 0,
    opponent: Annotated[int, number("--opponent", "Your opponent's banked score.")] = 0,
    turn: Annotated[int, number("--turn", "Your turn score so far.")] = 0,
    json: JsonOption = False,
) -> None:
    """Roll or stop? The best move and your win chance on each."""
    if words and (me or opponent or turn):
        raise SevensError("Give either a position, or --me, --opponent and --turn.")
    state = _written(words, rules) if words else dice.position(rules, me, opponent, turn=turn)
    rules = state.rules
    with progress(f"Solving {rules}", 1) as advance:
        judge = dice.solve(rules, advance).advise if rules.seats == 2 else dice.advise
        advice = judge(state)
    if json:
        print_json({"rules": asdict(rules), **asdict(advice)})
        return
    scores = list(state.scores)
    own = scores.pop(state.mover)
    print(f"{rules}\nYou have {own} against {listed(scores)}, and {state.turn_score} this turn.\n")
    print(f"{advice.best.capitalize()}. {advice.reason}\n")
    print(f"Win chance if you roll: {percent(advice.roll, 4):>8}")
    if advice.stop is not None:
        print(f"Win chance if you stop: {percent(advice.stop, 4):>8}")
    if not advice.exact:
        print("These chances are estimates.")


@app.command()
@with_rules(Rules, "seats")
def odds(
    rules: Rules,
    hold_at: Annotated[int, number("--hold-at", "Stop at this turn score or more.")],
    json: JsonOption = False,
) -> None:
    """How one turn ends when you stop at a fixed turn score, whatever the target."""
    turn = dice.hold_at(rules, hold_at)
    if json:
        figures = {name: float(getattr(turn, name)) for name in ("banks", "reaches", "mean")}
        spread = {score: float(chance) for score, chance in turn.distribution.items()}
        print_json({"rules": asdict(rules), "hold_at": hold_at, **figures, "distribution": spread})
        return
    print(f"{rules}\nStopping at {hold_at} banks points on {percent(turn.banks, 2)} of turns.")
    if rules.doubles == "free-roll":
        print("It always takes a safe roll before it stops.")
    if turn.reaches != turn.banks:
        print(f"It gets as far as stopping on {percent(turn.reaches, 2)}.")
    print(f"A turn averages {float(turn.mean):.2f} points.\n")
    _print_distribution(turn)


@app.command("best-reply")
@with_rules(Rules, "seats")
def best_reply(
    rules: Rules,
    bot: Annotated[str, Argument(help="A built-in bot such as house, or file.py:name.")],
    json: JsonOption = False,
) -> None:
    """How often a bot loses to the strategy that best exploits it."""
    from sevens.cli.own_bots import own_bot
    from sevens.dice.bots.playing import read_move

    own = own_bot(bot)
    with progress("Finding the best reply", 1) as advance:
        if own is None:
            reply = dice.best_reply(rules, bot, advance)
        else:
            with own.blamed():
                reply = dice.best_reply(rules, own.held_to(read_move), advance)
    if json:
        print_json({"rules": asdict(rules), "bot": bot, **asdict(reply)})
    else:
        print(
            f"{rules}\nThe best reply wins {percent(reply.moving_first, 4)} moving first "
            f"and {percent(reply.moving_second, 4)} moving second."
        )


app.command()(with_rules(Rules, "seats")(compare))


def _written(words: list[str], flags: Rules) -> dice.State:
    """The position that was typed. Its rules come after its bar or from the flags."""
    text = " ".join(words)
    if "|" in text and flags.changed():
        raise SevensError("Give the rules either after the position's bar, or as options.")
    return in_play(position_text.with_rules(text, flags))


def _print_distribution(turn: "dice.TurnOdds") -> None:
    chances = {score: float(chance) for score, chance in turn.distribution.items()}
    shown = {score: chance for score, chance in chances.items() if chance >= LEAST_SHOWN}
    tallest = max(chances.values())
    print("Banked   Chance")
    for score, chance in shown.items():
        bar = "█" * round(BAR_WIDTH * chance / tallest)
        print(f"{score:6}  {percent(chance, 2):>7}  {bar}".rstrip())
    if len(shown) < len(chances):
        print(f" other  {percent(max(0, 1 - sum(shown.values())), 2):>7}")
