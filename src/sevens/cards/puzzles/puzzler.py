"""The card puzzles, as a table plays them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from sevens.cards.board import CardBoard, open_board
from sevens.cards.bots.roster import bot
from sevens.cards.bots.strong import keenness, strong
from sevens.cards.coach.ideas import missed_idea
from sevens.cards.match import Match
from sevens.cards.notation import format_position, parse_card, parse_move
from sevens.cards.pack import Card
from sevens.cards.puzzles import reasons
from sevens.cards.puzzles.reasons import PERFECT, YOU, blocks
from sevens.cards.reading import position
from sevens.cards.solver.solve import is_solvable, solve, winning_moves
from sevens.cards.state import PASS, Move, State, format_state
from sevens.game.coaching import CoachNote, CoachOption
from sevens.game.history import POSITION, History
from sevens.game.options import Choice
from sevens.game.puzzles import OPPONENT, Entry, Puzzle, Puzzler, collection_beside
from sevens.text.words import N_, _, listed

LEVELS = {
    1: Choice(N_("First steps"), N_("A few cards each. Find your block, and keep it.")),
    2: Choice(N_("Waiting moves"), N_("Make Perfect run out of moves before you do.")),
    3: Choice(N_("Counting"), N_("Three cards or more to choose from, and most lose.")),
    4: Choice(N_("Long endings"), N_("Bigger hands, with several choices to get right.")),
    5: Choice(N_("Beyond Strong"), N_("The natural card loses. Strong gets every one wrong.")),
}
LARGEST_HAND = 18  # in a mistake: any earlier, and nobody could work the deal out


class CardPuzzler(Puzzler[Match]):
    collection = collection_beside(__file__)
    levels = LEVELS
    plays_on = True

    def puzzle(self, entry: Entry) -> Puzzle:
        return _puzzle(entry.position)

    def idea(self, entry: Entry) -> str:
        start = position(entry.position)
        winning = solve(start).winning_cards
        losing = [card for card in start.legal_moves() if card not in winning]
        best = _keenest(start, list(winning))
        return missed_idea(start.view(), best, _keenest(start, losing)).id

    def mistakes(self, history: History[Match], seat: int) -> Iterator[Puzzle]:
        """In each deal that was lost, the last card that threw away a win against best play."""
        rules = history.state.rules
        if not is_solvable(rules) or rules.eight_waits:  # the reasons rest on the usual order
            return
        ends = [start - 1 for start in history.round_starts[1:]] + [history.turn]
        for start, end in zip(history.round_starts, ends, strict=True):
            if history.states[end].deal.winner == seat:
                continue
            for before, event, _after in map(history.step, reversed(range(start, end))):
                deal = before.deal
                if max(cards.bit_count() for cards in deal.held) > LARGEST_HAND:
                    break
                if deal.mover == seat and deal.legal_moves()[1:] and solve(deal).mover_wins:
                    yield _puzzle(format_position(deal), lure=event)
                    break

    def board(self, history: History[Match], start: Match) -> CardBoard:
        """The hand is sized for the few cards that it began with. A pass plays itself."""
        shown = open_board(history.state, YOU)
        return replace(shown, dealt_each=len(start.deal.hand(YOU)), can_pass=False)

    def task(self, state: Match) -> str:
        return _("Play all your cards first. Perfect never slips.")

    def hint(self, state: Match) -> str:
        return reasons.hint(state.deal, parse_card(self.best_move(state)))

    def best_move(self, state: Match) -> str:
        return str(_best(state.deal))

    def is_right(self, state: Match, move: str) -> bool:
        state.play(parse_move(move))
        return parse_move(move) in winning_moves(state.deal.view())

    def plays_itself(self, state: Match) -> bool:
        """A pass, and the finish once Perfect has no block left."""
        return state.deal.legal_moves() == (PASS,) or not blocks(state.deal, PERFECT)

    def reason(self, history: History[Match], lure: str) -> CoachNote:
        line = [match.deal for match in history.states[1:]]
        start = line[0]
        played = parse_card(history.events[1])
        winning = solve(start).winning_cards
        losing = [card for card in start.legal_moves() if card not in winning]
        tempting = parse_card(lure) if lure else _keenest(start, losing)
        figure = N_("Strong’s choice loses") if tempting == strong(start.view()) else N_("Loses")
        figure = N_("Your card in the game loses") if lure else figure
        options = (
            _option(line, played, _("Wins")),
            _option(_played_out(start, tempting), tempting, _(figure)),
        )
        others = listed([card.label for card in winning if card != played], "or")
        told = N_("{others} would also have won.") if others else N_("No other first card wins.")
        return CoachNote(_("{card} wins", card=played.label), _(told, others=others), options)

    def objection(self, history: History[Match], turn: int, lure: str) -> CoachNote:
        card = parse_card(history.events[turn])
        line = [match.deal for match in history.states[turn:]]
        headline = _("Not {card}, this time", card=card.label)
        return CoachNote(headline, _option(line, card, "").detail)


def _puzzle(text: str, lure: str = "") -> Puzzle:
    state = position(text)
    return Puzzle(state.rules, (POSITION + format_state(state),), lure)


@lru_cache(maxsize=256)
def _best(state: State) -> Move:
    """The move that the puzzles' opponent would make.

    Remembered, since each tap replays the puzzle from its start.
    """
    return bot(OPPONENT, Random(0))(state.view())


def _played_out(state: State, card: Card) -> list[State]:
    line = [state, state.play(card)]
    while not line[-1].is_over:
        line.append(line[-1].play(_best(line[-1])))
    return line


def _keenest(state: State, moves: list[Move]) -> Card:
    cards = [move for move in moves if isinstance(move, Card)]
    return max(cards, key=lambda card: keenness(card, state.held[YOU]))


def _option(line: list[State], card: Card, figure: str) -> CoachOption:
    detail = f"{reasons.opening(line[0], card)} {reasons.outcome(line)}"
    return CoachOption(str(card), card.label, figure, detail, line[-1].winner == YOU)
