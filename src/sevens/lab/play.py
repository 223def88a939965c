"""Plays one block in this process."""

import random
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from sevens import cards, dice
from sevens.cards.playing import read_move as read_card
from sevens.dice.playing import read_move as read_roll_or_stop
from sevens.lab.blocks import Block, Played
from sevens.lab.entrants import BuiltIn, MissingBotError, Visitor
from sevens.lab.games import card_deal, dice_deal
from sevens.lab.referee import Board, ForfeitError, describe_error
from sevens.lab.tally import Tally

AnyBot = Callable[[Any], Any]


def play_block(block: Block, board: Board | None = None) -> Played:
    board = board or Board()
    board.start_game(block.start)
    if block.method == "arrays":
        from sevens.lab.arrays import play_in_arrays

        return Played(play_in_arrays(block))
    try:
        bots = _ready_bots(block, board)
        if block.method == "exact" and isinstance(block.rules, dice.Rules):
            return _exact(block.rules, *bots)
    except ForfeitError as error:
        retired = block.forfeit(error.bot, error.fault, error.cause, block.start)
        return Played(Tally(len(block.entrants)), retired)
    return Played(_play_moves(block, bots, board))


def _play_moves(block: Block, bots: list[AnyBot], board: Board) -> Tally:
    tally, rules = Tally(len(bots)), block.rules
    for number, games in block.deals():
        rng = block.rng("deal", number)
        play = dice_deal(rules, rng) if isinstance(rules, dice.Rules) else card_deal(rules, rng)
        winners = []
        for game in games:
            board.start_game(game)
            seating = block.seating(game)
            try:
                seats, points = play([bots[entrant] for entrant in seating])
            except ForfeitError as error:
                tally.note(block.forfeit(error.bot, error.fault, error.cause, game))
                winners.append(tally.rivals(error.bot))
                continue
            winners.append([seating[seat] for seat in seats])
            if points:
                tally.add_points([points[seating.index(bot)] for bot in range(len(bots))])
        tally.add_deal(winners)
    return tally


def _exact(rules: dice.Rules, first: AnyBot, second: AnyBot) -> Played:
    from sevens.dice.duel import exact_wins

    share = (exact_wins(rules, first, second) + 1 - exact_wins(rules, second, first)) / 2
    return Played(Tally(2), exact=(share, 1 - share))


def _ready_bots(block: Block, board: Board) -> list[AnyBot]:
    """Users' bots are loaded afresh, so nothing carries over from a worker's last block."""
    is_dice = isinstance(block.rules, dice.Rules)
    built_in = dice.bot if is_dice else cards.bot
    read: Callable[[object, Any], Any] = read_roll_or_stop if is_dice else read_card
    bots: list[AnyBot] = []
    for index, entrant in enumerate(block.entrants):
        if isinstance(entrant, BuiltIn):
            bots.append(built_in(entrant.kind, block.rng("bot", index, block.start)))
            continue
        with board.loading(index):
            _seed_globals(block, index, entrant)
            bots.append(board.guarded(index, _load(index, entrant), read))
            # Again, since loading may have imported NumPy.
            _seed_globals(block, index, entrant)
    return bots


def _load(index: int, entrant: Visitor) -> AnyBot:
    try:
        return entrant.load()
    except (KeyboardInterrupt, MissingBotError):
        raise
    except BaseException as error:
        cause = f"raised {describe_error(error)} while loading"
        raise ForfeitError(index, "raised", cause) from None


def _seed_globals(block: Block, index: int, entrant: Visitor) -> None:
    """Makes `random.choice` and `numpy.random.rand` repeat inside a user's bot."""
    seed = block.rng("globals", index, block.start).getrandbits(32)
    random.seed(seed)
    if entrant.uses_numpy or "numpy" in sys.modules:
        import_module("numpy.random").seed(seed)
