from functools import partial

import numpy as np

from tutor.kit import Args, Exercise, Rng, Task, between, log_uniform, require

from ..slips import methods, setting, told_from
from .boost import boost
from .tree_samples import patchwork, quick_tree, terrain


def draw(rng: Rng, d: int) -> Args:
    X, y = terrain(rng, between(rng, 16, 30), between(rng, 1, 3))
    # Two columns may part a small leaf alike and yet disagree on a new point, so none is new.
    X0 = rng.permutation(X)[: between(rng, 8, 14)]
    B, lam = between(rng, 1, 7), log_uniform(rng, 0.05, 0.8)
    # Full steps leave equal and opposite residuals, whose ties would hide that mistake.
    nudge = rng.normal(0, 1e-8, len(y))
    up, down = (full_steps(X, y, X0, B, d, sign * nudge) for sign in (1, -1))
    require(np.allclose(up, down, atol=1e-6))
    return X, y, X0, B, lam, d


def full_steps(
    X: np.ndarray, y: np.ndarray, X0: np.ndarray, B: int, d: int, nudge: np.ndarray
) -> np.ndarray:
    points = np.vstack([X, X0])
    total = np.zeros(len(points))
    for _ in range(B):
        total += boost(X, y - total[: len(y)] + nudge, points, 1, 1, d)
    return total[len(y) :]


exercise = Exercise(
    boost,
    [partial(draw, d=d) for d in (1, 2, 3, 4)],
    example=([[1.0], [2.0], [4.0], [7.0]], [1.0, 3.0, 8.0, 14.0], [[1.0], [7.0]], 2, 0.5, 1),
    returns="predictions",
    count=12,
    given=["rss_split", "rss", "best_split", "grow_tree", "tree_predict"],
    seconds=20,
    lesson="boosting",
)


@exercise.mistake(
    "You took d as the depth, which allows up to 2^d leaves. Here d counts splits: make only the "
    "best one each time, and stop at d + 1 leaves."
)
def d_as_depth(
    X: np.ndarray, y: np.ndarray, X0: np.ndarray, B: int, lam: float, d: int
) -> np.ndarray:
    points = np.vstack([X, X0])
    total = np.zeros(len(points))
    for _ in range(B):
        total += lam * quick_tree(X, y - total[: len(y)], points, d)
    return total[len(y) :]


@exercise.mistake(
    "You added λ times each tree to the model, but took the whole tree off the residuals. They "
    "must stay equal to y less the model, so shrink both updates."
)
def unshrunk_residual(
    X: np.ndarray, y: np.ndarray, X0: np.ndarray, B: int, lam: float, d: int
) -> np.ndarray:
    return np.asarray(lam * boost(X, y, X0, B, 1, d))


@exercise.mistake(
    "You never used λ, so each tree takes a full step. Multiply it by λ both where you add it to "
    "the model and where you take it off the residuals.",
    name="unshrunk-residual",
)
def nothing_shrunk(
    X: np.ndarray, y: np.ndarray, X0: np.ndarray, B: int, lam: float, d: int
) -> np.ndarray:
    return boost(X, y, X0, B, 1, d)


@exercise.mistake("You started from the mean of y, as many libraries do. This model starts at 0.")
def mean_start(
    X: np.ndarray, y: np.ndarray, X0: np.ndarray, B: int, lam: float, d: int
) -> np.ndarray:
    return np.asarray(y.mean() + boost(X, y - y.mean(), X0, B, lam, d))


@told_from(
    boost,
    methods(
        ("default-rate", "That comes from a learning rate of 0.1, the libraries' default."),
        setting(boost, lambda _: 0.1, at=4),
    ),
    methods(
        (
            "cuts-off-by-one",
            "Your trees have one split too many or too few. A tree with d splits has d + 1 leaves.",
        ),
        setting(boost, lambda d: d - 1),
        setting(boost, lambda d: d + 1),
    ),
    d_as_depth,
    mean_start,
    methods(
        (
            "default-depth",
            "Your trees have depth 3, scikit-learn's default. Limit their number of leaves "
            "instead.",
        ),
        setting(d_as_depth, lambda _: 3),
    ),
    methods(
        ("trees-off-by-one", "You added one tree too many or too few."),
        setting(boost, lambda B: B - 1, at=3),
        setting(boost, lambda B: B + 1, at=3),
    ),
)
def first_fitted_value(rng: Rng) -> Task:
    B, lam, d = between(rng, 10, 18), between(rng, 5, 9) / 100, between(rng, 2, 3)
    return Task(
        columns=patchwork(rng, 80),
        givens={"B": B, "lam": lam, "d": d},
        report=lambda method, data: method(
            data.matrix("x1", "x2"), data["y"], data.matrix("x1", "x2"), B, lam, d
        )[0],
    )
