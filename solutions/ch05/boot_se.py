from collections.abc import Callable

import numpy as np


def boot_se(
    stat: Callable[[np.ndarray], float], X: np.ndarray, B: int, rng: np.random.Generator
) -> float:
    """Estimate the standard error of stat(X) by the bootstrap.

    X is (n, p), and stat takes such an array to one number. Use rng to draw B bootstrap samples,
    each of n whole rows of X, and call stat on each.

    Return the standard deviation of the B values of stat, with divisor B - 1.
    """
    n = len(X)
    estimates = [stat(X[rng.integers(n, size=n)]) for _ in range(B)]
    return float(np.std(estimates, ddof=1))
