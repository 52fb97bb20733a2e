import numpy as np

from tutor.kit import Args, Exercise, Rng, between, require

from .classifier_data import right_unless_huge
from .softmax import softmax


def scores(X0: np.ndarray, B: np.ndarray) -> np.ndarray:
    return np.asarray(B[:, 0] + X0 @ B[:, 1:].T)


def shifted_weights(X0: np.ndarray, B: np.ndarray) -> np.ndarray:
    eta = scores(X0, B)
    return np.asarray(np.exp(eta - eta.max(axis=1, keepdims=True)))


def symmetric(rng: Rng) -> Args:
    p = between(rng, 1, 4)
    X0 = rng.normal(0.5, 1.2, (between(rng, 2, 8), p))
    B = rng.normal(0, 0.8, (between(rng, 2, 5), p + 1))
    require(np.abs(scores(X0, B)).max() < 12)
    return X0, B


def baseline(rng: Rng) -> Args:
    X0, B = symmetric(rng)
    return X0, B - B[-1]


def extreme(rng: Rng) -> Args:
    """One row's scores are all far above 0 and another's far below, yet close within each row."""
    X0, B = symmetric(rng)
    X0[:2, 0] = rng.uniform(1, 2, 2) * [1, -1]
    B[:, 1] += rng.uniform(900, 1500)
    return X0, B


def far_apart(rng: Rng) -> Args:
    """Scores differ hugely within a row, so that only its largest is safe to subtract."""
    X0, B = extreme(rng)
    B[0, 1] *= -rng.uniform(2, 3)
    B[-1, 1] *= rng.uniform(2, 3)
    return X0, B


exercise = Exercise(
    softmax,
    [symmetric, baseline, extreme, symmetric, far_apart],
    example=([[0.0], [1.0]], [[1.0, -1.0], [0.0, 2.0], [0.0, 0.0]]),
    returns="P",
    banned=["scipy.special.softmax", "scipy.special.log_softmax"],
    lesson="multinomial",
)

BY_ROW = "Each point shares its probability among the classes, so sum along axis 1."
ACROSS_POINTS = f"Your columns sum to 1, and your rows do not. {BY_ROW}"
WHOLE_TABLE = f"Your whole table sums to 1, and your rows do not. {BY_ROW}"


@exercise.mistake(ACROSS_POINTS, compare=right_unless_huge(scores))
def wrong_axis(X0: np.ndarray, B: np.ndarray) -> np.ndarray:
    eta = scores(X0, B)
    return np.asarray(np.exp(eta - np.logaddexp.reduce(eta, axis=0)))


@exercise.mistake(ACROSS_POINTS, name="wrong-axis")
def wrong_axis_after_shifting_rows(X0: np.ndarray, B: np.ndarray) -> np.ndarray:
    weights = shifted_weights(X0, B)
    return np.asarray(weights / weights.sum(axis=0))


@exercise.mistake(WHOLE_TABLE, name="wrong-axis", compare=right_unless_huge(scores))
def no_axis(X0: np.ndarray, B: np.ndarray) -> np.ndarray:
    eta = scores(X0, B)
    return np.asarray(np.exp(eta - np.logaddexp.reduce(eta.ravel())))


@exercise.mistake(WHOLE_TABLE, name="wrong-axis")
def no_axis_after_shifting_rows(X0: np.ndarray, B: np.ndarray) -> np.ndarray:
    weights = shifted_weights(X0, B)
    return np.asarray(weights / weights.sum())


@exercise.mistake(
    "Your formula holds until the scores are huge: then exp gives infinity, or 0 for every class. "
    "Only differences within a row matter, so first subtract each row's own largest score.",
    compare=right_unless_huge(scores),
)
def overflow(X0: np.ndarray, B: np.ndarray) -> np.ndarray:
    weights = np.exp(scores(X0, B))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
