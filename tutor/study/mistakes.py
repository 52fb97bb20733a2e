"""The questions that the learner got wrong, with what they answered and why it is wrong."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from tutor.course.outline import Outline
from tutor.errors import TutorError
from tutor.markup import code_block, literal, paragraphs
from tutor.messages import _
from tutor.progress.attempt import Event
from tutor.progress.history import FirstTry
from tutor.steps.choice_input import picked_texts
from tutor.study.question import Question
from tutor.study.review import Reviewer, homes
from tutor.study.session import Session
from tutor.study.step_names import step_name


class PastMistake(NamedTuple):
    """The latest wrong answer to one question."""

    lesson: Outline
    step_id: str
    answer: str
    seed: int
    name: str | None
    day: date
    mended: bool  # whether the idea has since been answered rightly, at a first try
    solved: bool  # whether this question ever has been, so that its key may be shown

    @property
    def ref(self) -> str:
        return f"{self.lesson.id}/{self.step_id}"


def mistakes(
    session: Session, limit: int | None = 20, chapters: Collection[str] = ()
) -> list[PastMistake]:
    """Those that are not mended come first, and then the newest."""
    course, reviewer = session.course, Reviewer(session)
    chosen = course.chapter_numbers(chapters)
    where = homes(course, reviewer.completion)
    found: dict[str, PastMistake] = {}
    for attempt in reversed(session.store.attempts()):
        if attempt.event not in (Event.WRONG, Event.FAILED) or attempt.item not in where:
            continue
        lesson, step = where.pop(attempt.item)
        if memory := reviewer.memories.get(step.idea):
            found[attempt.item] = PastMistake(
                lesson,
                step.id,
                attempt.answer,
                int(attempt.seed),
                attempt.mistake,
                min(attempt.day, reviewer.today),
                memory.outcome is FirstTry.RIGHT,
                reviewer.completion.status(attempt.item).done,
            )
    listed = [x for x in found.values() if x.lesson.chapter in chosen]
    return sorted(listed, key=lambda mistake: mistake.mended)[:limit]


class Explanation(NamedTuple):
    """A mistake in Markdown: the question as it was asked, the answer given, and what is wrong."""

    question: str
    answer: str
    why: str


def explanation(session: Session, mistake: PastMistake) -> Explanation:
    """The answer is graded again, and nothing is recorded. An unsolved step keeps its key."""
    course = session.course
    try:
        step = course.step(mistake.lesson.id, mistake.step_id)
        question = Question(course, session.store, session.work, mistake.ref, step, mistake.seed)
        prompt, result = question.prompt, question.grade(mistake.answer)
    except TutorError as error:
        return Explanation("", code_block(mistake.answer), literal(str(error)))
    answer = code_block(mistake.answer, "python" if question.file else "")
    if prompt.request:
        answer = _("A file of predictions.")
    elif picked := picked_texts(mistake.answer, prompt):
        answer = paragraphs(*picked)
    why = result.markdown or _("That is not the right answer.")
    if result.correct:
        why = _("This answer is accepted now, so the question or its marking has changed.")
    elif mistake.solved:
        why = paragraphs(why, question.explanation)
    return Explanation(literal(step_name(step)) if question.file else prompt.text, answer, why)


def explain(session: Session, mistake: PastMistake) -> str:
    """The explanation as one piece of Markdown."""
    question, answer, why = explanation(session, mistake)
    return paragraphs(question, _("**Your answer:**"), answer, _("**Why it is wrong:**"), why)
