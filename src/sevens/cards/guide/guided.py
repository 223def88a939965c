"""The guided first game of cards: the end of a deal, which turns on one block."""

from dataclasses import replace

from sevens.cards.match import Match
from sevens.cards.notation import parse_card
from sevens.cards.pack import Card
from sevens.cards.reading import position
from sevens.cards.rules import Rules
from sevens.cards.solver.solve import solve
from sevens.cards.state import PASS, State
from sevens.game.guided import LOCKED, Cue, NextGame, Script, Words
from sevens.game.history import History
from sevens.text.words import N_, _, listed

_START = position("A-JS A-KD A-KC / KS AH 2H 3H 7H 8H JH")
_SEVEN, _EIGHT, _KING, _BLOCK = map(parse_card, ("7H", "8H", "KS", "JH"))


def script() -> Script:
    deal = NextGame(_("Deal me in"), _("A real deal: the whole pack, half each."), Rules())
    cards_each = len(_START.hand(0))
    return Script(_START, _cue, (deal,), lambda board: replace(board, dealt_each=cards_each))


def _cue(history: History[Match]) -> Cue:
    deal = history.state.deal
    if deal.is_over:
        told = _("That is the whole game: play when you can, and keep your blocks for last.")
        return Cue(Words(told, _("Ready for a full hand?")))
    if deal.mover:
        return _after_your_move(deal)
    moves = deal.legal_moves()
    cue = _choosing(deal) if moves[1:] else _forced(deal)
    return cue._replace(moves=tuple(map(str, moves)))


def _forced(deal: State) -> Cue:
    (move,) = deal.legal_moves()
    if not isinstance(move, Card):
        told = N_("None of your cards fits. Only then may you pass.")
        if deal.passes[0]:
            told = N_("Still stuck. But whoever can play must play, so your chance will come.")
        return Cue(Words(_(told), _("Pass.")))
    if len(deal.hand(0)) == 1:
        return Cue(Words("", _("Play your last card, and win.")))
    play = _("Play the {card}.", card=move.name)
    if move == _EIGHT:
        told = _("A suit grows up and down from its seven. Dimmed cards are locked.")
        words = Words(told, _("Try the {card} to see why.", card=_BLOCK.name))
        why = _("A card has to go right next to one that is down. No gaps!")
        return Cue(words, replies={LOCKED: Words(why, play)})
    told = {
        _SEVEN: N_("We join a deal near its end. Empty your hand to win. A seven opens a suit."),
        _KING: N_("Its queen lets your king in. Suits run up to the king, and down to the ace."),
    }.get(move, N_("Every card that goes down lets the next one in."))
    return Cue(Words(_(told), play))


def _choosing(deal: State) -> Cue:
    """Between the blocking card and another."""
    others = [move for move in deal.legal_moves() if move != _BLOCK]
    if deal.history[-1].move is PASS:
        asked = _("It had to pass. Keep it waiting.")
        return Cue(Words("", asked), advised=tuple(map(str, others)))
    theirs = listed([card.name for card in deal.hand(1)])
    told = _("Two cards fit. The computer has only the {cards} left.", cards=theirs)
    return Cue(Words(told, _("Your call: which do you play?")))


def _after_your_move(deal: State) -> Cue:
    waiting = _("The computer’s turn.")
    move = deal.history[-1].move
    if move == _BLOCK and solve(deal).mover_wins:
        told = _("That frees all of its cards, and it would go out just before you.")
        return Cue(Words(told, _("Take it back")), take_back=True)
    if move == _BLOCK:
        return Cue(Words(_("That lifts the block, but by now you are far enough ahead."), waiting))
    if deal.legal_moves() == (PASS,):
        told = _("Well played! That is a block: it is stuck behind your {card}.", card=_BLOCK.name)
        return Cue(Words(told, waiting))
    return Cue(Words("", waiting))
