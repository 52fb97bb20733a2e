"""A data set for a `run` step, and the values that right and mistaken methods report on it."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from tutor.errors import GraderFault, suggestion
from tutor.grading.declare.case import Redraw
from tutor.grading.library import CASES, Library
from tutor.seeds import stable_seed

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
    from pandas import DataFrame

_DECIMALS = 4
_REPEATS = 30
_MISTAKE_REPEATS = 3
SPREADS = 5
_MOST_DRAWS = 500


class Data:
    """The columns exactly as the learner's file has them. Each look gives a copy.

    A column is an array and not a Series, whose `std` and indexing differ and would change a key.
    """

    def __init__(self, columns: Mapping[str, np.ndarray], seed: int) -> None:
        self._columns = columns
        self.rng = np.random.default_rng(seed)

    def __getitem__(self, name: str) -> np.ndarray:
        if name not in self._columns:
            raise LookupError(f'there is no column "{name}"{suggestion(name, list(self._columns))}')
        return self._columns[name].copy()

    def matrix(self, *names: str) -> np.ndarray:
        return np.column_stack([self[name] for name in names])

    @property
    def frame(self) -> DataFrame:
        import pandas as pd

        return pd.DataFrame(self._columns, copy=True)


class Misreport(NamedTuple):
    """The number that a known mistake would report."""

    value: float
    name: str
    say: str


@dataclass(frozen=True)
class Task:
    """What a `run` step draws: a data set, and the number to report from it.

    `report(method, data)` applies the reference, or a mistake, to the `columns`. `givens` fill the
    prompt. With `random`, the method uses chance, and the key is the mean of many runs.
    `mistakes` adds to the exercise's. `scatter` is the mean and standard deviation of a random
    method's report, if the task can find them quickly: then no method is run.
    """

    columns: Mapping[str, ArrayLike] | DataFrame
    report: Callable[[Callable[..., Any], Data], Any]
    givens: Mapping[str, float | str] = field(default_factory=dict)
    random: bool = False
    mistakes: Sequence[Misreport] = ()
    scatter: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        shapes = {name: np.shape(column) for name, column in self.columns.items()}
        if len(set(shapes.values())) != 1 or any(len(shape) != 1 for shape in shapes.values()):
            raise ValueError(f"the columns must be vectors of one length, not of shapes {shapes}")


class DataSet:
    """One seed's draw of a task.

    Without `calibrate` a random method is run once, so the data are the same but `key` is rough.
    """

    def __init__(
        self, library: Library, exercise: str, name: str, seed: int, calibrate: bool = True
    ) -> None:
        self.reach: float | None = None
        self._exercise = library.exercise(exercise)
        self._seed = stable_seed(exercise, name, seed)
        cases = exercise + CASES
        make = getattr(library.load(cases), name, None)
        if not callable(make):
            raise GraderFault(f'{library.path(cases)}: there is no task "{name}"; define it.')
        with library.faults(cases):
            self.key = self._draw(make)
            self.givens, self.random = self._task.givens, self._task.random
            if self.random and calibrate:
                self._calibrate()
            if not math.isfinite(self.key):
                raise ValueError(f"the reference reports {self.key}")
            self.csv = _file_of(self._columns, gaps=not isinstance(self._task.columns, Mapping))

    def _draw(self, make: Callable[[np.random.Generator], Task]) -> float:
        """What the reference first reports on the first draw that is not rejected."""
        rng = np.random.default_rng(self._seed)
        for _ in range(_MOST_DRAWS):
            with suppress(Redraw):
                self._task = make(rng)
                self._columns = {str(name): _rounded(x) for name, x in self._task.columns.items()}
                scatter = self._task.scatter
                return scatter[0] if scatter else self._report(self._exercise.reference)
        raise ValueError(f"{_MOST_DRAWS} draws in a row were rejected")

    def _calibrate(self) -> None:
        if self._task.scatter:
            self.reach = SPREADS * self._task.scatter[1]
            return
        values = [self.key]
        for turn in range(1, _MOST_DRAWS):
            with suppress(Redraw):  # the data stay, since a handout may already hold them
                values.append(self._report(self._exercise.reference, turn))
            if len(values) == _REPEATS:
                self.key = float(np.mean(values))
                self.reach = SPREADS * float(np.std(values, ddof=1))
                return
        raise ValueError(f"most of {_MOST_DRAWS} runs on one data set were rejected")

    def _report(self, method: Callable[..., Any], turn: int = 0) -> float:
        value = self._task.report(method, Data(self._columns, self._seed + turn + 1))
        if value is None or np.size(value) != 1:
            got = "None" if value is None else f"{np.size(value)} of them"
            raise ValueError(f"a task's report must return one number, not {got}")
        return float(np.asarray(value).item())

    def misreports(self) -> list[Misreport]:
        """A random mistake is left out if its own runs differ too much to be recognised."""
        found = []
        turns = range(_MISTAKE_REPEATS if self.reach else 1)
        for mistake in () if self._task.scatter else self._exercise.wrong_solutions:
            try:
                with np.errstate(all="ignore"):
                    values = [self._report(mistake.function, turn) for turn in turns]
            except Exception:  # a wrong method may give nothing that can be reported
                continue
            if not all(map(math.isfinite, values)):
                continue
            value = float(np.mean(values))
            if np.ptp(values) <= max(self.reach or 0, abs(value - self.key) / 4):
                found.append(Misreport(value, mistake.name, mistake.say))
        return [*found, *self._task.mistakes]


def _rounded(column: ArrayLike) -> np.ndarray:
    array = np.asarray(column)
    if array.dtype.kind == "M":
        return np.datetime_as_string(array, "auto")
    if array.dtype.kind == "b":
        return array.astype(int)
    return np.asarray(array.round(_DECIMALS) + 0.0) if array.dtype.kind == "f" else array


def _file_of(columns: Mapping[str, np.ndarray], gaps: bool) -> str:
    """With `gaps`, a missing value is an empty cell. Such a value does not equal itself."""
    from tutor.tables import as_csv

    cells = (
        ["" if gaps and (x == x) is not True else x for x in column.tolist()]
        for column in columns.values()
    )
    return as_csv([list(columns), *zip(*cells, strict=True)])
