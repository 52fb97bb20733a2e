from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng

from .class_map import class_map
from .wells import chance_of_salt, wells


def run(rng: Rng, knn_classify: Callable[..., np.ndarray], K: int) -> Outcome:
    X, g = wells(rng, 120)
    X0, g0 = wells(rng, 1000)

    def predict(points: np.ndarray) -> np.ndarray:
        return np.asarray(knn_classify(X, g, points, K).argmax(axis=1))

    series, regions = class_map(X, g, predict, ("fresh", "salty"), (0, 10))
    salt = chance_of_salt(X0)
    return Outcome(
        Plot(series=series, regions=regions, x_label="km east", y_label="km north"),
        {
            "training error": round(float(np.mean(predict(X) != g)), 3),
            "test error": float(np.mean(predict(X0) != g0)),
            "Bayes error": round(float(np.minimum(salt, 1 - salt).mean()), 2),
        },
    )


def claim(play: Play) -> bool:
    one, many = play(K=1), play(K=15)
    return bool(
        0 == one["training error"] < many["training error"]
        and many["test error"] < one["test error"]
    )


experiment = Experiment(
    run, [Knob("K", "K", [1, 3, 7, 15, 31, 61, 91, 119], start=1)], claim, uses="knn_classify"
)
