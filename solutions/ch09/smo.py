"""A quick solver for the SVM's dual problem, for questions that fit many models on each draw."""

from itertools import combinations

import numpy as np

_MOST_STEPS = 20_000


def smo(G: np.ndarray, z: np.ndarray, cost: float, tol: float = 1e-4) -> tuple[np.ndarray, float]:
    """The signed weights and the intercept, by sequential minimal optimisation.

    Each step moves weight between two rows, so that the sum stays 0.
    """
    low, high = np.minimum(0, cost * z).tolist(), np.maximum(0, cost * z).tolist()
    alpha, gradient = [0.0] * len(z), z.astype(float)
    curvature = np.maximum(np.diag(G) + np.diag(G)[:, None] - 2 * G, 1e-12)
    scale = curvature**-0.5
    # These are infinite for a row whose weight can rise no more, or fall no more.
    topped, floored = np.where(z < 0, np.inf, 0), np.where(z > 0, np.inf, 0)
    for _ in range(_MOST_STEPS):
        i = int((gradient - topped).argmax())
        gain = gradient.item(i) - gradient - floored
        j = int((gain * scale[i]).argmax())
        if gain.item(j) < tol and gain.max() < tol:
            return np.array(alpha), float(gradient[i] - gain.max() / 2)
        step = min(high[i] - alpha[i], alpha[j] - low[j], gain.item(j) / curvature.item(i, j))
        gradient -= step * (G[i] - G[j])
        for row, move in ((i, step), (j, -step)):
            alpha[row] += move
            topped[row] = 0 if alpha[row] < high[row] - 1e-12 else np.inf
            floored[row] = 0 if alpha[row] > low[row] + 1e-12 else np.inf
    raise RuntimeError("the SVM did not converge")


def linear_fit(X: np.ndarray, z: np.ndarray, cost: float) -> tuple[np.ndarray, float]:
    """The slopes and the intercept of a support vector classifier."""
    alpha, intercept = smo(X @ X.T, z, cost)
    return alpha @ X, intercept


def svm_scores(
    X: np.ndarray, z: np.ndarray, X0: np.ndarray, cost: float, gamma: float | None
) -> np.ndarray:
    """The scores at X0. The kernel is radial, or linear if there is no gamma."""
    rows = np.vstack([X, X0])
    G = X @ rows.T
    if gamma:
        squares = (rows**2).sum(axis=1)
        G = np.exp(-gamma * (squares[: len(X), None] + squares - 2 * G))
    alpha, intercept = smo(G[:, : len(X)], z, cost, tol=1e-3)
    return np.asarray(intercept + alpha @ G[:, len(X) :])


def pair_scores(
    X: np.ndarray, g: np.ndarray, X0: np.ndarray, cost: float, gamma: float | None
) -> dict[tuple[int, int], np.ndarray]:
    """The scores of one SVM for each pair of the classes 0, 1, ..., positive for the first."""
    scores = {}
    for first, second in combinations(range(g.max() + 1), 2):
        rows = (g == first) | (g == second)
        scores[first, second] = svm_scores(X[rows], 2 * (g[rows] == first) - 1, X0, cost, gamma)
    return scores


def votes(scores: dict[tuple[int, int], np.ndarray], threshold: float = 0) -> np.ndarray:
    """How many pairs each class wins, with a row for each point."""
    winners = np.array([np.where(each > threshold, *pair) for pair, each in scores.items()])
    return np.asarray((winners[..., None] == np.arange(np.max(list(scores)) + 1)).sum(axis=0))
