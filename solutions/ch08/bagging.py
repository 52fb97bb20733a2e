from collections.abc import Callable

import numpy as np


def bagging(
    fp: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray],
    X: np.ndarray,
    y: np.ndarray,
    X0: np.ndarray,
    B: int,
    rng: np.random.Generator,
) -> np.ndarray:
    """Bag a learning method: average its predictions over B bootstrap samples.

    X is (n, p), y is (n,) and X0 is (m, p). fp(X, y, X0) fits the method to X and y, and returns
    its m predictions at X0. Use rng to draw B bootstrap samples of n rows, and call fp once for
    each, with all of X0.

    Return the mean of the B predictions, of shape (m,).
    """
    n = len(y)
    samples = rng.integers(n, size=(B, n))
    return np.asarray(np.mean([fp(X[rows], y[rows], X0) for rows in samples], axis=0))
