"""The nine games that people look for by name. Each has a page of its own on the site."""

from typing import NamedTuple

from sevens.cards.rules import PRESETS
from sevens.cards.rules import Rules as CardRules
from sevens.dice.rules import GAMES as DICE_GAMES
from sevens.dice.rules import Rules as DiceRules
from sevens.game.interface import GameName
from sevens.games import game_of
from sevens.table.setup import DEFAULT_SEATS, TableSetup, write_setup
from sevens.text.words import N_, _

# By slug, the rules under which each is usually played.
USUAL_RULES: dict[str, DiceRules | CardRules] = {
    **{slug: DiceRules(game=slug) for slug in DICE_GAMES},
    **{slug: CardRules(preset=slug, seats=2 if slug == "sevens" else 4) for slug in PRESETS},
}

# Each page's title and description, short enough for a search result to show them whole.
_LISTINGS = {
    "sevens-out": (
        N_("Sevens Out dice game: rules, odds and free play"),
        N_(
            "Roll two dice and race to 100 before a seven ends your turn. Play Sevens Out now, "
            "and learn the rules, the odds and when to stop."
        ),
    ),
    "pig": (
        N_("Pig dice game: rules, best strategy and free play"),
        N_(
            "One die, and a 1 loses your turn. Play Pig now, learn the rules in a minute, and "
            "see when holding at 20 is the wrong move."
        ),
    ),
    "two-dice-pig": (
        N_("Two-Dice Pig: rules, best strategy and free play"),
        N_(
            "A 1 loses your turn, and two 1s lose everything. Play Two-Dice Pig now, with the "
            "rules, a worked example and exactly when to stop."
        ),
    ),
    "big-pig": (
        N_("Big Pig dice game: rules, strategy and free play"),
        N_(
            "Doubles count twice and two 1s score 25. Play Big Pig now, with the rules, a worked "
            "example and exactly when to stop."
        ),
    ),
    "sevens": (
        N_("Sevens card game: rules, strategy and free play"),
        N_(
            "Build each suit out from its seven and be first to empty your hand. Play Sevens "
            "now, and learn the rules and when to hold a seven back."
        ),
    ),
    "parliament": (
        N_("Parliament card game: rules, strategy and free play"),
        N_(
            "The seven of diamonds opens, and the first empty hand wins. Play Parliament now, "
            "with the rules, a worked example and tested advice."
        ),
    ),
    "fan-tan": (
        N_("Fan Tan card game: rules, chips and free play"),
        N_(
            "Sevens for chips: every pass costs one, and the first out takes the pot. Play Fan "
            "Tan now, with the rules, the scoring and tested advice."
        ),
    ),
    "badam-satti": (
        N_("Badam Satti: rules, scoring and free play"),
        N_(
            "The seven of hearts opens, and the cards left count against you. Play Badam Satti "
            "now, and learn the rules and whether to shed high cards."
        ),
    ),
    "shichinarabe": (
        N_("Shichinarabe (Japanese Sevens): rules and free play"),
        N_(
            "All four sevens start on the table, and you have three passes. Play Shichinarabe "
            "now, and learn the rules and when a pass pays."
        ),
    ),
}


class Variant(NamedTuple):
    """A game by the name that people know. `setup` seats a person against the house computer."""

    slug: str
    game: GameName
    name: str
    title: str
    description: str
    setup: TableSetup


def variants() -> tuple[Variant, ...]:
    return tuple(map(variant, USUAL_RULES))


def variant(slug: str) -> Variant:
    rules = USUAL_RULES[slug]
    name = rules.variant.title if isinstance(rules, DiceRules) else rules.details.title
    title, description = _LISTINGS[slug]
    person, computer = DEFAULT_SEATS
    setup = write_setup(rules, [person, *[computer] * (rules.seats - 1)])
    return Variant(slug, game_of(rules).name, _(name), _(title), _(description), setup)
