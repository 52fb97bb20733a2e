from collections.abc import Callable

import numpy as np

from tutor.kit import Regions, Series


def class_map(
    X: np.ndarray,
    g: np.ndarray,
    predict: Callable[[np.ndarray], np.ndarray],
    names: tuple[str, ...],
    square: tuple[float, float],
) -> tuple[list[Series], Regions]:
    """The training points of each class, and the class predicted all over a square."""
    across, up = np.linspace(*square, 70), np.linspace(*square, 20)
    grid = np.stack(np.meshgrid(across, up), axis=-1)
    classes = predict(grid.reshape(-1, 2)).reshape(grid.shape[:2])
    series = [
        Series("scatter", X[g == k, 0].tolist(), X[g == k, 1].tolist(), name)
        for k, name in enumerate(names)
    ]
    return series, Regions(across.tolist(), up.tolist(), classes.tolist())
