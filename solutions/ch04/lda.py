import numpy as np

from tutor.given import posterior


def lda(X: np.ndarray, g: np.ndarray, X0: np.ndarray) -> np.ndarray:
    """Fit linear discriminant analysis, and give the class probabilities of new points.

    X is (n, p), g is (n,) with labels 0 to K - 1, all present, and X0 is (m, p). p may be 1.

    Each class is normal, with its own mean and one shared covariance matrix. To estimate that
    matrix, subtract from each row its own class mean to get R, and divide R'R by n - K. The
    priors are the classes' shares of the rows.

    Return P, of shape (m, K): the posterior probability of each class at each row of X0.
    """
    prior = np.bincount(g) / len(g)
    mu = np.array([X[g == k].mean(axis=0) for k in range(len(prior))])
    R = X - mu[g]
    S = R.T @ R / (len(g) - len(prior))
    W = np.linalg.solve(S, mu.T)
    # Each log density, less the terms that all classes share, which cancel in Bayes' theorem.
    log_dens = X0 @ W - (mu.T * W).sum(axis=0) / 2
    return np.asarray(posterior(prior, np.exp(log_dens - log_dens.max(axis=1, keepdims=True))))
