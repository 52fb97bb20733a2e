import numpy as np


def log_loss(X: np.ndarray, g: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, float]:
    """Score a logistic model whose coefficients are already known.

    X is (n, p), g is (n,) with labels 0 and 1, and b is (p + 1,) with the intercept first.
    Row i has the log-odds eta = b[0] + X[i] @ b[1:] of being in class 1.

    Return prob and loss. prob, of shape (n,), holds each row's P(g = 1). loss is the mean
    over the rows of minus the natural log of the probability given to the row's own label.

    Both must be finite and accurate even when eta is 800 or -800, so do not clip the
    probabilities. np.logaddexp(0, t) computes log(1 + exp(t)) without overflow.
    """
    eta = b[0] + X @ b[1:]
    log_p1 = -np.logaddexp(0, -eta)
    log_p0 = -np.logaddexp(0, eta)
    return np.exp(log_p1), float(-np.where(g == 1, log_p1, log_p0).mean())
