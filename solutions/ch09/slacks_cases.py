import numpy as np

from tutor.kit import Args, Exercise, Rng, between, classes, log_uniform

from .slacks import slacks


def draw(rng: Rng) -> Args:
    X, g = classes(rng, between(rng, 14, 30), K=2, gap=1.5)
    slopes = log_uniform(rng, 0.3, 4) * (X[g == 1].mean(axis=0) - X[g == 0].mean(axis=0))
    return X, 2 * g - 1, np.r_[-X.mean(axis=0) @ slopes, slopes], log_uniform(rng, 0.3, 2)


def all_three_places(eps: np.ndarray, *_: object) -> bool:
    """Some rows clear the margin, some are inside it and some are misclassified."""
    return len(set(np.ceil(np.minimum(eps, 2)))) == 3


exercise = Exercise(
    slacks,
    draw,
    example=([[0.0], [2.0], [4.0], [2.5]], [-1, -1, 1, 1], [-6.0, 2.0], 2.0),
    returns="eps",
    accept=all_three_places,
    lesson="soft-margin",
)


@exercise.mistake(
    "You used b[0] + x @ b[1:] as a distance. It is one only when the slopes have length 1, so "
    "divide by their length."
)
def unnormalised(X: np.ndarray, z: np.ndarray, b: np.ndarray, M: float) -> np.ndarray:
    return slacks(X, z, b, M / float(np.linalg.norm(b[1:])))


@exercise.mistake(
    "This is the hinge loss, which takes the margin to be where b[0] + x @ b[1:] is ±1. Divide by "
    "the length of the slopes to get a distance, and then by M.",
    name="unnormalised",
)
def plain_hinge(X: np.ndarray, z: np.ndarray, b: np.ndarray, M: float) -> np.ndarray:
    return unnormalised(X, z, b, 1)


@exercise.mistake(
    "You did not divide the distances by M. A slack is measured in units of the margin.",
    name="unnormalised",
)
def margin_ignored(X: np.ndarray, z: np.ndarray, b: np.ndarray, M: float) -> np.ndarray:
    return slacks(X, z, b, 1)


@exercise.mistake(
    "Some of your slacks are negative. A row that clears the margin has slack 0: it earns no "
    "credit for others to spend."
)
def unclipped(X: np.ndarray, z: np.ndarray, b: np.ndarray, M: float) -> np.ndarray:
    return np.asarray(1 - z * (b[0] + X @ b[1:]) / (M * np.linalg.norm(b[1:])))


@exercise.mistake(
    "You divided by the length of all of b. Distance needs the length of the slopes alone.",
    lesson="max-margin",
)
def intercept_in_norm(X: np.ndarray, z: np.ndarray, b: np.ndarray, M: float) -> np.ndarray:
    return slacks(X, z, b, M * float(np.linalg.norm(b) / np.linalg.norm(b[1:])))
