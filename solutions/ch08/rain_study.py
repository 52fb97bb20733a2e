"""The case study of chapter 8: whether it rained in Seattle, from the day's other readings."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from tutor.kit import Flawed, Holdout, Output, Rng, require

from ..data.real_data import load
from ..questions import Fitter, Sample, numbered
from ..studies import Method, predicting
from .boost import boost
from .ensemble_outputs import random_tree
from .forest import forest
from .grow_tree import grow_tree
from .importance import importance
from .tree_parts import n_times_gini, rss_split, tree_predict
from .tree_samples import quick_tree

READINGS = ["temp_max", "temp_min", "wind", "month"]


def using(fit: Fitter, columns: Sequence[str] = READINGS) -> Method:
    """With a response of 0s and 1s, regression trees predict probabilities."""

    def coded(days: pd.DataFrame) -> pd.DataFrame:
        return days.assign(weather=days["weather"].isin(["rain", "snow"]))

    method = predicting("wet", fit, columns)
    return (lambda *both: method(*map(coded, both))) if "weather" in columns else method


def small_forest(X: np.ndarray, y: np.ndarray, X0: np.ndarray, trees: int = 12) -> np.ndarray:
    return forest(X, y, X0, trees, 2, 4, np.random.default_rng(0))


def small_tree(X: np.ndarray, y: np.ndarray, X0: np.ndarray) -> np.ndarray:
    return tree_predict(grow_tree(X, y, 2, 30, n_times_gini), X0)


stump, full_tree = partial(quick_tree, depth=1), partial(quick_tree, depth=100)
SOUND = {"a random forest": using(small_forest), "a small tree": using(small_tree)}
LEAKAGE = (
    "The model uses `weather`, which was made with the rain gauge. That is leakage: the label is "
    "not known on the days that you must predict."
)
FLAWED = [
    Flawed("leakage", using(partial(small_forest, trees=5), [*READINGS, "weather"]), LEAKAGE),
    Flawed("leakage", using(stump, [*READINGS, "weather"]), LEAKAGE),
    Flawed(
        "overfitting",
        using(full_tree),
        "These are like the 0s and 1s of an unpruned tree. That is overfitting: prune the tree, "
        "or average many.",
    ),
]


def rainy_days(rng: Rng) -> Output:
    """About two years to learn from, and the later days."""
    days = load("seattle_weather")
    days["month"] = [int(date[5:7]) for date in days["date"].tolist()]
    days["wet"] = (days["precipitation"] > 0).astype(int)
    days = days[["date", *READINGS, "weather", "wet"]]
    start = int(rng.integers(120))
    end = start + int(rng.integers(680, 740))
    train, test = days[start:end].copy(), days[end + 7 :].assign(weather="sun")
    train.loc[rng.choice(train.index, rng.integers(8, 25), replace=False), "wind"] = np.nan
    return Output(data=train, holdout=Holdout(test, "wet", SOUND, FLAWED, wants="probabilities"))


def _complete(problem: Output) -> Sample:
    days = problem.frame.dropna()
    return days[READINGS].to_numpy(float), days["wet"].to_numpy(float)


def rain_share(rng: Rng, problem: Output) -> Output:
    days, month = problem.frame, int(rng.choice([1, 2, 3, 4, 5, 6, 9, 10, 11, 12]))
    return Output({"month": month, "share": days["wet"][days["month"] == month].mean()})


def rain_stump(rng: Rng, problem: Output) -> Output:
    X, y = _complete(problem)
    split = rss_split(X, y)
    assert split is not None
    return Output({"before": n_times_gini(y) / len(y), "after": 2 * split[2] / len(y)})


def rain_depths(rng: Rng, problem: Output) -> Output:
    """Ties between splits move a deep tree's error, so the best depth must win clearly."""
    (X, y), n = _complete(problem), int(rng.integers(40, 50)) * 10
    depths = [(1, 3, 20), (1, 4, 12), (2, 4, 20), (2, 12, 20)][rng.integers(4)]
    errors = [np.mean((y[n:] - quick_tree(X[:n], y[:n], X[n:], d)) ** 2) for d in depths]
    margins = np.where(np.array(depths) > 4, 0.04, 0.012)
    require(np.sum(errors < min(errors) + margins) == 1)
    shown = numbered(d=depths, e=(round(float(error), 2) for error in errors))
    return Output({"rows": n, "best": int(np.argmin(errors)) + 1, **shown})


def rain_boosting(rng: Rng, problem: Output) -> Output:
    (X, y), n = _complete(problem), int(rng.integers(40, 50)) * 10
    B, mean = int(rng.choice([60, 80, 100])), y[:n].mean()
    fits = boost(X[:n], y[:n] - mean, np.r_[X - 1e-6, X + 1e-6], B, 0.1, 1).reshape(2, -1)
    sides = (y - mean - fits) ** 2  # a row on a threshold goes left or right, by library
    require(np.ptp(sides, axis=0)[n:].mean() < 0.002)
    errors = sides.mean(axis=0)
    single = np.mean((y[n:] - stump(X[:n], y[:n], X[n:])) ** 2)
    held, fitted = errors[n:].mean(), errors[:n].mean()
    return Output({"rows": n, "B": B, "held": held, "fitted": fitted, "stump": single})


def rain_importance(rng: Rng, problem: Output) -> Output:
    X, y = _complete(problem)
    drops = importance([random_tree(X, y, 2, 4, rng)], 4)
    return Output({"share": drops[0] / drops.sum()})
