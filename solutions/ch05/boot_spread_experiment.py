from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

ANALYSTS = list(range(1, 11))
SIZES = [25, 100, 400]
SHAPE, SCALE = 4, 5  # gamma waits with mean 20 and standard deviation 10


def mean_wait(X: np.ndarray) -> float:
    return float(X.sum() / len(X))


def run(rng: Rng, boot_se: Callable[..., float], B: int, n: int) -> Outcome:
    waits = rng.gamma(SHAPE, SCALE, (max(SIZES), 1))[:n]
    errors = np.array([boot_se(mean_wait, waits, B, own) for own in rng.spawn(len(ANALYSTS))])
    truth = SCALE * np.sqrt(SHAPE / n)
    plot = Plot(
        series=[Series("scatter", ANALYSTS, errors.tolist())],
        x_label="analyst",
        y_label="bootstrap SE",
        y_range=(0, max(3.5, errors.max())),
        y_marks=[truth],
    )
    readings = {"average SE": errors.mean(), "SD between analysts": errors.std(), "true SE": truth}
    return Outcome(plot, {name: round(value, 3) for name, value in readings.items()})


def claim(play: Play) -> bool:
    few, many = play(B=20), play(B=500)
    return bool(
        many["SD between analysts"] < few["SD between analysts"] / 2
        and abs(many["average SE"] / few["average SE"] - 1) < 0.15
    )


experiment = Experiment(
    run,
    [Knob("B", "B", [5, 20, 100, 500], start=20), Knob("n", "n", SIZES, start=25)],
    claim,
    uses="boot_se",
)
