"""The process that plays blocks for a supervisor: `python -m sevens.lab.child BOARD_NAME`.

It runs no user's code. Each user's bot has a host, a process of its own, which this one asks.
"""

import os
import subprocess
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

from sevens.lab.affinity import on_one_core
from sevens.lab.blocks import Block
from sevens.lab.entrants import Entrant, Function
from sevens.lab.forking import CAN_FORK, Forked
from sevens.lab.games import game_of
from sevens.lab.host import serve
from sevens.lab.memory import forget, shared_memory
from sevens.lab.pipes import BROKEN, Pipes, outcome, start, to_parent
from sevens.lab.play import play_block
from sevens.lab.referee import Board, HostLostError
from sevens.lab.wire import Remote


class Host:
    def __init__(self, board_name: str, board: Board) -> None:
        self.process: Forked | subprocess.Popen[bytes]
        if CAN_FORK:
            self.process = Forked(lambda: serve(board_name))
            self._pipes = self.process.pipes
        else:
            self.process, self._pipes = start("host", board_name)
        self._cells = board.cells
        try:
            self._pipes.receive()
        except BROKEN:
            raise self._lost() from None

    def ask(self, request: object) -> Any:
        self._cells[Board.HOST] = self.process.pid
        try:
            self._pipes.send(request)
            reply = self._pipes.receive()
        except BROKEN:
            raise self._lost() from None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _lost(self) -> HostLostError:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(timeout=1)
        self.process.kill()
        self._pipes.close()
        self._cells[Board.HOST] = 0
        return HostLostError(self.process.wait())


class Hosts:
    """Started as they are needed, and kept."""

    def __init__(self, board_name: str, board: Board) -> None:
        self._board_name, self._board = board_name, board
        self._hosts: dict[tuple[Entrant, int], Host] = {}

    def play(self, block: Block) -> object:
        self._board.clear()
        if len(block.users) == 1:
            # With nobody to keep it from, the bot is spared the cost of being asked each move.
            return self._host(block, block.users[0]).ask(block)
        if not block.users:
            return play_block(block, self._board)
        with on_one_core([self._host(block, index).process.pid for index in block.users]):
            return play_block(block, self._board, self._load)

    def end(self) -> None:
        processes = [host.process for host in list(self._hosts.values())]
        for process in processes:
            process.kill()
        for process in processes:
            process.wait()

    def _host(self, block: Block, index: int) -> Host:
        entrant = block.entrants[index]
        key = (entrant, block.entrants[:index].count(entrant))
        if key not in self._hosts or self._hosts[key].process.poll() is not None:
            self._hosts[key] = Host(self._board_name, self._board)
        return self._hosts[key]

    def _load(self, block: Block, index: int, board: Board) -> Function:
        host, wire = self._host(block, index), game_of(block.rules).wire(block.rules)
        board.loading(index, lambda: host.ask((block, index)))
        return Remote(wire, host.ask)


def main() -> None:
    supervisor, board_name = to_parent(), sys.argv[1]
    board = Board(shared_memory(board_name, Board.SIZE))
    hosts = Hosts(board_name, board)
    blocks: SimpleQueue[Block] = SimpleQueue()
    Thread(target=_listen, args=(supervisor, blocks, hosts), daemon=True).start()
    while True:
        reply = outcome(hosts.play, blocks.get())
        with suppress(OSError):
            supervisor.send(reply)


def _listen(supervisor: Pipes, blocks: SimpleQueue[Block], hosts: Hosts) -> None:
    """Ends the process when the supervisor goes, and the hosts, which may be stuck."""
    try:
        while True:
            blocks.put(supervisor.receive())
    finally:
        forget(sys.argv[1])
        hosts.end()
        os._exit(0)


if __name__ == "__main__":
    main()
