import numpy as np


def roughness(x: np.ndarray) -> np.ndarray:
    """The matrix Omega for distinct points x, in any order.

    g @ Omega @ g is the integral of the squared second derivative of the natural cubic spline that
    takes the values g at x.
    """
    gaps = np.diff(np.sort(x))
    slopes = np.diff(np.eye(len(x))[np.argsort(x)], axis=0) / gaps[:, None]
    bends = np.diff(slopes, axis=0)
    beside = np.diag(gaps[1:-1] / 6, 1)
    overlaps = np.diag((gaps[:-1] + gaps[1:]) / 3) + beside + beside.T
    Omega = bends.T @ np.linalg.solve(overlaps, bends)
    return np.asarray((Omega + Omega.T) / 2)
