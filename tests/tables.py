"""Tables and rule sets for tests."""

from contextlib import suppress
from itertools import product
from random import Random

from sevens import RulesError, cards, dice
from sevens.cards.notation import parse_hand
from sevens.cards.pack import PACK
from sevens.cards.rules import PRESETS
from sevens.dice.rules import DOUBLES, GAMES
from sevens.table.card_table import CardTable
from sevens.table.dice_table import DiceTable
from sevens.table.record import Record
from sevens.table.seats import Seat
from sevens.table.setup import new_table

PERSON, HOUSE = Seat(), Seat(bot="house")


def every_dice_rule_set(target=30):
    found = []
    for game, bust, gift, doubles, seats in product(
        GAMES, (False, True), (False, True), DOUBLES, range(2, 7)
    ):
        with suppress(RulesError):
            found.append(
                dice.Rules(
                    game=game, target=target, bust=bust, gift=gift, doubles=doubles, seats=seats
                )
            )
    return list(dict.fromkeys(found))


def every_card_rule_set(deals=1):
    return [
        cards.Rules(preset=name, scoring=scoring, seats=seats, deals=deals)
        for name, preset in PRESETS.items()
        for scoring in preset.scorings
        for seats in range(2, 9)
    ]


def against_house(rules):
    return (PERSON, *[HOUSE] * (rules.seats - 1))


def dice_table(events="", *, seats=None, coming="", **rules):
    """A game after these events. `coming` scripts the next rolls: `0:5-3 1:3-4`, by seat."""
    rules = dice.Rules(seats=len(seats or "xx"), **rules)
    kept = tuple((int(roll[0]), roll[2:]) for roll in coming.split())
    seats = tuple(seats or against_house(rules))
    return DiceTable.replay(Record("dice-test", rules, seats, tuple(events.split()), (), kept))


def card_table(hand, moves="", *, seats=(PERSON, HOUSE), **rules):
    """A two-handed deal in which seat 0 holds `hand`, after these moves."""
    mine = parse_hand(hand)
    table = CardTable.replay(Record("cards-test", cards.Rules(**rules), seats))
    record = table.dealt([mine, [card for card in PACK if card not in mine]]).record
    events = (*record.events, *moves.split())
    return CardTable.replay(Record(record.id, record.rules, seats, events))


def random_step(table, rng):
    if table.bot_to_move:
        return table.advance(rng)
    if not table.awaits_move:
        return table.next_deal(rng)
    state = table.deal if table.game == "cards" else table.state
    return table.play(str(rng.choice(state.legal_moves())), rng)


def played(rules, seed=0, *, seats=None, until=lambda table: False):
    """A table where people have moved at random, until a condition holds or the game ends."""
    rng = Random(seed)
    table = new_table(rules, seats or against_house(rules), rng)
    while not (table.state.is_over or until(table)):
        table = random_step(table, rng)
    return table
