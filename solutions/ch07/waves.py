"""Noisy curves for this chapter's data sets and experiments."""

import numpy as np

from tutor.kit import Rng, between, curve


def wave(rng: Rng, n: int, end: float, noise: float = 0.5) -> tuple[np.ndarray, np.ndarray]:
    """Sorted x from exactly 0 to `end`, with gaps within a factor of 3, and y around 5."""
    steps = np.r_[0, np.cumsum(rng.uniform(1, 3, n - 1))]
    along = steps / steps[-1]
    truth = 5 + 2 * np.sin(rng.uniform(7, 9) * along + rng.uniform(0, 6))
    return end * along, truth + rng.normal(0, noise, n)


def points_and_knots(rng: Rng, K: int) -> tuple[np.ndarray, np.ndarray]:
    """Shuffled x, and K knots among them."""
    x, _ = curve(rng, between(rng, 5, 9) * (K + 1))
    # Near even quantiles, so that every piece and both tails hold enough points to show a shape.
    knots = np.quantile(x, (np.arange(1, K + 1) + rng.uniform(-0.25, 0.25, K)) / (K + 1))
    return rng.permutation(x), knots
