from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

ROWS = 60


def run(rng: Rng, boost: Callable[..., np.ndarray], lam: float, d: int, B: int) -> Outcome:
    X = rng.uniform(-2, 2, (ROWS + 400, 2))
    truth = 1.5 * np.sign(X[:, 0]) + 0.5 * X[:, 1]
    y = rng.normal(truth[:ROWS])
    stops = np.unique(np.geomspace(1, B, 30).round().astype(int))
    fit, training, test = np.zeros(len(X)), [], []
    for more in np.diff(stops, prepend=0):
        # Boosting starts from 0, so boosting the residuals carries on where it left off.
        fit += boost(X[:ROWS], y - fit[:ROWS], X, int(more), lam, d)
        training.append(float(np.mean((y - fit[:ROWS]) ** 2)))
        test.append(float(1 + np.mean((truth - fit)[ROWS:] ** 2)))
    best = int(np.argmin(test))
    plot = Plot(
        series=[
            Series("line", stops.tolist(), test, "test"),
            Series("line", stops.tolist(), training, "training"),
        ],
        x_label="trees",
        y_label="MSE",
        log_x=True,
        y_range=(0, 4),
        x_marks=[int(stops[best])],
    )
    readings = {"best B": int(stops[best]), "best test MSE": test[best], "last test MSE": test[-1]}
    return Outcome(plot, readings)


def claim(play: Play) -> bool:
    fast, slow = play(lam=0.3), play(lam=0.03)
    overfits = slow["last test MSE"] > 1.05 * slow["best test MSE"]
    return bool(slow["best B"] > 3 * fast["best B"] and overfits)


experiment = Experiment(
    run,
    [
        Knob("lam", "λ", [0.01, 0.03, 0.1, 0.3, 1], start=0.3),
        Knob("d", "d", [1, 2, 3], start=2),
        Knob("B", "B", [20, 100, 300, 600], start=600),
    ],
    claim,
    uses="boost",
)
