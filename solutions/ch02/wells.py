"""Wells in a square of side 10, with fresh and salty water either side of a winding line."""

import numpy as np

from tutor.kit import Rng


def chance_of_salt(X: np.ndarray) -> np.ndarray:
    south_of_line = 5 + 2.5 * np.sin(2 * np.pi * X[:, 0] / 10) - X[:, 1]
    return np.asarray(0.12 + 0.76 / (1 + np.exp(-2 * south_of_line)))


def wells(rng: Rng, n: int) -> tuple[np.ndarray, np.ndarray]:
    X = rng.uniform(0, 10, (n, 2))
    return X, rng.binomial(1, chance_of_salt(X))
