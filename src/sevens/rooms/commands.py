"""All that a guest may send to a room. The page's types are generated from these."""

from dataclasses import dataclass

from sevens.classroom.class_game.commands import ClassCommand
from sevens.game.commands import Command
from sevens.game.interface import GameName
from sevens.game.options import Value
from sevens.rooms.passing import Reaction
from sevens.rooms.room import RoomKind, TurnSeconds
from sevens.table.commands import Move

# Rises with any change here or in `view.py` that a page which is already open would misread.
PROTOCOL = 2


@dataclass(frozen=True)
class RoomSetup:
    """The room that a guest wants made. A class always plays dice."""

    kind: RoomKind
    rules: dict[str, Value]
    game: GameName = "dice"


@dataclass(frozen=True)
class Hello:
    """A socket's first message, beside its `protocol`. A big screen has an empty `secret`."""

    secret: str
    page: str = ""  # the page's own address, for the invitation
    make: RoomSetup | None = None


@dataclass(frozen=True)
class Join(Command, tag="join"):
    """Takes a place in the room."""

    name: str


@dataclass(frozen=True)
class Remove(Command, tag="remove"):
    """Gives up one's own place. The leader may remove anyone but the room's maker."""

    place: int


@dataclass(frozen=True)
class ChooseRules(Command, tag="rules"):
    """Sets what will be played next."""

    rules: dict[str, Value]
    game: GameName = "dice"
    turn_seconds: TurnSeconds = 0


@dataclass(frozen=True)
class ChooseBots(Command, tag="bots"):
    """Names all the bots at once, so that sending it twice adds none."""

    bots: tuple[str, ...]


@dataclass(frozen=True)
class BackToLobby(Command, tag="lobby"):
    """Ends the game, so that the rules and the bots can be changed."""


@dataclass(frozen=True)
class Start(Command, tag="start"):
    """The leader begins the first game, the next deal or a rematch, and waits for nobody."""


@dataclass(frozen=True)
class Ready(Command, tag="ready"):
    """Asks for the next deal or a rematch, which begins when all who are here have asked."""


@dataclass(frozen=True)
class HandToBot(Command, tag="hand-to-bot"):
    """Has a bot play one's own seat. `waiting.may_hand_over` says when it may be another's."""

    place: int


@dataclass(frozen=True)
class TakeSeatBack(Command, tag="take-seat-back"):
    """Takes one's seat back from the bot that was standing in."""


@dataclass(frozen=True)
class Lock(Command, tag="lock"):
    """The leader stops anyone new from taking a place, or allows it again."""

    is_locked: bool


@dataclass(frozen=True)
class AskForSeat(Command, tag="ask-for-seat"):
    """Asks the leader for the seat of this name or, if there is none, to join under it."""

    name: str


@dataclass(frozen=True)
class Approve(Command, tag="approve"):
    """The leader grants a request for a seat."""

    request: int


@dataclass(frozen=True)
class Decline(Command, tag="decline"):
    """The leader turns down a request for a seat."""

    request: int


@dataclass(frozen=True)
class Nudge(Command, tag="nudge"):
    """Tells those whom the room is waiting for that it is."""


@dataclass(frozen=True)
class React(Command, tag="react"):
    """Shows everyone at the table one of a few fixed phrases."""

    reaction: Reaction


@dataclass(frozen=True)
class Ping(Command, tag="ping"):
    """Asks for an empty answer, which shows that the socket is alive."""


@dataclass(frozen=True)
class Explain(Command, tag="explain"):
    """Asks how to play by this room's rules."""


@dataclass(frozen=True)
class AskReview(Command, tag="review"):
    """Asks for the review of a finished game, or of any finished `deal`, counted from 1."""

    deal: int | None = None


@dataclass(frozen=True)
class AskEarlierTurns(Command, tag="earlier-turns"):
    """Asks for the page of a dice game's log and score sheet that ends `before` this turn."""

    before: int


# A question changes nothing, and is answered to the asker alone.
Question = Ping | Explain | AskReview | AskEarlierTurns
# An aside is seen by others, but is not stored.
Aside = Nudge | React | AskForSeat | Decline
AnyRoomCommand = Join | Remove | ChooseRules | BackToLobby | Start | Lock | Approve
# Of a table's own commands a room takes only a move: it has no hints or take-backs.
OnlyAtATable = ChooseBots | Ready | Move | HandToBot | TakeSeatBack
TableRoomCommand = AnyRoomCommand | OnlyAtATable
ClassRoomCommand = AnyRoomCommand | ClassCommand
RoomCommand = Question | Aside | TableRoomCommand | ClassCommand
