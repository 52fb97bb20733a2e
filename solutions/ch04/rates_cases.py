import numpy as np

from tutor.kit import Args, Exercise, Rng

from .classifier_data import scored
from .rates import rates


def draw(rng: Rng) -> Args:
    g, prob = scored(rng)
    return g, prob, float(rng.uniform(*np.quantile(prob, [0.1, 0.9])))


def cut_on_a_row(rng: Rng) -> Args:
    g, prob = scored(rng, decimals=2)
    return g, prob, float(rng.choice(prob[prob < prob.max()]))


exercise = Exercise(
    rates,
    [draw, cut_on_a_row],
    example=([1, 1, 0, 0, 0, 0, 0], [0.9, 0.3, 0.7, 0.6, 0.4, 0.2, 0.1], 0.5),
    returns=("sens", "spec"),
    lesson="roc",
)

BY_CALLS = (
    "You divided by the number of rows given a call, as precision does. Sensitivity and "
    "specificity divide by the number of rows that truly are in the class."
)


def precision(g: np.ndarray, prob: np.ndarray, cut: float) -> float:
    return float(g[prob > cut].mean())


@exercise.mistake(BY_CALLS)
def precision_returned(g: np.ndarray, prob: np.ndarray, cut: float) -> tuple[float, float]:
    return precision(g, prob, cut), rates(g, prob, cut)[1]


@exercise.mistake(BY_CALLS, name="precision-returned")
def precision_second(g: np.ndarray, prob: np.ndarray, cut: float) -> tuple[float, float]:
    return rates(g, prob, cut)[0], precision(g, prob, cut)


@exercise.mistake(BY_CALLS, name="precision-returned")
def both_by_calls(g: np.ndarray, prob: np.ndarray, cut: float) -> tuple[float, float]:
    return precision(g, prob, cut), float(1 - g[prob <= cut].mean())


@exercise.mistake(
    "The two rates have changed places. Sensitivity comes first, and is about the rows of class 1."
)
def swapped(g: np.ndarray, prob: np.ndarray, cut: float) -> tuple[float, float]:
    sens, spec = rates(g, prob, cut)
    return spec, sens
