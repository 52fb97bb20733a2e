from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .ols import ols

USELESS = [0, 1, 2, 3, 5, 10, 15, 20]
REPEATS = 12
TEST_ROWS = 40


def errors(rng: Rng, knn_regress: Callable[..., np.ndarray], n: int) -> np.ndarray:
    """The test MSE of KNN and of least squares on one data set, for each count of noise inputs."""
    X = rng.uniform(-1, 1, (n + TEST_ROWS, 1 + max(USELESS)))
    y = 3 * X[:, 0] + np.cos(np.pi * X[:, 0]) + rng.normal(0, 0.5, len(X))
    predictions = []
    for useless in USELESS:
        train, test = np.split(X[:, : 1 + useless], [n])
        b = ols(train, y[:n])
        predictions.append([knn_regress(train, y[:n], test, 5), b[0] + test @ b[1:]])
    return np.asarray(np.mean((np.array(predictions) - y[n:]) ** 2, axis=2))


def run(rng: Rng, knn_regress: Callable[..., np.ndarray], useless: int, n: int) -> Outcome:
    knn, line = np.mean([errors(rng, knn_regress, n) for _ in range(REPEATS)], axis=0).T
    curves = {"KNN (K = 5)": knn, "least squares": line}
    plot = Plot(
        series=[Series("line", USELESS, y.tolist(), name) for name, y in curves.items()],
        x_label="noise inputs",
        y_label="test MSE",
        y_range=(0, 3.5),
        x_marks=[useless],
    )
    return Outcome(plot, {name: round(y[USELESS.index(useless)], 2) for name, y in curves.items()})


def claim(play: Play) -> bool:
    knn_before, line_before = play(useless=0).values()
    knn_after, line_after = play(useless=20).values()
    return bool(knn_before < line_before < line_after < knn_after)


experiment = Experiment(
    run,
    [
        Knob("useless", "noise inputs", USELESS, start=0),
        Knob("n", "rows", [50, 100, 200], start=50),
    ],
    claim,
    uses="knn_regress",
)
