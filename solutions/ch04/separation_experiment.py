from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .classifier_data import newton_steps, sigmoid
from .lda_1d import lda_1d


def run(rng: Rng, posterior: Callable[..., np.ndarray], gap: float, steps: int) -> Outcome:
    g = np.repeat([0, 1], 20)
    x = rng.normal(gap * (g - 0.5))
    b = newton_steps(x[:, None], g, steps)
    mu, var, prior, _ = lda_1d(x, g)
    grid = np.linspace(-5, 5, 161)
    dens = np.exp(-((grid[:, None] - mu) ** 2) / (2 * var)) / np.sqrt(2 * np.pi * var)
    plot = Plot(
        series=[
            Series("line", grid.tolist(), sigmoid(b[0] + b[1] * grid).tolist(), "logistic"),
            Series("line", grid.tolist(), posterior(prior, dens)[:, 1].tolist(), "generative"),
            # Drawn just outside 0 and 1, where the curves cannot hide them.
            Series("scatter", x.tolist(), (1.3 * g - 0.15).tolist(), "data"),
        ],
        x_label="x",
        y_label="P(class 1)",
        x_range=(-5, 5),
    )
    overlap = (x >= x[g == 1].min()) & (x <= x[g == 0].max())
    readings = {
        "logistic slope": float(b[1]),
        "generative slope": float((mu[1] - mu[0]) / var),
        "points in the overlap": int(overlap.sum()),
    }
    return Outcome(plot, readings)


def claim(play: Play) -> bool:
    early, middle, late = (play(gap=6, steps=steps) for steps in (10, 15, 25))
    growing = early["logistic slope"] + 1 < middle["logistic slope"] < late["logistic slope"] - 1
    return bool(growing and late["points in the overlap"] == 0 and late["generative slope"] < 15)


experiment = Experiment(
    run,
    [
        Knob("gap", "class gap", [1, 2, 3, 4, 5, 6], start=2),
        Knob("steps", "Newton steps", [5, 10, 15, 20, 25], start=10),
    ],
    claim,
    uses="posterior",
)
