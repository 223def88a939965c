"""Tables and rule sets for tests."""

from random import Random

from sevens import cards, dice
from sevens.cards.notation import format_deal, parse_hand
from sevens.cards.pack import PACK
from sevens.table.save import Save
from sevens.table.seats import Seat
from sevens.table.starting import new_table
from sevens.table.table import Table

PERSON, HOUSE = Seat(), Seat(bot="house")


def every_dice_rule_set(target=30):
    return [each for n in range(2, 7) for each in dice.Rules.every(target=target, seats=n)]


def every_card_rule_set(deals=1):
    return [each for n in range(2, 9) for each in cards.Rules.every(deals=deals, seats=n)]


def against_house(rules):
    return (PERSON, *[HOUSE] * (rules.seats - 1))


def dice_table(events="", *, seats=None, coming="", **rules):
    """A game after these events. `coming` scripts the next rolls: `0:5-3 1:3-4`, by seat."""
    rules = dice.Rules(seats=len(seats or "xx"), **rules)
    kept = tuple((int(roll[0]), roll[2:]) for roll in coming.split())
    seats = tuple(seats or against_house(rules))
    return Table.replay(Save("dice-test", rules, seats, tuple(events.split()), (), kept))


def card_table(hand, moves="", *, seats=(PERSON, HOUSE), **rules):
    """A two-handed deal in which seat 0 holds `hand`, after these moves."""
    mine = parse_hand(hand)
    deal = "deal " + format_deal([mine, [card for card in PACK if card not in mine]])
    return Table.replay(Save("cards-test", cards.Rules(**rules), seats, (deal, *moves.split())))


def moved(table, move, rng=None):
    """After a move by the person whose turn it is."""
    return table.play(table.state.mover, move, table.turn, rng or Random())


def random_step(table, rng):
    if table.bot_to_move:
        return table.advance(rng)
    if not table.awaits_move:
        return table.next_deal(rng)
    state = getattr(table.state, "deal", table.state)
    return moved(table, str(rng.choice(state.legal_moves())), rng)


def played(rules, seed=0, *, seats=None, until=lambda table: False):
    """A table where people have moved at random, until a condition holds or the game ends."""
    rng = Random(seed)
    table = new_table(rules, seats or against_house(rules), rng)
    while not (table.state.is_over or until(table)):
        table = random_step(table, rng)
    return table


def near_the_end(rules, moves=5):
    end = played(rules).turn
    return played(rules, until=lambda table: table.turn >= end - moves)
