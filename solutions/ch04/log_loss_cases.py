import numpy as np

from tutor.kit import Args, Exercise, Rng, classes, require

from .classifier_data import right_unless_huge, sigmoid
from .log_loss import log_loss


def scores(X: np.ndarray, g: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.asarray(b[0] + X @ b[1:])


def ordinary(rng: Rng) -> Args:
    X, g = classes(rng, K=2)
    b = rng.normal(0, 0.7, X.shape[1] + 1)
    require(np.abs(scores(X, g, b)).max() < 8)
    return X, g, b


def extreme(rng: Rng) -> Args:
    """Four rows are pushed out to scores near ±800: one of each label on each side."""
    X, g, b = ordinary(rng)
    rows = rng.choice(len(g), 4, replace=False)
    targets = rng.uniform(780, 820, 4) * [1, 1, -1, -1]
    X[rows] += np.outer(targets - scores(X, g, b)[rows], b[1:] / (b[1:] @ b[1:]))
    g[rows] = [0, 1, 0, 1]
    return X, g, b


exercise = Exercise(
    log_loss,
    [ordinary, ordinary, ordinary, extreme],
    example=([[0.0], [1.0], [3.0]], [0, 1, 1], [-1.0, 1.0]),
    returns=("prob", "loss"),
    lesson="logistic",
)


@exercise.mistake(
    "You added up the rows' losses. Log loss is their mean, so that data sets of different sizes "
    "can be compared.",
    compare=right_unless_huge(scores),
)
def sum_not_mean(X: np.ndarray, g: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, float]:
    prob, loss = log_loss(X, g, b)
    return prob, loss * len(g)


@exercise.mistake(
    "Your formulas hold until η is huge. Then exp overflows, or a probability rounds to exactly 0 "
    "or 1 and its log is lost; clipping only hides that. Get the logs straight from η: "
    "log p = -log(1 + exp(-η)), by np.logaddexp.",
    compare=right_unless_huge(scores),
)
def overflow(X: np.ndarray, g: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, float]:
    prob = sigmoid(scores(X, g, b))
    return prob, float(-np.log(np.where(g == 1, prob, 1 - prob)).mean())
