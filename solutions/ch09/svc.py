import numpy as np


def svc(X: np.ndarray, z: np.ndarray, lam: float) -> np.ndarray:
    """Fit the support vector classifier in its form as a loss plus a penalty.

    X is (n, p) with n at most 40, and z is (n,) with labels -1 and +1. Minimise

        sum over i of max(0, 1 - z[i] * (b0 + X[i] @ beta))  +  lam * (beta @ beta)

    The intercept b0 is not penalised. The hinge has a corner, which defeats smooth optimisers.
    Give each row a slack, at least 0 and at least its 1 - z[i] * (b0 + X[i] @ beta), and minimise
    the sum of the slacks plus the penalty. You may use scipy.optimize.minimize with
    method="SLSQP". The objective must come within 0.01% of its minimum.

    Return b, of shape (p + 1,), with the intercept first.
    """
    from scipy.optimize import Bounds, LinearConstraint, minimize

    n, p = X.shape
    # The unknowns are v = (b0, beta, slacks), and the objective is linear @ v + quadratic @ v².
    linear = np.r_[np.zeros(p + 1), np.ones(n)]
    quadratic = np.r_[0, np.full(p, lam), np.zeros(n)]
    margin_plus_slack = np.column_stack([z, z[:, None] * X, np.eye(n)])

    def objective(v: np.ndarray) -> float:
        return float(linear @ v + quadratic @ v**2)

    def gradient(v: np.ndarray) -> np.ndarray:
        return np.asarray(linear + 2 * quadratic * v)

    fit = minimize(
        objective,
        x0=linear,  # b = 0 with every slack 1 is feasible
        jac=gradient,
        bounds=Bounds(np.r_[np.full(p + 1, -np.inf), np.zeros(n)], np.inf),
        constraints=LinearConstraint(margin_plus_slack, lb=1),
        method="SLSQP",
        options={"ftol": 1e-10, "maxiter": 500},
    )
    return fit.x[: p + 1]
