"""How to play under any dice rules, in a few plain lines."""

from collections.abc import Iterator

from sevens.dice.rules import Rules
from sevens.text.words import N_, _


def lines(rules: Rules) -> Iterator[str]:
    yield _("Be the first to bank {target:,} points.", target=rules.target)
    if rules.variant.dice == 1:
        yield _("Roll the die and add it to your turn score. Roll again, or stop and bank it.")
    else:
        yield _("Roll two dice and add them to your turn score. Roll again, or stop and bank it.")
    yield from _doubles(rules)
    out = N_("Roll {bad_roll} and your turn ends, but its score is still banked.")
    if rules.bust:
        out = N_("Roll {bad_roll} and your turn ends, and its score is lost.")
    yield _(out, bad_roll=_(rules.variant.bad_roll))
    if rules.wipes:
        yield _("Two 1s lose your banked score as well.")
    if rules.gift:
        gift = N_("A seven also gives the next player {n} banked points, which can win the game.")
        yield _(gift, n=rules.gift_points)


def _doubles(rules: Rules) -> Iterator[str]:
    fours = rules.outcome((4, 4))
    ones = rules.outcome((1, 1))
    if not (fours and ones and fours.doubles):
        return
    told = N_("Doubles count twice: two 4s score {n}.")
    if fours.next_is_safe:
        told = N_("Doubles score their face value, and a seven on the next roll does nothing.")
    elif fours.next_is_forced:
        told = N_("Doubles score their face value, and you must roll again before you may stop.")
    elif fours.points == sum(fours.faces):
        told = N_("Doubles score only their face value.")
    yield _(told, n=fours.points)
    if ones.points > fours.points:
        yield _("Two 1s score {n}.", n=ones.points)
