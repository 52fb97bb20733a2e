from collections.abc import Callable
from functools import reduce

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .pcr import pcr

SIZES = list(range(1, 9))
# With loadings that are all equal in size, standardising leaves the components as they are.
LOADINGS = reduce(np.kron, [np.array([[1, 1], [1, -1]]) / np.sqrt(2)] * 3)
SPREADS = 0.72 ** np.arange(8)
REPEATS = 8
TEST_ROWS = 200


def run(rng: Rng, pls: Callable[..., np.ndarray], signal: int, n: int) -> Outcome:
    methods: dict[str, Callable[..., np.ndarray]] = {"PCR": pcr, "PLS": pls}
    errors = {name: np.zeros(len(SIZES)) for name in methods}
    for _ in range(REPEATS):
        scores = rng.normal(size=(n + TEST_ROWS, 8))
        X = (scores * SPREADS) @ LOADINGS
        y = 2 * scores[:, signal - 1] + rng.normal(size=len(X))
        for name, method in methods.items():
            fits = np.array([method(X[:n], y[:n], X[n:], M) for M in SIZES])
            errors[name] += ((y[n:] - fits) ** 2).mean(axis=1) / REPEATS
    plot = Plot(
        series=[Series("line", SIZES, mse.tolist(), name) for name, mse in errors.items()],
        title="A method needs the fewest components within 20% of its best",
        x_label="components",
        y_label="test MSE",
        y_range=(0, 6),
    )
    readings: dict[str, float] = {}
    for name, mse in errors.items():
        readings[f"{name} needs"] = SIZES[np.argmax(mse < 1.2 * mse.min())]
        readings[f"{name} best"] = round(float(mse.min()), 2)
    return Outcome(plot, readings)


def claim(play: Play) -> bool:
    readings = play()
    return bool(readings["PLS needs"] < 6 <= readings["PCR needs"])


experiment = Experiment(
    run,
    [
        Knob("signal", "signal in component", SIZES, start=6),
        Knob("n", "rows", [20, 50, 200, 1000], start=200),
    ],
    claim,
    uses="pls",
)
