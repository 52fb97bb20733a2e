import numpy as np

from tutor.given import posterior


def kde_nb(X: np.ndarray, g: np.ndarray, X0: np.ndarray, bw: float) -> np.ndarray:
    """Fit naive Bayes with kernel density marginals, and give the probabilities of new points.

    X is (n, p), g is (n,) with labels 0 to K - 1, all present, and X0 is (m, p).

    Estimate the density of each column in each class separately: centre a normal density with
    standard deviation bw on each of the class's values, and average them. The same bw serves
    every column and class. A class of n_k rows has the prior n_k / n.

    Return P, of shape (m, K): the posterior probability of each class at each row of X0.
    """
    prior = np.bincount(g) / len(g)
    dens = np.empty((len(X0), len(prior)))
    for k in range(len(prior)):
        z = (X0[:, None, :] - X[g == k]) / bw  # (m, n_k, p)
        marginals = (np.exp(-(z**2) / 2) / (bw * np.sqrt(2 * np.pi))).mean(axis=1)
        dens[:, k] = marginals.prod(axis=1)
    return np.asarray(posterior(prior, dens))
