"""The rules of Sevens and its presets, as data."""

from dataclasses import dataclass
from typing import Literal, get_args

from sevens.cards.pack import SEVEN, Card
from sevens.game import RulesError, listed, require_choice, require_whole

PresetName = Literal["sevens", "parliament", "fan-tan", "badam-satti", "shichinarabe"]
Scoring = Literal["none", "count", "pips", "chips", "places"]

SCORINGS: tuple[Scoring, ...] = get_args(Scoring)
MIN_SEATS, MAX_SEATS = 2, 8
MAX_DEALS = 20
_SEVEN_OF_HEARTS, _SEVEN_OF_DIAMONDS = Card(1, SEVEN), Card(2, SEVEN)


@dataclass(frozen=True, slots=True)
class Preset:
    title: str
    scorings: tuple[Scoring, ...]  # the first is the default
    starter: Card | None  # its holder moves first; None: the seat left of the dealer does
    must_open_with_starter: bool = False
    sevens_start_down: bool = False
    free_passes: int | None = None  # None: a player passes only when stuck


PRESETS: dict[PresetName, Preset] = {
    "sevens": Preset("Sevens", ("none", "count", "pips"), _SEVEN_OF_DIAMONDS),
    "parliament": Preset(
        "Parliament", ("none", "count", "pips"), _SEVEN_OF_DIAMONDS, must_open_with_starter=True
    ),
    "fan-tan": Preset("Fan Tan", ("chips",), None),
    "badam-satti": Preset("Badam Satti", ("pips",), _SEVEN_OF_HEARTS, must_open_with_starter=True),
    "shichinarabe": Preset(
        "Shichinarabe", ("places",), _SEVEN_OF_DIAMONDS, sevens_start_down=True, free_passes=3
    ),
}


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """A rule set. The defaults are one unscored deal of Sevens for two."""

    preset: PresetName
    seats: int
    scoring: Scoring
    deals: int

    def __init__(
        self,
        *,
        preset: PresetName = "sevens",
        seats: int = 2,
        scoring: Scoring | None = None,
        deals: int = 1,
    ) -> None:
        preset = require_choice("The preset", preset, tuple(PRESETS))
        allowed = PRESETS[preset].scorings
        scoring = allowed[0] if scoring is None else require_choice("Scoring", scoring, SCORINGS)
        if scoring not in allowed:
            raise RulesError(
                f"Scoring in {PRESETS[preset].title} is {listed(allowed, 'or')}, not {scoring}."
            )
        seats = require_whole("The number of seats", seats, MIN_SEATS, MAX_SEATS)
        deals = require_whole("The number of deals", deals, 1, MAX_DEALS)
        object.__setattr__(self, "preset", preset)
        object.__setattr__(self, "seats", seats)
        object.__setattr__(self, "scoring", scoring)
        object.__setattr__(self, "deals", deals)

    @property
    def details(self) -> Preset:
        return PRESETS[self.preset]

    @property
    def solvable(self) -> bool:
        """The solver assumes two hands, forced play, and that only going out first matters."""
        only_the_win_counts = self.deals == 1 or self.scoring == "none"
        return self.seats == 2 and self.details.free_passes is None and only_the_win_counts

    def __str__(self) -> str:
        parts = [self.details.title, f"{self.seats} hands"]
        if self.scoring != self.details.scorings[0]:
            parts.append(f"scored by {self.scoring}")
        if self.deals > 1:
            parts.append(f"{self.deals} deals")
        return ", ".join(parts)
