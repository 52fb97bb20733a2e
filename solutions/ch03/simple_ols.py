import numpy as np


def simple_ols(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """Fit the line y = b0 + b1*x that has the smallest residual sum of squares.

    x and y are both (n,), and the values of x are not all equal.

    Return the intercept b0 and the slope b1, in that order.
    """
    dx, dy = x - x.mean(), y - y.mean()
    b1 = (dx @ dy) / (dx @ dx)
    return y.mean() - b1 * x.mean(), b1
