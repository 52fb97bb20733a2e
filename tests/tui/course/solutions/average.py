import numpy as np


def average(y: np.ndarray) -> float:
    """Return the mean of y, which is (n,)."""
    return float(y.sum() / y.size)
