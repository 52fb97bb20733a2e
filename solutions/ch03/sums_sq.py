import numpy as np

from tutor.given import ols


def sums_sq(X: np.ndarray, y: np.ndarray) -> tuple[float, float, float, float]:
    """Split the variation in y between a least squares fit and its residuals.

    X is (n, p) and y is (n,). Fit y on X with an intercept.

    Return four numbers: tss, ess and rss, the total, explained and residual sums of squares,
    and r2, the share of the total that is explained.
    """
    b = ols(X, y)
    fitted = b[0] + X @ b[1:]
    tss = np.sum((y - y.mean()) ** 2)
    ess = np.sum((fitted - y.mean()) ** 2)
    rss = np.sum((y - fitted) ** 2)
    return tss, ess, rss, ess / tss
