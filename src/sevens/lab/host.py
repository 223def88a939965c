"""The process of one user's bot, which never runs another: `python -m sevens.lab.host BOARD_NAME`.

It is sent a block to play against built-in bots; or a block and a place in it, and then views.
"""

import os
import sys
from contextlib import ExitStack, suppress
from typing import Any

from sevens.lab.blocks import Block
from sevens.lab.entrants import Function
from sevens.lab.games import game_of
from sevens.lab.memory import shared_memory
from sevens.lab.modules import OwnModules
from sevens.lab.pipes import outcome, to_parent
from sevens.lab.play import load_seeded, play_block
from sevens.lab.referee import Board, ReportedError


class Guest:
    """The bot. Its faults are worked out here, where its traceback is."""

    def __init__(self) -> None:
        self._modules = ExitStack()
        self._board = Board(hears_ctrl_c=False)

    def load(self, block: Block, index: int, board: Board) -> Function:
        # Afresh for every block, so that nothing carries over from what a worker last played.
        self._modules.close()
        self._modules.enter_context(OwnModules())
        return load_seeded(block, index, board)

    def sit(self, block: Block, index: int) -> object:
        game = game_of(block.rules)
        self._wire = game.wire(block.rules)
        try:
            self._bot = self._board.checked(game.read, self.load(block, index, self._board), index)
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
        for rolled, packed in enumerate(views):
            if answer := self.answer(packed):
                return answer if isinstance(answer, ReportedError) else rolled
        return len(views)

    def _report(self, error: BaseException) -> ReportedError:
        return ReportedError(*self._board.blame(error)[1:3])


def serve(board_name: str) -> None:
    parent, guest = to_parent(), Guest()
    board = Board(shared_memory(board_name, Board.SIZE), hears_ctrl_c=False)
    with suppress(EOFError, OSError):
        parent.send("ready")
        while True:
            request = parent.receive()
            if isinstance(request, Block):
                parent.send(outcome(play_block, request, board, guest.load))
            elif isinstance(request, list):
                parent.send(outcome(guest.take_turn, request))
            elif isinstance(request[0], Block):
                parent.send(outcome(guest.sit, *request))
            else:
                parent.send(outcome(guest.answer, request))
    os._exit(0)  # without waiting for any thread that the bot has started


if __name__ == "__main__":
    serve(sys.argv[1])
