"""What each variant's page says below its game. The build renders it; no engine loads it."""

from typing import NamedTuple

from sevens.cards.guide import advice as card_advice
from sevens.cards.guide import example as card_example
from sevens.cards.rules import Rules as CardRules
from sevens.dice.guide import pigs
from sevens.dice.rules import Rules as DiceRules
from sevens.game.findings import Finding
from sevens.study.how_to_play import how_to_play
from sevens.study.variants import USUAL_RULES
from sevens.text.words import N_, _

# These two have a full guide, which brings its own example and advice.
_FULLY_GUIDED = ("sevens-out", "sevens")

_DIFFERENCES = {
    "sevens-out": N_(
        "In the Pig games a 1 ends your turn, and always loses its score. In Sevens Out a seven "
        "ends it, and you lose the score only if you choose to play bust."
    ),
    "pig": N_(
        "Pig is the simplest of its family: one die, no doubles, and your banked score is always "
        "safe. Its relatives all use two dice."
    ),
    "two-dice-pig": N_(
        "This is the only one of the four in which banked points can be lost, so no lead is safe. "
        "Other doubles earn nothing extra."
    ),
    "big-pig": N_(
        "Two 1s, the worst roll in Two-Dice Pig, are the best roll here, and your banked score is "
        "always safe. With the bonus for doubles, it is worth rolling for longer."
    ),
    "sevens": N_(
        "Sevens is the plain game: any seven may open, a pass is free, and nothing need be scored. "
        "Each relative changes the opening, the passing or the scoring."
    ),
    "parliament": N_(
        "Parliament differs from Sevens in one rule: the first card must be the seven of diamonds. "
        "The names are often swapped, so agree on the opening before you deal."
    ),
    "fan-tan": N_(
        "Fan Tan is Sevens played for chips. The player left of the dealer starts, with or without "
        "a seven. Every pass has a price, so it matters how you lose as well as whether you win."
    ),
    "badam-satti": N_(
        "Hearts open instead of diamonds, and the cards left in your hand count against you. Over "
        "several deals the lowest total wins, so a cheap loss is nearly as good as a win."
    ),
    "shichinarabe": N_(
        "Shichinarabe is the only one of the five in which you may pass while a card fits, and the "
        "only one in which you can drop out. Nobody can hold back a seven, so sixes and eights "
        "do the blocking."
    ),
}


class VariantText(NamedTuple):
    """`line` sums the variant up for its relatives' pages. An example is `turns` or `moments`."""

    line: str
    needs: str
    rules: tuple[str, ...]
    difference: str
    turns: tuple[pigs.ExampleTurn, ...] = ()
    moments: tuple[card_example.Moment, ...] = ()
    method: str = ""
    findings: tuple[Finding, ...] = ()


def variant_guides() -> dict[str, VariantText]:
    return {slug: _text(slug) for slug in USUAL_RULES}


def _text(slug: str) -> VariantText:
    rules = USUAL_RULES[slug]
    line = rules.variant.line if isinstance(rules, DiceRules) else rules.details.line
    text = VariantText(_(line), _needs(rules), how_to_play(rules).lines, _(_DIFFERENCES[slug]))
    if slug in _FULLY_GUIDED:
        return text
    if isinstance(rules, DiceRules):
        return text._replace(turns=pigs.example(rules), findings=pigs.advice(rules))
    return text._replace(
        moments=card_example.example(rules),
        method=card_advice.method(),
        findings=card_advice.advice(rules),
    )


def _needs(rules: DiceRules | CardRules) -> str:
    """Who can play, and with what."""
    span = rules.options()["seats"].span
    assert span is not None
    least, most = span
    if isinstance(rules, CardRules):
        told = N_(
            "For {least} to {most} players, with 52 cards and no jokers. Deal them all, even if "
            "some hands get one more. Each suit is laid in a row, from its seven down to the ace "
            "and up to the king."
        )
    elif rules.variant.dice == 1:
        told = N_("For {least} to {most} players, who take turns with one die.")
    else:
        told = N_("For {least} to {most} players, who take turns with two dice.")
    return _(told, least=least, most=most)
