"""The case study of chapter 6: poverty in the US states, from as many predictors as rows."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations_with_replacement

import numpy as np
import pandas as pd

from tutor.kit import Flawed, Holdout, Output, Rng, require

from ..ch05.fitters import linear_regression
from ..data.real_data import load
from ..questions import (
    Fitter,
    Sample,
    clear_minimum,
    numbered,
)
from ..studies import Method, matrix, truncated_least_squares
from .lasso import lasso
from .pcr import pcr
from .pls import pls
from .selection_outputs import five_fold, penalised, standardised

CITY = "District of Columbia"
BASIC = ["violent", "murder", "hs_grad", "single", "urban"]
PRODUCTS = {f"{a}_x_{b}": (a, b) for a, b in combinations_with_replacement(BASIC, 2)}
ALL = [*BASIC, *PRODUCTS]


def using(fit: Fitter, columns: Sequence[str]) -> Method:
    def method(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
        states = matrix(train, [*columns, "poverty"])[train["state"].to_numpy() != CITY]
        return fit(states[:, :-1], states[:, -1], matrix(test, columns))

    return method


def _folds(X: np.ndarray, y: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each of k blocks: its mask, and X standardised and y centred by the other rows."""
    held = np.arange(len(y)) * k // len(y) == np.arange(k)[:, None]
    weights = (~held / (~held).sum(axis=1, keepdims=True))[:, None]
    Z = X - weights @ X
    return held[..., None], Z / np.sqrt(weights @ Z**2), (y - weights @ y)[..., None]


def _best(held: np.ndarray, residuals: np.ndarray) -> int:
    """The setting with the least cross-validation MSE. `residuals` is (folds, rows, settings)."""
    return int(((held * residuals**2).sum(axis=1) / held.sum(axis=1)).sum(axis=0).argmin())


def tuned_ridge(
    X: np.ndarray, y: np.ndarray, X0: np.ndarray, lams: np.ndarray, folds: int = 0
) -> np.ndarray:
    """With no number of `folds`, it leaves one row out at a time. All fits are made at once."""
    held, Z, r = _folds(X, y, folds or len(y))
    Zt, ridges = (Z * ~held).mT, lams[:, None, None, None] * np.eye(X.shape[1])
    slopes = np.linalg.solve(Zt @ Z + ridges, (Zt @ r)[None])[..., 0].transpose(1, 2, 0)
    return penalised(X, y, X0, lams[_best(held, r - Z @ slopes)])


def tuned_pcr(X: np.ndarray, y: np.ndarray, X0: np.ndarray) -> np.ndarray:
    """Up to 6 components. They are uncorrelated, so each adds its own term to the fit."""
    held, Z, r = _folds(X, y, 5)
    scores = Z @ np.linalg.svd(Z * ~held, full_matrices=False)[2][:, :6].mT
    slopes = (~held * scores * r).sum(axis=1) / (~held * scores**2).sum(axis=1)
    return pcr(X, y, X0, 1 + _best(held, r - (scores * slopes[:, None]).cumsum(axis=2)))


BY_LEAVE_ONE_OUT = partial(tuned_ridge, lams=10.0 ** np.arange(-2, 2))
# Cross-validation on 20 rows is noisy, so the mark allows for settings far from the best.
SOUND = {
    "ridge regression": using(partial(tuned_ridge, lams=3.0 ** np.arange(-2, 4), folds=5), ALL),
    "ridge by leave-one-out": using(BY_LEAVE_ONE_OUT, ALL),
    "light ridge": using(partial(penalised, lam=0.1), ALL),
    "heavy ridge": using(partial(penalised, lam=10), ALL),
    **{f"{M} principal components": using(partial(pcr, M=M), ALL) for M in (4, 5, 6)},
    "tuned components": using(tuned_pcr, ALL),
    **{f"{M} PLS directions": using(partial(pls, M=M), ALL) for M in (3, 4, 5, 6)},
    "the lasso": using(partial(penalised, lam=24, fit=lasso), BASIC),
    "the five basic predictors": using(linear_regression, BASIC),
}
OFTEN_WORST = partial(penalised, lam=0.1), partial(pcr, M=4), partial(pls, M=5)  # among those
OVERFITTING = (
    "With as many predictors as rows and no penalty, the fit passes through every training row, "
    "noise and all. That is overfitting."
)
LEAKAGE = (
    "The model uses `poverty_rank`, which is made from the response. That is leakage: a state's "
    "rank is not known until its poverty rate is."
)
TUNED_LEAK = using(BY_LEAVE_ONE_OUT, [*ALL, "poverty_rank"])
FLAWED = [
    Flawed("overfitting", using(linear_regression, ALL), OVERFITTING),
    Flawed("overfitting", using(partial(penalised, lam=1e-9), ALL), OVERFITTING),
    Flawed("overfitting", using(truncated_least_squares, ALL), OVERFITTING),
    Flawed("leakage", using(linear_regression, [*BASIC, "poverty_rank"]), LEAKAGE),
    Flawed("leakage", using(partial(penalised, lam=0.3), [*ALL, "poverty_rank"]), LEAKAGE),
    Flawed("leakage", using(truncated_least_squares, [*ALL, "poverty_rank"]), LEAKAGE),
    Flawed("leakage", TUNED_LEAK, LEAKAGE),
]


@cache
def _with_products() -> pd.DataFrame:
    rows = load("state_crime")[["state", *BASIC, "poverty"]]
    products = {name: (rows[a] * rows[b]).round(4) for name, (a, b) in PRODUCTS.items()}
    return rows.assign(**products).copy()  # a copy holds its columns together, and is quicker


def some_states(rng: Rng) -> Output:
    """Twenty states and one city to learn from, and the other thirty states to predict."""
    rows = _with_products()
    states = rng.permutation(rows.index[rows["state"] != CITY])
    train = rows.drop(states[20:]).sample(frac=1, random_state=rng)
    train["poverty_rank"] = train["poverty"].rank(method="min").astype(int)
    test = rows.loc[states[20:]].assign(poverty_rank=11)
    # A quick look rejects most draws on which leakage would be too near the pass mark.
    looked_at = TUNED_LEAK, *(using(fit, ALL) for fit in OFTEN_WORST)
    y = test["poverty"].to_numpy()
    leaky, *sound = (np.linalg.norm(y - method(train, test)) for method in looked_at)
    require(leaky > 1.4 * max(sound))
    return Output(data=train, holdout=Holdout(test, "poverty", SOUND, FLAWED, margin=1.5))


def _states(problem: Output, columns: Sequence[str]) -> Sample:
    """These columns and the response, without the city."""
    states = problem.frame[problem.frame["state"] != CITY]
    return states[list(columns)].to_numpy(), states["poverty"].to_numpy()


def city_distance(rng: Rng, problem: Output) -> Output:
    column = str(rng.choice(["violent", "murder", "single"]))
    values = problem.frame.set_index("state")[column]
    z, masked = ((values[CITY] - x.mean()) / x.std() for x in (values.drop(CITY), values))
    return Output({"column": column, "z": z, "masked": masked})


def product_correlation(rng: Rng, problem: Output) -> Output:
    product = str(rng.choice(["violent_x_hs_grad", "murder_x_urban", "violent_x_murder"]))
    column = PRODUCTS[product][0]
    r = np.corrcoef(_states(problem, [column, product])[0].T)[0, 1]
    return Output({"column": column, "product": product, "r": r})


def poverty_ridge_error(rng: Rng, problem: Output) -> Output:
    (X, y), lam = _states(problem, ALL), int(rng.choice([1, 2, 5]))
    fit = partial(penalised, lam=lam)
    fitted = float(np.mean((y - fit(X, y, X)) ** 2))
    plain = five_fold(linear_regression, X[:, : len(BASIC)], y)
    return Output({"lam": lam, "held": five_fold(fit, X, y), "fitted": fitted, "plain": plain})


def poverty_lambda(rng: Rng, problem: Output) -> Output:
    X, y = _states(problem, ALL)
    least = float(rng.choice([0.0001, 0.0003, 0.001, 0.01, 0.03, 0.1, 1, 2, 5]))
    lams = [round(least * factor, 4) for factor in (1, 20, 400)]
    errors = [five_fold(partial(penalised, lam=lam), X, y) for lam in lams]
    require(sorted(errors)[1] > 1.03 * min(errors))
    shown = numbered(l=lams, e=(round(error, 1) for error in errors))
    return Output({"best": clear_minimum(errors) + 1, **shown})


def poverty_lasso(rng: Rng, problem: Output) -> Output:
    (X, y), lam = _states(problem, BASIC), int(rng.choice([4, 8, 12, 20, 40, 60]))
    kept = [np.count_nonzero(lasso(standardised(X), y, lam * f)[1:]) for f in (0.95, 1, 1.05)]
    require(len(set(kept)) == 1 and kept[1] > 0)  # whatever the divisor of the standard deviation
    return Output({"lam": lam, "kept": int(kept[1])})
