"""The process that plays blocks for a supervisor: `python -m sevens.lab.child BOARD_NAME`."""

import faulthandler
import os
import pickle
import signal
import sys
import time
import traceback
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from sevens.game import SevensError
from sevens.lab.blocks import Block
from sevens.lab.limits import LOADING_ALLOWANCE
from sevens.lab.memory import forget, shared_memory
from sevens.lab.play import play_block
from sevens.lab.referee import Board

GRACE_SECONDS = 30


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = _private_pipes()
    board = Board(shared_memory(sys.argv[1], Board.SIZE))
    forget(sys.argv[1])  # at once, so that a killed run leaves nothing behind
    blocks: SimpleQueue[Block] = SimpleQueue()
    Thread(target=_listen, args=(requests, blocks), daemon=True).start()
    block = blocks.get()
    Thread(target=_put_off_exit, args=(block.time_limit,), daemon=True).start()
    while True:
        pickle.dump(_reply(block, board), replies)
        replies.flush()
        block = blocks.get()


def _reply(block: Block, board: Board) -> object:
    board.clear()
    try:
        return play_block(block, board)
    except SevensError as error:
        return SevensError(str(error))
    except Exception:
        return RuntimeError(traceback.format_exc())


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Takes the pipes for ourselves. A bot then reads nothing, and prints to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def _listen(requests: BinaryIO, blocks: SimpleQueue[Block]) -> None:
    """Ends the process when the supervisor goes, even while a bot is stuck in a loop."""
    try:
        while True:
            blocks.put(pickle.load(requests))
    finally:
        os._exit(0)


def _put_off_exit(time_limit: float) -> None:
    """A bot stuck in C stops every thread, `_listen` too, but not faulthandler's timer.

    The supervisor acts well before this does, unless it has been killed itself.
    """
    while True:
        faulthandler.dump_traceback_later(time_limit * LOADING_ALLOWANCE + GRACE_SECONDS, exit=True)
        time.sleep(1)


if __name__ == "__main__":
    main()
