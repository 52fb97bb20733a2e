import numpy as np


def knn_classify(X: np.ndarray, g: np.ndarray, X0: np.ndarray, k: int) -> np.ndarray:
    """Estimate class probabilities from the k nearest neighbours.

    X is (n, p) and g is (n,), with labels from 0 to K - 1, where K = max(g) + 1. X0 is (m, p) and
    holds the points to classify. Use Euclidean distance, do not rescale, and give each of the k
    neighbours an equal vote. No distances will tie.

    Return P, of shape (m, K): P[i, j] is the share of class j among the neighbours of X0[i].
    """
    distances = np.linalg.norm(X0[:, None] - X, axis=2)  # (m, n)
    votes = g[distances.argsort(axis=1)[:, :k]]  # (m, k)
    return np.column_stack([(votes == j).mean(axis=1) for j in range(g.max() + 1)])
