import numpy as np

from tutor.given import subset_rss


def stepwise(X: np.ndarray, y: np.ndarray, forward: bool) -> np.ndarray:
    """Run a stepwise search to its end, and list the columns in the order that it takes them.

    X is (n, p) with n > p + 1, and y is (n,). Every model is fitted by least squares with an
    intercept. If forward is True, start with no columns and add one at a time. If it is False,
    start with all of them and remove one at a time. Either way, make the move that gives the model
    with the least RSS. There are no ties.

    Return order, of shape (p,): the 0-based column numbers as they are added or removed. A backward
    search ends with the last survivor.
    """
    order: list[int] = []
    waiting = set(range(X.shape[1]))
    while waiting:
        models = {j: [*order, j] if forward else waiting - {j} for j in waiting}
        _, best = min((subset_rss(X, y, columns), j) for j, columns in models.items())
        order.append(best)
        waiting.remove(best)
    return np.array(order)
