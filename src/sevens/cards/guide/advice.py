"""What the trials show about playing each variant well, worded for its page."""

from collections.abc import Mapping

from sevens.cards.guide.trials import SEATS, USUAL, Average
from sevens.cards.rules import Rules
from sevens.game.findings import Finding, finding, read_facts
from sevens.text.numbers import decimal, percent, signed
from sevens.text.words import N_, _

Trials = Mapping[str, Average]

_PLANS = {
    USUAL: N_("Head for your farthest card"),
    "sevens_first": N_("The same, but sevens first"),
    "sevens_last": N_("The same, but sevens last"),
    "leaning_high": N_("The same, but favour cards above seven"),
    "highest": N_("Always play your highest card"),
    "house": N_("The house computer’s sum"),
}


def advice(rules: Rules) -> tuple[Finding, ...]:
    tellers = {
        "parliament": (_holding_sevens, _sevens_dealt, _forced_opening),
        "fan-tan": (_passing, _playing_for_chips, _fan_tan_seats),
        "badam-satti": (_shedding, _kings_dealt),
        "shichinarabe": (_blocking,),
    }
    trials = _trials()
    return tuple(tell(trials) for tell in tellers[rules.preset])


def method() -> str:
    """The plan that the advice starts from, and how the advice was measured."""
    return _(
        "A good plan is to head for your farthest card: play the card that leads towards the one "
        "of yours that has longest to wait, and hold back those that lead to none. The Strong "
        "opponent plays this way. We tried each plan on the same {deals:,} deals for {seats} "
        "players, against a mix of House and Strong. A ± gives the 95% margin of error.",
        deals=_trials()["pot"].size,
        seats=SEATS,
    )


def _trials() -> Trials:
    return {name: Average(*sums) for name, sums in read_facts(__file__)["trials"].items()}


def _size(average: Average, scale: int = 1) -> str:
    """How far a mean is from zero, with its margin."""
    size = decimal(abs(average.mean) * scale, 1, trim=False)
    return f"{size}\u00a0±\u00a0{decimal(average.margin * scale, 1, trim=False)}"


def _mean(average: Average) -> str:
    return decimal(average.mean, 1, trim=False)


def _tried(trials: Trials, measure: str) -> list[str]:
    return [plan for plan in _PLANS if f"{measure}.{plan}" in trials]


def _by_number_dealt(trials: Trials, measure: str) -> dict[str, Average]:
    labels = ("0", "1", "2", _("3 or 4"))
    return {label: trials[f"{measure}.{count}"] for count, label in enumerate(labels)}


def _holding_sevens(trials: Trials) -> Finding:
    return finding(
        "strategy",
        N_("Do not sit on every seven"),
        N_(
            "Keeping your sevens until nothing else fits costs {last} wins in 100 deals, because "
            "your own cards wait behind them too. Playing them at once costs {first}. Open a suit "
            "when you hold cards far out in it, and keep the seven when you do not."
        ),
        [N_("Plan"), N_("You win")],
        [(_(_PLANS[it]), percent(trials[f"wins.{it}"].mean, 0)) for it in _tried(trials, "wins")],
        last=_size(trials["wins.sevens_last.gap"], 100),
        first=_size(trials["wins.sevens_first.gap"], 100),
    )


def _sevens_dealt(trials: Trials) -> Finding:
    dealt = _by_number_dealt(trials, "sevens_dealt")
    return finding(
        "odds",
        N_("Sevens are good cards to be dealt"),
        N_("Once play has begun a seven always fits, and lets you choose when its suit opens."),
        [N_("Sevens dealt to you"), N_("You win"), N_("Hands")],
        [(label, percent(it.mean, 0), decimal(it.size)) for label, it in dealt.items()],
    )


def _forced_opening(trials: Trials) -> Finding:
    return finding(
        "odds",
        N_("The forced opening costs the starter a little"),
        N_(
            "Made to open with the 7♦, its holder won {forced} of deals. Free to open with any "
            "seven, the same hands won {free}. The rule costs {gap} wins in 100 deals."
        ),
        forced=percent(trials["opening.forced"].mean, 0),
        free=percent(trials["opening.free"].mean, 0),
        gap=_size(trials["opening.gap"], 100),
    )


def _passing(trials: Trials) -> Finding:
    passes = trials["pot.passes"].mean
    pot = trials["pot"].mean
    return finding(
        "odds",
        N_("Passes pay for {share} of the pot"),
        N_(
            "The pot averages {pot} chips, and {passes} of them come from passes. That is {each} "
            "chips a deal from each player, on top of the ante."
        ),
        share=percent(passes / pot, 0),
        pot=decimal(pot, 1),
        passes=decimal(passes, 1),
        each=decimal(passes / SEATS, 1),
    )


def _playing_for_chips(trials: Trials) -> Finding:
    rows = [
        (
            _(_PLANS[it]),
            signed(trials[f"chips.{it}"].mean, 1, trim=False),
            _mean(trials[f"passes.{it}"]),
        )
        for it in _tried(trials, "chips")
    ]
    return finding(
        "strategy",
        N_("Free your own cards before you block"),
        N_(
            "Keeping every seven to the last means more passes of your own, and costs {last} chips "
            "a deal. Playing every seven at once costs {first}."
        ),
        [N_("Plan"), N_("Chips won a deal"), N_("Passes a deal")],
        rows,
        last=_size(trials["chips.sevens_last.gap"]),
        first=_size(trials["chips.sevens_first.gap"]),
    )


def _fan_tan_seats(trials: Trials) -> Finding:
    return finding(
        "odds",
        N_("It pays to deal"),
        N_(
            "Among equals, the player who starts loses {first} chips a deal, and the dealer, who "
            "plays last, gains {dealer}. Let everyone deal equally often."
        ),
        first=_size(trials["chips.first_seat"]),
        dealer=_size(trials["chips.dealer"]),
    )


def _shedding(trials: Trials) -> Finding:
    return finding(
        "strategy",
        N_("Do not just shed your highest card"),
        N_(
            "It is tempting, but it leaves you with {gap} more points a deal than heading for your "
            "farthest card. A high card that fits now will still fit later. The ones that cost you "
            "are those that are stuck, so play towards them. Favouring the runs that end in a "
            "king changes little."
        ),
        [N_("Plan"), N_("Points left a deal")],
        [(_(_PLANS[plan]), _mean(trials[f"pips.{plan}"])) for plan in _tried(trials, "pips")],
        gap=_size(trials["pips.highest.gap"]),
    )


def _kings_dealt(trials: Trials) -> Finding:
    dealt = _by_number_dealt(trials, "kings_dealt")
    return finding(
        "odds",
        N_("Kings are the cards to fear"),
        N_(
            "A king is the last card of its run, and the dearest to be left with. Play several "
            "deals, so that this luck evens out."
        ),
        [N_("Kings dealt to you"), N_("Points left a deal"), N_("Hands")],
        [(label, _mean(it), decimal(it.size)) for label, it in dealt.items()],
    )


def _blocking(trials: Trials) -> Finding:
    plans = {
        USUAL: _("Pass only when stuck"),
        "keeping_2": _("Block, but keep two passes"),
        "keeping_1": _("Block, but keep one pass"),
        "keeping_0": _("Block while you have a pass"),
    }
    rows = [
        (label, percent(trials[f"first.{plan}"].mean, 0), percent(trials[f"out.{plan}"].mean, 0))
        for plan, label in plans.items()
    ]
    gain = trials["first.keeping_0"].mean - trials[f"first.{USUAL}"].mean
    return finding(
        "strategy",
        N_("Pass when your card would only help the others"),
        N_(
            "If some of your hand is stuck, and every card that fits would let in only other "
            "people’s cards, block: pass and keep them. The others use up their passes, and "
            "whoever drops out lays down cards that you need. That won {gap} more deals in 100. "
            "These rivals never pass by choice, so expect less against people who block you back."
        ),
        [N_("Plan"), N_("You win"), N_("You drop out")],
        rows,
        gap=decimal(100 * gain, 0),
    )
