"""An exam outlasts the process that began it."""

import sqlite3

import pytest

from tutor.errors import TutorError
from tutor.study.desk import Desk
from tutor.study.exam import Exam
from tutor.study.paper import unfinished


@pytest.fixture
def desk(chapters_desk):
    return chapters_desk


def reopened(desk, **options):
    again = Desk.open(desk.course.root)
    return Exam(again, resuming=unfinished(again.store)[0], **options)


def edit(desk, lesson_id, old, new):
    path = desk.course.lessons / desk.course.outline(lesson_id).path
    path.write_text(path.read_text().replace(old, new))


def test_it_resumes_with_the_same_variants_answers_and_time(desk):
    now = [0.0]
    exam = Exam(desk, length=4, minutes=2, clock=lambda: now[0])
    assert exam.keep()
    assert unfinished(desk.store) == []
    now[0] = 30
    exam.put(2, "1")
    now[0] = 5000
    resumed = reopened(desk, clock=lambda: now[0])
    assert (resumed.refs, resumed.answers, resumed.seconds_left) == (exam.refs, {2: "1"}, 90)
    assert resumed.question(3).seed == exam.question(3).seed
    assert resumed.finish().right == 1
    assert (resumed.notices, unfinished(desk.store)) == ([], [])


def test_two_exams_are_kept_apart(desk):
    first, second = Exam(desk, seed=1), Exam(desk, seed=1)
    first.put(0, "1")
    second.put(0, "2")
    second.abandon()
    assert second.keep()
    assert reopened(desk).answers == {0: "1"}


def test_two_copies_of_one_exam_share_answers_and_record_them_once(desk):
    first = Exam(desk)
    first.put(0, "3")
    second = reopened(desk)
    second.put(0, "1")
    second.put(1, "1")
    first.put(2, "2")
    assert reopened(desk).answers == {0: "1", 1: "1", 2: "2"}
    assert second.finish().right == 2
    assert first.keep()
    assert unfinished(desk.store) == []
    assert first.finish().right == 2
    assert sorted(each.answer for each in desk.store.attempts()) == ["1", "1", "2"]


def test_a_marking_that_was_cut_short_records_nothing_twice(desk):
    exam = Exam(desk, length=2)
    exam.put(0, "2")
    exam.put(1, "1")
    exam.question(0).answer("2")
    assert reopened(desk).finish().right == 1
    assert [each.event for each in desk.store.attempts()] == ["wrong", "correct"]


def test_an_edited_question_is_asked_again_and_a_removed_one_left_out(desk):
    exam = Exam(desk, ["2"])
    for index in range(3):
        exam.put(index, "1")
    edit(desk, "c", "id: p,", "id: renamed,")
    edit(desk, "c", "q, kind: number, prompt: p", "q, kind: number, prompt: other")
    resumed = reopened(desk)
    assert sorted(resumed.refs) == [("c", "q"), ("c", "r")]
    assert resumed.answers == {resumed.refs.index(("c", "r")): "1"}
    assert "c/p has left the course" in resumed.notices[0]
    assert 'edited since you answered "1"' in resumed.notices[1]
    assert resumed.finish().right == 1
    assert [each.item for each in desk.store.attempts()] == ["c/r"]


def test_it_waits_for_a_broken_lesson_but_not_for_a_removed_one(desk):
    Exam(desk, ["2"]).put(0, "1")
    edit(desk, "c", "steps:", "stepz:")
    with pytest.raises(TutorError, match="no longer has any"):
        reopened(desk)
    edit(desk, "c", "stepz:", "steps:")
    assert reopened(desk).answers == {0: "1"}
    edit(desk, "c", "id: c", "id: d")
    with pytest.raises(TutorError, match="no longer has any"):
        reopened(desk)
    assert unfinished(desk.store) == []


def test_a_store_that_cannot_be_written_costs_no_marks(desk):
    exam = Exam(desk, length=2)
    exam.put(0, "1")
    desk.store._connection = sqlite3.connect(f"{desk.store.path.as_uri()}?mode=ro", uri=True)
    assert exam.put(1, "1").readable
    assert exam.finish().right == 2
    kept, recorded = exam.notices
    assert kept.startswith("This exam will be lost if you quit. Progress cannot be kept in")
    assert recorded.startswith("These marks are not recorded.")
    assert reopened(desk).answers == {0: "1"}


def test_endless_time_is_no_limit(desk):
    assert Exam(desk, minutes=float("inf")).seconds_left is None
