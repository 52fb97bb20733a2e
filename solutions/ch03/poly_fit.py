import numpy as np

from tutor.given import ols


def poly_fit(x: np.ndarray, y: np.ndarray, d: int) -> np.ndarray:
    """Fit the polynomial y = b0 + b1*x + ... + bd*x**d by least squares.

    x and y are both (n,), and the degree d is from 1 to 5. Use the raw powers of x, with no
    centring or rescaling.

    Return b, of shape (d + 1,), in ascending order of power: b0, b1, ..., bd.
    """
    powers = np.column_stack([x**k for k in range(1, d + 1)])
    return np.asarray(ols(powers, y))
