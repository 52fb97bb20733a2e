from collections.abc import Callable

import numpy as np


def best_split(
    X: np.ndarray, y: np.ndarray, min_leaf: int, cost: Callable[[np.ndarray], float]
) -> tuple[int, float, float] | None:
    """Find the one split that divides a node's rows at the least cost.

    X is (n, p) and y is (n,). A split (j, t) sends the rows with X[:, j] < t left and the others
    right. In each column, try every t that is midway between two neighbouring distinct values;
    values may repeat. A split is allowed if it leaves at least min_leaf rows on each side.

    cost takes an array of responses and returns what they cost as one node, such as their RSS.
    It already grows with the number of rows. A split's total is cost(left y) + cost(right y).

    Return j, t, total for the allowed split with the least total, even if it gains nothing. Columns
    count from 0, and no two splits tie for best. Return None if no split is allowed.
    """
    best = None
    for j, column in enumerate(X.T):
        order = column.argsort()
        values = column[order].tolist()
        for size in range(1, len(y)):  # how many rows go left
            if values[size - 1] < values[size] and min_leaf <= size <= len(y) - min_leaf:
                total = cost(y[order[:size]]) + cost(y[order[size:]])
                if best is None or total < best[2]:
                    best = j, (values[size - 1] + values[size]) / 2, total
    return best
