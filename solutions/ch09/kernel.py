import numpy as np


def kernel(X: np.ndarray, X0: np.ndarray, kind: str, par: float) -> np.ndarray:
    """Evaluate a kernel between every row u of X and every row v of X0.

    X is (n, p) and X0 is (m, p). kind is one of:

        "linear"   the inner product of u and v; par is ignored
        "poly"     1 plus that inner product, all to the power d = par
        "radial"   exp(-gamma * squared Euclidean distance), with gamma = par

    Return G, of shape (n, m), where G[i, j] is the kernel of X[i] and X0[j].
    """
    if kind == "radial":
        squared_distances = ((X[:, None] - X0) ** 2).sum(axis=2)
        return np.asarray(np.exp(-par * squared_distances))
    inner: np.ndarray = X @ X0.T
    return (1 + inner) ** par if kind == "poly" else inner
