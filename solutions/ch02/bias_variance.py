import numpy as np


def bias_variance(
    F: np.ndarray, f0: np.ndarray, sigma: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Split the expected test error at each of m points into its parts.

    A method was refitted to R training sets. F is (R, m): F[r, j] is what refit r predicts at
    point j. f0 is (m,) and holds the true f at those points. sigma is the standard deviation of
    the noise.

    Return bias2, var, total, each of shape (m,):

        bias2   the squared gap between the average prediction and the truth
        var     the variance of the predictions over the refits, with divisor R
        total   the expected squared error against a fresh, noisy response
    """
    bias2 = (F.mean(axis=0) - f0) ** 2
    var = F.var(axis=0)
    return bias2, var, bias2 + var + sigma**2
