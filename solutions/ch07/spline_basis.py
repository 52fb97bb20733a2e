import numpy as np


def spline_basis(x: np.ndarray, knots: np.ndarray) -> np.ndarray:
    """Build a basis for the cubic splines with the given knots, evaluated at x.

    x is (n,). knots is (K,), ascending and strictly inside the range of x. A cubic spline is a
    cubic between neighbouring knots, with two continuous derivatives at each knot.

    Return a matrix of shape (n, K + 4) with one basis function in each column. The constant
    function must be in its span.
    """
    cubic = x[:, None] ** np.arange(4)
    # Each truncated cube lets the third derivative jump at one knot, and nothing else.
    truncated = np.maximum(x[:, None] - knots, 0) ** 3
    return np.hstack([cubic, truncated])
