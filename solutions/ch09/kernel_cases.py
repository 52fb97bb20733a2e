from functools import partial

import numpy as np

from tutor.kit import Args, Exercise, Rng, between, inputs, log_uniform, queries

from .kernel import kernel


def draw(rng: Rng, kind: str) -> Args:
    X = inputs(rng, between(rng, 4, 12), between(rng, 1, 4)) / 2
    par = log_uniform(rng, 0.1, 3) if kind == "radial" else between(rng, 1, 5)
    return X, queries(rng, X), kind, par


exercise = Exercise(
    kernel,
    [partial(draw, kind=kind) for kind in ("poly", "radial", "linear")],
    example=([[1.0, 0.0], [1.0, 2.0]], [[2.0, 1.0]], "poly", 2),
    returns="G",
    count=21,
    lesson="kernels",
)


@exercise.mistake(
    "Your polynomial kernel lacks the 1. Without it there are only terms of degree exactly d, and "
    "none of the lower ones."
)
def constant_omitted(X: np.ndarray, X0: np.ndarray, kind: str, par: float) -> np.ndarray:
    return np.asarray((X @ X0.T) ** par) if kind == "poly" else kernel(X, X0, kind, par)


@exercise.mistake("Your radial kernel uses the distance. It should use the squared distance.")
def unsquared_distance(X: np.ndarray, X0: np.ndarray, kind: str, par: float) -> np.ndarray:
    if kind != "radial":
        return kernel(X, X0, kind, par)
    return np.asarray(np.exp(-par * np.linalg.norm(X[:, None] - X0, axis=2)))


@exercise.mistake(
    "Your radial kernel sums the absolute differences. It should sum their squares.",
    name="unsquared-distance",
)
def absolute_differences(X: np.ndarray, X0: np.ndarray, kind: str, par: float) -> np.ndarray:
    if kind != "radial":
        return kernel(X, X0, kind, par)
    return np.asarray(np.exp(-par * np.abs(X[:, None] - X0).sum(axis=2)))
