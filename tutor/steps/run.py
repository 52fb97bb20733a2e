"""The learner runs a method on a generated data set, with any tool, and reports a value."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from tutor.grading.library import Library
from tutor.steps.base import Context, Id, Prompt, Step, Variant
from tutor.steps.quantity import Quantity, WrongValue
from tutor.steps.tolerance import Tolerance, require_valid, written


class RunStep(Step, tag="run", frozen=True, kw_only=True):
    on_paper: ClassVar[bool] = False
    varies: ClassVar[bool] = True

    prompt: str
    exercise: Id
    task: Id
    tol: str | None = None
    count: bool = False

    def __post_init__(self) -> None:
        require_valid(self.tol)

    def pose(self, seed: int, context: Context) -> Variant:
        return _Analysis(self, seed, context)


class _Analysis(Quantity):
    def __init__(self, step: RunStep, seed: int, context: Context) -> None:
        from tutor.grading.task import DataSet

        self._data = data = DataSet(Library(context.solutions), step.exercise, step.task, seed)
        tolerance = Tolerance.of(step.tol, step.count)
        if data.reach:
            reach = written(Fraction(data.reach), 2)
            words = f"The method is random, so anything within {reach} of its average passes."
            tolerance = Tolerance(words, Fraction(reach))
        givens = {name: x if isinstance(x, str) else _exact(x) for name, x in data.givens.items()}
        super().__init__(_exact(data.key), tolerance, givens)
        self.prompt = Prompt(
            shape="line",
            text=self.fill(step.prompt),
            note=tolerance.words,
            plot=step.figure(),
            table=data.csv,
        )

    def wrong_values(self) -> Sequence[WrongValue]:
        found = (WrongValue(_exact(x.value), x.say, x.name) for x in self._data.misreports())
        # A mistake need not change every number that can be reported.
        return [wrong for wrong in found if not self._passes_as_written(wrong.value)]

    def _passes_as_written(self, value: Fraction) -> bool:
        return self._accepts(value) or self._accepts(Fraction(self._tolerance.write(value)))


def _exact(number: float) -> Fraction:
    """Without the noise in a float's last digits, so that 0.1 + 0.2 is 0.3."""
    return Fraction(f"{number:.13g}")
