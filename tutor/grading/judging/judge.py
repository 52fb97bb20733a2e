"""From a solution's answers to a score and a named mistake, wherever the solution runs."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from msgspec import Struct

from tutor.grading.declare.case import Case
from tutor.grading.declare.exercise import Exercise, WrongSolution
from tutor.grading.declare.labels import has_labels
from tutor.grading.declare.marking import Marks
from tutor.grading.declare.result_shape import in_order
from tutor.grading.declare.statistical import Statistical, unlikeliness
from tutor.worker.recording import Returned

Run = Callable[[Sequence[Case]], Sequence[Returned]]


class MarkedCase(Struct, frozen=True):
    """One case, what the solution returned for it, and the complaint on each check."""

    number: int  # counted from 1; the example is 0
    case: Case
    answer: Returned
    marks: Marks

    @property
    def wrong(self) -> bool:
        return any(self.marks.values())


class Judgement(Struct, frozen=True, dict=True):
    """Every case of a check as it was marked, and the known mistake that explains them, if any."""

    marked: list[MarkedCase]
    mistake: WrongSolution | None

    @cached_property
    def failures(self) -> list[MarkedCase]:
        return [marked for marked in self.marked if marked.wrong]

    @property
    def score(self) -> float:
        """The example can be copied, so it earns nothing. It costs only if nothing else fails."""
        if not (failures := self.failures):
            return 1.0
        drawn = [repr(x.answer.value) for x in self.marked if x.number]
        if len(drawn) > 1 and len(set(drawn)) == 1:
            return 0.0  # a constant is right now and then, but shows nothing
        marks = [mark for x in self.marked if x.number for mark in x.marks.values()]
        return marks.count(None) / (len(marks) + (failures[-1].number == 0))


def numbered(exercise: Exercise, cases: Sequence[Case]) -> dict[Case, int]:
    """All that a check runs, in order. Chance is allowed for only on drawn cases."""
    every = dict(zip([exercise.example, *cases], range(len(cases) + 1), strict=True))
    if exercise.random:
        del every[exercise.example]
    return every


def judge(exercise: Exercise, cases: Sequence[Case], seed: int, run: Run) -> Judgement:
    """Mark what `run` returns for the cases. A random result that misses gets a second run."""

    def attempt(batch: dict[Case, int]) -> list[MarkedCase]:
        answers = run(list(batch))
        if not exercise.random and has_labels(exercise.example.expected):
            pairs = zip(answers, batch, strict=True)
            answers = [x._replace(value=in_order(x.value, case.expected)) for x, case in pairs]
        return [
            MarkedCase(number, case, answer, exercise.scheme.mark(case, answer))
            for (case, number), answer in zip(batch.items(), answers, strict=True)
        ]

    marked = attempt(numbered(exercise, cases))
    if exercise.random and (misses := [x for x in marked if x.wrong]):
        rng = np.random.default_rng([abs(seed), 2])
        retried = attempt({miss.case.again(rng): miss.number for miss in misses})
        cleared = {second.number: second for second in retried if not second.wrong}
        marked = [cleared.get(first.number, first) for first in marked]
    if not any(x.wrong for x in marked):
        return Judgement(marked, None)
    if isinstance(exercise.compare, Statistical):
        return Judgement(marked, _likeliest(exercise, marked))
    # Failures first: they rule out the other mistakes soonest.
    ordered = sorted(marked, key=lambda x: not x.wrong)
    matching = (x for x in exercise.wrong_solutions if matches(x, ordered))
    return Judgement(marked, next(matching, None))


def matches(mistake: WrongSolution, ordered: Sequence[MarkedCase]) -> bool:
    """Whether the results match the mistake's on every case on which it gives a result."""
    explained = False
    for marked in ordered:
        if (mistaken := marked.case.try_answer(mistake.function)) is None:
            continue
        if not mistake.scheme.resembles(marked.case, marked.answer, mistaken):
            return False
        explained |= marked.wrong
    return explained


def _likeliest(exercise: Exercise, marked: Sequence[MarkedCase]) -> WrongSolution | None:
    cases, results = [x.case for x in marked], [x.answer.value for x in marked]
    misfits = [unlikeliness(x.function.__name__, cases, results) for x in exercise.wrong_solutions]
    least = min(misfits, default=math.inf)
    return exercise.wrong_solutions[misfits.index(least)] if least < math.inf else None
