"""What the big screen shows of a whole-class game."""

from typing import Literal, NamedTuple

from sevens.classroom.class_game import ROUNDS, ClassGame, Round
from sevens.classroom.figures import percent
from sevens.classroom.sheets import LabSheet, sheet
from sevens.classroom.sitting import LabSitting, sitting
from sevens.classroom.wording import how_a_class_plays
from sevens.dice.solver import odds
from sevens.text.numbers import signed
from sevens.text.words import N_, _, listed, ngettext

RollTone = Literal["plain", "doubles", "out"]


class LabRoll(NamedTuple):
    faces: tuple[int, ...]
    tone: RollTone
    turn_score: int


class LabPupil(NamedTuple):
    """`banked` is this round's points, and None while the pupil stands."""

    name: str
    total: int
    banked: int | None
    is_sitting: bool
    may_change: bool
    sat_after: tuple[int | None, ...]


class LabCorrection(NamedTuple):
    value: int | None
    title: str


class LabBoard(NamedTuple):
    """`undoes` is what Undo would take back, if anything. `sitting` comes at the end."""

    class_game: tuple[str, ...]
    dice: int
    round_count: int
    rounds: tuple[tuple[LabRoll, ...], ...]
    pupils: tuple[LabPupil, ...]
    message: str
    odds: str
    may_roll: bool
    may_close: bool
    is_over: bool
    sheet: LabSheet
    undoes: str
    corrections: tuple[tuple[LabCorrection, ...], ...]
    repeats_roll: bool
    sitting: LabSitting | None


def board(game: ClassGame) -> LabBoard:
    now = game.rounds[-1]
    return LabBoard(
        class_game=how_a_class_plays(game.rules),
        dice=game.rules.variant.dice,
        round_count=ROUNDS,
        rounds=tuple(_rolls(played) for played in game.rounds),
        pupils=tuple(
            LabPupil(
                name,
                game.total(pupil),
                now.banked(pupil),
                is_sitting=now.sat_after[pupil] is not None,
                may_change=now.may_change(pupil) and not game.is_over,
                sat_after=tuple(played.sat_after[pupil] for played in game.rounds),
            )
            for pupil, name in enumerate(game.names)
        ),
        message=_result(game) if game.is_over else _message(now),
        odds=_odds(game),
        may_roll=not now.is_out and not game.is_over,
        may_close=now.may_close and not game.is_over,
        is_over=game.is_over,
        sheet=_standings(game) if game.names else _roll_sheet(game),
        undoes=_undoes(game),
        corrections=tuple(
            tuple(
                LabCorrection(rolls, str(played.turn_scores[rolls - 1]) if rolls else "Stood")
                for rolls in game.corrections(number)
            )
            for number, played in enumerate(game.rounds, 1)
        ),
        repeats_roll=bool(game.undone),
        sitting=sitting(game) if game.is_over else None,
    )


def _undoes(game: ClassGame) -> str:
    order = game.rounds[-1].order
    if game.is_over:
        return "the finish"
    if order:
        return "the roll" if order[-1] is None else "the last tap"
    return "the new round" if len(game.rounds) > 1 else ""


def _rolls(played: Round) -> tuple[LabRoll, ...]:
    rolls = []
    for number, faces in enumerate(played.rolls, 1):
        outcome = played.turn.rules.outcome(faces)
        tone: RollTone = "doubles" if outcome and outcome.doubles else "plain"
        if played.is_out and number == len(played.rolls):
            tone = "out"
        rolls.append(LabRoll(faces, tone, played.turn_scores[number - 1]))
    return tuple(rolls)


def _message(now: Round) -> str:
    """This and the result are marked for translation, because a room's pupils read them."""
    score, bad_roll = now.turn.turn_score, _(now.turn.rules.variant.bad_roll).capitalize()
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
    rules, now = game.rules, game.rounds[-1]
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


def _standings(game: ClassGame) -> LabSheet:
    """The screen has room for the totals, and the file has every round as well."""
    totals = [game.total(pupil) for pupil in range(len(game.names))]
    rows: list[tuple[str | int, ...]] = [
        (
            game.names[pupil],
            1 + sum(total > totals[pupil] for total in totals),
            totals[pupil],
            *(played.banked(pupil) or 0 for played in game.rounds),
        )
        for pupil in sorted(range(len(totals)), key=lambda pupil: -totals[pupil])
    ]
    caption, columns = "Class game results", ("Name", "Place", "Total")
    rounds = (f"Round {number}" for number in range(1, len(game.rounds) + 1))
    whole = sheet(caption, (*columns, *rounds), rows)
    return sheet(caption, columns, (row[: len(columns)] for row in rows))._replace(csv=whole.csv)


def _roll_sheet(game: ClassGame) -> LabSheet:
    return sheet(
        "Class game rolls",
        ("Round", "Roll", "Dice", "Turn score"),
        (
            (number, count, " and ".join(map(str, roll.faces)), roll.turn_score)
            for number, played in enumerate(game.rounds, 1)
            for count, roll in enumerate(_rolls(played), 1)
        ),
    )
