import time

import pytest

from tutor.study import mistakes
from tutor.study.report import report
from tutor.study.session import Session


def test_the_report_counts_extras_apart_and_mastery_fades(chapters_session, log):
    for step in "pqr":
        log(chapters_session, f"x/{step}", 0)
    log(chapters_session, "a/p", 2, "wrong", "doubled")
    log(chapters_session, "a/q", 2, "skipped")
    figures = report(chapters_session)
    assert (figures.attempts, figures.core.mastery) == (4, 0)
    assert figures.extra.mastery == pytest.approx(0.85, abs=0.06)
    assert (figures.core.tally.total, figures.core.tally.skipped) == (9, 1)
    assert [x.outline.id for x in figures.weakest] == ["a"]
    assert [(x.name, x.times) for x in figures.mistakes] == [("doubled", 1)]
    assert sum(figures.activity.values()) == sum(figures.upcoming.values()) == 4
    log(chapters_session, "c/p", 0, "wrong")
    assert [sum(report(chapters_session).activity.values()) for _ in "12"] == [5, 5]
    assert 0.3 < report(chapters_session, time.time() + 60 * 86_400).extra.mastery < 0.7


def test_wrong_answers_lower_a_faded_chapter_and_its_weakest_topic_shows_it(chapters_session, log):
    for step in "pqr":
        log(chapters_session, f"c/{step}", 90)
    before = report(chapters_session).chapters[1].core.mastery
    for step in "pqr":
        for answer in "21":
            chapters_session.ask("c", step).answer(answer)
    figures = report(chapters_session)
    assert 0 < figures.chapters[1].core.mastery <= before / 2
    assert figures.weakest[0].level.mastery == figures.chapters[1].core.mastery


def test_trying_answers_in_turn_earns_no_mastery_and_no_tick(chapters_session):
    for answer in "321":
        chapters_session.ask("a", "p").answer(answer)
    core = report(chapters_session).core
    assert (core.mastery, core.tally.solved, core.tally.hinted) == (0, 0, 1)


def test_a_failed_exercise_makes_no_unopened_lesson_weak(log):
    session = Session.open()
    log(session, "ols", 1, "failed")
    log(session, "rse", 1, "failed")
    assert report(session).weakest == []
    log(session, f"r-squared/{session.course.outline('r-squared').steps[0].id}", 0, "read")
    log(session, "sums_sq", 0, "wrong")
    assert [x.outline.id for x in report(session).weakest] == ["r-squared"]


def test_a_mistake_has_the_answer_in_words_and_why_but_no_key(mixed_session):
    question = mixed_session.ask("m", "again")
    question.answer("ab"[question.prompt.choices.index("two")])
    mixed_session.ask("m", "easy").answer("7")
    number, choice = mistakes.mistakes(mixed_session)
    assert (number.ref, number.answer, number.mended) == ("m/easy", "7", False)
    assert mistakes.explanation(mixed_session, choice) == ("Which", "two", "Two is too many.")
    assert "It is one." not in mistakes.explain(mixed_session, number)
    assert len(mixed_session.store.attempts()) == 2
    mixed_session.ask("m", "easy").answer("1")
    (number,) = (x for x in mistakes.mistakes(mixed_session) if x.ref == "m/easy")
    assert "It is one." in mistakes.explain(mixed_session, number)


def test_a_mended_mistake_goes_to_the_end(chapters_session, log):
    log(chapters_session, "a/p", 5, "wrong")
    log(chapters_session, "c/p", 3, "wrong")
    log(chapters_session, "c/p", 1)
    found = mistakes.mistakes(chapters_session)
    assert [(x.ref, x.mended) for x in found] == [("a/p", False), ("c/p", True)]
    assert mistakes.mistakes(chapters_session, chapters=["2"]) == found[1:]


def test_reviews_that_go_badly_lower_the_mastery_of_what_was_not_reviewed(chapters_session, log):
    for item in ("a/p", "a/q", "a/r", "c/p"):
        log(chapters_session, item, 9)
    before = report(chapters_session).chapters[1].core.mastery
    for item in ("a/p", "a/q", "a/r"):
        log(chapters_session, item, 0, "wrong")
    assert 0.8 * before < report(chapters_session).chapters[1].core.mastery < before


def test_weak_topics_are_in_the_order_of_the_share_that_is_shown(chapters_session, log):
    for days_ago, event in ((9, "correct"), (6, "correct"), (0, "wrong")):
        log(chapters_session, "a/p", days_ago, event)
    for days_ago, event in ((9, "wrong"), (6, "wrong"), (0, "correct")):
        log(chapters_session, "b/p", days_ago, event)
        log(chapters_session, "b/q", days_ago, event)
    log(chapters_session, "b/r", 0, "wrong")
    first, second = report(chapters_session).weakest
    assert (first.accuracy, second.accuracy) == pytest.approx((2 / 7, 2 / 3))
    assert first.level.mastery > second.level.mastery
