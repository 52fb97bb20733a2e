from collections.abc import Callable
from functools import partial

import numpy as np

from tutor.kit import Args, Disguise, Exercise, Rng, Statistical, Task, between, inputs, log_uniform

from .boot_se import boot_se

Stat = Callable[[np.ndarray], float]


def mean_of_first_column(X: np.ndarray) -> float:
    return float(X[:, 0].sum() / len(X))


def mean_row_total(X: np.ndarray) -> float:
    return float(X.sum() / len(X))


def mean_gap_between_columns(X: np.ndarray) -> float:
    return float(np.abs(X[:, 0] - X[:, 1]).sum() / len(X))


def draw(rng: Rng, stat: Stat) -> Args:
    X = inputs(rng, between(rng, 15, 40), between(rng, 2, 4))
    # Columns that move together, so that resampling each by itself shows.
    X += rng.normal(0, 4, (len(X), 1))
    # Extreme first and last rows, so that never drawing one of them shows.
    X[[0, -1]] += np.outer([1, -1], 25 * np.arange(1, X.shape[1] + 1))
    return stat, X, between(rng, 800, 1200), rng


def rescale(rng: Rng, stat: Stat, X: np.ndarray, B: int, own: Rng) -> Disguise:
    """Each statistic scales with the data, and a shift or a shuffle leaves its spread alone."""
    scale = log_uniform(rng, 0.2, 20)
    rows = np.r_[0, 1 + rng.permutation(len(X) - 2), -1]
    return (stat, scale * (X[rows] + rng.normal()), B, own), lambda se: se / scale


exercise = Exercise(
    boot_se,
    [partial(draw, stat=stat) for stat in (mean_row_total, mean_gap_between_columns)],
    example=(mean_of_first_column, [[1.0], [2.0], [4.0], [9.0]], 1000, np.random.default_rng(0)),
    returns="se",
    compare=Statistical(pool=10, runs=200, disguise=rescale),
    count=3,
    banned=["scipy.stats.bootstrap"],
    lesson="bootstrap",
)


@exercise.mistake(
    "Your samples do not vary. Drawing n rows without replacement only shuffles them, so every "
    "sample gives the same estimate. Draw with replacement."
)
def no_replacement(stat: Stat, X: np.ndarray, B: int, rng: Rng) -> float:
    return float(np.std([stat(rng.permutation(X)) for _ in range(B)], ddof=1))


@exercise.mistake(
    "You divided by √B. The spread of the B estimates is already the standard error: more samples "
    "measure it better, but do not shrink it."
)
def over_root_B(stat: Stat, X: np.ndarray, B: int, rng: Rng) -> float:
    return float(boot_se(stat, X, B, rng) / np.sqrt(B))


@exercise.mistake(
    "You resampled each column by itself, which breaks the link between them. Draw whole rows."
)
def columns_unpaired(stat: Stat, X: np.ndarray, B: int, rng: Rng) -> float:
    samples = (np.take_along_axis(X, rng.integers(len(X), size=X.shape), 0) for _ in range(B))
    return float(np.std([stat(sample) for sample in samples], ddof=1))


@exercise.mistake(
    "One of the rows is never drawn. They are numbered from 0 to n - 1, and rng.integers(n) "
    "already stops short of n."
)
def row_never_drawn(stat: Stat, X: np.ndarray, B: int, rng: Rng) -> float:
    samples = X[rng.integers(len(X) - 1, size=(B, len(X)))]
    return float(np.std([stat(sample) for sample in samples], ddof=1))


def ratio_of_means(X: np.ndarray) -> float:
    return float(X[:, 0].sum() / X[:, 1].sum())


def ratio_error(rng: Rng) -> Task:
    visit = rng.gamma(4, 3, 50)
    wait = visit * rng.uniform(1.2, 2.5) * rng.lognormal(0, 0.3, 50)
    return Task(
        {"wait": wait, "visit": visit},
        lambda method, data: method(ratio_of_means, data.matrix("wait", "visit"), 1000, data.rng),
        random=True,
    )
