from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .slope_studies import reported_se

STUDIES = 300
ROWS = 30


def run(rng: Rng, ols: Callable[..., np.ndarray], copies: int) -> Outcome:
    from scipy import stats

    x = np.tile(np.linspace(0, 3, ROWS), copies)
    Y = np.tile(rng.normal(size=(STUDIES, ROWS)), copies)
    slopes = np.array([ols(x[:, None], y)[1] for y in Y])
    se = reported_se(x, Y, slopes)
    t = slopes / se
    counts, edges = np.histogram(t, bins=24, range=(-12, 12))
    plot = Plot(
        series=[Series("bars", (edges[:-1] + 0.5).tolist(), counts.tolist())],
        x_label="t",
        y_label="studies",
        x_marks=[-2, 2],
    )
    return Outcome(
        plot,
        {
            "first study's slope": float(slopes[0]),
            "its SE": float(se[0]),
            "false alarm rate": float(np.mean(np.abs(t) > stats.t.ppf(0.975, len(x) - 2))),
        },
    )


def claim(play: Play) -> bool:
    clean, copied = play(copies=1), play(copies=4)
    return bool(
        abs(copied["first study's slope"] - clean["first study's slope"]) < 1e-9
        and 0.45 < copied["its SE"] / clean["its SE"] < 0.55
        and copied["false alarm rate"] > 2 * clean["false alarm rate"]
    )


experiment = Experiment(
    run, [Knob("copies", "copies", [1, 2, 4, 9, 16], start=1)], claim, uses="ols"
)
