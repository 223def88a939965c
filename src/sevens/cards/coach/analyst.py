"""The card game on the analysis board."""

from dataclasses import replace
from random import Random

from sevens.cards.board import CardBoard, open_board
from sevens.cards.coach.supposing import possible_moves, shuffled_again, supposing
from sevens.cards.coach.verdicts import verdicts
from sevens.cards.match import Match
from sevens.cards.notation import parse_move
from sevens.cards.reading import Position, read_position
from sevens.cards.state import State
from sevens.cards.words import move_label
from sevens.game import IllegalMoveError
from sevens.game.analyst import Analyst, Rivals, Unknown, Verdicts
from sevens.game.history import History
from sevens.text.words import _

# Fewer cards than this may lie as they do in some other deal by chance.
_TELLING_CARDS = 16
_TELLING_CARDS_OF_ONE_HAND = 8


class CardAnalyst(Analyst[Match]):
    def read(self, text: str) -> tuple[Match, Unknown]:
        deal, unknown = read_position(text)
        return Match(deal.rules, deals=(deal,)), unknown

    def text(self, state: Match, unknown: Unknown) -> str:
        deal = state.deal
        return Position(deal, tuple(seat for seat in unknown if deal.held[seat])).text()

    def secrets(self, state: Match, seat: int) -> Unknown:
        others = tuple(each for each in range(state.rules.seats) if each != seat)
        return others if len(others) > 1 else ()

    def moves(self, state: Match, unknown: Unknown) -> tuple[str, ...]:
        deal = state.deal
        if deal.mover in unknown and not deal.is_over:
            return tuple(map(str, possible_moves(deal, unknown)))
        return tuple(map(str, deal.legal_moves()))

    def after(self, state: Match, event: str, unknown: Unknown) -> Match:
        move = parse_move(event)
        if state.mover in unknown:
            supposed = supposing(state.deal, unknown, move)
            if not supposed:
                raise IllegalMoveError(_("That hand could not make this move."))
            state = replace(state, deals=(*state.deals[:-1], supposed))
        return state.play(move)

    def label(self, event: str) -> str:
        return move_label(parse_move(event))

    def board(self, history: History[Match], unknown: Unknown) -> CardBoard:
        board = open_board(history.state, None)
        hands = (() if seat in unknown else hand for seat, hand in enumerate(board.open_hands))
        return replace(board, open_hands=tuple(hands))

    def verdicts(self, state: Match, unknown: Unknown, rivals: Rivals) -> Verdicts:
        if state.mover in unknown:
            return Verdicts((), _("This hand is not known. Choose what it did."), estimate=True)
        return verdicts(state.deal.view(), rivals)

    def to_play(self, state: Match, unknown: Unknown, rng: Random) -> State:
        return shuffled_again(state.deal, unknown, rng)

    def gives_away(self, line: list[Match], unknown: Unknown, live: History[Match]) -> bool:
        """Whether the line starts in the live deal, at any stage and with the seats in any order.

        Only the start counts: the last few cards of any line may match by chance.
        """
        start = line[0].deal
        if start.rules.seats != live.state.rules.seats:
            return False
        given = [cards for seat, cards in enumerate(start.held) if seat not in unknown]
        dealt = live.states[live.round_starts[-1]].deal.held
        if not all(any(not cards & ~hand for hand in dealt) for cards in given):
            return False
        cards_given = sum(given).bit_count()
        cards_apart = (start.table.runs ^ live.state.deal.table.runs).bit_count()
        telling = _TELLING_CARDS_OF_ONE_HAND if unknown else _TELLING_CARDS
        return cards_given >= min(cards_apart, telling)
