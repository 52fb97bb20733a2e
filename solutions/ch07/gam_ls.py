import numpy as np

from tutor.given import natural_basis


def gam_ls(X: np.ndarray, g: np.ndarray, y: np.ndarray, knots: np.ndarray) -> np.ndarray:
    """Fit an additive model by least squares: a natural spline in each column, plus a factor.

    X is (n, p) and y is (n,). g is (n,) and holds the factor's levels 0, ..., L - 1, all of which
    occur. knots is (p, J): row j holds the knots for column j of X, both boundary knots included.
    The model has one intercept, a natural cubic spline in each column, and a constant of its own
    for each level but one.

    The given natural_basis(x, knots) returns J columns, of which the first is the constant 1.

    Return the fitted values, of shape (n,).
    """
    # Each basis brings its own constant, and the model needs only one.
    curves = [natural_basis(x, row)[:, 1:] for x, row in zip(X.T, knots, strict=True)]
    levels = g[:, None] == np.arange(1, g.max() + 1)
    A = np.column_stack([np.ones(len(y)), *curves, levels])
    return np.asarray(A @ np.linalg.lstsq(A, y)[0])
