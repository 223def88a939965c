"""The analysis board: one position of a subject's tree, and what can be done from it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from sevens.game import IllegalMoveError
from sevens.game.analyst import Verdicts
from sevens.game.board import Board
from sevens.game.review import ListedMove
from sevens.study.subject import Subject
from sevens.study.tree import Tree, Tried
from sevens.table.seats import Seat
from sevens.table.starting import table_at
from sevens.table.table import Table
from sevens.text.words import _

# Whom moves are judged against, besides any bot by its name.
BEST_PLAY = "best"
AS_SEATED = "seated"


class AnalysisSeat(NamedTuple):
    name: str
    bot: str | None


class Opponent(NamedTuple):
    value: str
    title: str
    line: str = ""


class MoveRun(NamedTuple):
    depth: int
    moves: tuple[ListedMove, ...]


class AnalysisView(NamedTuple):
    """One position, before any verdict. `tried` and `at` are handed back with the next question.

    `left_at` is where this branch left the game's own line, and is None on that line.
    `judges` are those whom moves can be judged against, the usual one first.
    """

    tried: tuple[Tried, ...]
    at: int
    number: int
    previous: int | None
    next: int | None
    left_at: int | None
    position: str
    board: Board
    seats: tuple[AnalysisSeat, ...]
    mover: int | None
    moves: tuple[str, ...]
    news: str
    runs: tuple[MoveRun, ...]
    judges: tuple[Opponent, ...]
    bots: tuple[Opponent, ...]


@dataclass(frozen=True)
class Analysis:
    """Where the board stands in a subject's tree. Nothing here touches a game in progress."""

    subject: Subject
    tree: Tree
    at: int

    @classmethod
    def of(cls, subject: Subject, tried: tuple[Tried, ...] = (), at: int | None = 0) -> "Analysis":
        """With `at` None it stands at the end of the own line."""
        tree = Tree(subject.own, tried)
        return cls(subject, tree, at if at is not None and at in tree else len(tree.own))

    @cached_property
    def table(self) -> Table:
        """The game as it would stand here."""
        shared = self.tree.left_at(self.at)
        branch = self.tree.path(self.at)[shared:]
        return self.subject.along(shared, [self.tree.event(node) for node in branch])

    def play(self, move: str, rng: Random) -> "Analysis":
        """After a move by whoever's turn it is. A roll is thrown afresh each time."""
        self._require_a_mover()
        event = self.table.game.event_for(self.table.state, move, rng)
        self.subject.analyst.after(self.table.state, event, self.subject.unknown)  # or refuses it
        return Analysis(self.subject, *self.tree.after(self.at, event))

    def verdicts(self, against: str = "") -> Verdicts:
        table = self.table
        if not table.awaits_move:
            return Verdicts((), "", estimate=False)
        against = against or self._judges()[0].value
        rivals = tuple(seat.bot for seat in table.save.seats)
        if against == BEST_PLAY:
            rivals = (None,) * len(rivals)
        elif against != AS_SEATED:
            table.game.bot(against)  # refuses a name that it does not know
            rivals = (against,) * len(rivals)
        return self.subject.analyst.verdicts(table.state, self.subject.unknown, rivals)

    def played_on(self, bot: str, rng: Random) -> Table:
        """A new game from here, off the record, with this bot in every seat but the player's.

        The player has the mover's seat, or if that hand is unknown, the first that is known.
        """
        self._require_a_mover()
        unknown = self.subject.unknown
        state = self.subject.analyst.to_play(self.table.state, unknown, rng)
        numbers = range(state.rules.seats)
        own = next((seat for seat in (state.mover, *numbers) if seat not in unknown), state.mover)
        seats = [Seat(bot=None if seat == own else bot) for seat in numbers]
        return table_at(state.rules, state, seats, rng)

    def looks_up(self, live: Table) -> bool:
        """Whether this is help with that game. Going over a finished round is not."""
        subject = self.subject
        if not live.awaits_move:
            return False
        if subject.is_saved and subject.table.awaits_move:
            return subject.table.save.id == live.save.id
        if subject.is_saved and self.at <= len(self.tree.own):
            return False
        line = list(self.table.states[subject.start :])
        return subject.analyst.gives_away(line, subject.unknown, live)

    def view(self) -> AnalysisView:
        table = self.table
        tree = self.tree
        analyst = self.subject.analyst
        unknown = self.subject.unknown
        is_off_the_line = bool(tree.own) and self.at > len(tree.own)
        return AnalysisView(
            tried=tree.tried,
            at=self.at,
            number=table.turn - self.subject.start,
            previous=tree.previous(self.at),
            next=tree.next(self.at),
            left_at=tree.left_at(self.at) if is_off_the_line else None,
            position=analyst.text(table.state, unknown),
            board=analyst.board(table, unknown),
            seats=tuple(AnalysisSeat(player.name, player.bot) for player in table.players),
            mover=table.state.mover if table.awaits_move else None,
            moves=analyst.moves(table.state, unknown),
            news=table.game.news(table) if self.at else "",
            runs=self._runs(),
            judges=self._judges(),
            bots=self._bots(),
        )

    def _require_a_mover(self) -> None:
        if not self.table.awaits_move:
            raise IllegalMoveError(_("The game is over."))

    def _runs(self) -> tuple[MoveRun, ...]:
        subject = self.subject
        states = list(subject.table.states[subject.start :])
        numbers = list(range(len(states)))
        for parent, event in self.tree.tried:
            states.append(subject.analyst.after(states[parent], event, subject.unknown))
            numbers.append(numbers[parent] + 1)

        def listed(node: int) -> ListedMove:
            event = self.tree.event(node)
            seat = states[self.tree.previous(node) or 0].mover
            return ListedMove(node, numbers[node], seat, event, subject.analyst.label(event))

        return tuple(MoveRun(depth, tuple(map(listed, nodes))) for depth, nodes in self.tree.runs())

    def _bots(self) -> tuple[Opponent, ...]:
        game = self.table.game
        ladder = game.ladder(self.table.save.rules)
        return tuple(Opponent(it, _(game.bots[it].title), _(game.bots[it].line)) for it in ladder)

    def _judges(self) -> tuple[Opponent, ...]:
        """Whom moves can be judged against. The first is whom the game's review judges against."""
        best = Opponent(BEST_PLAY, _("Best play"))
        bots = [it._replace(line="") for it in self._bots() if it.value != "perfect"]
        if self.table.game.hides_hands and any(seat.bot for seat in self.table.save.seats):
            return (Opponent(AS_SEATED, _("As seated")), best, *bots)
        return (best, *bots)
