import numpy as np


def dummies(g: np.ndarray, K: int, base: int) -> np.ndarray:
    """Code a factor with K levels as dummy variables, with the level base as the baseline.

    g, of shape (n,), holds integer labels from 0 to K - 1. Some levels may not occur in it.

    Return an (n, K - 1) array of 0s and 1s, with one column for each level other than base, in
    ascending order of level. An entry is 1 if that row has that level.
    """
    levels = np.delete(np.arange(K), base)
    return np.asarray(g[:, None] == levels, dtype=float)
