"""What an author declares about an exercise, and the cases that one check draws from it."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

import numpy as np
from msgspec import Struct

from tutor.grading.declare.case import (
    Args,
    Case,
    Redraw,
    Rng,
    Solution,
    require,
    with_fresh_generators,
)
from tutor.grading.declare.compare import Close, Comparison, Recorded
from tutor.grading.declare.marking import Compare, Scheme
from tutor.grading.declare.result_shape import array_if_numbers
from tutor.grading.declare.statistical import Statistical
from tutor.seeds import common_part
from tutor.worker.libraries import ON_REQUEST
from tutor.worker.models import METHODS, Usage

_MOST_DRAWS = 200

Generator = Callable[[Rng], Args]
F = TypeVar("F", bound=Solution)


class WrongSolution(Struct, frozen=True):
    """A known mistake, as a function that makes it, and what to `say` to one who does the same."""

    name: str
    function: Solution
    say: str
    lesson: str | None
    scheme: Scheme  # tells whether a result matches this one's


def _names(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _usage(model: type, reads: Sequence[str]) -> Usage:
    """A name that two methods share, as in `fit(X, y)` and `predict(X)`, is told apart."""
    groups: list[list[str]] = []
    for name in METHODS:
        if (method := getattr(model, name, None)) is None:
            raise ValueError(f"the class {model.__name__} needs a method {name}")
        own = [] if method is object.__init__ else list(inspect.signature(method).parameters)[1:]
        groups.append([f"{x}_new" if any(x in taken for taken in groups) else x for x in own])
    return Usage(groups, reads)


def _allowed(names: Sequence[str]) -> tuple[str, ...]:
    packages = {title: package for package, title in ON_REQUEST.items()}
    allowed = tuple(packages.get(name, name) for name in names)
    if not ON_REQUEST.keys() >= set(allowed):
        raise ValueError('allow takes only "sklearn" and "statsmodels"')
    return allowed


class Exercise:
    """A function or a class for the learner to write, and how to grade it.

    Args:
        reference: The right solution. Its name is the id and its docstring the statement.
            A class takes the arguments of `__init__`, `fit` and `predict` as one tuple.
        cases: A function from an rng to a tuple of arguments, or several, used in turn.
        example: Small arguments, shown in the statement with their result.
        returns: The name of the result, or the names of the parts of a tuple. For a class, names
            after the first are further attributes or methods of the fitted model.
        compare: When a result is right, or one rule for each part. The default is `Close()`.
        count: How many data sets one check draws.
        accept: `accept(result, *args)` must be true of a draw for it to be kept.
        given: What the learner may import from `tutor.given`.
        banned: Dotted names of what would do the work, such as "numpy.polyfit".
        allow: Which of "sklearn" and "statsmodels" the learner may use.
        seconds: The time limit for a whole check.
        lesson: The id of the lesson that feedback points to.
    """

    def __init__(
        self,
        reference: Solution,
        cases: Generator | Sequence[Generator],
        *,
        example: Args,
        returns: str | Sequence[str] = "result",
        compare: Compare | None = None,
        count: int = 20,
        accept: Callable[..., object] | None = None,
        given: Sequence[str] = (),
        banned: Sequence[str] = (),
        allow: Sequence[str] = (),
        seconds: float = 8,
        lesson: str | None = None,
    ) -> None:
        self.id: str = reference.__name__
        self.file = inspect.getfile(reference)
        self.usage = _usage(reference, _names(returns)[1:]) if isinstance(reference, type) else None
        self.reference: Solution = self.as_function(reference)
        groups = self.usage.parameters if self.usage else [inspect.signature(reference).parameters]
        self.parameters = tuple(name for group in groups for name in group)
        self.compare = compare or Close()
        self.scheme = Scheme(_names(returns), self.compare)
        self.count, self.seconds, self.lesson = count, seconds, lesson
        self.given, self.allowed = _names(given), _allowed(_names(allow))
        self.banned = (*_names(banned), *(x for x in ON_REQUEST if x not in self.allowed))
        self.wrong_solutions: list[WrongSolution] = []  # several may share a name
        self._generators = [cases] if callable(cases) else list(cases)
        self._accept = accept
        self._shared_count = count * 3 // 4
        self._shared = lru_cache(maxsize=1)(self._draw_shared)
        self.recorded = None
        if isinstance(self.compare, Recorded):
            if self.compare.argument not in self.parameters:
                raise ValueError(f"{self.id} has no parameter {self.compare.argument} to record")
            self.recorded = self.parameters.index(self.compare.argument)
        if not 1 <= len(self._generators) <= count:
            raise ValueError("give at least one case generator, and a count that reaches them all")
        self.example = self._case(tuple(map(array_if_numbers, example)))

    def as_function(self, solution: Solution) -> Solution:
        """A class as one function of all its arguments. A function stays as it is."""
        if self.usage and isinstance(solution, type):
            return self.usage.function(solution)
        return solution

    @property
    def random(self) -> bool:
        return isinstance(self.compare, Comparison) and self.compare.random

    @property
    def mistakes(self) -> dict[str, WrongSolution]:
        """The first form of each."""
        first: dict[str, WrongSolution] = {}
        for mistake in self.wrong_solutions:
            first.setdefault(mistake.name, mistake)
        return first

    def mistake(
        self,
        say: str,
        *,
        name: str | None = None,
        lesson: str | None = None,
        compare: Compare | None = None,
    ) -> Callable[[F], F]:
        """Declare a wrong solution, and what to tell a learner whose results match it."""
        if not isinstance(say, str):
            raise TypeError('write @exercise.mistake("what to tell the learner")')
        scheme = Scheme(self.scheme.names, compare) if compare else self.scheme

        def declare(function: F) -> F:
            called = name or function.__name__.replace("_", "-")
            if isinstance(function, type) and not name:
                called = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", called).lower()
            self.wrong_solutions.append(
                WrongSolution(
                    called, self.as_function(function), say, lesson or self.lesson, scheme
                )
            )
            return function

        return declare

    def _case(self, args: Args) -> Case:
        if not isinstance(args, tuple) or len(args) != len(self.parameters):
            raise ValueError(f"a case must be a tuple of ({', '.join(self.parameters)})")
        return Case(args, self.reference, self.recorded)

    def generate(self, rng: Rng, turn: int) -> Case:
        """A case from the generator whose turn it is."""
        generator = self._generators[turn % len(self._generators)]
        for _ in range(_MOST_DRAWS):
            try:
                case = self._case(generator(rng))
                case.originals = with_fresh_generators(case.originals, rng)
                require(self._accept is None or self._accept(case.expected, *case.args))
            except Redraw:
                continue
            return case
        raise ValueError(f"{_MOST_DRAWS} draws in a row were rejected")

    def draw(self, seed: int) -> list[Case]:
        """The cases of one check, smallest first. Every known mistake fails on at least one.

        Most of a class's cases are the same for all, so a batch draws and solves them once.
        """
        rng = np.random.default_rng([abs(seed), seed < 0])
        if isinstance(self.compare, Statistical):
            return self.compare.draw(self, rng)
        if (common := common_part(seed)) is None:
            cases = self._telling(rng, self.count)
        else:
            own = range(self._shared_count, self.count)
            cases = [*self._shared(common), *(self.generate(rng, turn) for turn in own)]
        return sorted(cases, key=lambda case: case.size)

    def common_cases(self, seed: int) -> list[Case]:
        """Those of a seed's cases that the whole class gets."""
        if (common := common_part(seed)) is None or isinstance(self.compare, Statistical):
            return []
        return self._shared(common)

    def _draw_shared(self, common: int) -> list[Case]:
        return self._telling(np.random.default_rng([common, 3]), self._shared_count)

    def _telling(self, rng: Rng, count: int) -> list[Case]:
        """`count` cases, and one more for each known mistake that they would all let through."""
        cases = [self.generate(rng, turn) for turn in range(count)]
        for mistake in self.wrong_solutions:
            if not any(self._exposes(case, mistake) for case in cases):
                more = (self.generate(rng, turn) for turn in range(_MOST_DRAWS))
                if not (case := next((x for x in more if self._exposes(x, mistake)), None)):
                    raise ValueError(f'no data tell "{mistake.name}" from the right answer')
                cases.append(case)
        return cases

    def _exposes(self, case: Case, mistake: WrongSolution) -> bool:
        answer = case.try_answer(mistake.function)
        return answer is None or any(self.scheme.mark(case, answer).values())
