from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .slope_studies import reported_se

STUDIES = 2000


def run(
    rng: Rng, t_test: Callable[..., tuple[np.ndarray, np.ndarray]], slope: float, n: int
) -> Outcome:
    x = np.linspace(-1.7, 1.7, n)
    Y = slope * x + rng.normal(size=(STUDIES, n))
    slopes = np.polyfit(x, Y.T, 1)[0]
    _, pval = t_test(slopes, reported_se(x, Y, slopes), n - 2)
    counts, edges = np.histogram(pval, bins=10, range=(0, 1))
    shares = counts / STUDIES
    plot = Plot(
        series=[Series("bars", (edges[:-1] + 0.05).tolist(), shares.tolist())],
        x_label="p-value",
        y_label="share of studies",
        y_range=(0, max(0.3, float(shares.max()))),
    )
    return Outcome(
        plot,
        {
            "share below 0.05": float(np.mean(pval < 0.05)),
            "tallest bar": float(shares.max()),
            "shortest bar": float(shares.min()),
        },
    )


def claim(play: Play) -> bool:
    null = play(slope=0)
    return bool(null["shortest bar"] > 0.075 and null["tallest bar"] < 0.125)


experiment = Experiment(
    run,
    [
        Knob("slope", "true slope", [0, 0.1, 0.2, 0.4, 0.8], start=0),
        Knob("n", "n", [10, 30, 100, 300], start=30),
    ],
    claim,
    uses="t_test",
)
