"""The learner calculates a number, from givens that may be drawn per seed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import islice
from random import Random
from typing import ClassVar

from tutor.errors import GraderFault
from tutor.steps.base import Context, Mistake, Notation, Prompt, Step, Variant
from tutor.steps.givens import Given, draw, holds
from tutor.steps.quantity import Quantity, WrongValue, worked_out
from tutor.steps.tolerance import Tolerance, require_valid

_MOST_DRAWS = 500
_DRAWS_TO_SPOT_A_COUNT = 20


class NumberStep(Step, tag="number", frozen=True, kw_only=True):
    varies: ClassVar[bool] = True

    prompt: str
    answer: str
    givens: dict[str, Given] = {}
    where: tuple[str, ...] | str = ()
    tol: str | None = None
    count: bool | None = None
    mistakes: tuple[Mistake, ...] = ()

    def __post_init__(self) -> None:
        require_valid(self.tol)
        if () in self.givens.values():
            raise ValueError("a given has an empty list; add values to pick from")

    def notation(self) -> Notation:
        return Notation("number")

    def pose(self, seed: int, context: Context) -> Variant:
        tolerance = Tolerance.of(self.tol, self._is_count())
        variant = None
        for values, key in self._draws(Random(f"{self.id}:{seed}")):
            variant = _Calculation(self, key, tolerance, values)
            if not any(tolerance.accepts(wrong.value, key) for wrong in variant.wrong_values()):
                break
        if variant is None:
            raise GraderFault('no draw of the givens meets "where"; widen their ranges.')
        return variant

    def _draws(self, rng: Random) -> Iterator[tuple[dict[str, Fraction], Fraction]]:
        conditions = [self.where] if isinstance(self.where, str) else self.where
        for _ in range(_MOST_DRAWS if self.givens else 1):
            values = draw(self.givens, rng)
            if all(map(partial(holds, values=values), conditions)):
                yield values, worked_out(self.answer, values)

    def _is_count(self) -> bool:
        """It is settled for the step, so that the wording never hints at one variant's key."""
        if self.count is not None or self.tol is not None:
            return bool(self.count)
        if re.search(r"\.|\de", self.answer):
            return False
        draws = islice(self._draws(Random(0)), _DRAWS_TO_SPOT_A_COUNT)
        return all(key.denominator == 1 for _, key in draws)


class _Calculation(Quantity):
    def __init__(
        self, step: NumberStep, key: Fraction, tolerance: Tolerance, values: dict[str, Fraction]
    ) -> None:
        super().__init__(key, tolerance, values)
        self._wrong: list[WrongValue] = []
        for mistake in step.mistakes:
            with suppress(GraderFault):  # the course check reports it; the learner can go on
                self._wrong.append(
                    WrongValue(worked_out(mistake.answer, values), mistake.say, mistake.name)
                )
        self._step, self._values = step, values
        self.prompt = Prompt(
            shape="line", text=self.fill(step.prompt), note=tolerance.words, plot=step.figure()
        )

    def wrong_values(self) -> Sequence[WrongValue]:
        return self._wrong

    def problems(self) -> Iterator[str]:
        for mistake in self._step.mistakes:
            try:
                worked_out(mistake.answer, self._values)
            except GraderFault as fault:
                yield f'the mistake {fault} Correct it, or avoid this draw with "where".'
