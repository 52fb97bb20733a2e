"""Noisy curves for this chapter's data sets and experiments."""

import numpy as np

from tutor.kit import Rng


def wave(rng: Rng, n: int, end: float, noise: float = 0.5) -> tuple[np.ndarray, np.ndarray]:
    """Sorted x from exactly 0 to `end`, with gaps within a factor of 3, and y around 5."""
    steps = np.r_[0, np.cumsum(rng.uniform(1, 3, n - 1))]
    along = steps / steps[-1]
    truth = 5 + 2 * np.sin(rng.uniform(7, 9) * along + rng.uniform(0, 6))
    return end * along, truth + rng.normal(0, noise, n)
