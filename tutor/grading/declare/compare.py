"""The ways in which a result can be right. Each is handed results of the right form."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any, ClassVar

import numpy as np
from msgspec import Struct, structs

from tutor.grading.declare.case import Args, Case
from tutor.grading.declare.labels import difference, has_labels, with_pandas
from tutor.grading.declare.result_shape import ResultShapeError, array_if_numbers, fit
from tutor.messages import N_, _
from tutor.worker.tables import Labelled

_FEASIBLE = 1e-6


class Trial(Struct, frozen=True):
    """Where a result came from."""

    case: Case
    name: str  # of the result
    calls: Sequence[Args] = ()


class Comparison(ABC):
    """A rule for whether a result is right. `first & second` demands both."""

    separately: ClassVar[bool] = False  # whether it judges each of several results on its own
    random: ClassVar[bool] = False  # whether right results differ by chance
    note = ""  # tells the learner what freedom there is; translated when it is shown

    @abstractmethod
    def complaint(self, got: Any, expected: Any, trial: Trial) -> str | None:
        """A sentence on what is wrong, or `None`."""

    def resembles(self, got: Any, mistaken: Any, trial: Trial) -> bool:
        """Whether `got` is the same wrong result as `mistaken`."""
        return self.complaint(got, mistaken, trial) is None

    def __and__(self, other: Comparison) -> Comparison:
        return _Both(self, other)


class Close(Comparison):
    """Equal values, to within `atol + rtol * |expected|`. Dicts and lists go part by part,
    and tables label by label."""

    separately = True

    def __init__(self, rtol: float = 1e-6, atol: float = 1e-8) -> None:
        self.rtol, self.atol = rtol, atol

    def complaint(self, got: Any, expected: Any, trial: Trial) -> str | None:
        if isinstance(expected, Labelled):
            if type(self).agree is Close.agree:
                return difference(got, expected, trial.name, self.agree)
            got, expected = fit(got, np.asarray(expected), trial.name), np.asarray(expected)
        if isinstance(expected, dict):
            if missing := [key for key in expected if str(key) not in got]:
                return _('{name} has no key "{key}".').format(name=trial.name, key=missing[0])
            parts = [(f"{trial.name}: {key}", got[str(key)], expected[key]) for key in expected]
        elif isinstance(expected, tuple | list):
            if len(got) != len(expected):
                message = _("{name} should have {count} items, but it has {got}.")
                return message.format(name=trial.name, count=len(expected), got=len(got))
            parts = [(f"{trial.name}[{k}]", got[k], part) for k, part in enumerate(expected)]
        else:
            exact = expected is None or isinstance(expected, str | date | timedelta)
            same = got == expected if exact else self.agree(got, expected)
            return None if same else _("{name} is not as expected.").format(name=trial.name)
        for name, part, model in parts:
            try:
                part, model = fit(part, model, name, finite=False), fit(model, model)
            except ResultShapeError as error:
                return str(error)
            if complaint := self.complaint(part, model, structs.replace(trial, name=name)):
                return complaint
        return None

    def agree(self, got: np.ndarray, expected: np.ndarray) -> bool:
        # Written so that it is never true of an infinity or a NaN.
        near = np.abs(got - expected) - self.rtol * np.abs(expected) <= self.atol
        if np.count_nonzero(near) == near.size:
            return True
        same = (got == expected) | (np.isnan(got) & np.isnan(expected))
        return bool((near | same).all())

    def resembles(self, got: Any, mistaken: Any, trial: Trial) -> bool:
        if isinstance(mistaken, np.ndarray | float):
            # One overflow gives NaN where another gives infinity.
            got, mistaken = (np.where(np.isfinite(x), x, np.nan) for x in (got, mistaken))
        return super().resembles(got, mistaken, trial)


ITERATIVE = Close(1e-4, 1e-4)


class UpToSign(Close):
    """Columns that are equal or opposite, such as principal components."""

    note = N_("The sign of each column is up to you.")

    def agree(self, got: np.ndarray, expected: np.ndarray) -> bool:
        return super().agree(got * np.where((got * expected).sum(axis=0) < 0, -1, 1), expected)


class SameSpan(Close):
    """Columns that span the same space, such as two bases for the same splines."""

    note = N_("Any columns that span the same space will do.")

    def __init__(self, rtol: float = 0, atol: float = 1e-6) -> None:
        super().__init__(rtol, atol)

    def agree(self, got: np.ndarray, expected: np.ndarray) -> bool:
        if not (np.isfinite(got).all() and np.isfinite(expected).all()):
            return False
        return super().agree(_projection(got), _projection(expected))


def _projection(basis: np.ndarray) -> np.ndarray:
    columns = basis.reshape(len(basis), -1)
    # Scaled alike, so that a column of small numbers is not taken for no column at all.
    largest = np.abs(columns).max(axis=0)
    left, spreads = np.linalg.svd(columns / np.where(largest, largest, 1), full_matrices=False)[:2]
    kept = left[:, spreads > 1e-11 * spreads[0]]
    return np.asarray(kept @ kept.T)


class Optimal(Comparison):
    """Any feasible result that is as good as the reference's, to within `rtol`.

    `objective(result, *args)` is minimised. `violation(result, *args)` gives the amounts by which
    the constraints are broken.
    """

    note = N_("Any result that reaches the optimum will do.")

    def __init__(
        self,
        objective: Callable[..., Any],
        violation: Callable[..., Any] | None = None,
        rtol: float = 1e-4,
    ) -> None:
        self._objective, self._violation, self._rtol = objective, violation, rtol

    def _feasible(self, result: Any, case: Case) -> bool:
        if self._violation is None:
            return True
        amounts = self._violation(with_pandas(result), *case.args)
        groups = amounts if isinstance(amounts, tuple | list) else [amounts]
        return all(np.all(np.less_equal(group, _FEASIBLE)) for group in groups)

    def _excess(self, got: Any, other: Any, case: Case) -> float:
        """How much worse `got` is than `other`, in tolerances."""
        value, best = (float(self._objective(x, *case.args)) for x in with_pandas((got, other)))
        return (value - best) / (self._rtol * abs(best) + 1e-8)

    def complaint(self, got: Any, expected: Any, trial: Trial) -> str | None:
        if not self._feasible(got, trial.case):
            return _("{name} breaks the constraints.").format(name=trial.name)
        if not self._excess(got, expected, trial.case) <= 1:
            return _("{name} does not reach the optimum.").format(name=trial.name)
        return None

    def resembles(self, got: Any, mistaken: Any, trial: Trial) -> bool:
        return Close(1e-3, 1e-3).resembles(got, mistaken, trial) or (
            self._feasible(got, trial.case) == self._feasible(mistaken, trial.case)
            and abs(self._excess(got, mistaken, trial.case)) <= 1
        )


class Via(Comparison):
    """Results that look the same through `view(result, *args)`, such as a tree's predictions."""

    def __init__(self, view: Callable[..., Any], compare: Comparison | None = None) -> None:
        self._view, self._compare = view, compare or Close()

    def complaint(self, got: Any, expected: Any, trial: Trial) -> str | None:
        seen, model = (self._view(x, *trial.case.args) for x in with_pandas((got, expected)))
        return self._compare.complaint(fit(seen, model, trial.name), fit(model, model), trial)


class Custom(Comparison):
    """The author's own rule: `judge(result, expected, *args)` gives a complaint or `None`."""

    def __init__(self, judge: Callable[..., str | None]) -> None:
        self._judge = judge

    def complaint(self, got: Any, expected: Any, trial: Trial) -> str | None:
        return self._judge(*with_pandas((got, expected)), *trial.case.args)

    def resembles(self, got: Any, mistaken: Any, trial: Trial) -> bool:
        return Close().resembles(got, mistaken, trial) or super().resembles(got, mistaken, trial)


class Recorded(Comparison):
    """The right calls to the function that is passed as `argument`.

    `judge(result, calls, *args)` gets the arguments of each call, and gives a complaint or `None`.
    """

    random = True
    note = N_("The check watches how you call {check.argument}.")

    def __init__(self, argument: str, judge: Callable[..., str | None]) -> None:
        self.argument, self._judge = argument, judge

    def complaint(self, got: Any, expected: Any, trial: Trial) -> str | None:
        calls = [tuple(map(array_if_numbers, call)) for call in trial.calls]
        calls = with_pandas(calls, has_labels(trial.case.originals))
        return self._judge(with_pandas(got), calls, *trial.case.args)


class _Both(Comparison):
    def __init__(self, first: Comparison, second: Comparison) -> None:
        self._parts = first, second

    def complaint(self, got: Any, expected: Any, trial: Trial) -> str | None:
        return next(filter(None, (x.complaint(got, expected, trial) for x in self._parts)), None)

    def resembles(self, got: Any, mistaken: Any, trial: Trial) -> bool:
        return all(part.resembles(got, mistaken, trial) for part in self._parts)
