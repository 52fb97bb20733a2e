import numpy as np


def glm_fit(X: np.ndarray, y: np.ndarray, family: str) -> np.ndarray:
    """Fit a generalised linear model by iteratively reweighted least squares.

    X is (n, p) and y is (n,). With A = [1, X] and eta = A @ b, the family sets the mean mu, by its
    canonical link, and the weight w:

        family      y        mu                   w
        "gaussian"  numbers  eta                  1
        "binomial"  0 or 1   1/(1 + exp(-eta))    mu * (1 - mu)
        "poisson"   counts   exp(eta)             mu

    Start from b = 0. In each round, form the working response z = eta + (y - mu)/w, and let the
    new b minimise the sum of w * (z - A @ b)^2. Stop when no coefficient moves by more than 1e-8.

    Return b, of shape (p + 1,), with the intercept first.
    """
    A = np.column_stack([np.ones(len(y)), X])
    b = np.zeros(A.shape[1])
    for _ in range(200):
        eta = A @ b
        if family == "gaussian":
            mu, w = eta, np.ones(len(y))
        elif family == "binomial":
            mu = 1 / (1 + np.exp(-eta))
            w = mu * (1 - mu)
        else:
            mu = w = np.exp(eta)
        z = eta + (y - mu) / w
        previous, b = b, np.linalg.solve(A.T @ (w[:, None] * A), A.T @ (w * z))
        if np.abs(b - previous).max() <= 1e-8:
            break
    return b
