"""The case study of chapter 5: tomorrow's highest temperature in Seattle, from today's weather."""

from functools import partial

import numpy as np
import pandas as pd

from tutor.kit import Flawed, Holdout, Output, Rng

from ..data.real_data import load
from ..questions import Fitter, clear_minimum, numbered
from ..studies import predicting
from .cv_mse import cv_mse
from .fitters import linear_regression

TOMORROW = "temp_tomorrow"
TODAY = ["temp_max", "temp_min", "precipitation", "wind"]


def neighbours(k: int) -> Fitter:
    """KNN regression on columns that are standardised by the training rows."""

    def method(X: np.ndarray, y: np.ndarray, X0: np.ndarray) -> np.ndarray:
        gaps = (((X0[:, None] - X) / X.std(axis=0)) ** 2).sum(axis=2)
        return np.asarray(y[np.argpartition(gaps, k, axis=1)[:, :k]].mean(axis=1))

    return method


using = partial(predicting, TOMORROW)
SOUND = {
    "least squares": using(linear_regression, TODAY),
    "today's temperature": using(linear_regression, TODAY[:1]),
    "15 neighbours": using(neighbours(15), TODAY),
}
LEAKAGE = (
    "The model uses `three_day_mean`, which includes tomorrow's temperature. That is leakage: "
    "on the day of a forecast, the mean is not yet known."
)
FLAWED = [
    Flawed("leakage", using(linear_regression, [*TODAY, "three_day_mean"]), LEAKAGE),
    Flawed("leakage", using(neighbours(15), [*TODAY, "three_day_mean"]), LEAKAGE),
    Flawed(
        "overfitting",
        using(neighbours(1), TODAY),
        "Each prediction copies the one most similar day, noise and all. That is overfitting.",
    ),
]


def seattle_days(rng: Rng) -> Output:
    """A run of days to learn from, and every third later day, so that none gives the next away."""
    days = load("seattle_weather")
    days[TOMORROW] = days["temp_max"].shift(-1)
    days["three_day_mean"] = days["temp_max"].rolling(3, center=True).mean().round(2)
    days = days[["date", *TODAY, "three_day_mean", TOMORROW]].dropna()
    start = int(rng.integers(200))
    end = start + int(rng.integers(480, 560))
    train, test = days[start:end].copy(), days[end + 2 :: 3]
    train.loc[rng.choice(train.index, rng.integers(6, 20), replace=False), "wind"] = np.nan
    test = test.assign(three_day_mean=round(train["three_day_mean"].mean(), 2))
    return Output(data=train, holdout=Holdout(test, TOMORROW, SOUND, FLAWED))


def weather_memory(rng: Rng, problem: Output) -> Output:
    days, column = problem.frame, str(rng.choice(TODAY[:3]))
    return Output({"column": column, "r": days[column].autocorr()})


def _blocked(rng: Rng, problem: Output) -> tuple[pd.DataFrame, np.ndarray, dict[str, float]]:
    """The first complete rows, in five blocks of equal length."""
    size = 10 * int(rng.integers(6, 10))
    return problem.frame.dropna()[: 5 * size], np.arange(5 * size) // size, {"rows": 5 * size}


def weather_blocks(rng: Rng, problem: Output) -> Output:
    days, fold, givens = _blocked(rng, problem)
    X, y = days[TODAY].to_numpy(), days[TOMORROW].to_numpy()
    fitted = float(np.mean((y - linear_regression(X, y, X)) ** 2))
    return Output({**givens, "held": cv_mse(linear_regression, X, y, fold), "fitted": fitted})


def weather_neighbours(rng: Rng, problem: Output) -> Output:
    days, fold, givens = _blocked(rng, problem)
    X, y = days[TODAY].to_numpy(), days[TOMORROW].to_numpy()
    ks = sorted(rng.choice([1, 2, 4, 8, 15, 40, 80, 120, 200], 3, replace=False).tolist())
    errors = [cv_mse(neighbours(k), X, y, fold) for k in ks]
    best = clear_minimum(errors, gap=0.5)  # so that ties among neighbours cannot matter
    return Output({**givens, "best": best + 1, **numbered(k=ks, e=(round(x, 1) for x in errors))})
