import numpy as np


def std_errors(x: np.ndarray, sigma: float) -> tuple[float, float]:
    """Find the standard errors of the mean response and of the least squares slope.

    x, of shape (n,), holds the fixed inputs at which y will be measured. Each y has its own
    error, uncorrelated with the others, whose standard deviation sigma is known.

    Return se_mean, the standard error of the mean of the n responses, and se_slope, that of the
    slope of y on x in a fit with an intercept.
    """
    sxx = np.sum((x - x.mean()) ** 2)
    return sigma / np.sqrt(len(x)), sigma / np.sqrt(sxx)
