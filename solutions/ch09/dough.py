"""Batches of dough, which tend to rise (+1) when both inputs are near their ideal of 0."""

import numpy as np

from tutor.kit import Rng


def batches(rng: Rng, n: int) -> tuple[np.ndarray, np.ndarray]:
    X = rng.uniform(-2, 2, (n, 2))
    return X, np.where(np.linalg.norm(X, axis=1) + rng.normal(0, 0.2, n) < 1.45, 1, -1)
