"""The class game in a room: who may do what, taps that cross a roll, and undoing a removal."""

import pytest

from sevens.rooms import in_class
from tests.guests import CLASS, sit_as_on


def pupils_on(view):
    return [(pupil["name"], pupil["total"]) for pupil in view["class_board"]["pupils"]]


def shows(guest, *pupils):
    return guest.until(lambda view: view["class_board"] and pupils_on(view) == list(pupils))


@pytest.fixture
def lesson(guest):
    """The teacher, Red and Blue, who have all seen a roll of 8."""
    teacher = guest(make=CLASS).until()
    pupils = [guest().join(name) for name in ("Red", "Blue")]
    teacher.done("start").done("roll", faces=[5, 3])
    for pupil in pupils:
        pupil.until(lambda view: view["at"] == teacher.view["at"])
    return teacher, *pupils


def test_a_pupil_sits_only_themselves_and_the_teacher_corrects_and_undoes(lesson):
    teacher, red, blue = lesson
    assert "one face for each die" in teacher.refused("roll", faces=[6])
    for command in ("roll", "undo", "close-round", "play-again"):
        assert "maker" in red.refused(command)
    assert "maker" in red.refused("correct", pupil=0, round=1, sat_after=1)
    blue.do("sit", **sit_as_on(blue))
    shows(teacher, ("Red", 0), ("Blue", 8)).done("roll", faces=[3, 4]).done("close-round")
    teacher.do("correct", pupil=0, round=1, sat_after=1)
    shows(red, ("Red", 8))
    shows(teacher, ("Red", 8), ("Blue", 8)).do("undo", expected="the correction for Red")
    shows(red, ("Red", 0))


def test_a_sit_that_crosses_the_roll_counts_and_a_later_one_is_told_why_not(lesson, monkeypatch):
    teacher, red, blue = lesson
    before_the_roll = sit_as_on(red)
    teacher.done("roll", faces=[3, 4])
    assert "dice had been rolled" in red.refused("sit", **before_the_roll)

    monkeypatch.setattr(in_class, "CROSSING_SECONDS", 60)
    teacher.done("undo").done("roll")
    assert teacher.view["class_board"]["rounds"][0][1]["faces"] == [3, 4]
    shows(red.do("sit", **before_the_roll), ("Red", 8))
    monkeypatch.setattr(in_class, "CROSSING_SECONDS", 0)
    assert "dice had been rolled" in blue.refused("sit", **before_the_roll)


def test_removals_are_undone_after_a_restart_of_the_host(lesson, guest, hosting):
    teacher, red, blue = lesson
    shows(red.do("sit", **sit_as_on(red)), ("Red", 8))
    teacher.do("remove", place=red.view["you"]).do("remove", place=blue.view["you"])
    shows(teacher)
    guest.stop()
    guest = hosting()
    teacher = guest(secret=teacher.secret).do("undo").do("undo")
    shows(teacher, ("Red", 8), ("Blue", 0))
    shows(guest(secret=red.secret), ("Red", 8))


@pytest.mark.parametrize("device", ["the same", "another"])
def test_undoing_a_removal_gives_a_pupil_who_has_joined_again_their_scores(lesson, guest, device):
    teacher, red, _blue = lesson
    shows(red.do("sit", **sit_as_on(red)), ("Red", 8))
    teacher.do("remove", place=red.view["you"])
    red.until(lambda view: view["you"] is None)
    if device == "the same":
        back = red.do("ask-for-seat", name="Red again")
        teacher.answers("approve")
    else:
        back = guest().join("Red")
    shows(teacher.do("undo"), ("Red", 8), ("Blue", 0))
    shows(back, ("Red", 8))
