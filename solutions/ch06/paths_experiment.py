from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .ridge import ridge

LAMBDAS = [1, 3, 10, 20, 40, 70, 100, 150, 200, 300, 500, 1000]


def run(
    rng: Rng, lasso: Callable[..., np.ndarray], method: str, lam: float, unit: float
) -> Outcome:
    X = rng.normal(size=(60, 4))
    X /= X.std(axis=0)
    y = X @ [3.0, -2.0, 1.0, 0.0] + rng.normal(size=60)
    units = np.array([unit, 1, 1, 1])
    fit: Callable[..., np.ndarray] = lasso if method == "lasso" else ridge
    paths = np.array([np.asarray(fit(X / units, y, float(at)))[1:] for at in LAMBDAS]) / units
    slopes = paths[LAMBDAS.index(int(lam))]
    plot = Plot(
        series=[
            Series("line", LAMBDAS, path.tolist(), f"x{j}")
            for j, path in enumerate(paths.T, start=1)
        ],
        x_label="λ",
        y_label="slope",
        y_range=(-3, 3.5),
        log_x=True,
        x_marks=[lam],
    )
    zeros = np.abs(slopes) < 1e-10
    readings = {"slope of x1": 0.0 if zeros[0] else slopes[0], "exact zeros": int(zeros.sum())}
    return Outcome(plot, readings)


def claim(play: Play) -> bool:
    def slope(method: str, unit: float) -> float:
        return float(play(method=method, unit=unit)["slope of x1"])

    kept = min(slope("lasso", 1), slope("ridge", 1)) > 1
    return kept and slope("lasso", 100) == 0 and 0 < slope("ridge", 100) < 0.01


experiment = Experiment(
    run,
    [
        Knob("method", "method", ["lasso", "ridge"], start="lasso"),
        Knob("lam", "λ", LAMBDAS, start=40),
        Knob("unit", "unit of x1", [0.1, 1, 3, 10, 100], start=1),
    ],
    claim,
    uses="lasso",
)
