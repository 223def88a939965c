"""What the big screen, and each pupil's own, shows of a class game."""

from typing import Literal, NamedTuple

from sevens.classroom.class_game.game import ClassGame
from sevens.classroom.class_game.rounds import Round
from sevens.classroom.class_game.sitting import SittingChart, sitting
from sevens.classroom.class_game.undo import last_step_in_words
from sevens.classroom.figures import percent
from sevens.classroom.sheets import NumberSheet, sheet
from sevens.classroom.wording import ROUNDS, how_a_class_plays
from sevens.dice.solver import odds
from sevens.text.numbers import signed
from sevens.text.words import N_, _, listed, ngettext

RollTone = Literal["plain", "doubles", "out"]


class ClassRoll(NamedTuple):
    faces: tuple[int, ...]
    tone: RollTone
    turn_score: int


class PupilView(NamedTuple):
    """One pupil's scores. `banked` is this round's points, and None while the pupil stands."""

    name: str
    total: int
    place: int
    banked: int | None
    is_sitting: bool
    may_change: bool
    sat_after: tuple[int | None, ...]


class CorrectionChoice(NamedTuple):
    value: int | None
    title: str


class ClassView(NamedTuple):
    """A class game, ready to draw.

    `class_game` is the rules in words. `undoes` is what Undo would take back, if anything.
    `sitting` is None until the game is over.
    """

    class_game: tuple[str, ...]
    dice: int
    round_count: int
    rounds: tuple[tuple[ClassRoll, ...], ...]
    pupils: tuple[PupilView, ...]
    class_size: int
    message: str
    odds: str
    may_roll: bool
    may_close: bool
    is_over: bool
    sheet: NumberSheet
    undoes: str
    corrections: tuple[tuple[CorrectionChoice, ...], ...]
    repeats_roll: bool
    sitting: SittingChart | None


def class_view(game: ClassGame) -> ClassView:
    now = game.rounds[-1]
    totals = [game.total(pupil) for pupil in range(len(game.names))]
    return ClassView(
        class_game=how_a_class_plays(game.rules),
        dice=game.rules.variant.dice,
        round_count=ROUNDS,
        rounds=tuple(_rolls(played) for played in game.rounds),
        pupils=tuple(
            PupilView(
                name,
                totals[pupil],
                _place(totals[pupil], totals),
                now.banked(pupil),
                is_sitting=now.sat_after[pupil] is not None,
                may_change=now.may_change(pupil, len(now.rolls)) and not game.is_over,
                sat_after=tuple(played.sat_after[pupil] for played in game.rounds),
            )
            for pupil, name in enumerate(game.names)
        ),
        class_size=len(game.names),
        message=_result(game) if game.is_over else _message(now),
        odds=_odds(game),
        may_roll=not now.is_out and not game.is_over,
        may_close=now.may_close and not game.is_over,
        is_over=game.is_over,
        sheet=_standings(game) if game.names else _roll_sheet(game),
        undoes=last_step_in_words(game),
        corrections=tuple(
            tuple(
                CorrectionChoice(rolls, str(played.turn_scores[rolls - 1]) if rolls else "Stood")
                for rolls in game.corrections(number)
            )
            for number, played in enumerate(game.rounds, 1)
        ),
        repeats_roll=bool(game.undone),
        sitting=sitting(game) if game.is_over else None,
    )


def for_one_pupil(view: ClassView, pupil: int) -> ClassView:
    """Leaves out the rest of the class, so that forty phones are not sent it at every tap."""
    return view._replace(
        pupils=view.pupils[pupil : pupil + 1],
        sheet=view.sheet._replace(rows=(), csv=""),
        undoes="",
        corrections=(),
        sitting=None,
    )


def _place(total: int, totals: list[int]) -> int:
    """Pupils who are level share the better place."""
    return 1 + sum(other > total for other in totals)


def _rolls(played: Round) -> tuple[ClassRoll, ...]:
    rolls = []
    for number, faces in enumerate(played.rolls, 1):
        outcome = played.turn.rules.outcome(faces)
        tone: RollTone = "doubles" if outcome and outcome.doubles else "plain"
        if played.is_out and number == len(played.rolls):
            tone = "out"
        rolls.append(ClassRoll(faces, tone, played.turn_scores[number - 1]))
    return tuple(rolls)


def _message(now: Round) -> str:
    """What to call out to the class. It is translated, because a room's pupils read it."""
    score = now.turn.turn_score
    bad_roll = _(now.turn.rules.variant.bad_roll).capitalize()
    if not now.rolls:
        return _("Everyone stand up.")
    if now.wipes_bank:
        return _("Wiped out! Anyone standing loses all their points.")
    if now.is_out and now.turn_scores[-1]:
        return _("{bad_roll}! Anyone standing banks {n}.", bad_roll=bad_roll, n=now.turn_scores[-1])
    if now.is_out:
        return _("{bad_roll}! Anyone standing scores nothing.", bad_roll=bad_roll)
    if now.turn.must_roll:
        return _("Doubles! Nobody may sit until the next roll.")
    if now.sat_after and None not in now.sat_after:
        return _("Everyone is sitting.")
    told = N_("Sit down to bank {n}.")
    if now.turn.safe:
        told = N_("Doubles! The next roll is safe. Sit down to bank {n}.")
    elif now.turn_scores[-2:-1] == (score,):
        told = N_("{bad_roll}, but it was safe. Sit down to bank {n}.")
    elif _rolls(now)[-1].tone == "doubles":
        told = N_("Doubles! Sit down to bank {n}.")
    return _(told, n=score, bad_roll=bad_roll)


def _odds(game: ClassGame) -> str:
    rules = game.rules
    now = game.rounds[-1]
    if now.is_out:
        return "The dice have no memory: the next round starts afresh."
    if now.turn.safe:
        return "The next roll risks nothing."
    worth = signed(odds.worth_of_rolling(rules, now.turn.turn_score))
    chance = f"Chance of {rules.variant.bad_roll}: {percent(odds.fail_chance(rules))}."
    bank = ", with nothing banked" if rules.wipes else ""
    return f"{chance} One more roll is worth {worth}{bank}."


def _result(game: ClassGame) -> str:
    if not game.names:
        return "Add up your five rounds. Who has the most?"
    totals = {name: game.total(pupil) for pupil, name in enumerate(game.names)}
    top = max(totals.values())
    winners = [name for name, total in totals.items() if total == top]
    if len(winners) == 1:
        return ngettext(
            "{name} wins with {n} point.", "{name} wins with {n} points.", top, name=winners[0]
        )
    who = listed(winners) if len(winners) <= 4 else _("{n} pupils", n=len(winners))
    return ngettext("{names} tie with {n} point.", "{names} tie with {n} points.", top, names=who)


def _standings(game: ClassGame) -> NumberSheet:
    """The pupils by place. The screen shows their totals, and the file has every round too."""
    totals = [game.total(pupil) for pupil in range(len(game.names))]
    rows: list[tuple[str | int, ...]] = [
        (
            game.names[pupil],
            _place(totals[pupil], totals),
            totals[pupil],
            *(played.banked(pupil) or 0 for played in game.rounds),
        )
        for pupil in sorted(range(len(totals)), key=lambda pupil: -totals[pupil])
    ]
    caption = "Class game results"
    columns = ("Name", "Place", "Total")
    rounds = (f"Round {number}" for number in range(1, len(game.rounds) + 1))
    whole = sheet(caption, (*columns, *rounds), rows)
    return sheet(caption, columns, (row[: len(columns)] for row in rows))._replace(csv=whole.csv)


def _roll_sheet(game: ClassGame) -> NumberSheet:
    return sheet(
        "Class game rolls",
        ("Round", "Roll", "Dice", "Turn score"),
        (
            (number, count, " and ".join(map(str, roll.faces)), roll.turn_score)
            for number, played in enumerate(game.rounds, 1)
            for count, roll in enumerate(_rolls(played), 1)
        ),
    )
