"""What is going on in a room just now. None of it is stored, so a restart forgets it."""

from typing import Literal, NamedTuple

Reaction = Literal["well-played", "wow", "oops", "good-game"]


class Nudged(NamedTuple):
    key: str
    at: float


class Reacted(NamedTuple):
    key: str
    reaction: Reaction
    until: float


class Request(NamedTuple):
    """A guest's wish for a `place` that was theirs or, with none, to be let back in."""

    id: int
    key: str
    name: str
    place: int | None
    declined_until: float | None = None


class Passing(NamedTuple):
    """Times are seconds on the host's clock. The room has waited for `stage` to end `since`."""

    now: float = 0
    stage: object = None
    since: float = 0
    nudges: tuple[Nudged, ...] = ()
    reactions: tuple[Reacted, ...] = ()
    requests: tuple[Request, ...] = ()
    requests_made: int = 0

    def nudged_at(self, key: str) -> float | None:
        return next((it.at for it in self.nudges if it.key == key), None)

    def reaction_of(self, key: str) -> Reaction | None:
        return next((it.reaction for it in self.reactions if it.key == key), None)

    def request_of(self, key: str) -> Request | None:
        return next((it for it in self.requests if it.key == key), None)
