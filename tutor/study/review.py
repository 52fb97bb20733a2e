"""Choosing what to review, within a budget of minutes.

An idea is ready once FSRS finds it due. The ready ones are ranked by what a review would gain for
the time that it takes, and taken from the top while they fit. The rest just wait: nothing is owed.
"""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from tutor.course.course import Course
from tutor.course.outline import Outline, StepOutline
from tutor.errors import TutorError
from tutor.messages import _, ngettext
from tutor.progress.history import SITTING_GAP, FirstTry
from tutor.progress.memory import Memory, calibration, memories
from tutor.refs import split_ref
from tutor.seeds import fresh_seed
from tutor.study.completion import Completion, ideas_of
from tutor.study.effort import review_minutes, step_minutes
from tutor.study.session import Session

if TYPE_CHECKING:
    from tutor.study.question import Question

DAILY_MINUTES = 20
_IDEA_AFTER_A_MISTAKE = timedelta(days=1)
_LESSON_AFTER_A_MISTAKE = timedelta(days=3)
_HORIZON = timedelta(days=14)  # a review is worth what would be missing by then without it
_HARD_MINUTES = 4  # work of this length in a lesson can stand in for shorter work
_EACH_FROM_ONE_LESSON = 0.85  # of the worth of the one before, so that lessons are mixed
_FOR_THE_GOAL = 2.0
_SPOT_CHECK_WORTH = 0.5
_PRACTICE_QUESTIONS = 4


class StudyTask(NamedTuple):
    """A step to ask in a review, and the time that it should take."""

    lesson_id: str
    step_id: str
    kind: str
    minutes: int

    @classmethod
    def of(cls, lesson_id: str, step: StepOutline) -> StudyTask:
        return cls(lesson_id, step.id, step.kind, step_minutes(step))

    @property
    def ref(self) -> str:
        return f"{self.lesson_id}/{self.step_id}"


class _Candidate(NamedTuple):
    lesson: Outline
    step: StepOutline
    task: StudyTask
    due: date
    worth: float
    secure: bool  # right last time, so that harder work may stand in for it


def homes(course: Course, completion: Completion) -> dict[str, tuple[Outline, StepOutline]]:
    """The first step that asks each item, in a lesson that has been opened if there is one."""
    found: dict[str, tuple[Outline, StepOutline]] = {}
    for outline in sorted(course.outlines, key=lambda lesson: not completion.opened(lesson)):
        for step in outline.steps:
            if step.graded:
                found.setdefault(step.item, (outline, step))
    return found | {step.item: (o, step) for o in course.outlines for step in o.practice}


def forms(lesson: Outline, step: StepOutline) -> list[StepOutline]:
    """The questions on a step's idea: those that practise it, and the step."""
    return [*(other for other in lesson.practice if other.idea == step.idea), step]


class Reviewer:
    """The learner's memory at one moment, and the reviews that follow from it."""

    def __init__(self, session: Session, now: float | None = None) -> None:
        self.now = time.time() if now is None else now
        self.today = date.fromtimestamp(self.now)
        self.completion = session.completion()
        self.memories = memories(session.store, ideas_of(session.course), self.now)
        self._course, self._calibration = session.course, calibration(self.memories.values())
        self._entries: Counter[str] = Counter()
        for item, _event, count, _hints in session.store.summary():
            self._entries[item] += count

    def just_seen(self, memory: Memory) -> bool:
        """Whether another answer now would belong to the idea's last sitting."""
        return memory.last >= self.today or self.now - memory.ended < SITTING_GAP

    def spent(self) -> int:
        """The minutes of review that have been done today."""
        steps = {s.item: s for o in self._course.outlines for s in o.all_steps}
        return sum(
            review_minutes(steps[memory.item])
            for memory in self.memories.values()
            if memory.sittings > 1 and memory.item in steps and self.just_seen(memory)
        )

    def queue(
        self, minutes: float | None = None, chapters: Collection[str] = ()
    ) -> list[StudyTask]:
        """A session of `minutes`, or of what is left of today's budget. The best comes first."""
        budget = DAILY_MINUTES - self.spent() if minutes is None else minutes
        return [x.task for x in _fill(self._ranked(chapters), self.today, budget)]

    def forecast(self, days: int) -> dict[date, int]:
        """How many of the ideas met so far each day would ask, from today."""
        waiting, counts = self._ranked(()), {}
        for day in (self.today + timedelta(offset) for offset in range(days)):
            budget = DAILY_MINUTES - (self.spent() if day == self.today else 0)
            chosen = {x.step.item for x in _fill(waiting, day, budget)}
            waiting = [x for x in waiting if x.step.item not in chosen]
            counts[day] = len(chosen)
        return counts

    def task(self, lesson: Outline, step: StepOutline) -> StudyTask:
        """The step's idea in the form that has been seen least, and not last."""
        last = memory.item if (memory := self.memories.get(step.idea)) else None
        form = min(forms(lesson, step), key=lambda x: (x.item == last, self._entries[x.item]))
        return StudyTask(lesson.id, form.id, form.kind, review_minutes(form))

    def chance(self, idea: str) -> float:
        """The chance of a right first answer today; 0 for an idea that has not been tested."""
        memory = self.memories.get(idea)
        return memory.chance(self.today) * self._calibration if memory else 0.0

    def _ranked(self, chapters: Collection[str]) -> list[_Candidate]:
        """Every idea that may be reviewed, due or not, by its worth for the time."""
        chosen = self._course.chapter_numbers(chapters)
        lessons = [o for o in self.completion.lessons if o.chapter in chosen]
        hard_work, goal = self._hard_work(), self.completion.goal_chapters
        ranked = []
        taken: set[str] = set()
        # A shared exercise is asked in a lesson that the learner has opened, if there is one.
        for lesson in sorted(lessons, key=lambda lesson: not self.completion.opened(lesson)):
            own = [x for x in self._candidates(lesson, hard_work) if x.step.item not in taken]
            taken.update(x.step.item for x in own)
            weight = _FOR_THE_GOAL if lesson.chapter in goal else 1.0
            for place, one in enumerate(sorted(own, key=lambda x: (x.due > self.today, -x.worth))):
                ranked.append(one._replace(worth=one.worth * weight * _EACH_FROM_ONE_LESSON**place))
        return sorted(ranked, key=lambda x: -x.worth)

    def _candidates(self, lesson: Outline, hard_work: dict[str, date]) -> Iterable[_Candidate]:
        known = [(s, self.memories[s.item]) for s in lesson.steps if s.item in self.memories]
        slip = max((m.last_diagnosed or date.min for _step, m in known), default=date.min)
        for step, memory in known:
            task, due = self.task(lesson, step), memory.due
            secure = memory.outcome is FirstTry.RIGHT and memory.last > slip
            if secure and step_minutes(step) < _HARD_MINUTES:
                # The wait starts again from the harder work, but is at most doubled.
                since = hard_work.get(lesson.id, date.min) - memory.last
                due += max(timedelta(), min(since, due - memory.last))
            if memory.last <= slip:
                own = memory.last_diagnosed == slip
                due = min(due, slip + (_IDEA_AFTER_A_MISTAKE if own else _LESSON_AFTER_A_MISTAKE))
            if self.just_seen(memory):
                due = max(due, self.today + timedelta(1))
            # Longer work also teaches more, so its time counts against it only in part.
            worth = (1 - memory.chance(self.today + _HORIZON)) / task.minutes**0.5
            yield _Candidate(lesson, step, task, due, worth, secure)
        if not known and self.completion.placed(lesson):  # a placement test only inferred it
            for step in [s for s in lesson.steps if s.graded and s.on_paper][-1:]:
                task = self.task(lesson, step)
                yield _Candidate(lesson, step, task, self.today, _SPOT_CHECK_WORTH, False)

    def _hard_work(self) -> dict[str, date]:
        """For each lesson, the last day of unaided hard work in it, or in one that needs it."""
        days: dict[str, date] = {}
        for lesson in self._course.outlines:
            for step in lesson.steps:
                memory = self.memories.get(step.item)
                if (
                    memory
                    and memory.outcome is FirstTry.RIGHT
                    and step_minutes(step) >= _HARD_MINUTES
                    and self.completion.opened(lesson)
                ):
                    for covered in (lesson.id, *lesson.needs):
                        days[covered] = max(memory.last, days.get(covered, date.min))
        return days


def _fill(ranked: list[_Candidate], day: date, minutes: float) -> list[_Candidate]:
    """The best of those due that fit. Hard work stands in for its lesson's secure, easy ideas."""
    chosen, covered = [], set()
    for one in ranked:
        hard = step_minutes(one.step) >= _HARD_MINUTES
        stood_in_for = one.secure and not hard and one.lesson.id in covered
        if one.due <= day and one.task.minutes <= minutes and not stood_in_for:
            chosen.append(one)
            minutes -= one.task.minutes
            if hard:
                covered.add(one.lesson.id)
    return chosen


def queue(
    session: Session, minutes: float | None = None, chapters: Collection[str] = ()
) -> list[StudyTask]:
    """A review for now. See `Reviewer.queue`."""
    return Reviewer(session).queue(minutes, chapters)


def describe(tasks: list[StudyTask]) -> str:
    """A sentence on how long the tasks should take."""
    minutes = sum(task.minutes for task in tasks)
    message = ngettext(
        "This takes about {count} minute.", "This takes about {count} minutes.", minutes
    )
    return message.format(count=minutes)


def practice(session: Session, ref: str) -> list[StudyTask]:
    """Work on "lesson/step", or on a lesson's weakest ideas, each after its teaching step."""
    lesson_id, step_id = split_ref(ref)
    lesson, reviewer = session.course.outline(lesson_id), Reviewer(session)
    steps = [step for step in lesson.steps if step.graded]
    if step_id:
        idea = session.course.step_outline(lesson_id, step_id).idea
        steps = [step for step in steps if step.item == idea][:1]
    else:
        tested = [step for step in steps if step.item in reviewer.memories] or steps
        weakest = sorted(tested, key=lambda step: reviewer.chance(step.item))[:_PRACTICE_QUESTIONS]
        steps = [step for step in steps if step in weakest]
    if not steps:
        raise TutorError(_("{ref} has no question to practise.").format(ref=ref))
    tasks = []
    for step in steps:
        if page := teaching_step(lesson, step):
            tasks.append(StudyTask.of(lesson.id, page))
        tasks.append(reviewer.task(lesson, step))
    return list(dict.fromkeys(tasks))


def teaching_step(lesson: Outline, step: StepOutline) -> StepOutline | None:
    """The last reading before the step, or before the one that it practises."""
    place = [each.item for each in lesson.steps].index(step.idea)
    return next((each for each in reversed(lesson.steps[:place]) if not each.graded), None)


def ask(session: Session, lesson_id: str, step_id: str) -> Question:
    """A fresh variant. Code comes with its main lines missing, in a file of today's."""
    from tutor.study import scaffold

    question = session.ask(
        lesson_id, step_id, fresh_seed(), session.work / f"review-{date.today()}"
    )
    if scaffold.untouched(question) and question.variant.scaffold:
        # For one who has never written it all, the scaffold is help.
        scaffold.give(question, as_help=not session.store.passed(question.item))
    return question
