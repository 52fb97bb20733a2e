from functools import partial

import numpy as np

from tutor.kit import Args, Exercise, Rng, apart, between, classes, queries, require

from .knn_classify import knn_classify


def draw(rng: Rng, fewest: int, most: int) -> Args:
    X, g = classes(rng)
    X0 = queries(rng, X)
    require(apart(np.linalg.norm(X0[:, None] - X, axis=2)))
    return X, g, X0, between(rng, fewest, most)


exercise = Exercise(
    knn_classify,
    [partial(draw, fewest=low, most=high) for low, high in [(2, 5), (3, 9), (6, 15), (1, 1)]],
    example=([[0.0], [1.0], [3.0], [7.0], [8.0]], [0, 0, 1, 1, 1], [[1.2], [6.0]], 3),
    returns="P",
    lesson="knn",
)


def shares(votes: np.ndarray, g: np.ndarray) -> np.ndarray:
    return np.asarray(np.eye(g.max() + 1)[votes].mean(axis=1))


@exercise.mistake(
    "You polled the k farthest rows. Sorting puts the smallest distances first, so take the "
    "neighbours from that end."
)
def farthest_k(X: np.ndarray, g: np.ndarray, X0: np.ndarray, k: int) -> np.ndarray:
    return shares(g[np.linalg.norm(X0[:, None] - X, axis=2).argsort(axis=1)[:, -k:]], g)


@exercise.mistake(
    "You counted the votes. A probability is a share of the k votes, so that each row sums to 1."
)
def raw_counts(X: np.ndarray, g: np.ndarray, X0: np.ndarray, k: int) -> np.ndarray:
    return k * knn_classify(X, g, X0, k)


@exercise.mistake(
    "You added up absolute differences, the Manhattan distance. Euclidean distance adds up their "
    "squares, and can pick other neighbours."
)
def manhattan(X: np.ndarray, g: np.ndarray, X0: np.ndarray, k: int) -> np.ndarray:
    return shares(g[np.abs(X0[:, None] - X).sum(axis=2).argsort(axis=1)[:, :k]], g)
