import warnings
from collections.abc import Callable
from functools import partial

import numpy as np

from tutor.kit import (
    Args,
    Close,
    Data,
    Exercise,
    Optimal,
    Rng,
    Task,
    between,
    classes,
    log_uniform,
    require,
)

from ..slips import Method, analyses, methods, setting, told_from
from .dough import batches
from .kernel import kernel
from .smo import smo
from .svm_dual import svm_dual

Fit = tuple[np.ndarray, float]


def clear_cut(G: np.ndarray, z: np.ndarray, cost: float) -> bool:
    """Whether there are rows on the margin, and any solver will agree which they are."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # none may be
        alpha, b0 = svm_dual(G, z, cost)
    from_bound = np.minimum(alpha * z, cost - alpha * z) / cost
    free = from_bound > 0.01
    off_margin = np.abs(z * (b0 + G @ alpha) - 1) > 0.01
    return bool(free.any() and (free | (off_margin & (from_bound < 1e-8))).all() and abs(b0) > 0.05)


def draw(rng: Rng, kind: str) -> Args:
    X, g = classes(rng, between(rng, 12, 22), between(rng, 2, 3), K=2, gap=1.5)
    X = (X - X.mean(axis=0)) / (1.5 * X.std(axis=0)) + rng.uniform(-0.4, 0.4, X.shape[1])
    G = kernel(X, X, kind, log_uniform(rng, 0.3, 2) if kind == "radial" else 2)
    z, cost = 2 * g - 1, log_uniform(rng, 0.3, 5)
    require(clear_cut(G, z, cost))
    return G, z, cost


def negated_dual(alpha: np.ndarray, G: np.ndarray, z: np.ndarray, cost: float) -> float:
    return float(alpha @ G @ alpha / 2 - alpha @ z)


def violation(alpha: np.ndarray, G: np.ndarray, z: np.ndarray, cost: float) -> np.ndarray:
    return np.asarray(np.r_[-alpha * z, alpha * z - cost, abs(alpha.sum())])


exercise = Exercise(
    svm_dual,
    [partial(draw, kind=kind) for kind in ("radial", "linear", "poly")],
    example=([[1.0, 3.0, 4.0], [3.0, 9.0, 12.0], [4.0, 12.0, 16.0]], [-1, 1, 1], 2.0),
    returns=("alpha", "b0"),
    compare=(Optimal(negated_dual, violation), Close(atol=1e-2)),
    count=6,
    given=["kernel"],
    lesson="kernels",
)


def intercept(alpha: np.ndarray, G: np.ndarray, z: np.ndarray, cost: float) -> float:
    on_margin = np.abs(np.abs(alpha) / cost - 0.5) < 0.5 - 1e-6
    return float(np.mean((z - G @ alpha)[on_margin])) if on_margin.any() else np.nan


UNSIGNED = (
    "You returned the weights a, which are never negative. alpha = a * z carries the labels, so "
    "that each support vector pulls the fit towards its own class."
)


@exercise.mistake(UNSIGNED)
def unsigned_alpha(G: np.ndarray, z: np.ndarray, cost: float) -> Fit:
    alpha, b0 = svm_dual(G, z, cost)
    return alpha * z, b0


@exercise.mistake(UNSIGNED, name="unsigned-alpha")
def unsigned_throughout(G: np.ndarray, z: np.ndarray, cost: float) -> Fit:
    a = svm_dual(G, z, cost)[0] * z
    return a, intercept(a, G, z, cost)


@exercise.mistake(
    "Your alpha does not sum to 0. That constraint is what frees the intercept: without it you fit "
    "a machine whose b0 is held at 0."
)
def equality_omitted(G: np.ndarray, z: np.ndarray, cost: float) -> Fit:
    from scipy.optimize import Bounds, minimize

    def value_and_gradient(a: np.ndarray) -> tuple[float, np.ndarray]:
        return negated_dual(a * z, G, z, cost), z * (G @ (a * z)) - 1

    a = minimize(
        value_and_gradient,
        x0=np.zeros(len(z)),
        jac=True,
        bounds=Bounds(0, cost),
        method="SLSQP",
        options={"ftol": 1e-10, "maxiter": 1000},
    ).x
    return a * z, intercept(a * z, G, z, cost)


@exercise.mistake(
    "You averaged over all the support vectors to find b0. Those with a = cost may violate the "
    "margin, so their fitted values need not equal their labels. Leave them out."
)
def violators_in_intercept(G: np.ndarray, z: np.ndarray, cost: float) -> Fit:
    alpha = quick_dual(G, z, cost)[0]
    return alpha, float(np.mean((z - G @ alpha)[np.abs(alpha) > 1e-6 * cost]))


def quick_dual(G: np.ndarray, z: np.ndarray, cost: float) -> Fit:
    """The reference's result to five places, in a fraction of its time."""
    return smo(G, z, cost, tol=1e-6)


def rescored(
    data: Data,
    gamma: float,
    cost: float,
    *point: float,
    width: Method | None = None,
    scaled: bool = False,
) -> float:
    """The score with `width(gamma, X)` in place of gamma, or with standardised inputs."""
    X = data.matrix("warmth", "water")
    gamma = width(gamma, X) if width else gamma
    rows = np.r_[X, [point]] / (X.std(axis=0) if scaled else 1)
    G = kernel(rows[:-1], rows, "radial", gamma)
    alpha, b0 = quick_dual(G[:, :-1], data["label"], cost)
    return float(b0 + alpha @ G[:, -1])


@told_from(
    quick_dual,
    analyses(
        (
            "standardised",
            "You standardised the inputs, which changes the distances. Use them as they stand.",
        ),
        partial(rescored, scaled=True),
    ),
    analyses(
        ("default-gamma", "That comes from a library's default γ. Set γ."),
        partial(rescored, width=lambda _, X: 1 / (2 * X.var())),
        partial(rescored, width=lambda *_: 1 / 2),
    ),
    methods(
        ("default-cost", "That comes from a cost of 1, the libraries' default. Set the cost."),
        setting(quick_dual, lambda _: 1),
    ),
    analyses(
        (
            "gamma-rescaled",
            "Your kernel has another width. Multiply the squared distance by γ itself.",
        ),
        partial(rescored, width=lambda gamma, _: gamma / 2),
        partial(rescored, width=lambda gamma, _: 1 / (2 * gamma**2)),
    ),
    violators_in_intercept,
    equality_omitted,
    gap=0.03,
)
def dough_score(rng: Rng) -> Task:
    X, z = batches(rng, 40)
    gamma, cost = float(rng.choice([1.2, 2, 1.5])), between(rng, 2, 5)
    warmth, water = rng.uniform(-1.5, 1.5, 2).round(1).tolist()

    def report(method: Callable[..., Fit], data: Data) -> float:
        rows = data.matrix("warmth", "water")
        alpha, b0 = method(kernel(rows, rows, "radial", gamma), data["label"], cost)
        score = b0 + alpha @ kernel(rows, np.array([[warmth, water]]), "radial", gamma)[:, 0]
        require(abs(score) > 0.2)
        return float(score)

    givens = {"gamma": gamma, "cost": cost, "warmth": warmth, "water": water}
    return Task({"warmth": X[:, 0], "water": X[:, 1], "label": z}, report, givens)
