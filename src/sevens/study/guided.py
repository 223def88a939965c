"""Plays a guided game out in every way that it allows, so that a page needs no engine to run it."""

from math import inf
from random import Random
from typing import NamedTuple

from sevens.game.guided import Cue, Script, Words
from sevens.table.setup import DEFAULT_SEATS, TableSetup, write_setup
from sevens.table.starting import table_at
from sevens.table.table import Table
from sevens.table.view import TableView

_LEARNER = 0


class Scene(NamedTuple):
    """One moment of a guided game. `moves`, `then` and `back` hold the numbers of other scenes."""

    view: TableView
    words: Words
    advised: tuple[str, ...]
    replies: dict[str, Words]
    moves: dict[str, int]
    then: int | None = None  # after the bot's move
    back: int | None = None  # after a losing move is taken back
    progress: float = 0


class NextGameOffer(NamedTuple):
    title: str
    line: str
    setup: TableSetup


class GuidedGame(NamedTuple):
    scenes: tuple[Scene, ...]
    offers: tuple[NextGameOffer, ...]


def guided_game(script: Script) -> GuidedGame:
    """Every scene that the script allows. The first is where the learner starts."""
    table = table_at(script.start.rules, script.start, DEFAULT_SEATS, Random(0))
    stage = _Stage(script)
    stage.play_on(table.with_save(marks=()), ())
    offers = (
        NextGameOffer(title, line, write_setup(rules, DEFAULT_SEATS))
        for title, line, rules in script.next_games
    )
    return GuidedGame(tuple(stage.scenes), tuple(offers))


class _Stage:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.scenes: list[Scene] = []

    def play_on(self, table: Table, trail: tuple[int, ...]) -> float:
        """Adds this scene and all that follow. Returns the fewest moves from here to the end."""
        cue = self.script.cue(table)
        here = len(self.scenes)
        scene = self._scene(table, cue, trail)
        moves_left = []
        self.scenes.append(scene)
        # A kept roll is the next that its seat throws.
        ready = table.with_save(kept_rolls=((table.state.mover, cue.luck),) if cue.luck else ())
        if cue.take_back:
            scene = scene._replace(back=trail[-1])
        elif table.bot_to_move:
            scene = scene._replace(then=len(self.scenes))
            moves_left.append(self.play_on(ready.advance(Random(0)), (*trail, here)))
        for move in cue.moves:
            scene.moves[move] = len(self.scenes)
            after = ready.play(_LEARNER, move, table.turn, Random(0))
            moves_left.append(self.play_on(after, (*trail, here)))
        fewest = 0 if table.state.is_over else 1 + min(moves_left, default=inf)
        self.scenes[here] = scene._replace(progress=round(len(trail) / (len(trail) + fewest), 2))
        return fewest

    def _scene(self, table: Table, cue: Cue, trail: tuple[int, ...]) -> Scene:
        view = table.view(_LEARNER)
        words = cue.words._replace(told=cue.words.told or self.scenes[trail[-1]].words.told)
        shown = view._replace(board=self.script.fitted(view.board))
        return Scene(shown, words, cue.advised, dict(cue.replies), {})
