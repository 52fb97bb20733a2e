import numpy as np


def influence(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Find each row's leverage and studentized residual in a least squares fit.

    X is (n, p) and y is (n,). Fit an intercept, and let A be X with a column of ones in front.
    The leverages are the diagonal of the hat matrix

        H = A inv(A'A) A'

    Divide each residual, y minus the fit, by its own standard error. Estimate sigma once, from
    all the rows, by s = sqrt(RSS / (n - p - 1)): this is called internal studentizing.

    Return h, the leverages, and r, the studentized residuals. Both are (n,).
    """
    n, p = X.shape
    A = np.column_stack([np.ones(n), X])
    H = A @ np.linalg.solve(A.T @ A, A.T)
    h, e = np.diag(H), y - H @ y
    s = np.sqrt(e @ e / (n - p - 1))
    return h, e / (s * np.sqrt(1 - h))
