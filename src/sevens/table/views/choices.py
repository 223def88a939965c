"""What the set-up sheet offers, with a line on each rule."""

from dataclasses import dataclass

from sevens.cards import rules as cards
from sevens.cards.board import SCORING_LINES
from sevens.cards.bots import roster as card_bots
from sevens.dice import rules as dice
from sevens.dice.bots import roster as dice_bots
from sevens.table.record import GameName
from sevens.table.seats import bot_title
from sevens.table.setup import TableSetup, default_setup

_DICE_GAMES: dict[str, str] = {
    "sevens-out": "Two dice. A seven ends your turn.",
    "pig": "One die. A 1 ends your turn and loses its score.",
    "two-dice-pig": "A single 1 loses the turn; two 1s wipe your banked score too.",
}
_DOUBLES: dict[str, tuple[str, str]] = {
    "double": ("Double", "Doubles score twice their total."),
    "plain": ("Plain", "Doubles score their face value."),
    "free-roll": ("Free roll", "Face value, and a seven on the next roll does no harm."),
    "must-roll": ("Must roll", "Face value, and you must roll again before you may stop."),
}
_PRESETS: dict[str, str] = {
    "sevens": "Whoever holds 7♦ opens with any seven. Pass only when stuck.",
    "parliament": "Whoever holds 7♦ must open with it. Pass only when stuck.",
    "fan-tan": "For chips: ante 1, a pass costs 1, and so does each card left. Winner takes all.",
    "badam-satti": "7♥ opens. Cards left count against you; the lowest total wins.",
    "shichinarabe": "Sevens start down. Three passes, even by choice; a fourth puts you out.",
}
_SCORING_TITLES: dict[str, str] = {
    "none": "None",
    "count": "By count",
    "pips": "By pips",
    "chips": "Chips",
    "places": "Places",
}
_MORE_DICE_BOTS = {
    "rule-of-thumb": "Follows the usual advice: stop at 42, sooner when ahead, later when behind.",
    "hold-at-20": "Stops at a turn score of 20, whatever the scores.",
    "hold-at-42": "Stops at a turn score of 42, whatever the scores.",
}
_MORE_CARD_BOTS = {"expert": "Reads the passes to work out hidden hands. The best at a full table."}


@dataclass(frozen=True)
class SetupChoice:
    value: str
    title: str
    line: str


@dataclass(frozen=True)
class SetupGame:
    standard: TableSetup
    seats: tuple[int, int]
    bots: tuple[SetupChoice, ...]


@dataclass(frozen=True)
class SetupChoices:
    games: dict[GameName, SetupGame]
    dice_games: tuple[SetupChoice, ...]
    targets: tuple[int, ...]
    target_range: tuple[int, int]
    doubles: tuple[SetupChoice, ...]
    presets: tuple[SetupChoice, ...]
    scorings: dict[str, tuple[SetupChoice, ...]]
    max_deals: int


def setup_choices() -> SetupChoices:
    return SetupChoices(
        games={
            "dice": SetupGame(
                default_setup("dice"),
                (2, 6),
                _bots(dice_bots.LADDER | _MORE_DICE_BOTS),
            ),
            "cards": SetupGame(
                default_setup("cards"),
                (2, 8),
                _bots(card_bots.LADDER | _MORE_CARD_BOTS),
            ),
        },
        dice_games=tuple(
            SetupChoice(game, dice.GAMES[game].title, line) for game, line in _DICE_GAMES.items()
        ),
        targets=(100, 200, 500, 1000),
        target_range=(10, dice.MAX_TARGET),
        doubles=tuple(SetupChoice(rule, *words) for rule, words in _DOUBLES.items()),
        presets=tuple(
            SetupChoice(name, cards.PRESETS[name].title, line) for name, line in _PRESETS.items()
        ),
        scorings={
            name: tuple(
                SetupChoice(scoring, _SCORING_TITLES[scoring], SCORING_LINES[scoring])
                for scoring, each in cards.SCORINGS.items()
                if name in each.only["preset"]
            )
            for name in cards.PRESETS
        },
        max_deals=20,
    )


def _bots(lines: dict[str, str]) -> tuple[SetupChoice, ...]:
    return tuple(SetupChoice(name, bot_title(name), line) for name, line in lines.items())
