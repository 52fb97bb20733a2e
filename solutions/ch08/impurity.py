import numpy as np


def impurity(g: np.ndarray, K: int) -> tuple[float, float, float]:
    """Measure how mixed the classes in one node are, in three ways.

    g is (n,) and holds integer labels from 0 to K - 1. Some classes may be absent. With p[k] the
    share of the rows in class k:

        error   = 1 - (the largest p[k])
        gini    = sum of p[k] * (1 - p[k])
        entropy = -(sum of p[k] * log(p[k]))

    The logarithm is natural, and 0 * log(0) counts as 0. Return error, gini, entropy.
    """
    p = np.bincount(g, minlength=K) / len(g)
    present = p[p > 0]
    return float(1 - p.max()), float(p @ (1 - p)), float(-present @ np.log(present))
