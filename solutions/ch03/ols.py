import numpy as np


def ols(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Fit y = b0 + b1*x1 + ... + bp*xp by least squares, with all the predictors at once.

    X is (n, p) and y is (n,). X has no column of ones: the intercept is yours to add. There are
    more rows than coefficients, and no column is a linear combination of the others.
    np.linalg.lstsq and np.linalg.solve are both allowed.

    Return b, of shape (p + 1,): the intercept, then one slope for each column of X.
    """
    A = np.column_stack([np.ones(len(y)), X])
    return np.asarray(np.linalg.lstsq(A, y, rcond=None)[0])
