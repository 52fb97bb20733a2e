import numpy as np


def loess(x: np.ndarray, y: np.ndarray, x0: np.ndarray, span: float) -> np.ndarray:
    """Predict at each point of x0 from a weighted least squares line fitted around it.

    x and y are (n,), in no particular order, x0 is (m,) and 0 < span <= 1. Take
    k = floor(span * n + 1e-10), where the small term guards against rounding. For one target, let u
    be each row's distance from it divided by the k-th smallest of those distances. A row has weight
    (1 - u³)³ if u < 1, and 0 otherwise. The line minimises the sum of weight * residual².

    Return the height of each target's line at that target, as an array of shape (m,).
    """
    k = int(span * len(x) + 1e-10)
    predictions = np.empty(len(x0))
    for i, target in enumerate(x0):
        distances = np.abs(x - target)
        u = distances / np.sort(distances)[k - 1]
        weights = np.maximum(1 - u**3, 0) ** 3
        # With x measured from the target, the prediction is the intercept.
        A = np.column_stack([np.ones(len(x)), x - target])
        predictions[i] = np.linalg.solve(A.T * weights @ A, A.T * weights @ y)[0]
    return predictions
