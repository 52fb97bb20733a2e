from collections.abc import Callable, Collection

import numpy as np
import pandas as pd

from tutor.kit import Args, Exercise, Rng, between, regression

from .cv_pipeline import cv_pipeline


def draw(rng: Rng) -> Args:
    n, p = between(rng, 24, 40), between(rng, 6, 10)
    X, y = regression(rng, n, 2)
    X = np.c_[X, rng.normal(3, rng.uniform(0.5, 5, p - 2), (n, p - 2))][:, rng.permutation(p)]
    X[rng.random((n, p)) < 0.1] = np.nan
    days = rng.permutation(n) + 1
    sensors = pd.DataFrame(X, days, [f"s{j + 1}" for j in range(p)])
    fold = rng.permutation(n) % between(rng, 2, 3)
    return sensors, pd.Series(y, days, name="output"), fold, between(rng, 3, 4)


EXAMPLE = {"s1": [1.0, 2.0, np.nan, 4.0, 6.0, 7.0], "s2": [5.0, 1.0, 2.0, 6.0, 4.0, 3.0]}

exercise = Exercise(
    cv_pipeline,
    draw,
    example=(
        pd.DataFrame(EXAMPLE),
        pd.Series([2.0, 3.0, 5.0, 4.0, 8.0, 9.0]),
        [0, 1, 0, 1, 0, 1],
        1,
    ),
    returns="errors",
    count=4,
    allow=["sklearn"],
    lesson="k-fold",
)


def by_hand(
    X: pd.DataFrame,
    y: pd.Series,
    fold: np.ndarray,
    keep: int,
    leaks: Collection[str] = (),
    fill: Callable[..., np.ndarray] = np.nanmedian,
) -> np.ndarray:
    """The same method in NumPy, where the steps named in `leaks` learn from every row."""
    values, response, errors = X.to_numpy(), y.to_numpy(), []
    for label in range(fold.max() + 1):
        train = fold != label
        rows = {step: train | (step in leaks) for step in ("fill", "scale", "select")}
        Z = np.where(np.isnan(values), fill(values[rows["fill"]], axis=0), values)
        Z = Z / Z[rows["scale"]].std(axis=0)
        r = np.corrcoef(Z[rows["select"]].T, response[rows["select"]])[-1, :-1]
        Z = (Z - Z[train].mean(axis=0))[:, np.argsort(-np.abs(r))[:keep]]
        b = np.linalg.solve(Z[train].T @ Z[train] + 5 * np.eye(keep), Z[train].T @ response[train])
        errors.append(np.mean((response[~train] - response[train].mean() - Z[~train] @ b) ** 2))
    return np.array(errors)


SELECTION = (
    "You chose the columns on all the rows, so the held-out responses helped to choose them. That "
    "tends to make the error look too small. Put every step inside the pipeline."
)
PREPARATION = (
    "You filled the gaps or standardised on all the rows, so the held-out rows shaped the training "
    "data. Put those steps inside the pipeline too."
)


@exercise.mistake(SELECTION)
def selection_leak(X: pd.DataFrame, y: pd.Series, fold: np.ndarray, keep: int) -> np.ndarray:
    return by_hand(X, y, fold, keep, {"fill", "scale", "select"})


@exercise.mistake(PREPARATION)
def preparation_leak(X: pd.DataFrame, y: pd.Series, fold: np.ndarray, keep: int) -> np.ndarray:
    return by_hand(X, y, fold, keep, {"fill", "scale"})


@exercise.mistake(PREPARATION, name="preparation-leak")
def median_leak(X: pd.DataFrame, y: pd.Series, fold: np.ndarray, keep: int) -> np.ndarray:
    return by_hand(X, y, fold, keep, {"fill"})


@exercise.mistake('You filled the gaps with the mean, the default. Ask for strategy="median".')
def mean_for_median(X: pd.DataFrame, y: pd.Series, fold: np.ndarray, keep: int) -> np.ndarray:
    return by_hand(X, y, fold, keep, fill=np.nanmean)


@exercise.mistake(
    "Your errors are negative. scikit-learn negates the MSE so that a higher score is better."
)
def negated_score(X: pd.DataFrame, y: pd.Series, fold: np.ndarray, keep: int) -> np.ndarray:
    return -by_hand(X, y, fold, keep)


@exercise.mistake(
    "You returned R², the default score of a regression, or its negative. Ask for "
    'scoring="neg_mean_squared_error".'
)
def default_score(X: pd.DataFrame, y: pd.Series, fold: np.ndarray, keep: int) -> np.ndarray:
    return np.asarray(1 - by_hand(X, y, fold, keep) / y.groupby(fold).var(ddof=0))


@exercise.mistake(exercise.mistakes["default-score"].say, name="default-score")
def negated_default(X: pd.DataFrame, y: pd.Series, fold: np.ndarray, keep: int) -> np.ndarray:
    return -default_score(X, y, fold, keep)


@exercise.mistake(
    "You let scikit-learn cut its own folds. Give it those in fold, with PredefinedSplit."
)
def own_folds(X: pd.DataFrame, y: pd.Series, fold: np.ndarray, keep: int) -> np.ndarray:
    return by_hand(X, y, np.sort(fold), keep)
