"""The dice guide's scoring table, worked examples and usual mistakes, each played by the engine."""

from itertools import accumulate

from sevens.dice.guide.standards import BUST, CLASSIC, PAR
from sevens.dice.rules import Faces, Rules
from sevens.dice.solver import odds
from sevens.dice.solver.chances import judge
from sevens.dice.state import State, new_game, position
from sevens.game.findings import Finding, finding
from sevens.text.numbers import decimal, percent
from sevens.text.words import N_, _, in_a_row, listed

PIG = Rules(game="pig")
_EXAMPLE_TURN = ((5, 3), (2, 2), (6, 4), (3, 4))


def examples() -> tuple[Finding, ...]:
    return _scoring(), _worked(), *_mistakes()


def _scoring() -> Finding:
    rolls = CLASSIC.outcomes
    doubles = [it for it in rolls if it.doubles]
    rows = [
        (_("Any seven"), _("Nothing"), sum(it.ends_turn for it in rolls)),
        (
            _("Any other mixed pair"),
            _("Its total"),
            sum(it.points > 0 for it in rolls) - len(doubles),
        ),
        *((_("Two {face}s", face=it.faces[0]), str(it.points), 1) for it in doubles),
    ]
    return finding(
        "rules",
        N_("What a roll scores"),
        N_("Two dice can land in {ways} ways, and each is as likely as any other."),
        [N_("Outcome"), N_("Scores"), N_("Ways")],
        [(roll, scores, str(ways)) for roll, scores, ways in rows],
        ways=len(rolls),
    )


def _turn(rules: Rules, *rolls: Faces) -> list[State]:
    """The state after each roll of a game's first turn."""
    return list(accumulate(rolls, lambda it, faces: it.roll(*faces), initial=new_game(rules)))[1:]


def _worked() -> Finding:
    *scoring, classic = _turn(CLASSIC, *_EXAMPLE_TURN)
    chase = judge(position(BUST, 60, 85, turn=30))
    rows = {
        _("You roll {rolls}", rolls=listed([f"{a}-{b}" for a, b in _EXAMPLE_TURN])): _(
            "The turn score goes {scores}. Classic banks {classic}, and bust banks {bust}.",
            scores=in_a_row([str(state.turn_score) for state in scoring]),
            classic=classic.scores[0],
            bust=_turn(BUST, *_EXAMPLE_TURN)[-1].scores[0],
        ),
        _("First roll: 6-6"): _("Your turn score is {n}.", n=_turn(CLASSIC, (6, 6))[0].turn_score),
        _("First roll: 1-6"): _("You score nothing under either rule, and the dice pass."),
        _("Classic: on 88, you roll 4-4 and stop"): _(
            "You win with {n}.", n=position(CLASSIC, 88, 0).roll(4, 4).stop().scores[0]
        ),
        _("Bust: 60 against 85, with a turn score of 30"): _(
            "Roll. That wins {roll} of games, and stopping wins {stop}.",
            roll=percent(chase.roll),
            stop=percent(chase.stop or 0),
        ),
        _("Bust: on 95, with a turn score of 3"): _(
            "Roll. It is enough {chance} of the time.", chance=percent(odds.survival(BUST, 1), 0)
        ),
    }
    return finding(
        "examples",
        N_("Worked examples"),
        N_("Each is a game for two, to {target}."),
        [N_("What happens"), N_("What comes of it")],
        rows.items(),
        target=CLASSIC.target,
    )


def _mistakes() -> list[Finding]:
    pig = round(odds.break_even(PIG) or 0)
    one_short = judge(position(BUST, 95, 85, turn=3))
    told = {
        N_("Stopping under classic"): N_(
            "A seven takes nothing from you there, so each roll that you pass up is {roll} points "
            "thrown away, on average. Stop only when you have enough to win."
        ),
        N_("Stopping at {pig} under bust"): N_(
            "That is the rule for Pig, which has one die. Two dice pay better for the same risk: "
            "stopping at {pig} averages {at_pig} points a turn, and at {par} it averages {at_par}."
        ),
        N_("Scoring the seven"): N_(
            "It adds nothing, even in classic, where only the rolls before it are banked."
        ),
        N_("Forgetting that doubles count twice"): N_(
            "Two 6s are worth {sixes}, so you may be nearer the target than you think."
        ),
        N_("Stopping one roll short"): N_(
            "Under bust, on 95 against 85 with a turn score of 3, any roll that scores is enough. "
            "Rolling wins {rolling} of games, and stopping only {stopping}."
        ),
        N_("Thinking that a seven is due"): N_(
            "After ten rolls without one, the chance is what it always was: 1 in {ways}. What "
            "grows is the turn score that you stand to lose."
        ),
    }
    places = {
        "roll": decimal(odds.mean_roll(CLASSIC)),
        "pig": pig,
        "par": PAR,
        "at_pig": decimal(odds.hold_at(BUST, pig).mean, 1),
        "at_par": decimal(odds.hold_at(BUST, PAR).mean, 1),
        "sixes": _turn(CLASSIC, (6, 6))[0].turn_score,
        "rolling": percent(one_short.roll, 0),
        "stopping": percent(one_short.stop or 0, 0),
        "ways": 1 / odds.fail_chance(BUST),
    }
    return [finding("mistakes", headline, detail, **places) for headline, detail in told.items()]
