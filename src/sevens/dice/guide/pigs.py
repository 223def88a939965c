"""What the pages of Pig, Two-Dice Pig and Big Pig say: an example, and how to play well."""

from math import ceil
from typing import Any, NamedTuple

from sevens.dice.rules import Faces, Rules
from sevens.dice.solver import odds
from sevens.dice.state import position
from sevens.dice.words import DiceRoll, captioned
from sevens.game.findings import Finding, finding, read_facts
from sevens.game.history import Step
from sevens.text.numbers import decimal, percent
from sevens.text.words import N_, _, sentences

# The rolls of each turn. A turn whose last roll scores is then banked.
_EXAMPLES: dict[str, tuple[tuple[Faces, ...], ...]] = {
    "pig": (((6,), (4,), (5,), (6,)), ((5,), (3,), (1,))),
    "two-dice-pig": (((5, 4), (6, 6)), ((3, 4), (1, 5)), ((2, 6), (1, 1))),
    "big-pig": (((3, 5), (4, 4), (2, 3)), ((1, 1), (6, 1))),
}
_SOME_BANK = 50


class ExampleTurn(NamedTuple):
    rolls: tuple[DiceRoll, ...]
    words: str


def example(rules: Rules) -> tuple[ExampleTurn, ...]:
    """One player's first few turns, played by the engine."""
    turns = []
    banked = 0
    for rolls in _EXAMPLES[rules.game]:
        state = position(rules, banked, 0)
        steps = []
        for faces in rolls:
            steps.append(Step(state, "-".join(map(str, faces)), state.roll(*faces)))
            state = steps[-1].after
        at_stake = state.turn_score or steps[-1].before.turn_score
        if state.turn_score:
            state = state.stop()
            told = N_("Your turn score is {n}, and you stop. You now have {total} banked.")
        elif state.scores[0] < banked:
            told = N_("Two 1s take this turn’s {n} and the {banked} that you had banked.")
        else:
            told = N_("Next turn, a 1 loses the {n} that you had rolled. You keep your {banked}.")
        words = _(told, n=at_stake, banked=banked, total=state.scores[0])
        turns.append(ExampleTurn(tuple(map(captioned, steps)), words))
        banked = state.scores[0]
    return tuple(turns)


def advice(rules: Rules) -> tuple[Finding, ...]:
    facts = read_facts(__file__)[rules.game]
    return _break_even(rules), _best_play(rules, facts), _holding(facts), _moving_first(facts)


def _break_even(rules: Rules) -> Finding:
    par = odds.break_even(rules) or 0
    gain, risk = odds.gain_and_risk(rules)
    wiping = ""
    if rules.wipes:
        wiping = _(
            "That is with nothing banked. Two 1s put your total at risk too, so with {banked} "
            "banked the point falls to {par}.",
            banked=_SOME_BANK,
            par=decimal(odds.worth_of_rolling(rules, 0, _SOME_BANK) / risk, 1),
        )
    told = finding(
        "odds",
        N_("For the most points, stop at {hold}"),
        N_(
            "A roll adds {gain} points on average, and {risk} of the time it loses your turn "
            "score. The two break even at a turn score of {par}."
        ),
        hold=ceil(par),
        gain=decimal(gain, 1),
        risk=percent(risk),
        par=decimal(par, 1),
    )
    return told._replace(detail=sentences(told.detail, wiping))


def _best_play(rules: Rules, facts: dict[str, Any]) -> Finding:
    def plan(me: int, stop: int) -> str:
        return _("the win ({n})", n=stop) if me + stop == rules.target else str(stop)

    told = finding(
        "strategy",
        N_("To win, watch both scores"),
        N_(
            "The aim is to reach {target} first, so best play tends to bank sooner with a lead and "
            "to press on from behind. This is the turn score at which it first stops, solved "
            "exactly for two players."
        ),
        target=rules.target,
    )
    rivals = (_("Rival on {n}", n=score) for score in facts["scores"])
    rows = tuple(
        (str(me), *(plan(me, stop) for stop in stops))
        for me, stops in zip(facts["scores"], facts["first_stops"], strict=True)
    )
    return told._replace(columns=(_("You"), *rivals), rows=rows)


def _holding(facts: dict[str, Any]) -> Finding:
    shares = dict(facts["holding"])
    best = max(shares, key=shares.__getitem__)
    return finding(
        "strategy",
        N_("Always stopping at {par} costs {cost:.1f} games in 100"),
        N_(
            "Taking turns to start, it wins {at_par} of its games against perfect play, where an "
            "equal would win half. If you want just one number, {best} is the best of these."
        ),
        [N_("Plan"), N_("Wins against Perfect")],
        [(_("Always stop at {n}", n=hold), percent(share)) for hold, share in shares.items()],
        par=facts["par"],
        cost=100 * (0.5 - shares[facts["par"]]),
        at_par=percent(shares[facts["par"]]),
        best=best,
    )


def _moving_first(facts: dict[str, Any]) -> Finding:
    return finding(
        "strategy",
        N_("The first player wins {share} of games"),
        N_("That is with best play on both sides. For a fair evening, take turns to start."),
        share=percent(facts["first_player"]),
    )
