from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .classifier_data import sigmoid

CASUALTIES = 1500
STRENGTHS = [0, 0.25, 0.5, 1, 1.5, 2, 3]


def run(rng: Rng, logistic_fit: Callable[..., np.ndarray], strength: float) -> Outcome:
    severity = rng.normal(size=CASUALTIES)
    dispatch, fate = rng.random((2, CASUALTIES))
    tried = [value for value in STRENGTHS if value <= strength]
    crude, adjusted = [], []
    for value in tried:
        airlifted = (dispatch < sigmoid(value * severity)).astype(float)
        died = (fate < sigmoid(1.5 * severity - 0.7 * airlifted)).astype(int)
        crude.append(float(logistic_fit(airlifted[:, None], died)[1]))
        adjusted.append(float(logistic_fit(np.column_stack([airlifted, severity]), died)[1]))
    plot = Plot(
        series=[Series("line", tried, crude, "crude"), Series("line", tried, adjusted, "adjusted")],
        x_label="how strongly severity decides who flies",
        y_label="coefficient of airlifted",
        x_range=(0, 3),
        y_range=(-1.5, 1.5),
        y_marks=[0],
    )
    return Outcome(plot, {"crude": crude[-1], "adjusted": adjusted[-1]})


def claim(play: Play) -> bool:
    chance, triage = play(strength=0), play(strength=3)
    helpful = chance["adjusted"] < 0 and triage["adjusted"] < 0
    return bool(helpful and chance["crude"] < 0 < triage["crude"])


experiment = Experiment(
    run, [Knob("strength", "confounding", STRENGTHS, start=0.25)], claim, uses="logistic_fit"
)
