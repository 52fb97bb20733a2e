import numpy as np

from tutor.given import ols, pca


def pcr(X: np.ndarray, y: np.ndarray, X0: np.ndarray, M: int) -> np.ndarray:
    """Predict at X0 by principal components regression with M components.

    X is (n, p), y is (n,), X0 is (m, p) and 1 <= M <= p. Standardise each column by its mean and
    standard deviation in X; divisors n and n - 1 give the same predictions. Regress y, with an
    intercept, on the scores of the first M principal components of the standardised X.

    Return the predictions, of shape (m,).
    """
    mean, sd = X.mean(axis=0), X.std(axis=0)
    # New rows go through the very same map as the training rows.
    standard, standard0 = (X - mean) / sd, (X0 - mean) / sd
    load, _ = pca(standard, M)
    theta = ols(standard @ load, y)
    return np.asarray(theta[0] + standard0 @ load @ theta[1:])
