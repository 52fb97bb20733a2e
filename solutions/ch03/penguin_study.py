"""The case study of chapter 3: the mass of a penguin, from its measurements."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from tutor.kit import Flawed, Holdout, Output, Rng, require

from ..data.real_data import load
from ..questions import clear_minimum, numbered, seldom_if
from ..studies import Method, truncated_least_squares
from .fitted_model import FittedModel

MASS = "body_mass_g"
FLIPPER, LENGTH, DEPTH = "flipper_length_mm", "bill_length_mm", "bill_depth_mm"
SIZES = [FLIPPER, LENGTH, DEPTH]


def design(rows: pd.DataFrame, columns: Sequence[str], degree: int = 1) -> np.ndarray:
    """An intercept, the columns with dummies for text, and higher powers of the sizes."""
    coded = pd.get_dummies(rows[list(columns)], drop_first=True).to_numpy(float)
    sizes = rows[[name for name in columns if name in SIZES]].to_numpy()
    powers = [((sizes - sizes.mean(0)) / sizes.std(0)) ** n for n in range(2, degree + 1)]
    return np.column_stack([np.ones(len(rows)), coded, *powers])


def least_squares(*columns: str, degree: int = 1) -> Method:
    def method(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
        train = train.dropna()
        X = design(pd.concat([train, test]), columns, degree)
        return np.asarray(X[len(train) :] @ np.linalg.lstsq(X[: len(train)], train[MASS])[0])

    return method


def nearest_penguin(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
    train = train.dropna()
    X, X0 = train[SIZES].to_numpy(), test[SIZES].to_numpy()
    gaps = (X0[:, None] - X) / X.std(axis=0)
    return np.asarray(train[MASS].to_numpy()[(gaps**2).sum(2).argmin(1)])


def rmse(method: Method, train: pd.DataFrame, test: pd.DataFrame) -> float:
    return float(np.sqrt(np.mean((method(train, test) - test[MASS]) ** 2)))


SOUND = {
    "sizes, species and sex": least_squares(*SIZES, "species", "sex"),
    "flipper, species and sex": least_squares(FLIPPER, "species", "sex"),
    "sizes and species": least_squares(*SIZES, "species"),
}
LEAK = (
    "The model uses `size_class`, which is made from the mass. That is leakage: a penguin that has "
    "not been weighed has no true size class."
)
FLAWED = [
    Flawed("leakage", least_squares(*SIZES, "species", "sex", "size_class"), LEAK),
    Flawed("leakage", least_squares(FLIPPER, "size_class"), LEAK),
    Flawed(
        "overfitting",
        nearest_penguin,
        "Each prediction copies the nearest training penguin, noise and all. That is overfitting.",
    ),
    Flawed(
        "numbers-only",
        least_squares(*SIZES),
        "The model leaves out `species` and `sex`. Text columns can be used as dummy variables.",
    ),
]


def penguin_masses(rng: Rng) -> Output:
    """A random half of the penguins to learn from, with some of the incomplete rows among them."""
    birds = load("penguins").sample(frac=1, random_state=rng)
    birds["size_class"] = pd.cut(birds[MASS], [0, 3700, 4700, 9000], labels=["S", "M", "L"])
    birds = birds.astype({"size_class": object})
    whole, gaps = birds.dropna(), birds[birds.isna().any(axis=1)][: rng.integers(4, 12)]
    require(gaps[MASS].isna().any())  # so that rows with gaps are fewer than empty cells
    count = int(rng.integers(170, 191))
    train = pd.concat([whole[:count], gaps]).sample(frac=1, random_state=rng)
    test = whole[count:].assign(size_class="M")
    return Output(data=train, holdout=Holdout(test, MASS, SOUND, FLAWED))


def penguin_group(rng: Rng, problem: Output) -> Output:
    species, sex = rng.choice(["Adelie", "Chinstrap", "Gentoo"]), rng.choice(["female", "male"])
    rows = problem.frame
    kin = rows[rows["species"] == species]
    mean = kin.loc[kin["sex"] == sex, MASS].mean()
    return Output({"species": species, "sex": sex, "group": mean, "both": kin[MASS].mean()})


def penguin_slope(rng: Rng, problem: Output) -> Output:
    rows, size = problem.frame.dropna(), str(rng.choice(SIZES))
    rows = rows.assign(code=pd.factorize(rows["species"], sort=True)[0])
    slopes = {
        name: np.linalg.lstsq(design(rows, [size, *others]), rows[MASS])[0][1]
        for name, others in {"within": ["species"], "alone": [], "coded": ["code"]}.items()
    }
    return Output({"size": size, **slopes})


def penguin_table(rng: Rng, problem: Output) -> Output:
    rows = problem.frame.dropna()
    numbers = [*map(str, rng.permutation(SIZES)[: rng.integers(1, 4)]), "year"]
    factors = [["species"], ["sex"], ["species", "sex"]][rng.integers(3)]
    fit = FittedModel(rows[MASS].to_numpy(), design(rows, numbers + factors)[:, 1:])
    levels = [f"{name}[T.{x}]" for name in factors for x in sorted(set(rows[name]))[1:]]
    asked = int(rng.integers(len(numbers)))
    t = fit.t[1 + asked]
    require(not 1.8 < abs(t) < 2.2)  # so that the p-value is not close to 0.05
    seldom_if(t >= 2, rng, 0.35)
    shown = fit.table([*numbers, *levels])
    return Output({"table": shown, "term": numbers[asked], "t": round(t, 3)})


def _split(rng: Rng, problem: Output) -> tuple[pd.DataFrame, pd.DataFrame]:
    rows, first = problem.frame.dropna(), 5 * int(rng.integers(20, 27))
    return rows[:first], rows[first:]


def penguin_degree(rng: Rng, problem: Output) -> Output:
    (fit, held), size = _split(rng, problem), str(rng.choice(SIZES))
    errors = [rmse(least_squares(size, degree=degree), fit, held) for degree in (1, 2, 3)]
    best = clear_minimum(errors, gap=0.5) + 1
    seldom_if(best == 3, rng, 0.25)
    X, X0 = (rows[[size]].to_numpy() ** np.arange(1, 4) for rows in (fit, held))
    raw = (truncated_least_squares(X[:, :n], fit[MASS].to_numpy(), X0[:, :n]) for n in (1, 2, 3))
    misses = [np.linalg.norm(held[MASS].to_numpy() - each) for each in raw]
    require(np.argmin(misses) + 1 == best)  # so that raw powers in scikit-learn agree
    scores = numbered(e=(round(error, 1) for error in errors))
    return Output({"size": size, "first": len(fit), "best": best, **scores})


def penguin_validation(rng: Rng, problem: Output) -> Output:
    (fit, held), size = _split(rng, problem), str(rng.choice(SIZES))
    model = least_squares(size, "species", "sex")
    errors = {
        "alone": round(rmse(least_squares(size), fit, held)),
        "held": rmse(model, fit, held),
        "fitted": rmse(model, fit, fit),
        "seen": rmse(model, pd.concat([fit, held]), held),
    }
    return Output({"size": size, "first": len(fit), **errors})
