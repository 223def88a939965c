"""The first game of a match, a move at a time, for a page to step through."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from sevens import cards, dice
from sevens.cards.pack import PACK
from sevens.dice.bots.playing import turn_limit
from sevens.dice.words import describe
from sevens.game.history import Player, Step
from sevens.lab.blocks import Frame
from sevens.lab.entrants import Function
from sevens.lab.fast.dice_loop import DiceLoop
from sevens.lab.referee import Board


def dice_frames(
    rules: dice.Rules, key: str, names: Sequence[str], bots: Sequence[Function]
) -> Iterator[Frame]:
    players = tuple(Player(name, name, False) for name in names)
    state, loop = dice.new_game(rules), DiceLoop(rules, Board())

    def frame(text: str, seat: int, faces: Sequence[int] = ()) -> Frame:
        return {
            "text": text,
            "seat": seat,
            "scores": state.scores,
            "turn": state.turn_score,
            "faces": faces,
        }

    yield frame(f"First to {rules.target:,} wins. {players[0]} starts.", 0)
    for rolls, last in islice(loop.turns(loop.rolls(key)), turn_limit(rules)):
        seat = state.mover
        for roll in rolls + last:
            faces = rules.outcomes[roll].faces
            before, state = state, state.roll(*faces)
            yield frame(
                describe(Step(before, "-".join(map(str, faces)), state), players), seat, faces
            )
            if dice.STOP in state.legal_moves() and bots[seat](state.view()) == dice.STOP:
                before, state = state, state.stop()
                yield frame(describe(Step(before, dice.STOP, state), players), seat)
                break
        if state.winner is not None:
            yield frame(f"{players[state.winner].wins()}.", state.winner)
            return


def card_frames(
    rules: cards.Rules, key: str, names: Sequence[str], bots: Sequence[Function]
) -> Iterator[Frame]:
    """Of a game's first deal. `places` has each card's seat, or a dash once it is down."""
    players = [Player(name, name, False) for name in names]
    state = cards.new_game(rules, Random(key))

    def frame(text: str, seat: int, card: int | None = None) -> Frame:
        holders = {card: str(at) for at in range(rules.seats) for card in state.hand(at)}
        places = "".join(holders.get(card, "-") for card in PACK)
        return {"text": text, "seat": seat, "places": places, "card": card}

    yield frame(f"{players[state.mover]} starts.", state.mover)
    while not state.is_over:
        seat, stuck = state.mover, state.legal_moves() == (cards.PASS,)
        move = cards.PASS if stuck else bots[seat](state.view())
        if isinstance(move, cards.Card):
            state = state.play(move)
            yield frame(f"{players[seat]} played the {move.name}.", seat, move.index)
        else:
            state = state.play(cards.PASS)
            out = " once too often and dropped out" if seat in state.eliminated else ""
            yield frame(f"{players[seat]} passed{out}.", seat)
    first = state.standing()[0]
    yield frame(f"{players[first].wins()}{' the first deal' if rules.deals > 1 else ''}.", first)
