"""Marking one answer: each named result gets a complaint or none."""

from __future__ import annotations

from typing import Any

import numpy as np
from msgspec import structs

from tutor.grading.declare.case import Case
from tutor.grading.declare.compare import Comparison, Recorded, Trial
from tutor.grading.declare.labels import has_labels
from tutor.grading.declare.result_shape import ResultShapeError, fit, split
from tutor.grading.declare.statistical import PooledCase
from tutor.messages import _
from tutor.worker.recording import Returned
from tutor.worker.tables import Labelled

Compare = Comparison | tuple[Comparison, ...]
Marks = dict[str, str | None]


class Scheme:
    """A marking scheme: the names of an exercise's results, and how each is compared.

    `checks` names each thing that earns marks: every result, or all of them together.
    """

    def __init__(self, names: tuple[str, ...], compare: Compare) -> None:
        self.names = names
        self.whole = f"({', '.join(names)})" if len(names) > 1 else names[0]
        if isinstance(compare, Comparison):
            self.checks = dict.fromkeys(names if compare.separately else [self.whole], compare)
        elif len(compare) != len(names) or any(part.random for part in compare):
            raise ValueError("give one comparison for each result, or one for them all")
        else:
            self.checks = dict(zip(names, compare, strict=True))

    def parts(self, value: Any) -> tuple[Any, ...]:
        """What each check looks at. Raises `ResultShapeError` if the number of results is wrong."""
        if len(self.names) == 1:
            return (value,)
        results = split(value, len(self.names))
        return results if len(self.checks) > 1 else (results,)

    def mark(self, case: Case, answer: Returned) -> Marks:
        expected = case.pooled.right.centre if isinstance(case, PooledCase) else case.expected
        try:
            if expected is None:
                fit(answer.value, None)
                return dict.fromkeys(self.checks)
            if isinstance(case, PooledCase) and isinstance(answer.value, Labelled):
                answer = Returned(fit(answer.value, case.expected))  # the pool keeps no labels
            models = self._models(expected)
            parts = self.parts(answer.value)
        except ResultShapeError as error:
            return dict.fromkeys(self.checks, str(error))
        with np.errstate(all="ignore"):
            return {
                name: _complaint(compare, got, model, Trial(case, name, answer.calls))
                for (name, compare), got, model in zip(
                    self.checks.items(), parts, models, strict=True
                )
            }

    def _models(self, expected: Any) -> tuple[Any, ...]:
        try:
            return tuple(fit(part, part) for part in self.parts(expected))
        except ResultShapeError as error:
            raise ValueError(f"by `returns`, the reference's result is wrong. {error}") from None

    def resembles(self, case: Case, answer: Returned, mistaken: Returned) -> bool:
        """Whether an answer is the one that a mistake gave."""
        if isinstance(self.checks.get(self.whole), Recorded):
            return self.mark(case, answer) == self.mark(case, mistaken)
        if answer.value is None or mistaken.value is None:
            return answer.value is mistaken.value
        if has_labels(case.expected) and has_labels(answer.value) > has_labels(mistaken.value):
            return False  # the mistake drops the labels
        try:
            pairs = zip(self.parts(answer.value), self.parts(mistaken.value), strict=True)
            with np.errstate(all="ignore"):
                return all(
                    compare.resembles(
                        fit(got, other, finite=False), fit(other, other), Trial(case, name)
                    )
                    for (name, compare), (got, other) in zip(
                        self.checks.items(), pairs, strict=True
                    )
                )
        except Exception:  # both are wrong, so either may be of no use to an author's function
            return False


def _complaint(compare: Comparison, got: Any, model: Any, trial: Trial) -> str | None:
    try:
        return compare.complaint(fit(got, model, trial.name), model, trial)
    except ResultShapeError as error:
        return str(error)
    except Exception as error:
        # If the comparison cannot read the reference's own answer either, the fault is its own.
        calls = trial.case.reference_answer().calls if isinstance(compare, Recorded) else ()
        compare.complaint(model, model, structs.replace(trial, calls=calls))
        cause = f"{type(error).__name__}: {str(error)[:100]}"
        message = _("{name} does not have the form that the statement asks for ({cause}).")
        return message.format(name=trial.name, cause=cause)
