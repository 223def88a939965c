"""What the odds and the solver show about the dice game, worded for the guide."""

from itertools import count, pairwise
from typing import Any

from sevens.dice.bots.roster import LADDER, MENU
from sevens.dice.guide.examples import examples
from sevens.dice.guide.standards import BUST, CLASSIC, PAR
from sevens.dice.solver import odds
from sevens.game.findings import Finding, finding, read_facts
from sevens.text.numbers import decimal, percent, signed
from sevens.text.words import N_, _, listed

SAME = 1e-6

Facts = dict[str, Any]


def findings() -> tuple[Finding, ...]:
    solved = (_where_par_is_wrong, _simple_plans, _classic, _moving_first, _ladder, _the_house)
    facts = read_facts(__file__)
    return *examples(), _survival(), _break_even(), *(tell(facts) for tell in solved)


def _survival() -> Finding:
    return finding(
        "odds",
        N_("A seven comes 1 time in {ways}"),
        N_(
            "The dice have no memory, so that holds on every roll, but the risk adds up: you are "
            "more likely than not to meet a seven within {likely} rolls. A roll averages {roll} "
            "points, and one that scores averages {scoring}. A classic turn averages {rolls} "
            "scoring rolls, which makes {turn} points."
        ),
        [N_("Rolls"), N_("Chance of no seven")],
        [(str(k), percent(odds.survival(BUST, k))) for k in (1, 2, 3, 4, 5, 8, 12)],
        ways=1 / odds.fail_chance(BUST),
        likely=next(k for k in count() if odds.survival(BUST, k) < 0.5),
        roll=decimal(odds.mean_roll(BUST)),
        scoring=decimal(odds.mean_scoring_roll(BUST)),
        rolls=decimal(odds.mean_scoring_rolls(CLASSIC)),
        turn=decimal(odds.mean_full_turn(CLASSIC)),
    )


def _break_even() -> Finding:
    return finding(
        "odds",
        N_("Under bust, the risk catches up with you at {par}"),
        N_(
            "Each roll offers the same {gain} points on average, while 1/{ways} of the time it "
            "takes everything that you have gathered this turn. So one more roll on a turn score "
            "t is worth ({par} − t) ÷ {ways}: a bargain early on, and a bad bet past {par}."
        ),
        [N_("Turn score"), N_("Worth of one more roll")],
        [(str(t), signed(odds.worth_of_rolling(BUST, t), 1)) for t in (10, 20, 30, PAR, 60)],
        par=PAR,
        gain=decimal(odds.worth_of_rolling(BUST, 0)),
        ways=1 / odds.fail_chance(BUST),
    )


def _where_par_is_wrong(facts: Facts) -> Finding:
    def plan(me: int, stop: int) -> str:
        return _("the win ({n})", n=stop) if me + stop == BUST.target else str(stop)

    return finding(
        "strategy",
        N_("Where {par} is wrong"),
        N_(
            "Stopping at {par} scores the most points under bust, but the aim is to get to 100 "
            "first. Best play opens by stopping at {opening}, banks sooner with a lead and presses "
            "on from behind. By {level} all, it is already right to roll for the win, as it is in "
            "{racing} of all positions."
        ),
        [N_("You"), N_("Your rival"), N_("First stop")],
        [(str(me), str(rival), plan(me, stop)) for me, rival, stop in facts["first_stops"]],
        par=PAR,
        opening=facts["first_stops"][0][-1],
        level=facts["racing_from"],
        racing=percent(facts["racing_share"], 0),
    )


def _simple_plans(facts: Facts) -> Finding:
    names = {
        "rule-of-thumb": _("The rule of thumb"),
        "hold-at-42": _("Always stop at 42"),
        "hold-at-25": _("Always stop at 25"),
        "hold-at-100": _("Never stop short of the win"),
    }
    shares = facts["against_perfect"]
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)
    return finding(
        "strategy",
        N_("The rule of thumb costs {cost:.1f} games in 100"),
        N_(
            "Under bust, taking turns to start, it wins {thumb} of its games against perfect play, "
            "where an equal would win half. Of these simple plans, “{best}” holds up best."
        ),
        [N_("Plan"), N_("Wins against Perfect")],
        [(names[plan], percent(shares[plan])) for plan in ranked],
        cost=100 * (0.5 - shares["rule-of-thumb"]),
        thumb=percent(shares["rule-of-thumb"]),
        best=names[ranked[0]],
    )


def _classic(facts: Facts) -> Finding:
    gift = N_(
        "The gift rule puts a price on a seven, yet the solver finds no two-player position in "
        "which stopping early is right."
    )
    if facts["gift_early_stops"]:
        gift = N_("The gift rule puts a price on a seven, and stopping early can then be right.")
    return finding(
        "strategy",
        N_("Under classic, keep rolling"),
        N_(
            "A seven banks your points anyway, so stopping short of the target only gives away "
            "rolls: stop at 25 each turn and you win {wins} of games against the house computer. "
            "{gift}"
        ),
        wins=percent(facts["classic_holding_at_25"]),
        gift=_(gift),
    )


def _moving_first(facts: Facts) -> Finding:
    names = {
        "classic": _("Classic to 100"),
        "bust": _("Bust to 100"),
        "bust_to_200": _("Bust to 200"),
        "gift": _("Bust with the gift, to 100"),
        "pig": _("Pig to 100"),
    }
    first = facts["first_player"]
    return finding(
        "strategy",
        N_("Moving first wins {roughly} of classic games"),
        N_(
            "With best play on both sides, the first player wins {classic} under classic and "
            "{bust} under bust. For a fair evening, take turns to start."
        ),
        [N_("Game"), N_("First player wins")],
        [(name, percent(first[game])) for game, name in names.items()],
        roughly=percent(first["classic"], 0),
        classic=percent(first["classic"]),
        bust=percent(first["bust"]),
    )


def _ladder(facts: Facts) -> Finding:
    titles = {name: _(MENU[name].title) for name in LADDER}
    matches = (_("{one} against {other}", one=b, other=a) for a, b in pairwise(titles.values()))
    equals = (name for name, won in facts["classic_against_perfect"].items() if won > 0.5 - SAME)
    climbs = all(under_bust > 0.5 + SAME for under_bust, *_others in facts["rungs"])
    return finding(
        "ladder",
        N_("Under bust, each opponent beats the one below") if climbs else N_("The opponents"),
        N_(
            "These shares are exact, for games to 100 with each side starting half the time. Under "
            "classic nothing is lost by rolling, so {equals} all play perfectly there."
        ),
        [N_("Match"), N_("Bust"), N_("Classic"), N_("Pig")],
        [(match, *map(percent, row)) for match, row in zip(matches, facts["rungs"], strict=True)],
        equals=listed([titles[name] for name in equals]),
    )


def _the_house(facts: Facts) -> Finding:
    return finding(
        "ladder",
        N_("How far the house computer can be beaten"),
        N_(
            "Under bust, a player who knew its rule and exploited it to the full would win {first} "
            "of games moving first, and {second} moving second. The rule of thumb, moving first, "
            "wins {thumb}."
        ),
        **{name: percent(share) for name, share in facts["against_house"].items()},
    )
