import numpy as np


def mahalanobis(X0: np.ndarray, mu: np.ndarray, S: np.ndarray) -> np.ndarray:
    """Measure how far each point lies from a mean, allowing for spread and correlation.

    X0 is (m, p), mu is (p,) and S is a (p, p) covariance matrix, symmetric and positive definite.

    Return the Mahalanobis distance D of each row of X0 from mu, of shape (m,). Return the
    distance itself, not its square.
    """
    gaps = X0 - mu
    return np.asarray(np.sqrt((gaps * np.linalg.solve(S, gaps.T).T).sum(axis=1)))
