import numpy as np

from tutor.given import ols


def rse(X: np.ndarray, y: np.ndarray) -> tuple[float, np.ndarray]:
    """Find the residual standard error of a least squares fit, and each coefficient's SE.

    X is (n, p) and y is (n,). Fit an intercept, so that p + 1 coefficients are estimated. Let A
    be X with a column of ones in front. Coefficient j has the standard error

        s * sqrt(entry (j, j) of the inverse of A'A)

    Return s, the residual standard error, and se, of shape (p + 1,), with the intercept's first.
    """
    n, p = X.shape
    A = np.column_stack([np.ones(n), X])
    e = y - A @ ols(X, y)
    s = np.sqrt(e @ e / (n - p - 1))
    return s, s * np.sqrt(np.diag(np.linalg.inv(A.T @ A)))
