"""The reference answers, and every two-seat rule set."""

import json
from pathlib import Path

from sevens.dice.rules import Rules
from sevens.dice.state import position

_LINES = (Path(__file__).parent.parent / "reference" / "dice.jsonl").read_text().splitlines()
REFERENCE = {Rules(**case["rules"]): case for case in map(json.loads, _LINES)}


def every_rule_set(target, seats=2):
    return Rules.every(target=target, seats=seats)


def worst_error(rules, advise):
    """How far `advise` is from the reference's chances for these rules."""
    errors = []
    for case in REFERENCE[rules]["states"]:
        advice = advise(position(rules, case["me"], case["opponent"], turn=case["turn"]))
        errors += [abs(advice.roll - case["roll"]), abs(advice.stop - case["stop"])]
    return max(errors)
