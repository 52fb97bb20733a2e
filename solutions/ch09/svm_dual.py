import numpy as np


def svm_dual(G: np.ndarray, z: np.ndarray, cost: float) -> tuple[np.ndarray, float]:
    """Fit a support vector machine from kernel values alone.

    G is (n, n) and holds the kernel of each pair of training rows. z is (n,), with labels -1 and
    +1. cost is the price of a unit of slack. Each row gets a weight a[i], and alpha = a * z.

        maximise     sum(a) - alpha @ G @ alpha / 2
        subject to   0 <= a[i] <= cost   and   sum(alpha) = 0

    You may use scipy.optimize.minimize with method="SLSQP" and
    options={"ftol": 1e-10, "maxiter": 1000}. The objective must come within 0.01% of its maximum.

    The fitted values are b0 + G @ alpha. Rows with 1e-6 < a[i] / cost < 1 - 1e-6 lie on the
    margin, where the fitted value equals the label, and there will be at least one. Take b0 as
    the mean of z - G @ alpha over those rows. It must be right to 0.01.

    Return alpha, b0, where alpha has shape (n,) and carries the signs.
    """
    from scipy.optimize import Bounds, LinearConstraint, minimize

    Q = G * np.outer(z, z)  # so that alpha @ G @ alpha = a @ Q @ a

    def negated_objective(a: np.ndarray) -> float:
        return float(a @ Q @ a / 2 - a.sum())

    def gradient(a: np.ndarray) -> np.ndarray:
        return np.asarray(Q @ a - 1)

    a = minimize(
        negated_objective,
        x0=np.zeros(len(z)),
        jac=gradient,
        bounds=Bounds(0, cost),
        constraints=LinearConstraint(z, lb=0, ub=0),
        method="SLSQP",
        options={"ftol": 1e-10, "maxiter": 1000},
    ).x
    alpha = a * z
    on_margin = (a / cost > 1e-6) & (a / cost < 1 - 1e-6)
    return alpha, float(np.mean((z - G @ alpha)[on_margin]))
