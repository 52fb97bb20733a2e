import numpy as np


def log_odds(
    mu: np.ndarray, S: np.ndarray, prior: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """Write the log-odds of two normal classes as a quadratic in x.

    Class k, for k = 0 and 1, has the mean mu[k], the covariance matrix S[k] and the prior
    prior[k]. mu is (2, p), S is (2, p, p) and prior is (2,). With p0 and p1 the posterior
    probabilities at x, find the coefficients for which

        log(p0 / p1) = a + w @ x + x @ C @ x

    Return the number a, w of shape (p,), and the symmetric matrix C of shape (p, p).
    """
    # Expand each class's score into a constant, a linear and a quadratic part, then subtract.
    inverse = np.linalg.inv(S)
    linear = np.array([inverse[0] @ mu[0], inverse[1] @ mu[1]])
    constant = np.log(prior) - np.linalg.slogdet(S)[1] / 2 - (mu * linear).sum(axis=1) / 2
    return float(constant[0] - constant[1]), linear[0] - linear[1], (inverse[1] - inverse[0]) / 2
