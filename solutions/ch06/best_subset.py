from itertools import combinations

import numpy as np

from tutor.given import subset_rss


def best_subset(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each size k = 0, 1, ..., p, find the k columns of X with the least RSS.

    X is (n, p) with p at most 8, and y is (n,). Every model is fitted by least squares with an
    intercept, so the model of size 0 predicts the mean of y. There are no ties.

    Return (mask, rss). mask is a Boolean array of shape (p + 1, p): row k is True at the k columns
    of the best model of that size. rss is (p + 1,) and holds those models' RSS.
    """
    p = X.shape[1]
    mask = np.zeros((p + 1, p), dtype=bool)
    rss = np.empty(p + 1)
    for k in range(p + 1):
        rss[k], best = min((subset_rss(X, y, S), S) for S in combinations(range(p), k))
        mask[k, list(best)] = True
    return mask, rss
