"""Judging a random result by how far the reference's own results scatter."""

from __future__ import annotations

import inspect
import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from tutor.errors import GraderFault
from tutor.grading.declare.case import Args, Case, Redraw, Rng, Solution, with_fresh_generators
from tutor.grading.declare.compare import Close, Comparison, Trial
from tutor.grading.declare.labels import has_labels
from tutor.grading.declare.result_shape import array_if_numbers, numbers
from tutor.messages import N_, _

Disguise = tuple[Args, Callable[[Any], Any]]
_DRAWS_PER_PLACE = 10
_PILOT_RUNS = 6  # enough to reject most unsuitable data sets cheaply
_NOISY = 3  # a mistake that scatters by this many limits seldom passes by luck
_MARGIN = 1.25  # how far beyond the limit a mistake must stay, since later runs will differ


class _Exercise(Protocol):
    """What a pool needs of its `Exercise`."""

    id: str
    count: int
    example: Case
    reference: Solution
    wrong_solutions: list[Any]

    def generate(self, rng: Rng, turn: int) -> Case: ...


class Scatter(NamedTuple):
    """Where a solution's results fall on one data set."""

    centre: Any
    typical: float  # the root-mean-square distance from the centre
    limit: float

    def distance(self, result: Any) -> float:
        array = numbers(result)
        if array is None or array.shape != np.shape(self.centre):
            return math.inf
        with np.errstate(all="ignore"):
            distance = float(np.sqrt(np.mean(np.square(array - self.centre))))
        return math.inf if math.isnan(distance) else distance


def _scatter(results: Sequence[Any]) -> Scatter:
    runs = np.array(results, dtype=float)
    centre = runs.mean(axis=0)
    # Each run is measured against the average of the others, as a learner's will be.
    gaps = (runs - centre).reshape(len(runs), -1) * len(runs) / (len(runs) - 1)
    distances = np.sqrt(np.mean(gaps**2, axis=1))
    rounding = 1e-8 + 1e-6 * np.abs(centre).max()
    typical = np.sqrt(np.mean(distances**2)) + rounding
    limit = distances.mean() + 5 * distances.std(ddof=1) + rounding
    return Scatter(centre.tolist(), float(typical), float(limit))


class Calibrated(NamedTuple):
    """One data set of the pool. Its numbers are kept, since NumPy may change what a seed gives."""

    seed: int
    numbers: list[Any]  # one for each argument; None for a function, a generator or a table
    right: Scatter
    mistakes: dict[str, Scatter]  # by the name of the function


class PooledCase(Case):
    """A data set of the pool in disguise. `back` takes a result to the pool's own scale."""

    def __init__(self, disguise: Disguise, reference: Solution, pooled: Calibrated) -> None:
        super().__init__(disguise[0], reference)
        self.back, self.pooled = disguise[1], pooled


def _numbers_in(args: Args) -> list[Any]:
    return [None if has_labels(x) or numbers(x) is None else np.asarray(x).tolist() for x in args]


class Statistical(Comparison):
    """A random result that lies within the reference's own scatter.

    Calibration runs the reference and each mistake `runs` times on each of `pool` data sets, and
    stores where they fall. A check takes data sets from that pool. `disguise(rng, *args)` makes
    them fresh: it gives a `Disguise`, which is new arguments and a function that takes a result
    back. With `jointly`, a mistake need miss on only one data set of the pool.
    """

    random = True
    note = N_("Use the generator in any way you like: the check allows for chance.")

    def __init__(
        self,
        pool: int = 8,
        runs: int = 30,
        disguise: Callable[..., Disguise] | None = None,
        jointly: bool = False,
    ) -> None:
        self._size, self._runs, self._disguise, self._jointly = pool, runs, disguise, jointly
        self._pool: list[Calibrated] = []

    def complaint(self, got: Any, expected: Any, trial: Trial) -> str | None:
        case = trial.case
        assert isinstance(case, PooledCase)
        if case.pooled.right.distance(case.back(got)) <= case.pooled.right.limit:
            return None
        message = _("{name} is further from the true value than chance can explain.")
        return message.format(name=trial.name)

    def draw(self, exercise: _Exercise, rng: Rng) -> list[Case]:
        self._pool = self._pool or self._stored(exercise)
        cases: list[Case] = []
        for place in np.resize(rng.permutation(len(self._pool)), exercise.count):
            pooled = self._pool[place]
            pairs = zip(pooled.numbers, _arguments(exercise, pooled.seed), strict=True)
            args = tuple(drawn if kept is None else array_if_numbers(kept) for kept, drawn in pairs)
            args = with_fresh_generators(args, rng)
            disguise = self._disguise(rng, *args) if self._disguise else (args, np.asarray)
            cases.append(PooledCase(disguise, exercise.reference, pooled))
        return cases

    def _stored(self, exercise: _Exercise) -> list[Calibrated]:
        path = pool_path(exercise)
        pool = [
            Calibrated(seed, kept, Scatter(*right), {key: Scatter(*row[key]) for key in row})
            for seed, kept, right, row in (json.loads(path.read_bytes()) if path.exists() else [])
        ]
        names = {mistake.function.__name__ for mistake in exercise.wrong_solutions}
        if len(pool) != self._size or pool[0].mistakes.keys() != names:
            raise _out_of_date(exercise)
        return pool

    def verify(self, exercise: _Exercise) -> None:
        """Raise `GraderFault` unless the pool holds what the generator now draws."""
        for pooled in self._stored(exercise):
            drawn = _numbers_in(_arguments(exercise, pooled.seed))
            if Close().complaint(drawn, pooled.numbers, Trial(exercise.example, "")):
                raise _out_of_date(exercise)

    def calibrate(self, exercise: _Exercise) -> list[Calibrated]:
        if self._jointly:
            if exercise.count < self._size:
                raise ValueError("with jointly=True, count must reach the whole pool")
            try:
                return _calibrated(exercise, range(self._size), self._runs)
            except Redraw as rejection:
                raise ValueError(f"no data set tells {rejection} from the right answer") from None
        pool: list[Calibrated] = []
        trouble = ""
        for seed in range(self._size * _DRAWS_PER_PLACE):
            try:
                _calibrated(exercise, [seed], _PILOT_RUNS)
                pool += _calibrated(exercise, [seed], self._runs)
            except Redraw as rejection:
                trouble = str(rejection)
            if len(pool) == self._size:
                return pool
        raise ValueError(f"too few data sets tell {trouble} from the right answer")


def _calibrated(exercise: _Exercise, seeds: Sequence[int], runs: int) -> list[Calibrated]:
    """Raises `Redraw` unless, in every run, each mistake misses on one of these data sets."""
    cases = [Case(_arguments(exercise, seed), exercise.reference) for seed in seeds]
    rng = np.random.default_rng([*seeds, 1])

    def run(solution: Solution) -> list[Any]:
        return [case.again(rng).answer(solution).value for case in cases]

    def scatters(results: list[list[Any]]) -> list[Scatter]:
        return [_scatter(on_one_case) for on_one_case in zip(*results, strict=True)]

    rights = scatters([run(exercise.reference) for _run in range(runs)])
    mistaken: dict[str, list[list[Any]]] = {}
    for _run in range(runs):
        for mistake in exercise.wrong_solutions:
            results = run(mistake.function)
            pairs = zip(rights, results, strict=True)
            if all(right.distance(result) <= _MARGIN * right.limit for right, result in pairs):
                raise Redraw(f'"{mistake.name}"')
            mistaken.setdefault(mistake.function.__name__, []).append(results)
    wrongs = {name: scatters(results) for name, results in mistaken.items()}
    return [
        Calibrated(seed, _numbers_in(case.args), rights[k], {x: wrongs[x][k] for x in wrongs})
        for k, (seed, case) in enumerate(zip(seeds, cases, strict=True))
    ]


def _out_of_date(exercise: _Exercise) -> GraderFault:
    return GraderFault(
        f"{pool_path(exercise)}: it is missing or out of date. From the course's folder, run "
        f"python -m tutor.grading.calibrate solutions {exercise.id}"
    )


def _arguments(exercise: _Exercise, seed: int) -> Args:
    return exercise.generate(np.random.default_rng(seed), seed).args


def pool_path(exercise: _Exercise) -> Path:
    return Path(inspect.getfile(inspect.unwrap(exercise.reference))).with_name(
        f"{exercise.id}_pool.json"
    )


def unlikeliness(mistake: str, cases: Sequence[Case], results: Sequence[Any]) -> float:
    """How unlikely the results are to come from a mistake: lower is likelier, infinite is no."""
    distances, limits, widths, looks_right = [], [], [], []
    for case, result in zip(cases, results, strict=True):
        assert isinstance(case, PooledCase)
        right, scatter = case.pooled.right, case.pooled.mistakes[mistake]
        if (array := numbers(result)) is None or array.shape != np.shape(scatter.centre):
            return math.inf
        distances.append(scatter.distance(case.back(array)) / scatter.typical)
        limits.append(scatter.limit / scatter.typical)
        widths.append(math.log(scatter.typical / right.typical))
        if scatter.typical > _NOISY * right.limit:
            looks_right.append(right.distance(case.back(array)) <= right.limit)
    overshoots = np.divide(distances, limits)
    if overshoots.max() > 3 or np.median(overshoots) > 1:
        return math.inf
    # The mistake's own results make this about 1, and the more so the more cases there are.
    # One stray run is capped, since a mistake's scatter may have a long tail.
    square = float(np.mean(np.minimum(distances, limits) ** 2))
    if math.sqrt(square) > 1 + (np.mean(limits) - 1) / math.sqrt(len(cases)):
        return math.inf
    # A very noisy mistake covers every small error, but it would not often look right, nor always
    # land near its centre.
    if looks_right and (np.mean(looks_right) >= 0.5 or square < 0.1):
        return math.inf
    return float(np.mean(widths)) + square / 2
