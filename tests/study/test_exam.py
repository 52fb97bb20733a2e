import sqlite3

import pytest

from tutor.errors import TutorError
from tutor.study.desk import Desk
from tutor.study.exam import Exam
from tutor.study.paper import unfinished


def reopened(desk, **options):
    again = Desk.open(desk.course.root)
    return Exam(again, resuming=unfinished(again.store)[0], **options)


def edit(desk, lesson_id, old, new):
    path = desk.course.lessons / desk.course.outline(lesson_id).path
    path.write_text(path.read_text().replace(old, new))


def test_an_exam_spreads_over_core_lessons_and_records_only_at_the_end(chapters_desk):
    exam = Exam(chapters_desk, ["1"], 4)
    assert sorted(lesson for lesson, _ in exam.refs) == ["a", "a", "b", "b"]
    for index, (lesson, _) in enumerate(exam.refs):
        exam.put(index, "2")
        exam.put(index, "1" if lesson == "a" else "")
    assert chapters_desk.store.attempts() == []
    marks = exam.finish()
    assert (marks.score, [outline.id for outline in marks.restudy]) == (0.5, ["b"])
    assert exam.finish() is marks
    assert len(chapters_desk.store.attempts()) == 2


def test_an_exam_takes_no_answer_after_its_time(chapters_desk):
    now = [0.0]
    exam = Exam(chapters_desk, minutes=1, clock=lambda: now[0])
    exam.put(0, "1")
    now[0] = 61
    assert not exam.put(1, "1").readable
    assert exam.finish().right == 1


def test_an_exam_needs_no_computer_and_real_chapters(desk):
    asked = {step for _, step in Exam(desk, length=99).refs}
    assert asked == {"roadworks", "two-times", "definition", "standardise"}
    with pytest.raises(TutorError, match="no chapter 7"):
        Exam(desk, ["7"])


def test_an_exam_resumes_with_the_same_variants_answers_and_time(chapters_desk):
    now = [0.0]
    exam = Exam(chapters_desk, length=4, minutes=2, clock=lambda: now[0])
    assert exam.keep()
    assert unfinished(chapters_desk.store) == []
    now[0] = 30
    exam.put(2, "1")
    now[0] = 5000
    resumed = reopened(chapters_desk, clock=lambda: now[0])
    assert (resumed.refs, resumed.answers, resumed.seconds_left) == (exam.refs, {2: "1"}, 90)
    assert resumed.question(3).seed == exam.question(3).seed
    assert resumed.finish().right == 1
    assert (resumed.notices, unfinished(chapters_desk.store)) == ([], [])


def test_two_exams_are_kept_apart(chapters_desk):
    first, second = Exam(chapters_desk, seed=1), Exam(chapters_desk, seed=1)
    first.put(0, "1")
    second.put(0, "2")
    second.abandon()
    assert second.keep()
    assert reopened(chapters_desk).answers == {0: "1"}


def test_two_copies_of_one_exam_share_answers_and_record_them_once(chapters_desk):
    first = Exam(chapters_desk)
    first.put(0, "3")
    second = reopened(chapters_desk)
    second.put(0, "1")
    second.put(1, "1")
    first.put(2, "2")
    assert reopened(chapters_desk).answers == {0: "1", 1: "1", 2: "2"}
    assert second.finish().right == 2
    assert first.keep()
    assert unfinished(chapters_desk.store) == []
    assert first.finish().right == 2
    assert sorted(each.answer for each in chapters_desk.store.attempts()) == ["1", "1", "2"]


def test_a_marking_that_was_cut_short_records_nothing_twice(chapters_desk):
    exam = Exam(chapters_desk, length=2)
    exam.put(0, "2")
    exam.put(1, "1")
    exam.question(0).answer("2")
    assert reopened(chapters_desk).finish().right == 1
    assert [each.event for each in chapters_desk.store.attempts()] == ["wrong", "correct"]


def test_an_edited_question_is_asked_again_and_a_removed_one_left_out(chapters_desk):
    exam = Exam(chapters_desk, ["2"])
    for index in range(3):
        exam.put(index, "1")
    edit(chapters_desk, "c", "id: p,", "id: renamed,")
    edit(chapters_desk, "c", "q, kind: number, prompt: p", "q, kind: number, prompt: other")
    resumed = reopened(chapters_desk)
    assert sorted(resumed.refs) == [("c", "q"), ("c", "r")]
    assert resumed.answers == {resumed.refs.index(("c", "r")): "1"}
    assert "c/p has left the course" in resumed.notices[0]
    assert 'edited since you answered "1"' in resumed.notices[1]
    assert resumed.finish().right == 1
    assert [each.item for each in chapters_desk.store.attempts()] == ["c/r"]


def test_an_exam_waits_for_a_broken_lesson_but_not_for_a_removed_one(chapters_desk):
    Exam(chapters_desk, ["2"]).put(0, "1")
    edit(chapters_desk, "c", "steps:", "stepz:")
    with pytest.raises(TutorError, match="no longer has any"):
        reopened(chapters_desk)
    edit(chapters_desk, "c", "stepz:", "steps:")
    assert reopened(chapters_desk).answers == {0: "1"}
    edit(chapters_desk, "c", "id: c", "id: d")
    with pytest.raises(TutorError, match="no longer has any"):
        reopened(chapters_desk)
    assert unfinished(chapters_desk.store) == []


def test_a_store_that_cannot_be_written_costs_no_marks(chapters_desk):
    exam = Exam(chapters_desk, length=2)
    exam.put(0, "1")
    chapters_desk.store._connection = sqlite3.connect(
        f"{chapters_desk.store.path.as_uri()}?mode=ro", uri=True
    )
    assert exam.put(1, "1").readable
    assert exam.finish().right == 2
    kept, recorded = exam.notices
    assert kept.startswith("This exam will be lost if you quit. Progress cannot be kept in")
    assert recorded.startswith("These marks are not recorded.")
    assert reopened(chapters_desk).answers == {0: "1"}


def test_endless_time_is_no_limit(chapters_desk):
    assert Exam(chapters_desk, minutes=float("inf")).seconds_left is None
