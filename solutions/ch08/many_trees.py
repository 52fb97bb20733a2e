"""Thousands of random trees at once, so that a task can measure a forest quickly."""

import numpy as np

from tutor.kit import Rng


def predictions_at(
    x0: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    rng: Rng,
    count: int,
    depth: int,
    mtry: int,
    bootstrap: bool = True,
    min_leaf: int = 1,
) -> np.ndarray:
    """What each of `count` regression trees predicts at the point `x0`.

    Only the path to x0 is grown. A tree is a row of W, which counts how often each row of the data
    is in its node. The totals to the left of each value score every split, as in `rss_split`.
    """
    n, p = X.shape
    W = np.ones((count, n))
    if bootstrap:
        drawn = rng.integers(n, size=(count, n)) + n * np.arange(count)[:, None]
        W *= np.bincount(drawn.ravel(), minlength=W.size).reshape(W.shape)
    for _ in range(depth):
        offered = rng.random((count, p)).argsort(axis=1) < mtry
        best, kept = np.full(count, -1.0), np.full(W.shape, True)
        for j, column in enumerate(X.T):
            trees = np.flatnonzero(offered[:, j])
            score, cut = _best_cuts(column, y, W[trees], min_leaf)
            better = score > best[trees]
            trees, cut = trees[better], cut[better, None]
            best[trees], kept[trees] = score[better], (column < cut) == (x0[j] < cut)
        W *= kept
    return np.asarray(W @ y / W.sum(axis=1))


def _best_cuts(
    x: np.ndarray, y: np.ndarray, W: np.ndarray, min_leaf: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each tree's best score, or -1 if it cannot be split, and where."""
    goes_left = x[:, None] <= np.unique(x)
    left, totals = W @ goes_left, W @ (goes_left * y[:, None])
    right, others = left[:, -1:] - left, totals[:, -1:] - totals
    scores = totals**2 / np.maximum(left, 1) + others**2 / np.maximum(right, 1)
    scores[(left < min_leaf) | (right < min_leaf)] = -1
    at = scores.argmax(axis=1)
    below, present = goes_left.T[at], W > 0
    last = np.where(below & present, x, x.min()).max(axis=1)
    first = np.where(~below & present, x, x.max()).min(axis=1)
    return scores[np.arange(len(W)), at], (last + first) / 2
