import numpy as np


def pls(X: np.ndarray, y: np.ndarray, X0: np.ndarray, M: int) -> np.ndarray:
    """Predict at X0 by partial least squares with M directions.

    X is (n, p), y is (n,), X0 is (m, p) and 1 <= M <= p. Standardise X and X0 by the means and
    standard deviations of X (with either divisor), and call the results R and R0. Start every
    prediction at the mean of y. Then take these three steps, M times over.

    Score. Weight each column of R by its inner product with y, and add them up to get the score z.
    The same weights on R0 give z0.

    Fit. Regress y on z, and add that slope times z0 to the predictions.

    Deflate. Regress each column of R on z, and subtract that slope times z from it. Subtract the
    same slope times z0 from the matching column of R0.

    Return the predictions, of shape (m,).
    """
    mean, sd = X.mean(axis=0), X.std(axis=0)
    R, R0 = (X - mean) / sd, (X0 - mean) / sd
    yc = y - y.mean()
    predictions = np.full(len(X0), y.mean())
    for _ in range(M):
        weights = R.T @ yc
        z, z0 = R @ weights, R0 @ weights
        # The scores are orthogonal, so each has the slope that it would have in a joint fit.
        predictions += (z @ yc) / (z @ z) * z0
        slopes = R.T @ z / (z @ z)
        R, R0 = R - np.outer(z, slopes), R0 - np.outer(z0, slopes)
    return predictions
