import numpy as np


def poisson_fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Fit Poisson regression by maximum likelihood, with Newton's method.

    X is (n, p) and y is (n,), holding counts, some of which may be 0. With A = [1, X], the means
    are lam = exp(A @ b). Start with the intercept at log(mean of y) and every slope at 0. Repeat

        b = b + solve(A' W A, A' (y - lam))

    where W is diagonal and holds the current lam, until no coefficient moves by more than 1e-8.

    Return b, of shape (p + 1,), with the intercept first.
    """
    A = np.column_stack([np.ones(len(y)), X])
    b: np.ndarray = np.r_[np.log(y.mean()), np.zeros(X.shape[1])]
    for _ in range(100):
        lam = np.exp(A @ b)
        step = np.linalg.solve(A.T @ (lam[:, None] * A), A.T @ (y - lam))
        b = b + step
        if np.abs(step).max() <= 1e-8:
            break
    return b
