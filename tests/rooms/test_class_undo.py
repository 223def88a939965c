from tests.rooms.test_lobby import CLASS, caught_up


def test_only_the_teacher_enters_real_dice_undoes_and_sits_a_pupil_before_a_roll(guest):
    teacher = guest(make=CLASS).until()
    pupil = guest().join("Ana")
    place = pupil.view["you"]
    teacher.done("start").done("roll", faces=[5, 3]).done("roll", faces=[6, 4])
    assert "one face for each die" in teacher.refused("roll", faces=[6])
    caught_up([teacher, pupil])
    assert "maker" in pupil.refused("undo")
    teacher.do("sit", place=place, down=True, seen=1)
    teacher.until(lambda view: view["class_board"]["pupils"][0]["banked"] == 8)
    assert len(teacher.done("undo").view["class_board"]["rounds"][0]) == 1
    assert teacher.done("roll").view["class_board"]["rounds"][0][1]["faces"] == [6, 4]
