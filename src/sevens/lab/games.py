"""How the lab runs each game. Nothing else in it asks which game is being played."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import repeat
from random import Random
from typing import Any, NamedTuple

from sevens import cards, dice
from sevens.cards.bots.playing import finish
from sevens.cards.bots.playing import read_move as read_card
from sevens.cards.scoring import leaders
from sevens.dice.bots.playing import read_move as read_roll_or_stop
from sevens.dice.bots.roster import perfect
from sevens.game import RulesError
from sevens.lab import limits
from sevens.lab.blocks import Frame, Rules
from sevens.lab.entrants import Function
from sevens.lab.fast.dice_loop import DiceLoop
from sevens.lab.frames import card_frames, dice_frames
from sevens.lab.referee import Board
from sevens.lab.wire import CardWire, DiceWire, Wire
from sevens.text.words import quoted

# Plays one game of a deal with these players in the seats. It returns the winning seats (none in
# a draw), and each seat's points if the game is scored.
Deal = Callable[[Sequence[Any]], tuple[Sequence[int], Sequence[int] | None]]


class Game(NamedTuple):
    usual_games: int
    most_deals: int  # in a block that is played move by move
    bot: Callable[[str, Random | None], Function]
    read: Callable[[object, Any], object]
    wire: Callable[[Any], Wire]
    frames: Callable[[Any, str, Sequence[str], Sequence[Function]], Iterator[Frame]]
    # What takes a seat in a `Deal`, for a bot and its number if it is a user's.
    player: Callable[[Function, int | None, Board], Any]
    dealer: Callable[[Any, Board], Callable[[str], Deal]]
    arrays_pay: Callable[[Any, Sequence[Function], int], bool] = lambda rules, bots, games: False
    exact_share: Callable[[Any, Sequence[tuple[Function, int | None]], Board], float] | None = None


def playable(rules: object) -> Rules:
    if not isinstance(rules, dice.Rules | cards.Rules):
        raise RulesError(f"The rules must be a dice.Rules or a cards.Rules, not {quoted(rules)}.")
    return rules


def game_of(rules: Rules) -> Game:
    return _DICE if isinstance(rules, dice.Rules) else _CARDS


def _dice_arrays_pay(rules: dice.Rules, bots: Sequence[Function], games: int) -> bool:
    # A short match is over before the draws could be laid out. And at a larger table, perfect
    # weighs every score, not only the best rival's.
    if games < 20 * rules.target or (rules.seats > 2 and perfect in bots):
        return False
    from sevens.lab.fast.arrays import SUPPORTED

    return not rules.beyond(SUPPORTED)


def _dice_exact_share(
    rules: dice.Rules, bots: Sequence[tuple[Function, int | None]], board: Board
) -> float:
    from sevens.dice.bots.duel import exact_wins

    first, second = (board.checked(read_roll_or_stop, *bot) for bot in bots)
    return (exact_wins(rules, first, second) + 1 - exact_wins(rules, second, first)) / 2


def _card_deal(rules: cards.Rules, key: str) -> Deal:
    rng = Random(key)
    starts = [cards.new_game(rules, rng, number=number) for number in range(rules.deals)]

    def play(bots: Sequence[cards.Bot]) -> tuple[Sequence[int], Sequence[int] | None]:
        sheet = [cards.scores(finish(start, bots)) for start in starts]
        totals = [sum(column) for column in zip(*sheet, strict=True)]
        return leaders(rules, totals), None if rules.scoring == "none" else totals

    return play


_DICE = Game(
    usual_games=limits.DICE_GAMES,
    most_deals=2000,
    bot=dice.bot,
    read=read_roll_or_stop,
    wire=DiceWire,
    frames=dice_frames,
    player=lambda bot, index, board: (bot, repeat(0) if index is None else board.tickets[index]),
    dealer=lambda rules, board: DiceLoop(rules, board).deal,
    arrays_pay=_dice_arrays_pay,
    exact_share=_dice_exact_share,
)
_CARDS = Game(
    usual_games=limits.CARD_GAMES,
    most_deals=50,
    bot=cards.bot,
    read=read_card,
    wire=CardWire,
    frames=card_frames,
    player=lambda bot, index, board: board.checked(read_card, bot, index),
    dealer=lambda rules, board: partial(_card_deal, rules),
)
