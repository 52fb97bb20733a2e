from collections.abc import Callable

import numpy as np
from numpy.polynomial.legendre import legvander

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

DEGREES = list(range(1, 13))
REFITS = 300
X = np.linspace(-1, 1, 20)
X0 = np.linspace(-1, 1, 60)


def f(x: np.ndarray) -> np.ndarray:
    return np.asarray(1.5 * np.sin(3.6 * x + 0.6))


def fitted(Y: np.ndarray, degree: int, at: np.ndarray) -> np.ndarray:
    """A row of predictions for each training set, which is a row of Y."""
    return np.asarray(Y @ np.linalg.pinv(legvander(X, degree)).T @ legvander(at, degree).T)


def run(
    rng: Rng,
    bias_variance: Callable[..., tuple[np.ndarray, ...]],
    degree: int,
    noise: float,
    view: str,
) -> Outcome:
    Y = f(X) + noise * rng.normal(size=(REFITS, len(X)))
    parts = [bias_variance(fitted(Y, d, X0), f(X0), noise) for d in DEGREES]
    bias2, variance, test = np.mean(parts, axis=2).T
    training = np.array([np.mean((Y - fitted(Y, d, X)) ** 2) for d in DEGREES])
    curves = {"test MSE": test, "training MSE": training, "bias²": bias2, "variance": variance}
    if view == "errors":
        plot = Plot(
            series=[Series("line", DEGREES, y.tolist(), name) for name, y in curves.items()],
            x_label="degree",
            x_marks=[degree],
        )
    else:
        sheaf = [Series("line", X0.tolist(), y.tolist()) for y in fitted(Y[:5], degree, X0)]
        truth = Series("line", X0.tolist(), f(X0).tolist(), "true f")
        plot = Plot(series=[*sheaf, truth], x_label="x", y_range=(-4, 4))
    return Outcome(plot, {name: round(float(y[degree - 1]), 3) for name, y in curves.items()})


def claim(play: Play) -> bool:
    simple, wiggly = play(degree=3), play(degree=12)
    return bool(
        wiggly["test MSE"] > simple["test MSE"]
        and wiggly["variance"] > simple["variance"]
        and wiggly["bias²"] <= simple["bias²"]
    )


experiment = Experiment(
    run,
    [
        Knob("degree", "degree", DEGREES, start=1),
        Knob("noise", "noise σ", [0.2, 0.5, 1, 2], start=1),
        Knob("view", "view", ["errors", "fits"], start="errors"),
    ],
    claim,
    uses="bias_variance",
)
