import numpy as np


def ridge(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """Fit ridge regression: minimise RSS + lam * (sum of squared slopes).

    X is (n, p), y is (n,) and lam is positive. Fit an intercept and do not penalise it.
    Do not rescale X. There may be more columns than rows.

    Return b, of shape (p + 1,), with the intercept first.
    """
    # Centring takes the intercept out of the problem, and so out of the penalty.
    means = X.mean(axis=0)
    Xc = X - means
    slopes = np.linalg.solve(Xc.T @ Xc + lam * np.eye(X.shape[1]), Xc.T @ y)
    return np.concatenate([[y.mean() - means @ slopes], slopes])
