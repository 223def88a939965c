"""The old advice about Sevens, put to the solver. Each verdict follows from its figures."""

from collections.abc import Mapping

from sevens.game.findings import Finding, Share, finding
from sevens.game.intervals import wilson_interval
from sevens.text.numbers import decimal
from sevens.text.words import N_, _

Shares = Mapping[str, Share]


def lore(shares: Shares) -> tuple[Finding, ...]:
    return _sevens(shares), _suit_length(shares), _successor(shares), _dead_weight(shares)


def _tested(
    shares: Shares, advice: str, support: float, detail: str, columns: list[str], **rows: str
) -> Finding:
    """`rows` gives the label of each share that the table shows."""
    # The turns of one deal are much alike, so it is deals that count as the sample.
    deals = shares["starter_wins"].total
    low, high = wilson_interval(support * deals, deals)
    verdict = N_("“{advice}” holds") if support > 0.5 else N_("“{advice}” is wrong")
    if low <= 0.5 <= high:
        verdict = N_("“{advice}” is too close to call")
    table = [
        (_(label), str(shares[row]), decimal(shares[row].total)) for row, label in rows.items()
    ]
    return finding("lore", verdict, detail, columns, table, advice=_(advice), **shares)


def _sevens(shares: Shares) -> Finding:
    return _tested(
        shares,
        N_("Hold back your sevens"),
        shares["keep"].rate,
        N_(
            "When a deal hung on playing a seven or some other card, keeping the seven was right "
            "{keep} of the time. Look at that suit's ace and king: with neither of them in your "
            "hand the figure is {keep_0}, and with both it is {keep_2}."
        ),
        [N_("Of its ace and king, you hold"), N_("Keeping the seven is right"), N_("Turns")],
        keep_0=N_("Neither"),
        keep_1=N_("One"),
        keep_2=N_("Both"),
    )


def _suit_length(shares: Shares) -> Finding:
    return _tested(
        shares,
        N_("Open long suits, and sit on short ones"),
        (shares["open_long"].rate + 1 - shares["open_short"].rate) / 2,
        N_(
            "When a deal hung on opening a suit or playing some other card, opening was right "
            "{open_long} of the time in a long suit, and {open_short} of the time in a short one."
        ),
        [N_("Your cards of that suit"), N_("Opening it is right"), N_("Turns")],
        open_short=N_("5 or fewer"),
        open_middling=N_("6 or 7"),
        open_long=N_("8 or more"),
    )


def _successor(shares: Shares) -> Finding:
    return _tested(
        shares,
        N_("Play the card whose successor you hold"),
        shares["successor"].rate,
        N_(
            "Against a card that hands the next one to your opponent, it was right {successor} of "
            "the time. Now look to the far end of each run. When the card with the successor led "
            "to your opponent's ace or king, and the other to yours, the figure was "
            "{successor_to_theirs}."
        ),
        [N_("The card with the successor leads to"), N_("Playing it is right"), N_("Turns")],
        successor=N_("Anything"),
        successor_to_own=N_("Your ace or king, and the other to theirs"),
        successor_to_theirs=N_("Their ace or king, and the other to yours"),
    )


def _dead_weight(shares: Shares) -> Finding:
    return _tested(
        shares,
        N_("Aces and kings are dead weight"),
        shares["ends_few"].rate,
        N_(
            "They open nothing, and every card on the way to one can hold you up. With best play "
            "on both sides, the hand dealt fewer of the eight won {ends_few} of the time, and the "
            "hand dealt more won {ends_many}."
        ),
        [N_("Aces and kings dealt to you"), N_("You win"), N_("Hands")],
        ends_2=N_("2 or fewer"),
        **{f"ends_{count}": count for count in "345"},
        ends_6=N_("6 or more"),
    )
