import numpy as np


def knn_regress(X: np.ndarray, y: np.ndarray, X0: np.ndarray, k: int) -> np.ndarray:
    """Predict a number from the k nearest neighbours.

    X is (n, p) and y is (n,). X0 is (m, p) and holds the points at which to predict. Use
    Euclidean distance, and do not rescale. No distances will tie.

    Return predictions, of shape (m,): for each row of X0, the plain mean of y over its k nearest
    rows of X.
    """
    distances = np.linalg.norm(X0[:, None] - X, axis=2)  # (m, n)
    neighbours = distances.argsort(axis=1)[:, :k]  # (m, k)
    return np.asarray(y[neighbours].mean(axis=1))
