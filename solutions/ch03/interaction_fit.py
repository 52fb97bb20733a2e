import numpy as np

from tutor.given import ols


def interaction_fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Fit y = b0 + b1*x1 + b2*x2 + b3*x1*x2 by least squares.

    X is (n, 2), with the columns x1 and x2, and y is (n,). Do not centre or rescale anything.

    Return b, of shape (4,), in the order b0, b1, b2, b3.
    """
    x1, x2 = X.T
    return np.asarray(ols(np.column_stack([x1, x2, x1 * x2]), y))
