"""Many simple regressions at once, for the experiments on tests."""

import numpy as np


def reported_se(x: np.ndarray, Y: np.ndarray, slopes: np.ndarray) -> np.ndarray:
    """The usual standard error of each slope. A row of `Y` is one study's responses."""
    dx = x - x.mean()
    residuals = Y - Y.mean(axis=1, keepdims=True) - np.outer(slopes, dx)
    return np.asarray(np.sqrt((residuals**2).sum(axis=1) / (len(x) - 2) / (dx @ dx)))
