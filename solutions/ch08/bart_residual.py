import numpy as np


def bart_residual(y: np.ndarray, F: np.ndarray, k: int) -> np.ndarray:
    """Find the partial residual: what is left for tree k to explain, given the other trees.

    y is (n,) and F is (K, n). Row l of F holds the latest fitted values of tree l, and the model is
    the sum of all K trees. k counts from 0, and K may be 1.

    Return the partial residual of tree k, of shape (n,).
    """
    return np.asarray(y - (F.sum(axis=0) - F[k]))
