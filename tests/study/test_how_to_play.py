"""The rules in force, in plain words."""

import json
from contextvars import copy_context

import pytest

from sevens import cards, dice
from sevens.study.how_to_play import how_to_play
from sevens.table.setup import write_setup
from sevens.text.words import catalogue
from sevens.worker import handle
from tests.table.test_languages import Shouting
from tests.tables import against_house

EVERY = [
    *dice.Rules.every(),
    dice.Rules(target=200),
    *cards.Rules.every(),
    *cards.Rules.every(deals=3),
]


def test_every_rule_changes_the_lines_and_they_stay_few():
    told = [how_to_play(rules).lines for rules in EVERY]
    assert len(set(told)) == len(EVERY)
    assert max(map(len, told)) <= 8


def test_the_lines_come_from_the_catalogue():
    context = copy_context()
    context.run(catalogue.set, Shouting())
    lines = [line for rules in EVERY for line in context.run(how_to_play, rules).lines]
    assert [line for line in lines if line != line.upper()] == []


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (dice.Rules(), ["100 points", "two 4s score 16", "still banked"], "lost"),
        (dice.Rules(bust=True, target=1000), ["1,000 points", "a seven", "is lost"], "gives"),
        (dice.Rules(gift=True, doubles="plain"), ["next player 7", "face value"], "twice"),
        (dice.Rules(doubles="free-roll"), ["next roll does nothing"], "twice"),
        (dice.Rules(doubles="must-roll"), ["must roll again"], "twice"),
        (dice.Rules(game="pig"), ["the die", "Roll a 1", "is lost"], "Doubles"),
        (dice.Rules(game="two-dice-pig"), ["banked score as well"], "Doubles"),
        (dice.Rules(game="big-pig"), ["a single 1", "Two 1s score 25", "twice"], "seven"),
        (cards.Rules(), ["diamonds starts, with any seven", "must play"], "match"),
        (cards.Rules(preset="parliament", eight_waits=True), ["has to play it", "six"], "any"),
        (cards.Rules(preset="fan-tan", deals=5), ["dealer", "pay a chip", "most chips"], "holds"),
        (cards.Rules(preset="badam-satti", deals=2), ["hearts", "king 13", "lowest"], "chip"),
        (cards.Rules(preset="shichinarabe"), ["on the table", "pass 3 times", "place"], "must"),
    ],
    ids=str,
)
def test_the_page_is_told_the_rules_of_its_table(rules, said, unsaid):
    setup = write_setup(rules, against_house(rules))
    answer = json.loads(handle("study.rules", json.dumps({"setup": setup})))["ok"]
    text = " ".join(answer["lines"])
    assert answer["title"] == str(rules)
    assert [words for words in said if words not in text] == []
    assert unsaid not in text
