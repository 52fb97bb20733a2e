from collections.abc import Iterable

import numpy as np


def subset_rss(X: np.ndarray, y: np.ndarray, columns: Iterable[int]) -> float:
    """The RSS of least squares on an intercept and the chosen columns of X, which may be none."""
    A = np.column_stack([np.ones(len(y)), X[:, list(columns)]])
    residuals = y - A @ np.linalg.lstsq(A, y)[0]
    return float(residuals @ residuals)
