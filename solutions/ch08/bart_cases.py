from functools import partial
from typing import Any, cast

import numpy as np

from tutor.kit import Args, Disguise, Exercise, Rng, Statistical, Task, log_uniform

from .bart import bart


def rival_shapes(
    rng: Rng, seed: int, n: int, c: int, K: int, B: int, burn: int, s2: float, t2: float
) -> Args:
    """The seeds give data on which several shapes compete, so that a wrong sampler shows."""
    data = np.random.default_rng(seed)
    x, cuts = data.random(n), np.arange(1, c + 1) / (c + 1)
    return x, 2 + np.sin(5 * x) + data.normal(0, 0.5, n), cuts, K, B, burn, s2, t2, rng


def slow_start(rng: Rng, cut: int) -> Args:
    """Three weak trees each need one cut of the twelve, so the early sweeps fall short.

    A row lies on that cut. A higher step would overflow exp(new score - old score).
    """
    x = np.arange(21.0)
    y = np.random.default_rng(cut).normal(500 * (x >= cut), 10)
    cuts = np.r_[np.linspace(0.2, 1.8, 6), cut, np.linspace(18.2, 19.8, 5)]
    return x, y, cuts, 3, 300, 120, 100.0, 1.0, rng


def doubtful_step(rng: Rng) -> Args:
    """A leaf is dear under so vague a prior, and the lone root holds its own."""
    y = np.array([0.3, -0.5, 0.1, 0.6, 1.9, 1.1, 2.2, 1.4])
    return np.arange(8.0), y, np.array([1.5, 3.5]), 1, 600, 50, 1.0, 400.0, rng


def rescale(rng: Rng, x: np.ndarray, y: np.ndarray, cuts: np.ndarray, *rest: Any) -> Disguise:
    """The fit follows the units of y and the order of the rows, and ignores the units of x."""
    K, B, burn, s2, t2, own = rest
    rows, width, start = rng.permutation(len(y)), rng.uniform(2, 10), rng.uniform(-5, 5)
    # Large, so that a leaf's variance cannot pass for its standard deviation.
    scale, level = log_uniform(rng, 60, 200), rng.uniform(200, 900)
    data = start + width * x[rows], level + scale * y[rows], start + width * cuts
    args = *data, K, B, burn, s2 * scale**2, t2 * scale**2, own
    return args, lambda fit: (np.asarray(fit)[np.argsort(rows)] - level) / scale


exercise = Exercise(
    bart,
    [
        partial(rival_shapes, seed=81, n=30, c=5, K=2, B=4000, burn=200, s2=0.5, t2=0.5),
        partial(rival_shapes, seed=3, n=12, c=2, K=3, B=1200, burn=300, s2=0.6, t2=0.15),
        *(partial(slow_start, cut=cut) for cut in (9, 10, 11)),
        doubtful_step,
    ],
    example=(
        [1.0, 2.0, 3.0, 4.0],
        [1.0, 2.0, 6.0, 7.0],
        [1.5, 2.5],
        *(2, 500, 100, 1.0, 2.0, np.random.default_rng(0)),
    ),
    returns="fit",
    compare=Statistical(pool=6, runs=50, disguise=rescale, jointly=True),
    count=6,
    given=["bart_leaf", "bart_residual"],
    seconds=60,
    lesson="bart",
)


class LoadedCoin:
    """A generator whose uniform draw, the one that decides acceptance, is always the same."""

    def __init__(self, rng: Rng, uniform: float) -> None:
        self.integers, self.normal, self.random = rng.integers, rng.normal, lambda: uniform


@exercise.mistake(
    "Your fit is as far off as one sweep, a single noisy draw, would be. Average all the sweeps "
    "after the burn-in."
)
def last_sweep_only(*args: Any) -> np.ndarray:
    x, y, cuts, K, _, burn, s2, t2, rng = args
    return bart(x, y, cuts, K, burn + 1, burn, s2, t2, rng)  # one is like another by then


@exercise.mistake(
    "Your fit falls short just where the trees are slow to find their cuts, as it would if the "
    "early sweeps were in the average. Drop the first burn of them."
)
def burn_in_kept(*args: Any) -> np.ndarray:
    x, y, cuts, K, B, _, s2, t2, rng = args
    return bart(x, y, cuts, K, B, 0, s2, t2, rng)


@exercise.mistake(
    "You accept a shape only if it scores better, so the trees cling to the best cuts and the "
    "others never get their share. Accept a worse one with probability exp(new - old)."
)
def greedy_accept(*args: Any) -> np.ndarray:
    x, y, cuts, K, B, burn, s2, t2, rng = args
    return bart(x, y, cuts, K, B, burn, s2, t2, cast(Rng, LoadedCoin(rng, 1 - 1e-12)))


@exercise.mistake(
    "You accept every proposal, so the data have no say in where the trees cut. Accept a worse "
    "shape only with probability exp(new - old)."
)
def always_accept(*args: Any) -> np.ndarray:
    x, y, cuts, K, B, burn, s2, t2, rng = args
    return bart(x, y, cuts, K, B, burn, s2, t2, cast(Rng, LoadedCoin(rng, -1)))


def posterior_mean(rng: Rng) -> Task:
    x = np.round(np.r_[9, rng.uniform(0, 10, 39)], 1)
    y = np.round(rng.normal(rng.uniform(5, 15) + 2 * (x >= 2.5) + 3 * (x >= 7.5)), 2)
    cuts = np.array([2.5, 5, 7.5])
    return Task(
        columns={"x": x, "y": y},
        givens={"B": 300, "burn": 100},
        report=lambda method, data: method(x, y, cuts, 2, 300, 100, 1, 0.25, data.rng)[0],
        random=True,
    )
