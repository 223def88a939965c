"""How to play under any card rules, in a few plain lines."""

from collections.abc import Iterator

from sevens.cards.rules import Rules
from sevens.cards.scoring import ANTE, lowest_wins
from sevens.text.words import N_, _

_SCORING = {
    "count": N_("When someone goes out, each card left in a hand costs a point."),
    "pips": N_("When someone goes out, the cards left in a hand cost from ace 1 to king 13."),
    "chips": N_("Everyone puts in {ante} chip, and 1 for each card left. The first out takes all."),
    "places": N_("Play goes on until one player is left, and you score your finishing place."),
}


def lines(rules: Rules) -> Iterator[str]:
    yield _("Be the first to play all your cards.")
    yield _opening(rules)
    if rules.details.sevens_start_down:
        yield _("Play one card a turn: the next one up or down in any suit. Aces are low.")
    else:
        yield _("Play one card a turn: a seven, or the next one up or down its suit. Aces are low.")
    if rules.eight_waits:
        yield _("An eight has to wait until the six of its suit is down.")
    yield from _passing(rules)
    if rules.scoring != "none":
        yield _(_SCORING[rules.scoring], ante=ANTE)
    if rules.deals > 1:
        yield _(_match(rules), n=rules.deals)


def _opening(rules: Rules) -> str:
    preset = rules.details
    if preset.starter is None:
        return _("The player left of the dealer starts.")
    told = N_("Whoever holds the {card} starts, with any seven.")
    if preset.sevens_start_down:
        told = N_("The sevens start on the table. Whoever was dealt the {card} goes first.")
    elif preset.must_open_with_starter:
        told = N_("Whoever holds the {card} starts, and has to play it.")
    return _(told, card=preset.starter.name)


def _passing(rules: Rules) -> Iterator[str]:
    if rules.passes_by_choice:
        told = N_("You may pass {n} times, even when a card fits. One more and you drop out.")
        yield _(told, n=rules.details.free_passes)
        yield _("Whoever drops out lays their cards down. These count once a run reaches them.")
    elif rules.scoring == "chips":
        yield _("If a card fits, you must play. If none does, you pass and pay a chip.")
    else:
        yield _("If a card fits, you must play. If none does, you pass.")


def _match(rules: Rules) -> str:
    if lowest_wins(rules):
        return N_("The lowest total after {n} deals wins the match.")
    if rules.scoring == "chips":
        return N_("Whoever has the most chips after {n} deals wins the match.")
    return N_("Whoever wins the most of {n} deals wins the match.")
