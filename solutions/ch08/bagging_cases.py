from collections.abc import Callable
from functools import partial

import numpy as np

from tutor.kit import (
    Args,
    Exercise,
    Misreport,
    Recorded,
    Rng,
    Task,
    between,
    queries,
    regression,
    require,
)

from ..ch05.resamples import NOT_ROWS, row_numbers, unevenness
from ..slips import by_chance
from .bagging import bagging
from .many_trees import predictions_at
from .tree_parts import rss_split
from .tree_samples import quick_tree

Method = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]


def nearest_neighbour(X: np.ndarray, y: np.ndarray, X0: np.ndarray) -> np.ndarray:
    squared_distances = ((np.asarray(X0)[:, None] - np.asarray(X)) ** 2).sum(axis=2)
    return np.asarray(np.asarray(y)[squared_distances.argmin(axis=1)])


def draw(rng: Rng) -> Args:
    X, y = regression(rng, between(rng, 28, 36), between(rng, 1, 3))
    return nearest_neighbour, X, y, queries(rng, X), between(rng, 45, 60), rng


def judge(
    result: np.ndarray,
    calls: list[Args],
    fp: Method,
    X: np.ndarray,
    y: np.ndarray,
    X0: np.ndarray,
    B: int,
    rng: Rng,
) -> str | None:
    if len(calls) != B:
        return f"fp was called {len(calls)} times, not once for each of the B = {B} samples."
    if any(np.shape(Xb) != X.shape or np.shape(yb) != y.shape for Xb, yb, _ in calls):
        return "A sample must have as many rows as the data, and all the columns."
    if not all(np.array_equal(points, X0) for _, _, points in calls):
        return "Every fit must predict at all of X0."
    samples = np.array([Xb for Xb, _, _ in calls])
    rows = row_numbers(samples, X)
    if not np.array_equal(samples, X[rows]):
        return NOT_ROWS
    if not np.array_equal([yb for _, yb, _ in calls], y[rows]):
        return "In a sample, a row of X does not have its own y."
    if complaint := unevenness(rows):
        return complaint
    if not np.allclose(result, np.mean([fp(*call) for call in calls], axis=0), 1e-6, 1e-8):
        return "The result is not the mean of the B predictions."
    return None


exercise = Exercise(
    bagging,
    draw,
    example=(
        nearest_neighbour,
        [[0.0], [1.0], [2.0]],
        [0.0, 10.0, 20.0],
        [[0.2], [1.9]],
        50,
        np.random.default_rng(0),
    ),
    returns="predictions",
    compare=Recorded("fp", judge),
    count=4,
    lesson="bagging",
)


@exercise.mistake(
    "You drew the rows without replacement, so every sample is the whole data set in another "
    "order. The fits are then all alike, and averaging them removes no variance."
)
def no_replacement(
    fp: Method, X: np.ndarray, y: np.ndarray, X0: np.ndarray, B: int, rng: Rng
) -> np.ndarray:
    orders = (rng.permutation(len(y)) for _ in range(B))
    return np.asarray(np.mean([fp(X[rows], y[rows], X0) for rows in orders], axis=0))


@exercise.mistake(
    "Your samples separate the rows of X from their own y, so each fit learns only noise. Draw "
    "one set of row numbers, and use it for both."
)
def y_unpaired(
    fp: Method, X: np.ndarray, y: np.ndarray, X0: np.ndarray, B: int, rng: Rng
) -> np.ndarray:
    return bagging(lambda Xb, _, at: fp(Xb, rng.choice(y, len(y)), at), X, y, X0, B, rng)


ONE_TREE = (
    "no-replacement",
    "That is one tree's prediction. Give each tree its own sample, drawn with replacement, and "
    "average them.",
)
ONE_INPUT = (
    "forest-instead",
    "Each of your trees was offered one predictor, as in a random forest. Bagging offers both.",
)
DEEP = "too-deep", "Your trees have more than one split. Libraries grow them fully unless told."


def bagged_stumps(rng: Rng) -> Task:
    """Two predictors pull opposite ways. One is a little stronger, and leads most of the stumps.

    The average is then far from a single stump, and from stumps whose predictor is drawn by chance.
    """
    X = np.round(rng.uniform(0, 10, (60, 2)), 1)
    corners = np.abs(X[:, 0] - X[:, 1]) > 5  # a dip that only deeper trees can follow
    y = np.round(rng.normal(rng.uniform(20, 40) + 2 * X.sum(axis=1) - 20 * corners, 2), 2)
    stronger, weaker = sorted(split[2] for x in X.T if (split := rss_split(x[:, None], y)))
    require(1.15 < weaker / stronger < 1.29)  # of their stumps' RSS
    stump, x0, B = partial(quick_tree, depth=1), np.array([9.02, 1.02]), 1000
    trees = partial(predictions_at, x0, X, y, rng)
    single = stump(X, y, x0[None])[0]

    def measured(count: int, clear: float) -> tuple[float, float, list[Misreport]]:
        stumps = trees(count, 1, 2)
        mean, sd = float(stumps.mean()), float(stumps.std()) / B**0.5
        require(min(abs(mean - y.mean()), abs(mean - np.median(stumps))) > clear * sd)
        slips = by_chance(
            mean, sd, (ONE_TREE, single), (ONE_INPUT, trees(count // 3, 1, 1).mean()), clear=clear
        )
        return mean, sd, slips

    measured(200, clear=12)  # a quick look rejects most draws
    mean, sd, mistakes = measured(4 * B, clear=11)
    mistakes += by_chance(
        mean, sd, *((DEEP, trees(200, depth, 2).mean()) for depth in (2, 3, 8)), clear=14
    )
    return Task(
        columns={"x1": X[:, 0], "x2": X[:, 1], "y": y},
        givens={"B": B},
        report=lambda method, data: method(stump, X, y, x0[None], B, data.rng)[0],
        random=True,
        mistakes=mistakes,
        scatter=(mean, sd),
    )
