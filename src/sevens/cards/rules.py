"""The rules of Sevens and its presets, as data."""

from dataclasses import dataclass
from typing import NamedTuple

from sevens.cards.layout import Layout, open_cards, sixes_first
from sevens.cards.pack import SEVEN, Card
from sevens.game.options import Choice, RuleSet, rule
from sevens.text.words import N_, _

_SEVEN_OF_HEARTS = Card(1, SEVEN)
_SEVEN_OF_DIAMONDS = Card(2, SEVEN)


class Preset(NamedTuple):
    title: str
    line: str
    starter: Card | None  # its holder moves first; None: the seat left of the dealer does
    must_open_with_starter: bool = False
    sevens_start_down: bool = False
    free_passes: int | None = None  # None: a player passes only when stuck


PRESETS = {
    "sevens": Preset(
        N_("Sevens"),
        N_("Whoever holds 7♦ opens with any seven. Pass only when stuck."),
        _SEVEN_OF_DIAMONDS,
    ),
    "parliament": Preset(
        N_("Parliament"),
        N_("Whoever holds 7♦ must open with it. Pass only when stuck."),
        _SEVEN_OF_DIAMONDS,
        must_open_with_starter=True,
    ),
    "fan-tan": Preset(
        N_("Fan Tan"),
        N_("For chips: ante 1, a pass costs 1, and so does each card left. Winner takes all."),
        None,
    ),
    "badam-satti": Preset(
        N_("Badam Satti"),
        N_("7♥ opens. Cards left count against you; the lowest total wins."),
        _SEVEN_OF_HEARTS,
        must_open_with_starter=True,
    ),
    "shichinarabe": Preset(
        N_("Shichinarabe"),
        N_("Sevens start down. Three passes, even by choice; a fourth puts you out."),
        _SEVEN_OF_DIAMONDS,
        sevens_start_down=True,
        free_passes=3,
    ),
}
SCORINGS = {
    "none": Choice(
        N_("None"),
        N_("No points. In a match, most deals won."),
        only={"preset": ("sevens", "parliament")},
    ),
    "count": Choice(
        N_("By count"),
        N_("A point for each card left; lowest total wins."),
        N_("scored by count"),
        only={"preset": ("sevens", "parliament")},
    ),
    "pips": Choice(
        N_("By pips"),
        N_("Cards left count ace 1 to king 13; lowest total wins."),
        N_("scored by pips"),
        only={"preset": ("sevens", "parliament", "badam-satti")},
    ),
    "chips": Choice(
        N_("Chips"), N_("Chips won and lost; most chips wins."), only={"preset": ("fan-tan",)}
    ),
    "places": Choice(
        N_("Places"),
        N_("Finishing places add up; lowest total wins."),
        only={"preset": ("shichinarabe",)},
    ),
}


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules(RuleSet):
    """A rule set. The defaults are one unscored deal of Sevens for two."""

    preset: str = rule(
        N_("Rules"),
        N_("The house rules."),
        noun=N_("The preset"),
        default="sevens",
        choices={name: Choice(each.title, each.line) for name, each in PRESETS.items()},
    )
    seats: int = rule(N_("The number of seats"), N_("Bots at each table."), default=2, span=(2, 8))
    scoring: str = rule(
        N_("Scoring"),
        N_("How a deal is scored."),
        default=None,
        choices=SCORINGS,
    )
    to_score: int = rule(
        N_("Play to a score"),
        N_("The match ends after the deal in which any total reaches this score."),
        noun=N_("The score to play to"),
        default=0,
        span=(0, 500),
        usual=(25, 50, 100),
        tag=N_("played to {n}"),
        only={"scoring": ("count", "pips")},
        refusal=N_("A match is played to a score only when it is scored by count or by pips."),
        optional=True,
    )
    deals: int = rule(
        N_("Deals in the match"),
        N_("Deals to be scored together."),
        noun=N_("The number of deals"),
        default=1,
        span=(1, 20),
        tag=N_("{n} deals"),
        only={"to_score": (0,)},
        refusal=N_("A match is a number of deals or is played to a score, not both."),
    )
    eight_waits: bool = rule(
        N_("The eight waits"),
        N_("A suit’s eight may be played only once its six is down."),
        default=False,
        tag=N_("the eight waits"),
    )

    @property
    def details(self) -> Preset:
        return PRESETS[self.preset]

    @property
    def is_one_deal(self) -> bool:
        return self.deals == 1 and not self.to_score

    @property
    def passes_by_choice(self) -> bool:
        return self.details.free_passes is not None

    def passes_left(self, used: int) -> int | None:
        """How many more a player may make and stay in, or None where there is no limit."""
        free = self.details.free_passes
        return None if free is None else free - used

    def empty_table(self) -> Layout:
        return Layout(fits=sixes_first if self.eight_waits else open_cards)

    def _heading(self) -> list[str]:
        return [_(self.details.title), _("{n} hands", n=self.seats)]
