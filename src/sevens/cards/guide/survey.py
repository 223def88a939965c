"""Solves a seeded sample of two-handed deals, and gathers the evidence that the guide reports."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from sevens.cards.bots.preferences import ordinary, wavering
from sevens.cards.bots.roster import bot
from sevens.cards.bots.strong import strong
from sevens.cards.counting import blocking
from sevens.cards.layout import open_cards
from sevens.cards.pack import ACE, KING, PACK, Card, cards_in, mask_of
from sevens.cards.solver.solve import outcomes, winning_moves
from sevens.cards.state import Bot, State
from sevens.game.findings import Share

ENDS = mask_of(card for card in PACK if card.rank in (ACE, KING))
_GAMES_A_DEAL = 12


class Choice(NamedTuple):
    """A turn that decides the deal: some cards keep the win, and the rest lose it."""

    hand: int
    winning: tuple[Card, ...]
    losing: tuple[Card, ...]


Kind = Callable[[Card, int], bool]  # tells a kind of card, given the hand that it is in


@dataclass
class Survey:
    starter_wins: list[bool] = field(default_factory=list)
    wins_if_second: list[bool] = field(default_factory=list)
    hands: list[tuple[int, bool]] = field(default_factory=list)  # each with whether it wins
    wins_kept: dict[str, list[bool]] = field(default_factory=dict)  # by bot
    sole_block_wins: list[bool] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)

    def add(self, deal: State, rng: Random) -> None:
        held = (deal.held[0], deal.held[1])
        starter = deal.mover
        solved = outcomes(held, deal.table)
        winner = 1 - starter if solved.wins_after(1 - starter, 0) else starter
        self.starter_wins.append(winner == starter)
        self.wins_if_second.append(solved.wins_after(starter, 0))
        self.hands += [(hand, seat == winner) for seat, hand in enumerate(held)]
        for name in ("strong", "house", "random"):
            self.wins_kept.setdefault(name, []).append(_keeps_win(deal, winner, bot(name, rng)))

        held_blocks = [blocking(hand) for hand in held]
        turns = {turn for _ in range(_GAMES_A_DEAL) for turn in _ordinary_game(held, starter, rng)}
        for seat, runs in sorted(turns):
            cards = cards_in(held[seat] & open_cards(runs))
            winning = tuple(card for card in cards if solved.wins_after(seat, runs | card.bit))
            if 0 < len(winning) < len(cards):
                losing = tuple(card for card in cards if card not in winning)
                self.choices.append(Choice(held[seat] & ~runs, winning, losing))
            if held_blocks[seat] & ~runs and not held_blocks[1 - seat] & ~runs:
                self.sole_block_wins.append(not solved.wins_after(1 - seat, runs))

    def right_to_prefer(self, first: Kind, second: Kind) -> Share:
        """Where the deal hung on a card of one kind or the other, how often the first was right."""
        results = []
        for choice in self.choices:
            right = _pairs(first, choice.winning, second, choice.losing, choice.hand)
            wrong = _pairs(first, choice.losing, second, choice.winning, choice.hand)
            if right or wrong:
                results.append(right / (right + wrong))
        return Share.of(results)


def _pairs(one: Kind, these: Sequence[Card], other: Kind, those: Sequence[Card], hand: int) -> int:
    matching = sum(one(card, hand) for card in these)
    return matching and matching * sum(other(card, hand) for card in those)


def _ordinary_game(held: tuple[int, int], seat: int, rng: Random) -> Iterable[tuple[int, int]]:
    """The mover and the table at each turn of a game between two ordinary players."""
    orders = [wavering(ordinary(hand, rng), rng) for hand in held]
    runs = 0
    while held[0] & ~runs and held[1] & ~runs:
        yield seat, runs
        fitting = open_cards(runs)
        runs |= next((card for card in orders[seat] if card & fitting), 0)
        seat = 1 - seat


def _keeps_win(state: State, seat: int, player: Bot) -> bool:
    """Whether a player who is dealt the winning hand never lets the strong one back in."""
    while not state.is_over:
        view = state.view()
        move = player(view) if view.seat == seat else strong(view)
        if view.seat == seat and move not in winning_moves(view):
            return False
        state = state.play(move)
    return True
