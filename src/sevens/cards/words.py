"""What happens at the card table, in words."""

from collections.abc import Sequence

from sevens.cards.match import Match
from sevens.cards.pack import Card
from sevens.cards.scoring import lowest_wins, pot, scores
from sevens.cards.state import Move, State
from sevens.game.history import POSITION, History, Player
from sevens.game.interface import Ending
from sevens.text.words import N_, _, in_a_row, listed, ngettext, sentences


def move_label(move: Move) -> str:
    return move.label if isinstance(move, Card) else _("Pass")


def news(history: History[Match]) -> str:
    return describe(history, history.turn)


def describe(history: History[Match], turn: int) -> str:
    """A sentence about the event that brought the game to this turn."""
    deal = history.states[turn].deal
    players = history.players
    if history.events[turn - 1].startswith(POSITION):
        return _("{name} will start.", name=players[deal.mover])
    if not deal.history:
        starter = deal.rules.details.starter
        name = players[deal.mover]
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
    match = history.state
    players = history.players
    first = match.deal.standing()[0]
    detail = _outcome(match.deal, players)
    if match.rules.is_one_deal:
        return Ending(players[first].wins(), detail, match.winners)
    if not match.is_over:
        won = N_("You win deal {n}") if players[first].is_you else N_("{name} wins deal {n}")
        return Ending(_(won, name=players[first], n=len(match.deals)), detail, (first,))
    winners = [players[seat] for seat in match.winners]
    won = N_("You win the match") if winners[0].is_you else N_("{name} wins the match")
    headline = _(N_("{name} share the match") if winners[1:] else won, name=listed(winners))
    last = _("{name} won the last deal.", name=players[first])
    totals = match.totals
    sign = 1 if lowest_wins(match.rules) else -1
    order = sorted(range(len(players)), key=lambda seat: sign * totals[seat])
    summed = _("Totals: {counts}.", counts=_named(players, totals, order))
    detail = sentences(last, _held(match.deal, players), _reached(match, players), summed)
    return Ending(headline, detail, match.winners)


def _reached(match: Match, players: tuple[Player, ...]) -> str:
    """Whose total ended a match that was played to a score."""
    score = match.rules.to_score
    if not score:
        return ""
    names = [players[seat] for seat, total in enumerate(match.totals) if total >= score]
    return _("{name} reached {n}.", name=listed(names), n=score)


def _outcome(deal: State, players: tuple[Player, ...]) -> str:
    """What a deal came to, in whatever it is scored by."""
    first, *others = deal.standing()
    held = _held(deal, players)
    points = scores(deal)
    match deal.rules.scoring:
        case "places":
            names = in_a_row([str(players[seat]) for seat in deal.standing()])
            return _("Finishing order: {names}.", names=names)
        case "pips":
            return sentences(
                held, _("Pips left: {counts}.", counts=_named(players, points, others))
            )
        case "chips":
            taken = N_("{name} took the pot of {pot} chips, a gain of {n}.")
            took = _(taken, name=players[first], pot=pot(deal), n=points[first])
            lost = _named(players, [-chips for chips in points], others)
            return sentences(held, took, _("Chips lost: {counts}.", counts=lost))
    sizes = [cards.bit_count() for cards in deal.held]
    return held or _("Cards left: {counts}.", counts=_named(players, sizes, others))


def _held(deal: State, players: tuple[Player, ...]) -> str:
    """What the loser of a two-handed deal was left with."""
    if deal.rules.seats > 2 or deal.rules.scoring == "places":
        return ""
    loser = deal.standing()[1]
    name = players[loser]
    left = deal.held[loser].bit_count()
    return ngettext("{name} still held {n} card.", "{name} still held {n} cards.", left, name=name)


def _named(players: tuple[Player, ...], counts: Sequence[int], seats: Sequence[int]) -> str:
    return in_a_row([f"{players[seat]} ({counts[seat]})" for seat in seats])
