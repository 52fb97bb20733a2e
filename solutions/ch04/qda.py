import numpy as np

from tutor.given import posterior


def qda(X: np.ndarray, g: np.ndarray, X0: np.ndarray) -> np.ndarray:
    """Fit quadratic discriminant analysis, and give the class probabilities of new points.

    X is (n, p), g is (n,) with labels 0 to K - 1, and X0 is (m, p). p may be 1. Every class has
    more than p rows.

    Each class is normal, with its own mean and its own covariance matrix. A class of n_k rows
    divides its covariance by n_k - 1, and has the prior n_k / n.

    Return P, of shape (m, K): the posterior probability of each class at each row of X0.
    """
    prior = np.bincount(g) / len(g)
    log_dens = np.empty((len(X0), len(prior)))
    for k in range(len(prior)):
        rows = X[g == k]
        S = np.atleast_2d(np.cov(rows, rowvar=False, ddof=1))
        gaps = X0 - rows.mean(axis=0)
        squared_distance = (gaps * np.linalg.solve(S, gaps.T).T).sum(axis=1)
        log_dens[:, k] = -squared_distance / 2 - np.linalg.slogdet(S)[1] / 2
    # A factor shared by all classes cancels, so scale each row's largest density to 1.
    dens = np.exp(log_dens - log_dens.max(axis=1, keepdims=True))
    return np.asarray(posterior(prior, dens))
