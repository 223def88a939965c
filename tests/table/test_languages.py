"""Under a catalogue every sentence of a table changes, and nothing that is stored does."""

import json
import re
from contextvars import copy_context
from gettext import NullTranslations

import pytest

from sevens import cards, dice
from sevens.cards.guide.findings import findings as card_findings
from sevens.dice.guide.findings import findings as dice_findings
from sevens.game.encoding import as_json
from sevens.ledger.screen import shown_view
from sevens.ledger.stored.results_json import write_results
from sevens.table.save_json import write_save
from sevens.text.words import catalogue
from tests.pages import ledger_of
from tests.tables import played

# Fields that hold a code for the page, not words for a person.
CODES = {
    "id",
    "game",
    "phase",
    "ladder",
    "occasion",
    "variant",
    "setup",
    "tone",
    "move",
    "topic",
    "lesson",
}


class Shouting(NullTranslations):
    def gettext(self, message):
        return re.sub(
            r"\{.*?\}|[^{]+", lambda it: it[0] if "{" in it[0] else it[0].upper(), message
        )

    def ngettext(self, one, many, number):
        return self.gettext(one if number == 1 else many)


def texts(value):
    if isinstance(value, dict):
        value = [each for name, each in value.items() if name not in CODES]
    if isinstance(value, list | tuple):
        return [text for each in value for text in texts(each)]
    return [value] if isinstance(value, str) else []


def shown_and_stored(rules, seed, translations):
    catalogue.set(translations)
    table = played(rules, seed)
    review = table.game.coach().review(table)
    # A review gives each seat's bot by its code, for the emblem.
    seats = [seat._replace(bot=None) for seat in review.seats]
    shown = [shown_view(table), review._replace(seats=seats)]
    for turn in range(table.round_starts[0], table.turn, 3):
        earlier = table.rewind(turn)
        shown.append(shown_view(earlier))
        if earlier.person_to_move and turn % 2:
            shown.append(earlier.hint(0)[1])
        if earlier.view(0).can_ask_why:
            shown.append(earlier.why()[1])
    stored = write_save(table.save), write_results(ledger_of(table).results)
    return texts(json.loads(as_json(shown))), stored


@pytest.mark.parametrize(
    "rules",
    [
        dice.Rules(bust=True, gift=True, doubles="free-roll"),
        dice.Rules(doubles="must-roll", seats=3, target=60),
        dice.Rules(game="two-dice-pig", target=40),
        cards.Rules(),
        cards.Rules(preset="fan-tan", seats=6),
        cards.Rules(preset="shichinarabe", seats=6),
    ],
    ids=str,
)
def test_all_words_come_from_the_catalogue_and_none_is_stored(rules):
    english, stored = copy_context().run(shown_and_stored, rules, 1, None)
    shouted, stored_too = copy_context().run(shown_and_stored, rules, 1, Shouting())
    assert stored_too == stored
    assert len(shouted) == len(english) > 50
    assert [text for text in shouted if text != text.upper()] == []


@pytest.mark.parametrize("findings", [dice_findings, card_findings])
def test_a_guides_findings_come_from_the_catalogue(findings):
    context = copy_context()
    context.run(catalogue.set, Shouting())
    shouted = texts(json.loads(as_json(context.run(findings))))
    assert len(shouted) > 50
    assert [text for text in shouted if text != text.upper()] == []
