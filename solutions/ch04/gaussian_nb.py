import numpy as np

from tutor.given import posterior


def gaussian_nb(X: np.ndarray, g: np.ndarray, X0: np.ndarray) -> np.ndarray:
    """Fit naive Bayes with normal marginals, and give the class probabilities of new points.

    X is (n, p), g is (n,) with labels 0 to K - 1, all present, and X0 is (m, p).

    Within a class the columns are independent and normal, each with its own mean and variance.
    A class of n_k rows divides its variances by n_k - 1, and has the prior n_k / n. Add nothing
    to the variances.

    Return P, of shape (m, K): the posterior probability of each class at each row of X0.
    """
    prior = np.bincount(g) / len(g)
    log_dens = np.empty((len(X0), len(prior)))
    for k in range(len(prior)):
        mu, var = X[g == k].mean(axis=0), X[g == k].var(axis=0, ddof=1)
        log_marginals = -((X0 - mu) ** 2) / (2 * var) - np.log(2 * np.pi * var) / 2
        log_dens[:, k] = log_marginals.sum(axis=1)
    # A product of many densities can underflow, so rescale each row before leaving the logs.
    return np.asarray(posterior(prior, np.exp(log_dens - log_dens.max(axis=1, keepdims=True))))
