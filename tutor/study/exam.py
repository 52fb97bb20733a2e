"""A practice exam: no hints, and no verdicts until the end."""

import time
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from tutor.course.outline import Outline
from tutor.errors import GraderFault, TutorError
from tutor.seeds import fresh_seed, stable_seed
from tutor.steps.base import Reading
from tutor.study.desk import Desk
from tutor.study.question import Question
from tutor.study.review import homes, interleaved
from tutor.verdict import Result, wrong


class Marked(NamedTuple):
    question: Question  # its `solution` and `explanation` may now be shown
    answer: str
    result: Result


class Topic(NamedTuple):
    lesson: Outline
    right: int
    asked: int


class ExamReport(NamedTuple):
    marked: list[Marked]
    topics: list[Topic]
    faults: list[str]  # questions that are left out, because they could not be graded

    @property
    def right(self) -> int:
        return sum(topic.right for topic in self.topics)

    @property
    def score(self) -> float:
        return self.right / len(self.marked) if self.marked else 0.0

    @property
    def restudy(self) -> list[Outline]:
        """The lessons with a miss, weakest first."""
        missed = [topic for topic in self.topics if topic.right < topic.asked]
        return [topic.lesson for topic in sorted(missed, key=lambda t: t.right / t.asked)]


class Exam:
    """Questions that need no computer, spread evenly over the chapters' core lessons."""

    def __init__(
        self,
        desk: Desk,
        chapters: Iterable[str] = (),
        length: int = 10,
        minutes: float | None = None,
        *,
        extras: bool = False,
        seed: int | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._desk, self._clock = desk, clock
        self.seed = fresh_seed() if seed is None else seed
        self.refs = _draw(desk, set(map(str, chapters)), extras, Random(self.seed))[:length]
        if not self.refs:
            raise TutorError("Those chapters have no questions for an exam.")
        self.answers: dict[int, str] = {}
        self._questions: dict[int, Question] = {}
        self._deadline = clock() + 60 * minutes if minutes else None
        self._report: ExamReport | None = None

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(0.0, self._deadline - self._clock())

    def question(self, index: int) -> Question:
        if index not in self._questions:
            seed = stable_seed(self.seed, index) % 1_000_000
            self._questions[index] = self._desk.ask(*self.refs[index], seed)
        return self._questions[index]

    def put(self, index: int, answer: str) -> Reading | None:
        """Keep an answer, in place of any earlier one. Too late, it is not kept."""
        if self._report or self.seconds_left == 0:
            return Reading(False, "The exam is over.")
        self.answers[index] = answer
        if not answer.strip():
            del self.answers[index]
        return self.question(index).read(answer)

    def finish(self) -> ExamReport:
        """Grade and record the answers, once. A blank scores nothing and is not recorded."""
        if self._report is None:
            marked, faults = [], []
            for index in range(len(self.refs)):
                answer = self.answers.get(index, "")
                try:
                    question = self.question(index)
                    result = question.answer(answer) if answer else wrong("Not answered.")
                    marked.append(Marked(question, answer, result))
                except GraderFault as fault:
                    faults.append(str(fault))
            topics = []
            for outline in self._desk.course.outlines:
                if right := [
                    x.result.correct for x in marked if x.question.lesson.id == outline.id
                ]:
                    topics.append(Topic(outline, sum(right), len(right)))
            self._report = ExamReport(marked, topics, faults)
        return self._report


def _draw(desk: Desk, chapters: set[str], extras: bool, rng: Random) -> list[tuple[str, str]]:
    known = [chapter.number for chapter in desk.course.chapters()]
    if unknown := sorted(chapters - set(known)):
        raise TutorError(f"There is no chapter {unknown[0]}; choose from {', '.join(known)}.")
    pool = [
        (outline, step)
        for outline, step in homes(desk.course).values()
        if step.on_paper and (extras or not outline.extra)
        if not chapters or outline.chapter in chapters
    ]
    rng.shuffle(pool)
    grouped: dict[str, dict[str, list[tuple[str, str]]]] = {}
    for outline, step in pool:
        lessons = grouped.setdefault(outline.chapter, {})
        lessons.setdefault(outline.id, []).append((outline.id, step.id))
    return interleaved(interleaved(lessons.values()) for lessons in grouped.values())
