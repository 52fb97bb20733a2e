import numpy as np

from tutor.given import posterior


def count_nb(X: np.ndarray, g: np.ndarray, X0: np.ndarray, L: int, a: float) -> np.ndarray:
    """Fit naive Bayes to categorical predictors, and give the probabilities of new points.

    X is (n, p) and X0 is (m, p). Both hold integer levels from 0 to L - 1, and a level may be
    missing from X. g is (n,) with labels 0 to K - 1, all present. a is positive.

    In a class of n_k rows, a level that occurs count times in a column has the probability

        (count + a) / (n_k + a * L)

    The prior is n_k / n, with no smoothing.

    Return P, of shape (m, K): the posterior probability of each class at each row of X0.
    """
    sizes = np.bincount(g)
    dens = np.empty((len(X0), len(sizes)))
    for k, size in enumerate(sizes):
        counts = (X0[:, None, :] == X[g == k]).sum(axis=1)  # (m, p)
        dens[:, k] = ((counts + a) / (size + a * L)).prod(axis=1)
    return np.asarray(posterior(sizes / len(g), dens))
