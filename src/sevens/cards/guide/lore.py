"""The old advice about Sevens, put to the solver. Each verdict follows from its figures."""

from sevens.cards.bots.strong import arms_beyond
from sevens.cards.guide.survey import ENDS, Kind, Share, Survey
from sevens.cards.pack import SEVEN, SUIT_MASKS, Card
from sevens.game.findings import Finding, wilson_interval

_SHORT, _LONG = range(1, 6), range(8, 14)


def lore(survey: Survey) -> tuple[Finding, ...]:
    return _sevens(survey), _suit_length(survey), _successor(survey), _dead_weight(survey)


def _verdict(survey: Survey, advice: str, support: float) -> str:
    # The turns of one deal are much alike, so it is deals that count as the sample.
    deals = len(survey.starter_wins)
    low, high = wilson_interval(support * deals, deals)
    if low <= 0.5 <= high:
        return f"“{advice}” is too close to call"
    return f"“{advice}” {'holds' if support > 0.5 else 'is wrong'}"


def _rows(shares: dict[str, Share]) -> tuple[tuple[str, ...], ...]:
    return tuple((label, str(share), f"{share.total:,}") for label, share in shares.items())


def _is_seven(card: Card, _: int) -> bool:
    return card.rank == SEVEN


def _is_not_seven(card: Card, _: int) -> bool:
    return card.rank != SEVEN


def _seven_with(among: int, counts: range) -> Kind:
    """A seven whose holder has so many cards of its suit among these."""
    return lambda card, hand: (
        card.rank == SEVEN and (hand & among & SUIT_MASKS[card.suit]).bit_count() in counts
    )


def _sevens(survey: Survey) -> Finding:
    overall = survey.right_to_prefer(_is_not_seven, _is_seven)
    by_ends = [
        survey.right_to_prefer(_is_not_seven, _seven_with(ENDS, range(ends, ends + 1)))
        for ends in range(3)
    ]
    return Finding(
        "lore",
        _verdict(survey, "Hold back your sevens", overall.rate),
        f"When a deal hung on playing a seven or some other card, keeping the seven was right "
        f"{overall} of the time. Look at that suit's ace and king: with neither of them in your "
        f"hand the figure is {by_ends[0]}, and with both it is {by_ends[2]}.",
        ("Of its ace and king, you hold", "Keeping the seven is right", "Turns"),
        _rows(dict(zip(("Neither", "One", "Both"), by_ends, strict=True))),
    )


def _suit_length(survey: Survey) -> Finding:
    lengths = (_SHORT, range(_SHORT.stop, _LONG.start), _LONG)
    short, middling, long = (
        survey.right_to_prefer(_seven_with(~0, length), _is_not_seven) for length in lengths
    )
    labels = (f"{_SHORT[-1]} or fewer", f"{_SHORT.stop} or {_LONG[0] - 1}", f"{_LONG[0]} or more")
    return Finding(
        "lore",
        _verdict(
            survey, "Open long suits, and sit on short ones", (long.rate + 1 - short.rate) / 2
        ),
        f"When a deal hung on opening a suit or playing some other card, opening was right {long} "
        f"of the time in a long suit, and {short} of the time in a short one.",
        ("Your cards of that suit", "Opening it is right", "Turns"),
        _rows(dict(zip(labels, (short, middling, long), strict=True))),
    )


def _leading_to(*, own_next: bool, own_end: bool | None = None) -> Kind:
    def matches(card: Card, hand: int) -> bool:
        arm = arms_beyond(card)[0]
        if card.rank == SEVEN or not arm or bool(arm[0].bit & hand) != own_next:
            return False
        return own_end in (None, bool(arm[-1].bit & hand))

    return matches


def _successor(survey: Survey) -> Finding:
    overall = survey.right_to_prefer(_leading_to(own_next=True), _leading_to(own_next=False))
    agreeing, opposed = (
        survey.right_to_prefer(
            _leading_to(own_next=True, own_end=own), _leading_to(own_next=False, own_end=not own)
        )
        for own in (True, False)
    )
    return Finding(
        "lore",
        _verdict(survey, "Play the card whose successor you hold", overall.rate),
        f"Against a card that hands the next one to your opponent, it was right {overall} of the "
        f"time. Now look to the far end of each run. When the card with the successor led to your "
        f"opponent's ace or king, and the other to yours, the figure was {opposed}.",
        ("The card with the successor leads to", "Playing it is right", "Turns"),
        _rows(
            {
                "Anything": overall,
                "Your ace or king, and the other to theirs": agreeing,
                "Their ace or king, and the other to yours": opposed,
            }
        ),
    )


def _dead_weight(survey: Survey) -> Finding:
    def wins(counts: range) -> Share:
        return Share.of(won for hand, won in survey.hands if (hand & ENDS).bit_count() in counts)

    few, many = wins(range(4)), wins(range(5, 9))
    groups = {
        "2 or fewer": range(3),
        **{str(count): range(count, count + 1) for count in (3, 4, 5)},
        "6 or more": range(6, 9),
    }
    return Finding(
        "lore",
        _verdict(survey, "Aces and kings are dead weight", few.rate),
        f"They open nothing, and every card on the way to one can hold you up. With best play on "
        f"both sides, the hand dealt fewer of the eight won {few} of the time, and the hand dealt "
        f"more won {many}.",
        ("Aces and kings dealt to you", "You win", "Hands"),
        _rows({label: wins(counts) for label, counts in groups.items()}),
    )
