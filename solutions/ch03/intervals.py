import numpy as np

from tutor.given import ols


def intervals(
    X: np.ndarray, y: np.ndarray, X0: np.ndarray, level: float
) -> tuple[np.ndarray, np.ndarray]:
    """Find confidence and prediction intervals at new points, from a least squares fit.

    X is (n, p), y is (n,) and X0 is (m, p). level is the coverage, such as 0.95. Fit an intercept.
    Let A be X with a column of ones in front, and a0 a row of X0 with a 1 in front. Then

        h0 = a0' inv(A'A) a0

    Estimate sigma by s = sqrt(RSS / (n - p - 1)). Take the multiplier from the t distribution
    with n - p - 1 degrees of freedom (scipy.stats.t), leaving equal areas in the two tails.

    Return ci, for the mean response, and pi, for one new response. Each is (m, 2), with the
    lower end in column 0 and the upper end in column 1.
    """
    from scipy import stats

    n, p = X.shape
    A = np.column_stack([np.ones(n), X])
    A0 = np.column_stack([np.ones(len(X0)), X0])
    b = ols(X, y)
    s = np.sqrt(np.sum((y - A @ b) ** 2) / (n - p - 1))
    h0 = np.sum(A0 * np.linalg.solve(A.T @ A, A0.T).T, axis=1)
    t = stats.t.ppf((1 + level) / 2, n - p - 1)

    def around_fit(se: np.ndarray) -> np.ndarray:
        return np.column_stack([A0 @ b - t * se, A0 @ b + t * se])

    return around_fit(s * np.sqrt(h0)), around_fit(s * np.sqrt(1 + h0))
