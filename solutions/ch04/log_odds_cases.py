import numpy as np

from tutor.kit import Args, Exercise, Rng, classes

from .classifier_data import class_rows, shares
from .log_odds import log_odds

Quadratic = tuple[float, np.ndarray, np.ndarray]


def draw(rng: Rng) -> Args:
    X, g = classes(rng, K=2)
    groups = class_rows(X, g)
    S = np.array([np.atleast_2d(np.cov(rows.T)) for rows in groups])
    return np.array([rows.mean(axis=0) for rows in groups]), S, shares(g)


def shared_covariance(rng: Rng) -> Args:
    mu, S, prior = draw(rng)
    return mu, S[[0, 0]], prior


exercise = Exercise(
    log_odds,
    [draw, draw, draw, shared_covariance],
    example=([[1.0], [2.0]], [[[1.0]], [[4.0]]], [0.75, 0.25]),
    returns=("a", "w", "C"),
    given=["mahalanobis"],
    lesson="comparison",
)

HALF = (
    "A factor of 1/2 is missing. The log of a normal density has one on the squared distance and "
    "one on log det Σ. On expanding, only the linear term loses it, since that term occurs twice."
)
SIGN = (
    "A sign is reversed. Take the score of class 0 minus that of class 1, and remember that the "
    "squared distance enters each score with a minus."
)


@exercise.mistake(HALF)
def half_omitted(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    a, w, C = log_odds(mu, S, prior)
    return a, w, 2 * C


@exercise.mistake(HALF, name="half-omitted")
def distance_not_halved(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    return log_odds(mu, S / 2, prior)


@exercise.mistake(HALF, name="half-omitted")
def determinant_not_halved(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    return log_odds(mu, S, prior / np.sqrt(np.linalg.det(S)))


@exercise.mistake(HALF, name="half-omitted")
def density_not_halved(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    return determinant_not_halved(mu, S / 2, prior)


@exercise.mistake(HALF, name="half-omitted")
def every_half_dropped(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    a, w, C = density_not_halved(mu, S, prior)
    return a, w / 2, C


@exercise.mistake(HALF, name="half-omitted")
def means_not_halved(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    return distance_not_halved(mu, S, prior)[0], *log_odds(mu, S, prior)[1:]


@exercise.mistake(HALF, name="half-omitted")
def constant_not_halved(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    return density_not_halved(mu, S, prior)[0], *log_odds(mu, S, prior)[1:]


@exercise.mistake(HALF, name="half-omitted")
def squares_not_halved(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    a, w, C = distance_not_halved(mu, S, prior)
    return a, w / 2, C


@exercise.mistake(SIGN)
def sign_flipped(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    return log_odds(mu[::-1], S[::-1], prior[::-1])


@exercise.mistake(SIGN, name="sign-flipped")
def quadratic_flipped(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    a, w, C = log_odds(mu, S, prior)
    return a, w, -C


@exercise.mistake(
    "The sign of your log det Σ terms is reversed. A class that spreads more widely has a lower "
    "peak, so log(det Σ)/2 enters its score with a minus.",
    name="sign-flipped",
)
def determinant_flipped(mu: np.ndarray, S: np.ndarray, prior: np.ndarray) -> Quadratic:
    return log_odds(mu, S, prior * np.linalg.det(S))
