"""The lessons at cards, in order. The first position of each is its worked example."""

import json

from sevens.cards.guide.course.ideas import IDEAS
from sevens.cards.guide.course.measure import FACTS
from sevens.cards.guide.course.problems import which_card, who_holds, who_is_ahead
from sevens.game.course import Lesson, Problem
from sevens.text.numbers import decimal, percent
from sevens.text.words import N_, _, sentences

_POSITIONS = {
    "behind": (
        "A-KS A-JH 2-KD A-KC / QH AD",
        "4-10S A-KH 4-QD 3-KC / 3S QS KS 3D KD AC",
        "A-KS A-JH 7D A-KC / KH 3D 5D 6D 8D",
    ),
    "own": (
        "A-KS A-KH 4-KD A-JC / AD 3D QC",
        "4-JS A-KH A-KD A-9C / AS 2S QS 10C JC KC",
        "A-KS A-9H 3-10D A-JC / JH KH AD JD KD QC",
    ),
    "blocks": (
        "6-KS A-KH A-KD 3-KC / AS 2S 4S 5S 2C",
        "A-KS A-9H A-KD 4-10C / 10H KH 2C 3C JC",
        "A-9S 4-KH 5-KD A-KC / 10S 2H 3H AD 4D",
    ),
    "best-block": (
        "A-KS A-9H 4-KD 4-KC / 10H JH 3D AC 2C",
        "A-9S 4-KH 3-KD A-10C / 10S JS 3H AD JC",
        "A-10S 5-JH A-KD A-8C / JS 3H 4H KH 9C",
    ),
    "sevens": (
        "3-KS A-KH A-JD / AS 2S KD 7C 8C 9C 10C JC",
        "A-KS A-9H A-KD / 10H JH AC 4C 7C 8C 10C QC KC",
        "A-KS A-JD A-JC / 2H 3H 7H 8H 10H QH KH QC KC",
    ),
    "steady": (
        "3-10S 3-JH A-KD A-KC / AS JS KS 2H KH",
        "3-KS 7-KH A-10D 5-KC / AS 2H 6H JD 3C 4C",
        "A-KS 4-9H 3-KD 5-KC / 3H 10H AD 3C 4C",
    ),
    "sharp": (
        "A-KS 2-9H A-KD 3-KC / AH 10H KH 2C",
        "A-QS 5-KH A-KD 3-KC / KS AH 4H 2C",
        "2-KS 4-KH A-8D 2-KC / AS 3H 9D KD AC",
    ),
    "supply": (
        "5-KS A-QH A-KD A-10C / AS 4S KH JC",
        "A-KS 3-KH A-JC / AH 2H AD 5D 7D 9D QD KD QC",
        "2-JS A-KH A-KD 6-QC / AS QS AC 5C KC",
    ),
}
_AHEAD = (
    "A-KS A-JH 2-10D 5-KC / KH AD JD 2C 3C 4C",
    "A-KS 4-9H A-KD 4-KC / 10H QH KH 3C",
    "2-KS A-10H 7-KD A-KC / AS QH KH 5D 6D",
)
# A position, the three rivals' moves from it, and the card that is asked about.
_PASSES = (
    (
        "4-10S 5-9H 4-10D 5-10C / AS 3S KS 2H 4H QD JC / 2S 3H QH KH AD 2C QC"
        " / QS AH JH 2D KD AC 3C / ? seat 1",
        "pass pass JD",
        "10H",
    ),
    (
        "5-9S 3-10H 5-JD 4-9C / 3S 10S KS JH 2D AC 10C / AS JS QH 3D 2C KC"
        " / 4S 2H 4D QD 3C QC / ? seat 1",
        "pass 4S pass",
        "QD",
    ),
    (
        "4-10S 5-9H 4-10D 5-10C / AS 3S KS 2H 4H QD JC / 2S 3H QH KH AD 2C QC"
        " / JS 10H 3D JD 4C KC / ? seat 1",
        "pass 3D 2D",
        "AD",
    ),
)
# Each lesson's title, its idea in one line, and its idea in full.
_WORDS = {
    "behind": (
        N_("What lies behind a card"),
        N_("Play the card with the fewest of your rival’s behind it."),
        N_(
            "The cards behind a card are those that wait for it, out to the ace or the king. "
            "Play the card with the fewest of your rival’s behind it."
        ),
    ),
    "own": (
        N_("Free your own cards"),
        N_("Play the card with the most of your own behind it."),
        N_(
            "Your own cards wait too, and you cannot go out until they are free. "
            "When two cards help your rival equally, play the one with more of yours behind it."
        ),
    ),
    "blocks": (
        N_("Blocks"),
        N_("Keep your blocks, and play a card that you can spare."),
        N_(
            "A block is a card on the way to your rival’s ace or king. "
            "While you hold one, your rival cannot go out. So play something else first."
        ),
    ),
    "best-block": (
        N_("Your best block"),
        N_("When only blocks fit, give up the one that is worth least."),
        N_(
            "Sometimes only blocks fit. A block is worth your rival’s cards behind it, "
            "less your own. Give up the one that is worth least."
        ),
    ),
    "sevens": (
        N_("Holding a seven"),
        N_("Hold a seven if it is a block. If not, let it go."),
        N_(
            "A seven has two runs behind it. If your rival has the ace or the king, it is a block, "
            "so hold it. If both are yours, it is no block at all."
        ),
    ),
    "steady": (
        N_("Count like Steady"),
        N_("Count +1 for each of yours behind a card, and −1 for each of your rival’s."),
        N_(
            "Steady puts it all in one count: +1 for each of your cards behind a card, "
            "and −1 for each of your rival’s. Play the card with the highest count."
        ),
    ),
    "sharp": (
        N_("Count like Sharp"),
        N_("Count as Steady does, but on the way to your own ace or king every card is +1."),
        N_(
            "If a run ends in your own ace or king, you need all of it played. So Sharp counts "
            "+1 for every card there, even your rival’s. Elsewhere it counts as Steady does."
        ),
    ),
    "ahead": (
        N_("Who is ahead"),
        N_("Add each side’s best block to its cards in hand. The higher count is ahead."),
        N_(
            "Whoever can wait longer keeps a block longer. So add the worth of each side’s best "
            "block to its cards in hand. The higher count is ahead: more cards are better!"
        ),
    ),
    "supply": (
        N_("Keep your rival moving"),
        N_("Of the cards that you can spare, play one that leaves your rival a move."),
        N_(
            "A rival who passes waits for free, while you use up your spare cards. Keep your "
            "blocks, but among the rest choose a card that makes your rival play."
        ),
    ),
    "passes": (
        N_("What a pass reveals"),
        N_("Whoever passes holds none of the cards that fit at that moment."),
        N_(
            "At a full table the hands are hidden, but a pass speaks. "
            "Whoever passes holds none of the cards that fit at that moment."
        ),
    ),
}
_OPPONENTS = ("steady", "sharp")  # bots that play by the lesson of their name


def lessons() -> tuple[Lesson, ...]:
    return tuple(map(_lesson, _WORDS))


def _lesson(slug: str) -> Lesson:
    title, line, idea = map(_, _WORDS[slug])
    opponent = slug if slug in _OPPONENTS else None
    return Lesson(slug, title, line, idea, _holds(slug), _problems(slug), opponent)


def _problems(slug: str) -> tuple[Problem, ...]:
    if slug == "ahead":
        return tuple(map(who_is_ahead, _AHEAD))
    if slug == "passes":
        return tuple(who_holds(*each) for each in _PASSES)
    return tuple(which_card(IDEAS[slug], text) for text in _POSITIONS[slug])


def _holds(slug: str) -> str:
    if slug == "passes":
        return _(
            "This is sure wherever you must play if you can. In Shichinarabe a pass may bluff."
        )
    fact = json.loads(FACTS.read_text(encoding="utf-8"))[slug]
    told = N_(
        "We asked the solver. Where this idea chose between a winning card and a losing one, "
        "with two hands, it was right in {share} of {n} tests."
    )
    if slug == "ahead":
        told = N_(
            "Early in a deal, trust only a lead of 2 or more. We asked the solver, "
            "and the count named the winner in {share} of {n} positions."
        )
    share = percent(fact["right"] / fact["of"], 0)
    caution = _("So take it as a leaning, and count as well.") if slug == "sevens" else ""
    return sentences(_(told, share=share, n=decimal(fact["of"])), caution)
