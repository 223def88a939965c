"""The `sevens` command. Each group of commands has a module; this one wires them together."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from sevens import __version__
from sevens.cards.rules import Rules as CardRules
from sevens.cli import cards, dice, match, play, site, starter
from sevens.cli.common import full_disk_reported, switch
from sevens.cli.encoding import use_stand_ins
from sevens.cli.help import HELP_FLAGS, hide_types
from sevens.cli.repeats import refuse_repeats
from sevens.cli.rules import with_rules
from sevens.dice.rules import Rules as DiceRules
from sevens.game import SevensError

app = typer.Typer(
    help="Play, learn and study Sevens Out (dice) and Sevens (cards). "
    "With no command, opens the game in a browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": HELP_FLAGS},
)
app.command("serve")(site.serve)
app.command("host")(site.host)
app.command("site")(site.write)
app.add_typer(play.app, name="play")
app.add_typer(dice.app, name="dice")
app.add_typer(cards.app, name="cards")
# After the rules come the options that a command does without.
dice.app.command("match")(with_rules(DiceRules, "seats", "html")(match.match))
cards.app.command("match")(with_rules(CardRules, "seats", "html", "exact")(match.match))
dice.app.command("tournament")(with_rules(DiceRules, "losses")(match.tournament))
cards.app.command("tournament")(with_rules(CardRules, "losses", "exact")(match.tournament))
dice.app.command("starter")(starter.starter("dice"))
cards.app.command("starter")(starter.starter("cards"))
play.app.command("dice", help="Sevens Out, or Pig.")(
    with_rules(DiceRules, "seats", "deal")(play.play)
)
play.app.command("cards", help="Sevens, or a preset.")(with_rules(CardRules, "seats")(play.play))


@app.callback(invoke_without_command=True)
def _without_a_command(
    context: typer.Context,
    version: Annotated[bool, switch("--version", "Print the version.")] = False,
) -> None:
    if version:
        print(f"sevens {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        site.serve()


def main(arguments: Sequence[str] | None = None) -> None:
    use_stand_ins()
    command = typer.main.get_command(app)
    hide_types(command)
    refuse_repeats(command)
    try:
        with full_disk_reported():
            command(arguments, prog_name="sevens")
    except SevensError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
