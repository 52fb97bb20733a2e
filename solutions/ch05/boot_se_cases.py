from collections.abc import Callable
from functools import cache, partial

import numpy as np

from tutor.kit import Args, Exercise, Misreport, Recorded, Rng, Task, between, inputs, log_uniform

from ..slips import by_chance
from .boot_se import boot_se
from .resamples import NOT_ROWS, row_numbers, unevenness

Stat = Callable[[np.ndarray], float]


def mean_of_first_column(X: np.ndarray) -> float:
    return float(X[:, 0].sum() / len(X))


def mean_gap_between_columns(X: np.ndarray) -> float:
    return float(np.abs(X[:, 0] - X[:, 1]).sum() / len(X))


def draw(rng: Rng, stat: Stat) -> Args:
    X = log_uniform(rng, 0.2, 20) * inputs(rng, between(rng, 28, 36), between(rng, 2, 3))
    return stat, X, between(rng, 45, 60), rng


def judge(se: float, calls: list[Args], stat: Stat, X: np.ndarray, B: int, rng: Rng) -> str | None:
    if any(np.shape(sample) != X.shape for (sample,) in calls):
        return "A sample must have as many rows as the data, and all the columns."
    # Right code may also call stat on X itself, or on one sample more than once.
    seen = {sample.tobytes(): sample for (sample,) in calls if not np.array_equal(sample, X)}
    samples = np.array(list(seen.values()) or [X] * len(calls))
    if len(samples) != B:
        return f"The number of different samples given to stat is {len(samples)}, not B = {B}."
    rows = row_numbers(samples, X)
    if not np.array_equal(samples, X[rows]):
        by_column = all(np.isin(samples[:, :, j], column).all() for j, column in enumerate(X.T))
        return "A sample mixes the columns of different rows." if by_column else NOT_ROWS
    if complaint := unevenness(rows):
        return complaint
    share = se / np.std([stat(sample) for sample in samples], ddof=1)
    if np.isclose(share, 1, rtol=1e-6):
        return None
    if np.isclose(share, np.sqrt((B - 1) / B), rtol=1e-6):
        return "se has the divisor B."
    if np.isclose(share, 1 / np.sqrt(B), rtol=0.02):  # with either divisor
        return "se has been divided by the root of B."
    return "se is not the standard deviation of the B values of stat."


exercise = Exercise(
    boot_se,
    [partial(draw, stat=stat) for stat in (mean_of_first_column, mean_gap_between_columns)],
    example=(mean_of_first_column, [[1.0], [2.0], [4.0], [9.0]], 1000, np.random.default_rng(0)),
    returns="se",
    compare=Recorded("stat", judge),
    count=4,
    banned=["scipy.stats.bootstrap"],
    lesson="bootstrap",
)


@exercise.mistake(
    "Your samples do not vary. Drawing n rows without replacement only shuffles them, so every "
    "sample gives the same estimate. Draw with replacement."
)
def no_replacement(stat: Stat, X: np.ndarray, B: int, rng: Rng) -> float:
    return float(np.std([stat(rng.permutation(X)) for _ in range(B)], ddof=1))


OVER_ROOT_B = (
    "You divided by √B. The spread of the B estimates is already the standard error: more samples "
    "measure it better, but do not shrink it."
)


@exercise.mistake(OVER_ROOT_B)
def over_root_B(stat: Stat, X: np.ndarray, B: int, rng: Rng) -> float:
    return float(boot_se(stat, X, B, rng) / np.sqrt(B))


@exercise.mistake(
    "Your variance divides by B, which is NumPy's default. Pass ddof=1 to divide by B - 1."
)
def ddof_0(stat: Stat, X: np.ndarray, B: int, rng: Rng) -> float:
    return float(boot_se(stat, X, B, rng) * np.sqrt((B - 1) / B))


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


UNPAIRED = "columns-unpaired", "You resampled each column by itself. Draw whole rows."
MEAN_OF_RATIOS = (
    "mean-of-ratios",
    "That is the standard error of the mean of each patient's own ratio. Divide one mean by the "
    "other.",
)
JACKKNIFE = "jackknife-instead", "That is the jackknife's estimate. Draw rows with replacement."
FORMULA = "formula-instead", "That is the delta method's formula. Draw rows with replacement."
FIXED_DIVISOR = "fixed-divisor", "You held the mean of visit fixed. It varies between samples too."
INVERSE = "inverse-ratio", "You divided visit by wait. Divide wait by visit."


@cache
def _times_drawn(n: int, count: int) -> np.ndarray:
    """How often each of n rows is in each of `count` bootstrap samples. They suit any data."""
    cells = np.random.default_rng(0).integers(n, size=(n, count)) * count + np.arange(count)
    return np.bincount(cells.ravel(), minlength=cells.size).reshape(n, count).astype(float)


def ratio_error(rng: Rng) -> Task:
    """One very long visit sets the bootstrap apart from the other estimates of a standard error."""
    n, B = 50, 2000
    visit = rng.gamma(4, 3, n)
    wait = visit * rng.uniform(1.2, 2.5) * rng.lognormal(0, 0.3, n)
    visit[0], wait[0] = rng.uniform(130, 170), wait.mean() * 1.5
    waits, visits = np.array([wait, visit]) @ _times_drawn(n, 8 * B)
    ratios = waits / visits
    se = float(ratios.std())
    kurtosis = np.mean((ratios - ratios.mean()) ** 4) / se**4
    sd = se * float(np.sqrt((kurtosis - 1) / (4 * B)))
    misses = wait - visit * wait.sum() / visit.sum()
    mistakes = by_chance(
        se,
        sd,
        (UNPAIRED, np.std(waits / np.roll(visits, 1))),
        (MEAN_OF_RATIOS, np.std(wait / visit) / np.sqrt(n)),
        (FIXED_DIVISOR, waits.std() / visit.sum()),
        (INVERSE, np.std(1 / ratios)),
    ) + by_chance(
        se,
        sd,
        (JACKKNIFE, np.std((wait.sum() - wait) / (visit.sum() - visit)) * np.sqrt(n - 1)),
        (FORMULA, np.linalg.norm(misses) / visit.sum()),
        clear=5.5,  # these two have no luck of their own
    )
    mistakes.append(Misreport(se / B**0.5, "over-root-B", OVER_ROOT_B))
    return Task(
        {"wait": wait, "visit": visit},
        lambda method, data: method(ratio_of_means, data.matrix("wait", "visit"), B, data.rng),
        random=True,
        mistakes=mistakes,
        scatter=(se, sd),
    )
