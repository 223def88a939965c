"""What happens at the card table, in words."""

from sevens.cards.match import Match
from sevens.cards.pack import Card
from sevens.cards.state import Move, State
from sevens.game.history import POSITION, History, Player
from sevens.game.interface import Ending
from sevens.text.words import N_, _, in_a_row, listed, ngettext


def move_label(move: Move) -> str:
    return move.label if isinstance(move, Card) else _("Pass")


def news(history: History[Match]) -> str:
    return describe(history, history.turn)


def describe(history: History[Match], turn: int) -> str:
    """The last of the first `turn` events."""
    deal, players = history.states[turn].deal, history.players
    if history.events[turn - 1].startswith(POSITION):
        return _("{name} will start.", name=players[deal.mover])
    if not deal.history:
        starter, name = deal.rules.details.starter, players[deal.mover]
        if starter is None:
            return _("{name} sat left of the dealer and will start.", name=name)
        return _("{name} got the {card} and will start.", name=name, card=starter.name)
    seat, move, _table = deal.history[-1]
    if isinstance(move, Card):
        if deal.held[seat]:
            return _("{name} played the {card}.", name=players[seat], card=move.name)
        return _("{name} played the {card} and went out.", name=players[seat], card=move.name)
    if seat in deal.eliminated:
        return _("{name} passed once too often and dropped out.", name=players[seat])
    if deal.rules.scoring == "chips":
        return _("{name} passed and paid a chip.", name=players[seat])
    return _("{name} passed.", name=players[seat])


def ending(history: History[Match]) -> Ending:
    match, players = history.state, history.players
    first, detail = match.deal.standing()[0], _left_over(match.deal, players)
    if match.rules.deals == 1:
        return Ending(players[first].wins(), detail, match.winners)
    if not match.is_over:
        won = N_("You win deal {n}") if players[first].is_you else N_("{name} wins deal {n}")
        return Ending(_(won, name=players[first], n=len(match.deals)), detail, (first,))
    winners = [players[seat] for seat in match.winners]
    won = N_("You win the match") if winners[0].is_you else N_("{name} wins the match")
    headline = _(N_("{name} share the match") if winners[1:] else won, name=listed(winners))
    last = _("{name} won the last deal.", name=players[first])
    return Ending(headline, f"{last} {detail}", match.winners)


def _left_over(deal: State, players: tuple[Player, ...]) -> str:
    order = [(players[seat], deal.held[seat].bit_count()) for seat in deal.standing()]
    if deal.rules.scoring == "places":
        return _("Finishing order: {names}.", names=in_a_row([str(name) for name, _n in order]))
    if deal.rules.seats > 2:
        return _("Cards left: {counts}.", counts=in_a_row([f"{who} ({n})" for who, n in order[1:]]))
    name, left = order[1]
    return ngettext("{name} still held {n} card.", "{name} still held {n} cards.", left, name=name)
