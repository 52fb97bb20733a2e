from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

SAMPLES = 200
ROWS = 40
SLOPES = np.array([2.0, 2.0])


def sample(rng: Rng, n: int, correlation: float) -> tuple[np.ndarray, np.ndarray]:
    first, own, noise = rng.normal(size=(3, n))
    X = np.column_stack([first, correlation * first + np.sqrt(1 - correlation**2) * own])
    return X, X @ SLOPES + noise


def run(rng: Rng, ols: Callable[..., np.ndarray], correlation: float, test: str) -> Outcome:
    fits = np.array([ols(*sample(rng, ROWS, correlation)) for _ in range(SAMPLES)])
    X, y = sample(rng, 2000, correlation if test == "alike" else 0)
    misses = y - fits[:, :1] - fits[:, 1:] @ X.T
    plot = Plot(
        series=[Series("scatter", fits[:, 1].tolist(), fits[:, 2].tolist())],
        x_label="$b_1$",
        y_label="$b_2$",
        x_range=(-2, 6),
        y_range=(-2, 6),
    )
    return Outcome(
        plot,
        {
            "SE of slope 1": float(fits[:, 1].std(ddof=1)),
            "SE of slope 2": float(fits[:, 2].std(ddof=1)),
            "test MSE": float(np.mean(misses**2)),
        },
    )


def claim(play: Play) -> bool:
    apart, twins = play(correlation=0), play(correlation=0.99)
    soar = all(twins[se] > 4 * apart[se] for se in ("SE of slope 1", "SE of slope 2"))
    return soar and abs(twins["test MSE"] / apart["test MSE"] - 1) < 0.05


experiment = Experiment(
    run,
    [
        Knob("correlation", "correlation", [0, 0.5, 0.9, 0.97, 0.99], start=0),
        Knob("test", "test inputs", ["alike", "unrelated"], start="alike"),
    ],
    claim,
    uses="ols",
)
