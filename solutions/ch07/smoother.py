import numpy as np


def smoother(y: np.ndarray, Omega: np.ndarray, lam: float) -> tuple[np.ndarray, float]:
    """Fit a smoothing spline, given its roughness matrix.

    y is (n,), Omega is (n, n) and symmetric, and lam is positive. For a vector g of fitted values,
    g @ Omega @ g is the roughness of the spline through them. Find the g that minimises

        sum((y - g)²) + lam * (g @ Omega @ g)

    It has the form S @ y, for a matrix S that does not depend on y.

    Return (fit, df): that g, of shape (n,), and the effective degrees of freedom of S.
    """
    S = np.linalg.inv(np.eye(len(y)) + lam * Omega)
    return S @ y, float(np.trace(S))
