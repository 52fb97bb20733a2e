import numpy as np


def slacks(X: np.ndarray, z: np.ndarray, b: np.ndarray, M: float) -> np.ndarray:
    """Find how far each row falls short of a margin, in units of that margin.

    X is (n, p) and z is (n,), with labels -1 and +1. b is (p + 1,), with the intercept first, and
    gives the hyperplane b[0] + x @ b[1:] = 0. Its slopes need not have length 1. M is the margin,
    a positive distance.

    Let d[i] be the distance of row i from the hyperplane: positive on its own class's side, and
    negative on the other. Class +1 belongs where b[0] + x @ b[1:] is positive.

    Return eps, of shape (n,): for each row, the least eps[i] >= 0 with d[i] >= M * (1 - eps[i]).
    """
    d = z * (b[0] + X @ b[1:]) / np.linalg.norm(b[1:])
    return np.asarray(np.maximum(0, 1 - d / M))
