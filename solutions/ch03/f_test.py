import numpy as np

from tutor.given import ols


def f_test(X: np.ndarray, y: np.ndarray, drop: np.ndarray) -> tuple[float, float]:
    """Test the null hypothesis that the columns listed in drop all have slope 0.

    X is (n, p) and y is (n,). drop holds q different column numbers of X, counted from 0, in any
    order. Fit y by least squares twice, each time with an intercept: on all of X, which leaves
    RSS, and without those columns, which leaves RSS0. If drop lists every column, the second
    fit is the mean of y, and RSS0 is the TSS.

        F = ((RSS0 - RSS) / q) / (RSS / (n - p - 1))

    Return F and pval, the area above F in the F distribution with q and n - p - 1 degrees of
    freedom. You may use the distributions in scipy.stats.
    """
    from scipy import stats

    def rss(columns: np.ndarray) -> float:
        b = ols(columns, y)
        return float(np.sum((y - b[0] - columns @ b[1:]) ** 2))

    n, p = X.shape
    q, df = len(drop), n - p - 1
    full, reduced = rss(X), rss(np.delete(X, drop, axis=1))
    F = ((reduced - full) / q) / (full / df)
    return F, float(stats.f.sf(F, q, df))
