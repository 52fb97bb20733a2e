from functools import partial

import numpy as np

from tutor.kit import Args, Exercise, Rng, apart, between, require

from .bayes_rule import bayes_rule

Result = tuple[np.ndarray, float, float]


def draw(rng: Rng, square: bool = False) -> Args:
    """On a square P, the wrong axis gives a wrong answer instead of an exception."""
    K = between(rng, 2 + square, 5)
    P = rng.dirichlet(rng.uniform(0.8, 2, K), K if square else between(rng, 6, 30))
    require(apart(P))
    return P, rng.multinomial(1, P).argmax(axis=1)


exercise = Exercise(
    bayes_rule,
    [partial(draw, square=True), draw, draw, draw],
    example=([[0.9, 0.1], [0.3, 0.7], [0.6, 0.4], [0.4, 0.6]], [0, 1, 1, 1]),
    returns=("labels", "error", "bayes_error"),
    lesson="bayes",
)

ACCURACY = "You gave the share that is right, the accuracy. An error rate is the share that is not."
WRONG_AXIS = (
    "You took the largest entry of each column of P. A case is a row, so compare the classes "
    "along it, with axis=1."
)


@exercise.mistake(ACCURACY)
def accuracy_returned(P: np.ndarray, g0: np.ndarray) -> Result:
    labels, error, bayes_error = bayes_rule(P, g0)
    return labels, 1 - error, bayes_error


@exercise.mistake(ACCURACY, name="accuracy-returned")
def bayes_accuracy(P: np.ndarray, g0: np.ndarray) -> Result:
    labels, error, bayes_error = bayes_rule(P, g0)
    return labels, error, 1 - bayes_error


@exercise.mistake(ACCURACY, name="accuracy-returned")
def both_accuracies(P: np.ndarray, g0: np.ndarray) -> Result:
    labels, error, bayes_error = bayes_rule(P, g0)
    return labels, 1 - error, 1 - bayes_error


@exercise.mistake(
    "You took the smallest probability as the chance of error, which holds only for two classes. "
    "The call is wrong if any of the other classes turns up."
)
def two_class_shortcut(P: np.ndarray, g0: np.ndarray) -> Result:
    labels, error, _ = bayes_rule(P, g0)
    return labels, error, float(np.mean(P.min(axis=1)))


@exercise.mistake(WRONG_AXIS)
def wrong_axis(P: np.ndarray, g0: np.ndarray) -> Result:
    labels, error, _ = bayes_rule(P, g0)
    return labels, error, float(np.mean(1 - P.max(axis=0)))


@exercise.mistake(WRONG_AXIS, name="wrong-axis")
def labels_by_column(P: np.ndarray, g0: np.ndarray) -> Result:
    return bayes_rule(P.T, g0)
