"""Plays one block in this process."""

import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import repeat
from typing import Any

from sevens import cards, dice
from sevens.cards.bots.playing import finish
from sevens.cards.bots.playing import read_move as read_card
from sevens.cards.scoring import leaders
from sevens.dice.bots.playing import read_move as read_roll_or_stop
from sevens.game import SevensError
from sevens.lab.blocks import Block, Played
from sevens.lab.entrants import BuiltIn, Function
from sevens.lab.fast.dice_loop import DiceTable
from sevens.lab.referee import Board, legal
from sevens.lab.tally import Tally

# Plays one game of a deal with these players in the seats. It returns the winning seats (none in
# a draw), and each seat's points if the game is scored.
Deal = Callable[[Sequence[Any]], tuple[Sequence[int], Sequence[int] | None]]


def play_block(block: Block, board: Board | None = None) -> Played:
    if block.method == "arrays":
        from sevens.lab.fast.arrays import play_in_arrays

        return Played(play_in_arrays(block))
    board = board or Board()
    board.cells[Board.GAME] = block.start
    try:
        bots = [_bot(block, index, board) for index in range(len(block.entrants))]
        if block.method == "exact" and isinstance(block.rules, dice.Rules):
            return _exact(block, block.rules, *_checked(block, bots, board, read_roll_or_stop))
    except BaseException as error:
        return Played(Tally(len(block.entrants)), block.forfeit(*board.blame(error)))
    if isinstance(block.rules, cards.Rules):
        players = _checked(block, bots, board, read_card)
        return _play_deals(block, board, players, partial(_card_deal, block.rules))
    tickets = [
        repeat(0) if isinstance(entrant, BuiltIn) else board.tickets[index]
        for index, entrant in enumerate(block.entrants)
    ]
    deal = DiceTable(block.rules, board).deal
    return _play_deals(block, board, list(zip(bots, tickets, strict=True)), deal)


def _play_deals(
    block: Block, board: Board, players: Sequence[Any], deal: Callable[[str], Deal]
) -> Played:
    tally, cells = Tally(len(players)), board.cells
    seatings = [block.seating(game) for game in range(len(players))]
    tables = [[players[entrant] for entrant in seating] for seating in seatings]
    deals: Counter[tuple[tuple[int, ...], ...]] = Counter()
    for number, games in block.deals():
        play, winners = deal(f"{block.seed} {number}"), []
        for game, seating, table in zip(games, seatings, tables, strict=False):
            cells[Board.GAME] = game
            try:
                seats, points = play(table)
            except BaseException as error:
                forfeit = block.forfeit(*board.blame(error))
                tally.note(forfeit)
                winners.append(tuple(tally.rivals(forfeit.index)))
                continue
            cells[Board.TICKET] = 0
            winners.append(tuple(map(seating.__getitem__, seats)))
            if points:
                tally.add_points([points[seating.index(bot)] for bot in range(len(players))])
        deals[tuple(winners)] += 1
    for winners_by_game, times in deals.items():
        tally.add_deal(winners_by_game, times)
    return Played(tally)


def _card_deal(rules: cards.Rules, key: str) -> Deal:
    rng = random.Random(key)
    starts = [cards.new_game(rules, rng, number=number) for number in range(rules.deals)]

    def play(bots: Sequence[cards.Bot]) -> tuple[Sequence[int], Sequence[int] | None]:
        sheet = [cards.scores(finish(start, bots)) for start in starts]
        totals = [sum(column) for column in zip(*sheet, strict=True)]
        return leaders(rules, totals), None if rules.scoring == "none" else totals

    return play


def _exact(block: Block, rules: dice.Rules, first: dice.Bot, second: dice.Bot) -> Played:
    from sevens.dice.bots.duel import exact_wins

    try:
        share = (exact_wins(rules, first, second) + 1 - exact_wins(rules, second, first)) / 2
    except SevensError as error:
        names = " v ".join(entrant.name for entrant in block.entrants)
        raise SevensError(f"{names}: {error}") from None
    return Played(Tally(2), exact=(share, 1 - share))


def _bot(block: Block, index: int, board: Board) -> Function:
    entrant = block.entrants[index]
    if isinstance(entrant, BuiltIn):
        make = dice.bot if isinstance(block.rules, dice.Rules) else cards.bot
        return make(entrant.kind, block.rng("bot", index, block.start))
    # Loaded afresh for every block, so that nothing carries over from what a worker last played.
    rng = block.rng("globals", index, block.start)
    _seed_globals(rng.getrandbits(32), numpy=entrant.uses_numpy)
    board.cells[Board.LOADING] = True
    function = board.watched(index, entrant.load)()
    board.cells[Board.LOADING] = False
    # Again, since loading may have brought NumPy in by way of another module.
    _seed_globals(rng.getrandbits(32), numpy=False)
    return function


def _checked(
    block: Block, bots: Sequence[Function], board: Board, read: Callable[[object, Any], Any]
) -> list[Callable[[Any], Any]]:
    """The bots, with each of the users' own watched and held to legal moves."""

    def ask(bot: Function, view: object) -> object:
        return legal(read, bot(view), view)

    return [
        bot if isinstance(entrant, BuiltIn) else board.watched(index, partial(ask, bot))
        for index, (entrant, bot) in enumerate(zip(block.entrants, bots, strict=True))
    ]


def _seed_globals(seed: int, *, numpy: bool) -> None:
    """Makes `random.choice` and `numpy.random.rand` repeat inside a user's bot."""
    random.seed(seed)
    if numpy or "numpy" in sys.modules:
        import_module("numpy.random").seed(seed)
