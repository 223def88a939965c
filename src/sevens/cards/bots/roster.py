"""The built-in card players. Each is handed only what its seat can see."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from sevens.cards.bots.counters import sharp, steady
from sevens.cards.bots.expert import expert_move
from sevens.cards.bots.house import house
from sevens.cards.bots.perfect import perfect_move
from sevens.cards.bots.strong import keenness, strong
from sevens.cards.pack import Card, mask_of
from sevens.cards.rules import Rules
from sevens.cards.solver.solve import is_solvable
from sevens.cards.state import PASS, Bot, Move, View
from sevens.game import SevensError
from sevens.game.options import Choice
from sevens.text.words import N_, listed, quoted

LADDER = ("easy", "house", "steady", "strong", "sharp", "perfect")
MENU = {
    "easy": Choice(N_("Easy"), N_("An eager rabbit, who often plays the very card that you need.")),
    "house": Choice(
        N_("House"), N_("The house computer: it does one small sum, and looks no further.")
    ),
    "steady": Choice(
        N_("Steady"), N_("A tortoise who counts the cards behind each card: its own, less yours.")
    ),
    "strong": Choice(N_("Strong"), N_("A fox who frees its own cards, and sits on yours.")),
    "sharp": Choice(
        N_("Sharp"), N_("A cat who counts like Steady, and hurries to its own aces and kings.")
    ),
    "perfect": Choice(
        N_("Perfect"), N_("Cold and clear. It never lets a won two-handed deal slip.")
    ),
    "expert": Choice(
        N_("Expert"), N_("An owl who reads the passes, and plays each card out in its head.")
    ),
}


def _at_random(view: View, rng: Random) -> Move:
    return view.legal_moves[int(rng.random() * len(view.legal_moves))]


def _easy(view: View, rng: Random) -> Move:
    """Looks at two cards that fit, and plays the one that is kinder to the others."""
    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    if not cards:
        return PASS
    hand = mask_of(view.hand)
    noticed = [cards[int(rng.random() * len(cards))] for _ in range(2)]
    return min(noticed, key=lambda card: keenness(card, hand))


def _best(view: View, rng: Random) -> Move:
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    return perfect_move(view) if is_solvable(view.rules) else expert_move(view, rng)


_BOTS: dict[str, Callable[[Random], Bot]] = {
    "easy": lambda rng: partial(_easy, rng=rng),
    "house": lambda _: house,
    "steady": lambda _: steady,
    "strong": lambda _: strong,
    "sharp": lambda _: sharp,
    "perfect": lambda rng: partial(_best, rng=rng),
    "expert": lambda rng: partial(_best, rng=rng),
    "random": lambda rng: partial(_at_random, rng=rng),
}


@lru_cache(64)
def ladder(rules: Rules) -> tuple[str, ...]:
    """The bots to climb, weakest first. Each is there only where it measures in that order."""
    is_exact = is_solvable(rules)
    is_duel_with_passes = rules.seats == 2 and rules.passes_by_choice
    belongs = {
        "steady": not is_duel_with_passes,  # where it beats Strong
        "sharp": is_exact and not rules.eight_waits,
        "perfect": is_exact,
        # Play-outs beat the strong player's rule only with two hands, or up to six with passes.
        "expert": not is_exact and rules.seats <= (6 if rules.passes_by_choice else 2),
    }
    return tuple(name for name in (*LADDER, "expert") if belongs.get(name, True))


def bot(name: str, rng: Random | None = None) -> Bot:
    """The built-in bot of this name. Any chance in its play comes from `rng` alone."""
    make = _BOTS.get(name.strip().lower()) if isinstance(name, str) else None
    if make is None:
        raise SevensError(
            f"There is no card bot called {quoted(name)}. Choose {listed(list(_BOTS), 'or')}."
        )
    return make(rng or Random())
