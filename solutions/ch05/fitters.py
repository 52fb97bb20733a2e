"""Methods to cross-validate. Each fits to X and y, and predicts at X0."""

import numpy as np


def training_mean(X: np.ndarray, y: np.ndarray, X0: np.ndarray) -> np.ndarray:
    return np.full(len(X0), np.mean(y))


def linear_regression(X: np.ndarray, y: np.ndarray, X0: np.ndarray) -> np.ndarray:
    b = np.linalg.lstsq(np.column_stack([np.ones(len(y)), X]), y, rcond=None)[0]
    return np.asarray(b[0] + X0 @ b[1:])


def three_neighbours(X: np.ndarray, y: np.ndarray, X0: np.ndarray) -> np.ndarray:
    distances = np.linalg.norm(np.asarray(X0)[:, None] - X, axis=2)
    return np.asarray(np.asarray(y)[distances.argsort(axis=1)[:, :3]].mean(axis=1))
