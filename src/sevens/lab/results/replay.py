"""A game between bots as its events, and those events as words and pictures."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sevens.game.history import Played, Player
from sevens.games import game_of
from sevens.lab.playing.batches import Rules
from sevens.lab.playing.scorecard import Forfeit


class Replay(NamedTuple):
    """A game of the entrant `bot`. Its events are those that a table would save."""

    bot: int
    title: str
    rules: Rules
    names: tuple[str, ...]  # by seat
    events: tuple[str, ...]
    forfeits: tuple[Forfeit, ...]


class Frame(NamedTuple):
    """One step of a replay: what has just happened, and the table as SVG."""

    caption: str
    picture: str


def _so_far(replay: Replay, states: Sequence[Any]) -> Played[Any]:
    """The start of a replay, as a game's words read it."""
    players = tuple(Player(name, name, is_you=False) for name in replay.names)
    return Played(replay.events[: len(states) - 1], states, players)


def frames(replay: Replay) -> Iterator[Frame]:
    """The first round, a move at a time: a whole game of dice, or one deal of cards."""
    game = game_of(replay.rules)
    states = [game.start(replay.rules, 0)]
    for event in replay.events:
        states.append(game.after(states[-1], event))
        if not game.awaits_move(states[-1]):
            break
    whole = _so_far(replay, states)
    picture = ""
    for turn in range(whole.round_starts[0], len(states)):
        picture = game.picture(states[turn], replay.names)
        yield Frame(game.news(_so_far(replay, states[: turn + 1])), picture)
    if not game.awaits_move(whole.state):
        ending = game.ending(whole)
        yield Frame(f"{ending.headline}. {ending.detail}", picture)
    elif replay.forfeits:
        yield Frame(" ".join(map(str, replay.forfeits)), picture)
    else:
        yield Frame("The rest of this game is too long to show.", picture)
