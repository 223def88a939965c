"""The process of one user's bot, which never runs another's code.

Against built-in bots it is sent a whole batch to play. Against other users' bots it is sent a
batch and its place there, and then each view to answer.
"""

import os
import sys
from contextlib import ExitStack, suppress
from typing import Any

from sevens.dice.state import STOP
from sevens.games import game_of
from sevens.lab.entrants.kinds import Function
from sevens.lab.entrants.modules import OwnModules
from sevens.lab.entrants.referee import Activity, ReportedError
from sevens.lab.playing.batches import Batch
from sevens.lab.playing.play import load_seeded, play_batch
from sevens.lab.playing.wire import wire_for
from sevens.lab.processes.memory import shared_memory
from sevens.lab.processes.pipes import outcome, to_parent


class LoadedBot:
    """Loads the bot and asks it for moves. Faults are described here, where the traceback is."""

    def __init__(self) -> None:
        self._modules = ExitStack()
        self._activity = Activity(hears_ctrl_c=False)

    def load(self, batch: Batch, index: int, activity: Activity) -> Function:
        # Afresh for every batch, so that nothing carries over from what a worker last played.
        self._modules.close()
        self._modules.enter_context(OwnModules(batch.folder(index)))
        return load_seeded(batch, index, activity)

    def sit(self, batch: Batch, index: int) -> object:
        game = game_of(batch.rules)
        self._wire = wire_for(batch.rules)
        try:
            self._bot = self._activity.checked(
                game.read_move, self.load(batch, index, self._activity), index
            )
        except BaseException as error:
            return self._report(error)
        return None

    def answer(self, packed: tuple[Any, ...]) -> object:
        view = self._wire.unpack(packed)
        try:
            return self._wire.moves(view).index(self._bot(view))
        except BaseException as error:
            return self._report(error)

    def take_turn(self, views: list[tuple[Any, ...]]) -> object:
        """How many of a dice turn's views the bot rolls on at, before it stops."""
        try:
            for rolled, packed in enumerate(views):
                if self._bot(self._wire.unpack(packed)) is STOP:
                    return rolled
        except BaseException as error:
            return self._report(error)
        return len(views)

    def _report(self, error: BaseException) -> ReportedError:
        blame = self._activity.blame(error)
        return ReportedError(blame.fault, blame.cause)


def serve(activity_name: str) -> None:
    parent = to_parent()
    bot = LoadedBot()
    activity = Activity(shared_memory(activity_name, Activity.SIZE), hears_ctrl_c=False)
    with suppress(EOFError, OSError):
        parent.send("ready")
        while True:
            request = parent.receive()
            if isinstance(request, Batch):
                parent.send(outcome(play_batch, request, activity, bot.load))
            elif isinstance(request, list):
                parent.send(outcome(bot.take_turn, request))
            elif isinstance(request[0], Batch):
                parent.send(outcome(bot.sit, *request))
            else:
                parent.send(outcome(bot.answer, request))
    os._exit(0)  # without waiting for any thread that the bot has started


if __name__ == "__main__":
    serve(sys.argv[1])
