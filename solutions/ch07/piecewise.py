import numpy as np


def piecewise(x: np.ndarray, y: np.ndarray, cuts: np.ndarray, d: int, x0: np.ndarray) -> np.ndarray:
    """Fit a separate polynomial of degree d in each bin by least squares, and predict at x0.

    x and y are (n,), in no particular order, and x0 is (m,). cuts is (K,), ascending, and makes
    K + 1 bins, of which the outer two are unbounded. A value exactly on a cut, in x or in x0,
    belongs to the bin on its right. Every bin holds enough data for its fit. d = 0 gives a step
    function.

    Return the predictions, of shape (m,).
    """
    # A value's bin is the number of cuts that it has reached.
    bins, bins0 = (x[:, None] >= cuts).sum(axis=1), (x0[:, None] >= cuts).sum(axis=1)
    powers = np.arange(d + 1)
    predictions = np.empty(len(x0))
    for k in range(len(cuts) + 1):
        b = np.linalg.lstsq(x[bins == k, None] ** powers, y[bins == k])[0]
        predictions[bins0 == k] = x0[bins0 == k, None] ** powers @ b
    return predictions
