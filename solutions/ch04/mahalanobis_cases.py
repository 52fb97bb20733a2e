import numpy as np

from tutor.kit import Args, Exercise, Rng, inputs, queries

from .mahalanobis import mahalanobis


def draw(rng: Rng) -> Args:
    X = inputs(rng)
    return queries(rng, X), X.mean(axis=0), np.atleast_2d(np.cov(X.T))


exercise = Exercise(
    mahalanobis,
    draw,
    example=([[5.0, 1.0], [1.0, 4.0], [7.0, 5.0]], [1.0, 1.0], [[4.0, 0.0], [0.0, 1.0]]),
    returns="D",
    banned=["scipy.spatial.distance.mahalanobis"],
    lesson="mahalanobis",
)


@exercise.mistake(
    "You multiplied by S, not by its inverse. A step along a direction of large spread should "
    "count for less, not more."
)
def no_inverse(X0: np.ndarray, mu: np.ndarray, S: np.ndarray) -> np.ndarray:
    return mahalanobis(X0, mu, np.linalg.inv(S))


@exercise.mistake(
    "You took the reciprocal of each entry of S, as 1 / S and S ** -1 do. That is not the inverse "
    "of the matrix: use np.linalg.inv or np.linalg.solve.",
    name="no-inverse",
)
def reciprocal_entries(X0: np.ndarray, mu: np.ndarray, S: np.ndarray) -> np.ndarray:
    gaps = X0 - mu
    return np.asarray(np.sqrt((gaps @ (1 / S) * gaps).sum(axis=1)))


@exercise.mistake("That is D², the quadratic form. The distance is its square root.")
def squared(X0: np.ndarray, mu: np.ndarray, S: np.ndarray) -> np.ndarray:
    return np.asarray(mahalanobis(X0, mu, S) ** 2)
