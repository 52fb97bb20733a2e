"""The data set that several of this chapter's steps hand out."""

import numpy as np

from tutor.kit import Rng

FLAT_INPUTS = ("area", "rooms", "age")


def flats(rng: Rng, n: int) -> dict[str, np.ndarray]:
    """Rents, with a number of rooms that mostly follows the floor area."""
    area = rng.uniform(30, 110, n)
    rooms = np.round(area / 22 + rng.normal(0, 0.6, n)).clip(1)
    age = rng.integers(1, 60, n).astype(float)
    rent = 300 + rng.uniform(7, 11) * area + 30 * rooms - 2 * age + rng.normal(0, 110, n)
    return {"area": area, "rooms": rooms, "age": age, "rent": rent}
