import numpy as np


def max_margin(X: np.ndarray, z: np.ndarray) -> tuple[np.ndarray, float]:
    """Find the separating hyperplane with the widest margin.

    X is (n, p) and z is (n,), with labels -1 and +1. Some hyperplane separates the two classes.

    Optimisers struggle to hold the slopes at length 1, so solve this equivalent problem:

        minimise  w @ w   subject to   z[i] * (w0 + X[i] @ w) >= 1  for every row

    and then rescale. You may use scipy.optimize.minimize with method="SLSQP" and
    options={"ftol": 1e-10}. The margin must come within 0.01% of the widest.

    Return b, M. b has shape (p + 1,), with the intercept first and slopes b[1:] of length 1, and
    class +1 lies on its positive side. M is the distance from the hyperplane to the nearest row.
    """
    from scipy.optimize import LinearConstraint, minimize

    # The unknowns are v = (w0, w), and row i of this matrix times v is z[i] * (w0 + X[i] @ w).
    signed_rows = np.column_stack([z, z[:, None] * X])

    def objective(v: np.ndarray) -> float:
        return float(v[1:] @ v[1:])

    def gradient(v: np.ndarray) -> np.ndarray:
        return np.concatenate([[0], 2 * v[1:]])

    fit = minimize(
        objective,
        x0=np.zeros(X.shape[1] + 1),
        jac=gradient,
        constraints=LinearConstraint(signed_rows, lb=1),
        method="SLSQP",
        options={"ftol": 1e-10, "maxiter": 500},
    )
    length = float(np.linalg.norm(fit.x[1:]))
    return fit.x / length, 1 / length
