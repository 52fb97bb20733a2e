import numpy as np

from tutor.kit import Args, Exercise, Rng, Task, between, curve

from ..slips import told_from
from .loess import loess
from .waves import wave


def draw(rng: Rng) -> Args:
    x, y = curve(rng, between(rng, 25, 60))
    x0 = np.r_[rng.uniform(x[0], x[-1], between(rng, 2, 6)), x[0], rng.choice(x[1:])]
    order = rng.permutation(len(x))
    span = 1.0 if rng.random() < 0.1 else round(rng.uniform(0.25, 0.9), 2)
    return x[order], y[order], rng.permutation(x0), span


exercise = Exercise(
    loess,
    draw,
    example=([0.0, 1.0, 2.0, 4.0, 7.0], [1.0, 3.0, 2.0, 6.0, 5.0], [1.0, 3.25], 0.8),
    returns="predictions",
    lesson="loess",
)


def tricube(x: np.ndarray, x0: np.ndarray, span: float) -> np.ndarray:
    """One row of weights for each target."""
    distances = np.abs(x0[:, None] - x)
    reach = np.sort(distances)[:, [int(span * len(x) + 1e-10) - 1]]
    return np.asarray(np.maximum(1 - (distances / reach) ** 3, 0) ** 3)


@exercise.mistake(
    "You took a weighted mean of y. Fit a weighted line: where the neighbours lie mostly on one "
    "side of the target, a mean ignores the trend."
)
def local_mean(x: np.ndarray, y: np.ndarray, x0: np.ndarray, span: float) -> np.ndarray:
    weights = tricube(x, x0, span)
    return np.asarray(weights @ y / weights.sum(axis=1))


@exercise.mistake(
    "You took the plain mean of the k nearest y, which is nearest-neighbour regression. Weight "
    "those rows by their distance, and fit a line to them.",
    name="local-mean",
)
def neighbours_mean(x: np.ndarray, y: np.ndarray, x0: np.ndarray, span: float) -> np.ndarray:
    nearest = np.argsort(np.abs(x0[:, None] - x))[:, : int(span * len(x) + 1e-10)]
    return np.asarray(y[nearest].mean(axis=1))


@exercise.mistake(
    "Your weights act twice. Least squares squares whatever multiplies a row, so scale the rows by "
    "the square roots of the weights. The w of np.polyfit needs the square roots too."
)
def weights_squared(x: np.ndarray, y: np.ndarray, x0: np.ndarray, span: float) -> np.ndarray:
    rows = zip(x0, tricube(x, x0, span), strict=True)
    return np.array([np.polyfit(x - target, y, 1, w=weights)[1] for target, weights in rows])


@exercise.mistake(
    "Your neighbourhood is one row too wide. Positions count from 0, so the k-th smallest distance "
    "is at position k - 1 once they are sorted."
)
def one_neighbour_too_many(x: np.ndarray, y: np.ndarray, x0: np.ndarray, span: float) -> np.ndarray:
    return loess(x, y, x0, min(span + 1 / len(x), 1))


@told_from(loess, local_mean, neighbours_mean, weights_squared, one_neighbour_too_many)
def first_fitted(rng: Rng) -> Task:
    x, y = wave(rng, 60, 10)
    y[2] += 3  # an outlier, which robustness iterations would discount
    span = float(rng.choice([0.25, 0.3, 0.4, 0.5]))
    return Task(
        {"x": x, "y": y},
        lambda method, data: method(data["x"], data["y"], data["x"][:1], span)[0],
        {"span": span},
    )
