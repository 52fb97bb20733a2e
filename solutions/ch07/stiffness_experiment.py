from collections.abc import Callable
from itertools import pairwise

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .roughness import roughness
from .waves import wave

LAMBDAS = [1e-6, 1e-4, 0.001, 0.01, 0.1, 0.3, 1, 3, 10, 100, 1000, 1e5]


def run(rng: Rng, smoother: Callable[..., tuple[np.ndarray, float]], lam: float) -> Outcome:
    x, y = wave(rng, 40, 10, noise=0.6)
    Omega = roughness(x)
    fit, df = smoother(y, Omega, float(lam))
    # Smoothing a unit vector gives one column of S.
    leverages = np.diag([smoother(unit, Omega, float(lam))[0] for unit in np.eye(len(y))])
    plot = Plot(
        series=[
            Series("line", x.tolist(), list(fit)),
            Series("scatter", x.tolist(), y.tolist(), "readings"),
        ],
        x_label="x",
        y_label="y",
        y_range=(1.5, 8.5),
    )
    readings = {
        "df": round(float(df), 2),
        "training MSE": round(float(np.mean((y - fit) ** 2)), 3),
        "LOOCV": round(float(np.mean(((y - fit) / (1 - leverages)) ** 2)), 3),
    }
    return Outcome(plot, readings)


def claim(play: Play) -> bool:
    turns = [play(lam=lam) for lam in LAMBDAS]
    df, errors = ([turn[name] for turn in turns] for name in ("df", "LOOCV"))
    from_n_to_2 = df[0] > 39.5 and df[-1] < 2.05 and all(a > b for a, b in pairwise(df))
    return from_n_to_2 and bool(min(errors) < 0.9 * min(errors[0], errors[-1]))


experiment = Experiment(run, [Knob("lam", "λ", LAMBDAS, start=0.001)], claim, uses="smoother")
