"""Running totals for a match. They are whole numbers, so the order of adding cannot matter."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from sevens.game.intervals import Z_95, wilson_interval
from sevens.lab.entrants.referee import Fault
from sevens.text.words import counted

# What one game is worth. It divides evenly among any number of tied players up to eight.
WIN = 840
# A tournament's deals are sorted into this many groups, called lots: deal n is in lot n % LOTS.
# The more a bot's results differ from lot to lot, the wider its interval.
LOTS = 64


@dataclass(frozen=True)
class Forfeit:
    """Games that one bot gave up for one kind of fault.

    `index` is the bot's place among those entered, and `cause` describes game `first_game`.
    Both count from 0. A bot that is `barred` could not play at all, and wins nothing.
    """

    bot: str
    index: int
    fault: Fault
    cause: str
    first_game: int
    games: int = 1
    barred: bool = False

    def __str__(self) -> str:
        return f"{self.bot} forfeited {counted(self.games, 'game')}. {reason(self)}"


def reason(forfeit: Forfeit) -> str:
    """The cause as a sentence. What is wrong with a broken file is one already."""
    return forfeit.cause if forfeit.fault == "broken" else f"It {forfeit.cause}"


def games_by_lot(games: int, seats: int) -> list[int]:
    """How many of a match's first `games` games are in each lot."""
    rounds, rest = divmod(games, LOTS * seats)
    return [rounds * seats + min(max(rest - lot * seats, 0), seats) for lot in range(LOTS)]


@dataclass
class Scorecard:
    """Counts the wins, points and forfeits of some games. Each list has an entry for each bot.

    A deal is the games that share their cards or dice, one for each turning of the seats.
    """

    bots: int
    games: int = 0
    draws: int = 0
    whole_deals: int = 0
    scored_games: int = 0
    credit: list[int] = field(init=False)
    deal_credit: list[int] = field(init=False)
    deal_credit_squared: list[int] = field(init=False)
    points: list[int] = field(init=False)
    lot_credit: Counter[tuple[int, int]] = field(default_factory=Counter)  # by lot and bot
    forfeits: dict[tuple[int, Fault], Forfeit] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.credit = [0] * self.bots
        self.points = [0] * self.bots
        self.deal_credit = [0] * self.bots
        self.deal_credit_squared = [0] * self.bots

    def add_deal(self, winners_by_game: Sequence[Sequence[int]], lots: Mapping[int, int]) -> None:
        """Counts the games of a deal. Tied winners share a game, and no winner is a draw.

        `lots` says how many deals in each lot came out so.
        """
        credit = [0] * self.bots
        times = sum(lots.values())
        for winners in winners_by_game:
            self.games += times
            self.draws += 0 if winners else times
            for bot in winners or range(self.bots):
                credit[bot] += WIN // (len(winners) or self.bots)
        whole = len(winners_by_game) == self.bots
        self.whole_deals += times if whole else 0
        for bot, earned in enumerate(credit):
            self.credit[bot] += earned * times
            for lot, deals in lots.items():
                self.lot_credit[lot, bot] += earned * deals
            if whole:
                self.deal_credit[bot] += earned * times
                self.deal_credit_squared[bot] += earned * earned * times

    def add_points(self, points: Sequence[int]) -> None:
        self.scored_games += 1
        self.points = _added(self.points, points)

    def note(self, forfeit: Forfeit) -> None:
        key = (forfeit.index, forfeit.fault)
        if known := self.forfeits.get(key):
            first = min(known, forfeit, key=lambda each: each.first_game)
            forfeit = replace(first, games=known.games + forfeit.games)
        self.forfeits[key] = forfeit

    def award(self, *forfeits: Forfeit) -> None:
        """Gives the rest of a match, which was never played, to the bots that did not forfeit."""
        for forfeit in forfeits:
            self.note(forfeit)
        games = forfeits[0].games
        out = {forfeit.index for forfeit in forfeits}
        winners = [bot for bot in range(self.bots) if bot not in out]
        if not winners:
            self.games += games
            return
        first = self.games // self.bots
        deals, odd_games = divmod(games, self.bots)
        lots = {(first + lot) % LOTS: times for lot, times in enumerate(games_by_lot(deals, 1))}
        self.add_deal([winners] * self.bots, lots)
        self.add_deal([winners] * odd_games, {(first + deals) % LOTS: 1})

    def rivals(self, bot: int) -> list[int]:
        return [other for other in range(self.bots) if other != bot]

    def merge(self, other: "Scorecard") -> None:
        self.games += other.games
        self.draws += other.draws
        self.whole_deals += other.whole_deals
        self.scored_games += other.scored_games
        self.credit = _added(self.credit, other.credit)
        self.points = _added(self.points, other.points)
        self.deal_credit = _added(self.deal_credit, other.deal_credit)
        self.deal_credit_squared = _added(self.deal_credit_squared, other.deal_credit_squared)
        self.lot_credit.update(other.lot_credit)
        for forfeit in other.forfeits.values():
            self.note(forfeit)

    def listed_forfeits(self) -> tuple[Forfeit, ...]:
        order = sorted(self.forfeits, key=lambda key: (key[1] != "broken", key))
        return tuple(self.forfeits[key] for key in order)

    def share(self, bot: int) -> float:
        return self.credit[bot] / (WIN * self.games) if self.games else 0.0

    def interval(self, bot: int) -> tuple[float, float]:
        """Wilson's 95% interval, on as many independent games as these paired ones are worth."""
        worth = round(self.games / self._design_effect(bot))
        return wilson_interval(self.share(bot) * worth, worth)

    def _design_effect(self, bot: int) -> float:
        """The variance of a deal's result, over what it would be if its games were unrelated."""
        # As in Agresti and Coull's interval, about two deals won and two lost are imagined, so
        # that a short run in which every deal was split does not pass for certainty.
        imagined = Z_95**2 / 2
        whole = WIN * self.bots
        deals = self.whole_deals + 2 * imagined
        mean = (self.deal_credit[bot] / whole + imagined) / deals
        mean_square = (self.deal_credit_squared[bot] / whole**2 + imagined) / deals
        return self.bots * (mean_square - mean**2) / (mean * (1 - mean))


def _added(totals: Sequence[int], more: Sequence[int]) -> list[int]:
    return [total + extra for total, extra in zip(totals, more, strict=True)]
