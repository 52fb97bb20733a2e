import numpy as np


def logistic_fit(X: np.ndarray, g: np.ndarray) -> np.ndarray:
    """Fit logistic regression for P(g = 1) by maximum likelihood, with no penalty.

    X is (n, p) and g is (n,) with labels 0 and 1. The classes overlap, so the maximum exists.

    Use Newton's method from b = 0. Let A be X with a column of ones in front, prob the current
    probabilities, and W the diagonal matrix of prob * (1 - prob). Repeat

        b = b + inverse(A' W A) A' (g - prob)

    where ' is the transpose, until no coefficient moves by more than 1e-8.

    Return b, of shape (p + 1,), with the intercept first.
    """
    A = np.column_stack([np.ones(len(g)), X])
    b = np.zeros(A.shape[1])
    for _ in range(100):
        prob = 1 / (1 + np.exp(-A @ b))
        gradient = A.T @ (g - prob)
        curvature = (A.T * prob * (1 - prob)) @ A
        step = np.linalg.solve(curvature, gradient)
        b = b + step
        if np.abs(step).max() < 1e-8:
            break
    return b
