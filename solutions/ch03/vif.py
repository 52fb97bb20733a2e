import numpy as np

from tutor.given import ols


def vif(X: np.ndarray) -> np.ndarray:
    """Find the variance inflation factor of each predictor.

    X is (n, p), with p at least 2 and no column of ones. For each column, fit it on all the other
    columns by least squares, with an intercept. That fit has R² = 1 - RSS/TSS, where TSS is the
    column's sum of squares about its own mean.

    Return the p factors, of shape (p,), in the order of the columns.
    """
    factors = []
    for j, column in enumerate(X.T):
        others = np.delete(X, j, axis=1)
        b = ols(others, column)
        rss = np.sum((column - b[0] - others @ b[1:]) ** 2)
        r2 = 1 - rss / np.sum((column - column.mean()) ** 2)
        factors.append(1 / (1 - r2))
    return np.array(factors)
