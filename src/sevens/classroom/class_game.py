"""The whole-class game: everyone shares each roll, and a pupil sits down to bank."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from sevens.dice.rules import Faces, Rules
from sevens.dice.state import STOP, State, new_game, throw
from sevens.game import IllegalMoveError, NotationError, SevensError
from sevens.game.checks import require_whole
from sevens.game.fields import Fields, NewerVersionError, field, items, read_document
from sevens.game.options import Value, read_rules, write_rules

T = TypeVar("T")
ROUNDS = 5
MAX_PUPILS = 60
MAX_TEXT = 50_000
SAVE_VERSION = 2


@dataclass(frozen=True)
class Round:
    """One turn of the ordinary game, shared. `sat_after` counts the rolls each pupil stood for.
    That is 0 for one who came too late for it.

    `sitting_point` is what a pupil marked now would count, if the rules allow sitting. It stays
    open after the roll that ends the round, for a teacher who missed someone sitting down.

    `order` is what happened, for undoing it: a pupil's number as they sat, or None for a roll.
    """

    turn: State
    sat_after: tuple[int | None, ...]
    rolls: tuple[Faces, ...] = ()
    turn_scores: tuple[int, ...] = ()
    sitting_point: int | None = None
    order: tuple[int | None, ...] = ()
    sitting_points: tuple[int, ...] = ()

    @property
    def is_out(self) -> bool:
        """Whether the dice have ended the round."""
        return self.turn.mover != 0 or self.turn.is_over

    @property
    def wipes_bank(self) -> bool:
        last = self.turn.rules.outcome(self.rolls[-1]) if self.is_out else None
        return last is not None and last.wipes_bank

    @property
    def may_close(self) -> bool:
        """Without names, only the teacher can see that everyone is sitting."""
        if self.sat_after:
            return self.is_out or None not in self.sat_after
        return self.is_out or self.sitting_point is not None

    def may_change(self, pupil: int) -> bool:
        point = self.sitting_point
        return point is not None and self.sat_after[pupil] in (None, point)

    def banked(self, pupil: int) -> int | None:
        """None while the pupil is still standing."""
        rolls = self.sat_after[pupil]
        if rolls is not None:
            return self.turn_scores[rolls - 1] if rolls else 0
        return self.turn_scores[-1] if self.is_out else None


@dataclass(frozen=True)
class ClassGame:
    """`undone` holds the rolls that were taken back. They come again, so undo is no second try."""

    rules: Rules
    names: tuple[str, ...]
    rounds: tuple[Round, ...]
    is_over: bool = False
    undone: tuple[Faces, ...] = ()

    def throw(self, rng: Random) -> "ClassGame":
        return self.roll(self.undone[0] if self.undone else throw(self.rules, rng))

    def roll(self, faces: Faces) -> "ClassGame":
        now = self._round_in_play()
        if now.is_out:
            raise IllegalMoveError("This round has ended.")
        turn = now.turn.roll(*faces)
        score = turn.turn_score or turn.scores[0]
        now = replace(
            now, turn=turn, rolls=(*now.rolls, faces), turn_scores=(*now.turn_scores, score)
        )
        now = replace(now, order=(*now.order, None))
        if not now.is_out:
            point = len(now.rolls) if STOP in turn.legal_moves() else None
            points = (*now.sitting_points, point) if point else now.sitting_points
            now = replace(now, sitting_point=point, sitting_points=points)
        undone = self.undone[1:] if self.undone[:1] == (faces,) else ()
        return replace(self.with_round(now), undone=undone)

    def sit_or_stand(self, pupil: int, rolls_seen: int | None = None) -> "ClassGame":
        """Marks a pupil as sitting, or takes that back.

        A tap made while the dice tumbled has not seen the last roll, and counts from before it.
        """
        now = self._round_in_play()
        require_whole("The pupil's number", pupil, 0, len(self.names) - 1)
        if rolls_seen == len(now.rolls) - 1:
            point = rolls_seen if now.sat_after[pupil] is None else None
            return self.corrected(len(self.rounds), pupil, point)
        sat_after = list(now.sat_after)
        if not now.may_change(pupil):
            if sat_after[pupil] is not None:
                raise IllegalMoveError(f"{self.names[pupil]} has banked, and sits out this round.")
            if any(now.turn_scores):
                raise IllegalMoveError("After doubles everyone standing must roll again.")
            raise IllegalMoveError("There is nothing to bank.")
        sat_after[pupil] = now.sitting_point if sat_after[pupil] is None else None
        order = [each for each in (*now.order, pupil) if each != pupil or sat_after[pupil]]
        return self.with_round(replace(now, sat_after=tuple(sat_after), order=tuple(order)))

    def corrected(self, number: int, pupil: int, sat_after: int | None) -> "ClassGame":
        """As if in this round the pupil had sat after that many rolls, or for None, never."""
        require_whole("The pupil's number", pupil, 0, len(self.names) - 1)
        played = self.rounds[require_whole("The round", number, 1, len(self.rounds)) - 1]
        if sat_after not in self.corrections(number):
            raise IllegalMoveError(f"The rules did not allow that in round {number}.")
        order = [each for each in played.order if each != pupil]
        if sat_after:
            rolls_at = [at for at, each in enumerate((*order, None)) if each is None]
            order.insert(rolls_at[sat_after], pupil)
        then = replace(self, rounds=self.rounds[:number], is_over=False)
        return replace(
            self, rounds=then.replayed(order, played.rolls).rounds + self.rounds[number:]
        )

    def corrections(self, number: int) -> tuple[int | None, ...]:
        """Nobody can have stayed standing in a round that was closed because all were sitting."""
        played = self.rounds[number - 1]
        may_stand = played.is_out or (number == len(self.rounds) and not self.is_over)
        return (*played.sitting_points, None) if may_stand else played.sitting_points

    def undo(self) -> "ClassGame":
        """Takes back the last sitting down, roll or end of a round."""
        now = self.rounds[-1]
        if self.is_over:
            return replace(self, is_over=False)
        if now.order:
            undone = (now.rolls[-1], *self.undone) if now.order[-1] is None else self.undone
            return replace(self.replayed(now.order[:-1], now.rolls), undone=undone)
        if len(self.rounds) == 1:
            raise IllegalMoveError("There is nothing to undo.")
        return replace(self, rounds=self.rounds[:-1])

    def replayed(self, order: Sequence[int | None], rolls: Sequence[Faces]) -> "ClassGame":
        """With the round in play begun again, and these things done in it."""
        if order.count(None) > len(rolls):
            raise NotationError("A roll is missing.")
        absent = tuple(0 if each == 0 else None for each in self.rounds[-1].sat_after)
        game, dice = self.with_round(Round(new_game(self.rules), absent)), iter(rolls)
        for each in order:
            game = game.roll(next(dice)) if each is None else game.sit_or_stand(each)
        return replace(game, undone=self.undone)

    def close_round(self) -> "ClassGame":
        if not self._round_in_play().may_close:
            raise IllegalMoveError("The round goes on while anyone is standing.")
        if len(self.rounds) == ROUNDS:
            return replace(self, is_over=True)
        return replace(self, rounds=(*self.rounds, _new_round(self.rules, self.names)))

    def joined(self, name: str) -> "ClassGame":
        """A latecomer plays from the next round, unless this one has had no roll."""
        rounds = (
            replace(
                it, sat_after=(*it.sat_after, 0 if it.rolls or it is not self.rounds[-1] else None)
            )
            for it in self.rounds
        )
        return replace(self, names=(*self.names, name), rounds=tuple(rounds))

    def without(self, pupil: int) -> "ClassGame":
        def others(each: tuple[T, ...]) -> tuple[T, ...]:
            return each[:pupil] + each[pupil + 1 :]

        def renumbered(order: tuple[int | None, ...]) -> tuple[int | None, ...]:
            return tuple(each and each - (each > pupil) for each in order if each != pupil)

        rounds = (
            replace(it, sat_after=others(it.sat_after), order=renumbered(it.order))
            for it in self.rounds
        )
        return replace(self, names=others(self.names), rounds=tuple(rounds))

    def total(self, pupil: int) -> int:
        total = 0
        for played in self.rounds:
            caught = played.wipes_bank and played.sat_after[pupil] is None
            total = 0 if caught else total + (played.banked(pupil) or 0)
        return total

    def _round_in_play(self) -> Round:
        if self.is_over:
            raise IllegalMoveError("The game is over.")
        return self.rounds[-1]

    def with_round(self, now: Round) -> "ClassGame":
        return replace(self, rounds=(*self.rounds[:-1], now))


def new_class_game(rules: Rules, names: tuple[str, ...] = ()) -> ClassGame:
    rules = read_rules(Rules, _for_a_class(rules))
    return ClassGame(rules, names, (_new_round(rules, names),))


def _for_a_class(rules: Rules) -> dict[str, Value]:
    """A class has no target to reach, and no next player to give points to."""
    written = write_rules(rules)
    return {name: written[name] for name in written if name not in ("target", "gift")}


def _new_round(rules: Rules, names: tuple[str, ...]) -> Round:
    return Round(new_game(rules), (None,) * len(names))


def save(game: ClassGame) -> str:
    """Version 2 adds only what undo needs, and a game that needs none of it is still version 1."""
    saved = {
        "version": 1,
        "rules": _for_a_class(game.rules),
        "names": game.names,
        "rounds": [{"rolls": each.rolls, "sat_after": each.sat_after} for each in game.rounds],
        "over": game.is_over,
    }
    if game.undone or any(it.order != _listed(it.sat_after, len(it.rolls)) for it in game.rounds):
        orders = [each.order for each in game.rounds]
        saved |= {"version": SAVE_VERSION, "orders": orders, "undone": game.undone}
    return json.dumps(saved)


def _listed(sat_after: Sequence[int | None], rolls: int) -> tuple[int | None, ...]:
    """A round's order, if after each roll the pupils sat in the order of their names."""
    order: list[int | None] = []
    for roll in range(1, rolls + 1):
        order += [None, *(pupil for pupil, each in enumerate(sat_after) if each == roll)]
    return tuple(order)


def load(text: str) -> ClassGame:
    """Replays a save, so that only a game which the rules allow can come out of it."""
    try:
        saved = read_document(text, None, SAVE_VERSION, MAX_TEXT)
        game = _replay(saved)
    except NewerVersionError:
        raise NewerVersionError(
            "The saved class game comes from a newer version of Sevens."
        ) from None
    except SevensError:
        game = None
    if game is None or json.loads(save(game)) != saved:
        raise NotationError("The saved class game is damaged.")
    return game


def _replay(saved: Fields) -> ClassGame:
    rules = read_rules(Rules, field(saved, "rules", dict))
    game = new_class_game(rules, items(saved, "names", str)[:MAX_PUPILS])
    orders = iter(items(saved, "orders", list) if "orders" in saved else ())
    for number, played in enumerate(items(saved, "rounds", dict)):
        if number:
            game = game.close_round()
        sat_after, rolls = field(played, "sat_after", list), _read_rolls(rules, played, "rolls")
        if len(sat_after) != len(game.names):
            raise NotationError("A round is of another class.")
        game = game.with_round(replace(game.rounds[-1], sat_after=tuple(sat_after)))
        game = game.replayed(next(orders, _listed(sat_after, len(rolls))), rolls)
    if "undone" in saved:
        game = replace(game, undone=_read_rolls(rules, saved, "undone"))
    return game.close_round() if saved.get("over") else game


def _read_rolls(rules: Rules, fields: Fields, name: str) -> tuple[Faces, ...]:
    return tuple(read_faces(rules, faces) for faces in items(fields, name, list))


def read_faces(rules: Rules, faces: Sequence[object]) -> Faces:
    if len(faces) != rules.variant.dice:
        raise NotationError("Give one face for each die.")
    return tuple(require_whole("A face", face, 1, 6) for face in faces)
