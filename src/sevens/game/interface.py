"""What a game offers to a table. Nothing above this needs to know which game it is running."""

from collections.abc import Callable, Mapping
from datetime import date
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from sevens.game.board import Board
from sevens.game.coaching import Coach
from sevens.game.history import History, StateT
from sevens.game.options import Choice, RuleSet, RulesT

GameName = Literal["dice", "cards"]


class Ending(NamedTuple):
    headline: str
    detail: str
    winners: tuple[int, ...]


class Daily(NamedTuple):
    """A day's game, the same for everyone. `rolls` are those that each seat will get, in order."""

    rules: RuleSet
    opponent: str
    events: tuple[str, ...] = ()
    rolls: tuple[tuple[int, str], ...] = ()


class Forced(NamedTuple):
    """A move that could be made for a person. It `ends` if no decision is left in the round."""

    move: str
    passes: bool
    ends: bool


class Remarks(NamedTuple):
    """What a bot may say when it has won, and when it has lost."""

    won: tuple[str, ...]
    lost: tuple[str, ...]


class Game(Protocol[RulesT, StateT]):
    """The rules, bots and words of one game, as a table uses them.

    A move is what a player asks for, such as `roll`. An event is what came of it: `5-3`.
    """

    name: GameName
    title: str
    rules: type[RulesT]
    bots: Mapping[str, Choice]  # those on the menu
    remarks: Mapping[str, Remarks]
    best_title: str
    daily_title: str
    hides_hands: bool
    has_deals: bool
    narrates_to_reader: bool = True  # whether its news or its board can call a seat "you"

    def start(self, rules: RulesT, number: int) -> StateT:
        """The state before any event, with the deal or first roll moved on by `number` seats."""

    def after(self, state: StateT, event: str) -> StateT:
        """The state that an event leads to. It refuses one that the rules do not allow."""

    def position(self, state: Any) -> str:
        """The event that sets out this state of the library's, in place of the usual start."""

    def deal(self, state: StateT, rng: Random, winner: int | None = None) -> str | None:
        """The event that deals the next round, or None in a game without deals.

        Given a `winner`, the deal is one that this seat wins with best play.
        """
        return None

    def daily(self, day: date) -> Daily:
        """That day's game, the same for everyone. It is for a person in seat 0, and one bot."""

    def event_for(self, state: StateT, move: str, rng: Random) -> str:
        """The event that a move comes to, with any chance in it settled by `rng`."""

    def is_luck(self, event: str) -> bool:
        """Whether chance chose this event, so that taking it back must not buy another."""
        return False

    def awaits_move(self, state: StateT) -> bool:
        """Whether a seat is to move. None is between rounds, or at the end."""
        return not state.is_over

    def forced(self, state: StateT) -> Forced | None:
        """The mover's move, if there is nothing to decide. It rests on nothing hidden from them."""

    def winners(self, state: StateT) -> tuple[int, ...]:
        """The seats that have won the whole game. There are none until it is over."""

    def bot(self, name: str, rng: Random | None = None) -> Callable[[Any], object]:
        """The built-in bot of this name, or a refusal that lists them."""

    def variant(self, rules: RulesT) -> str:
        """The name of the form of the game that these rules are, whatever their house rules."""

    def ladder(self, rules: RulesT) -> tuple[str, ...]:
        """The bots to climb, weakest first. Of those that play alike here, it names one."""

    def bot_move(self, state: StateT, name: str, rng: Random) -> str:
        """The move that this built-in bot would make for the seat whose turn it is."""

    def for_a_bot(self, state: StateT) -> StateT:
        """The state less any past that `bot_move` ignores, and so small enough to send."""

    def ask(self, state: StateT, bot: Callable[[Any], Any]) -> str:
        """The move of a bot that is a function of a view. With no choice, it is not called."""

    def read_move(self, answer: object, view: Any) -> object:
        """A bot's answer to a view as a legal move, or a refusal that says why it is not one."""

    def picture(self, state: StateT, names: tuple[str, ...]) -> str:
        """The state as SVG, with nothing hidden and with these names on the seats."""

    def pause(self, state: StateT) -> float:
        """Seconds before a bot's next move, at the normal pace."""

    def feats(self, history: History[StateT], seat: int) -> list[int]:
        """What this seat has done that could be a personal best."""

    def best_of(self, rules: RulesT, feats: list[int]) -> int | None:
        """The best of some feats, or None if none of them counts."""

    def board(self, history: History[StateT], seat: int | None) -> Board:
        """What this seat sees, with nothing that it may not. A spectator is no seat."""

    def seated_board(self, watched: Any, history: History[StateT], seat: int) -> Board:
        """The same as `board`, for a game that can make it sooner from a spectator's."""
        return self.board(history, seat)

    def aided_board(self, history: History[StateT], seat: int | None) -> Board:
        """The board with what this seat could work out for itself marked on it."""
        return self.board(history, seat)

    def news(self, history: History[StateT]) -> str:
        """What has just happened."""

    def ending(self, history: History[StateT]) -> Ending:
        """How the round ended."""

    def coach(self) -> Coach[StateT]:
        """The game's coach. It is loaded when first asked for, so a table starts without it."""
