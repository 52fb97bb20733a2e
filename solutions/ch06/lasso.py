import numpy as np


def lasso(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """Fit the lasso: minimise RSS + lam * (sum of the slopes' absolute values).

    X is (n, p), y is (n,) and lam is positive. Fit an intercept and do not penalise it.
    Do not rescale X.

    Use coordinate descent. Centre X and y, and start with every slope at 0. Set each slope in turn
    to its best value with the others held fixed, which is a soft threshold. Repeat until no slope
    moves by more than 1e-10 in a sweep.

    Return b, of shape (p + 1,), with the intercept first. A dropped column's slope is exactly 0.
    """
    means = X.mean(axis=0)
    Xc = X - means
    slopes = np.zeros(X.shape[1])
    residuals = y - y.mean()
    while True:
        before = slopes.copy()
        for j, x in enumerate(Xc.T):
            partial = residuals + slopes[j] * x  # what the other columns leave unexplained
            pull = x @ partial
            # The RSS has no factor 1/2, so its derivative has a 2, which halves the threshold.
            slopes[j] = np.sign(pull) * max(abs(pull) - lam / 2, 0) / (x @ x)
            residuals = partial - slopes[j] * x
        if np.abs(slopes - before).max() <= 1e-10:
            return np.concatenate([[y.mean() - means @ slopes], slopes])
