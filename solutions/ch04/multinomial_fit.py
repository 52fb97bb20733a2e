import numpy as np

from tutor.given import softmax


def multinomial_fit(X: np.ndarray, g: np.ndarray) -> np.ndarray:
    """Fit multinomial logistic regression by maximum likelihood, with no penalty.

    X is (n, p) and g is (n,) with labels 0 to K - 1, all present. The classes overlap.
    The last class, K - 1, is the baseline: its coefficients are all 0.

    Minimise the sum over the rows of minus the log of the probability given to the row's own
    class. You may use scipy.optimize.minimize, or Newton's method from 0.

    Return B, of shape (K - 1, p + 1). Row k holds the coefficients of the log-odds of class k
    against the baseline, with the intercept first.
    """
    A = np.column_stack([np.ones(len(g)), X])
    free = range(g.max())
    Y = g[:, None] == np.array(free)
    B = np.zeros((g.max() + 1, A.shape[1]))
    for _ in range(100):
        P = softmax(X, B)[:, :-1]
        gradient = (Y - P).T @ A
        # Block (k, j) says how the gradient of class k responds to the coefficients of class j.
        curvature = np.block(
            [[(A.T * P[:, k] * ((k == j) - P[:, j])) @ A for j in free] for k in free]
        )
        step = np.linalg.solve(curvature, gradient.ravel())
        B[:-1] += step.reshape(gradient.shape)
        if np.abs(step).max() < 1e-8:
            break
    return B[:-1]
