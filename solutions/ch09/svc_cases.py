from collections.abc import Callable
from functools import partial

import numpy as np

from tutor.kit import Args, Data, Exercise, Optimal, Rng, Task, between, classes, log_uniform

from ..slips import NO_INTERCEPT, Method, Slip, methods, setting, standardised, told_from
from .margin_slips import intercept_as_column, logistic
from .smo import linear_fit
from .svc import svc


def draw(rng: Rng) -> Args:
    X, g = classes(rng, between(rng, 16, 32), between(rng, 1, 3), K=2, gap=1.8)
    return X, 2 * g - 1, log_uniform(rng, 0.05, 3)


def hinges(b: np.ndarray, X: np.ndarray, z: np.ndarray) -> np.ndarray:
    return np.asarray(np.maximum(0, 1 - z * (b[0] + X @ b[1:])))


def objective(b: np.ndarray, X: np.ndarray, z: np.ndarray, lam: float) -> float:
    return float(hinges(b, X, z).sum() + lam * b[1:] @ b[1:])


def mean_objective(b: np.ndarray, X: np.ndarray, z: np.ndarray, lam: float) -> float:
    return objective(b, X, z, lam * len(z))


def squared_objective(b: np.ndarray, X: np.ndarray, z: np.ndarray, lam: float) -> float:
    return float((hinges(b, X, z) ** 2).sum() + lam * b[1:] @ b[1:])


def halved_objective(b: np.ndarray, X: np.ndarray, z: np.ndarray, lam: float) -> float:
    return objective(b, X, z, lam / 2)


exercise = Exercise(
    svc,
    draw,
    example=([[0.0], [1.0], [3.0], [4.0]], [-1, -1, 1, 1], 0.5),
    returns="b",
    compare=Optimal(objective),
    count=8,
    accept=lambda b, *_: np.abs(b[1:]).max() > 0.05,  # with no slopes, the penalty is idle
    lesson="hinge",
)


@exercise.mistake(
    "You averaged the slacks, or hinge losses. They are summed here, so the penalty on your slopes "
    "counts n times too much.",
    compare=Optimal(mean_objective, rtol=2e-3),
)
def mean_hinge(X: np.ndarray, z: np.ndarray, lam: float) -> np.ndarray:
    return svc(X, z, lam * len(z))


@exercise.mistake(
    "You squared the slacks, or hinge losses. That changes the classifier: rows far on the wrong "
    "side pull much harder.",
    compare=Optimal(squared_objective),
)
def squared_hinge(X: np.ndarray, z: np.ndarray, lam: float) -> np.ndarray:
    from scipy.optimize import minimize

    return minimize(squared_objective, np.zeros(X.shape[1] + 1), args=(X, z, lam)).x


@exercise.mistake(
    "Against the total slack, your squared slopes have half the weight that they should. Look for "
    "a stray factor of 2 or 1/2.",
    compare=Optimal(halved_objective),
)
def penalty_halved(X: np.ndarray, z: np.ndarray, lam: float) -> np.ndarray:
    return svc(X, z, lam / 2)


def overlapping(rng: Rng, centre: float) -> tuple[np.ndarray, np.ndarray]:
    z = rng.permutation(np.repeat([-1, 1], [22, 18]))
    return centre + np.outer(z, [0.45, 0.3]) + rng.normal(0, 0.5, (40, 2)), z


def quick_svc(X: np.ndarray, z: np.ndarray, lam: float) -> np.ndarray:
    """The reference's result to three places, in a fraction of its time."""
    slopes, intercept = linear_fit(X, z, 1 / (2 * lam))
    return np.asarray(np.r_[intercept, slopes])


SLIPS: tuple[Method | Slip, ...] = (
    methods(
        ("logistic-instead", "That comes from the logistic loss. Use the hinge loss."), logistic
    ),
    squared_hinge,
    methods(
        ("default-cost", "That comes from a cost of 1, the libraries' default. Set the cost."),
        setting(quick_svc, lambda _: 1 / 2),
    ),
    setting(quick_svc, lambda lam: lam / 2),  # `penalty_halved`
    methods(
        (
            "penalty-doubled",
            "Your penalty is twice too strong. A cost C on the slack is the same as λ = 1/(2C) on "
            "the squared slopes.",
        ),
        setting(quick_svc, lambda lam: 2 * lam),
    ),
    standardised(quick_svc, penalised=True),
    methods(
        (
            "intercept-penalised",
            "You penalised the intercept, as LinearSVC does. Use SVC with a linear kernel.",
        ),
        intercept_as_column,
        partial(intercept_as_column, squared=True),
    ),
    methods(NO_INTERCEPT, partial(intercept_as_column, height=0)),
)


@told_from(quick_svc, *SLIPS, gap=0.015)
def egg_margin(rng: Rng) -> Task:
    X, z = overlapping(rng, centre=6)
    cost = float(rng.choice([0.2, 0.5, 2]))

    def report(method: Callable[..., np.ndarray], data: Data) -> float:
        b = method(data.matrix("length", "girth"), data["label"], 1 / (2 * cost))
        return float(1 / np.linalg.norm(b[1:]))

    return Task({"length": X[:, 0], "girth": X[:, 1] + 8, "label": z}, report, {"cost": cost})


@told_from(
    quick_svc,
    *SLIPS,
    methods(
        ("cost-as-penalty", "You gave λ as the cost. The cost is 1/(2λ)."),
        setting(quick_svc, lambda lam: 1 / (2 * lam)),
    ),
    gap=0.02,
)
def spam_slope(rng: Rng) -> Task:
    X, z = overlapping(rng, centre=3)
    lam = float(rng.choice([1, 2, 2.5, 5]))
    return Task(
        {"links": X[:, 0], "capitals": X[:, 1], "label": z},
        lambda method, data: method(data.matrix("links", "capitals"), data["label"], lam)[1],
        {"lam": lam},
    )
