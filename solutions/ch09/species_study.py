"""The case study of chapter 9: the species of a penguin, from its measurements."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from tutor.kit import Flawed, Holdout, Output, Rng, require

from ..data.real_data import load
from ..questions import numbered
from ..studies import PENGUIN_SIZES as SIZES
from ..studies import Method, matrix
from .smo import pair_scores, votes

SPECIES = np.array(["Adelie", "Chinstrap", "Gentoo"])
LENGTH, DEPTH, FLIPPER, MASS = SIZES
GAMMA_GRIDS = [(0.5, 10, 100), (2, 20, 200), (0.001, 0.1, 30), (0.001, 2, 50), (0.001, 0.003, 0.2)]


def _scores(
    train: pd.DataFrame,
    test: pd.DataFrame,
    columns: Sequence[str],
    gamma: float | None,
    scaled: bool = True,
) -> dict[tuple[int, int], np.ndarray]:
    measured = ~np.isnan(matrix(train, SIZES)).any(axis=1)
    X, X0 = matrix(train, columns)[measured], matrix(test, columns)
    centre, spread = X.mean(axis=0), X.std(axis=0) if scaled else 1
    g = np.searchsorted(SPECIES, train["species"].to_numpy(str)[measured])
    return pair_scores((X - centre) / spread, g, (X0 - centre) / spread, 1, gamma)


def svm(columns: Sequence[str], gamma: float | None, scaled: bool = True) -> Method:
    """One-versus-one with a cost of 1. The kernel is radial, or linear if there is no gamma."""

    def method(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
        wins = votes(_scores(train, test, columns, gamma, scaled))
        return np.asarray(SPECIES[wins.argmax(axis=1)])

    return method


SOUND = {
    "radial SVM": svm(SIZES, 0.25),
    "linear kernel": svm(SIZES, None),
    "bill length and depth": svm([LENGTH, DEPTH], None),
}
LEAK = (
    "The model uses `record`. That is leakage: the training rows were numbered one species after "
    "another, and the number of a new penguin says nothing about its species."
)
OVERFIT = (
    "The radial kernel is so narrow that most new penguins are far from every support vector. That "
    "is overfitting: standardise the predictors, and choose gamma by validation."
)
FLAWED = [
    Flawed("leakage", svm([*SIZES, "record"], 0.2), LEAK),
    Flawed("leakage", svm([*SIZES, "record"], None), LEAK),
    *(Flawed("overfitting", svm(SIZES, gamma), OVERFIT) for gamma in (10, 18, 30)),
    Flawed(
        "unscaled",
        svm(SIZES, 1e-7, scaled=False),
        "The predictors were not standardised, so the mass in grams decides every distance.",
    ),
]


def penguin_species(rng: Rng) -> Output:
    """A random half of the penguins. The source is sorted by species, so its row numbers leak."""
    birds = load("penguins")[["species", *SIZES, "sex"]]
    birds.insert(0, "record", birds.index + 1)
    birds = birds.sample(frac=1, random_state=rng)
    whole, count = birds.dropna(), int(rng.integers(165, 181))
    train = pd.concat([whole[:count], birds.drop(whole.index)]).sample(frac=1, random_state=rng)
    test = whole[count:].assign(record=np.arange(len(whole) - count) + len(birds) + 1)
    return Output(data=train, holdout=Holdout(test, "species", SOUND, FLAWED, wants="labels"))


def _measured(problem: Output) -> pd.DataFrame:
    return problem.frame.dropna(subset=SIZES)


def species_spreads(rng: Rng, problem: Output) -> Output:
    spreads, size = _measured(problem)[SIZES].std(), str(rng.choice(SIZES[:3]))
    return Output({"size": size, "ratio": spreads[MASS] / spreads[size]})


def species_gaps(rng: Rng, problem: Output) -> Output:
    rows = _measured(problem)
    return Output({"usable": len(rows), "whole": len(rows.dropna())})


def _split(rng: Rng, problem: Output) -> tuple[pd.DataFrame, pd.DataFrame]:
    rows, first = _measured(problem), int(rng.integers(90, 121))
    return rows[:first], rows[first:]


def _error_bounds(
    fit: pd.DataFrame, held: pd.DataFrame, columns: Sequence[str], gamma: float | None
) -> tuple[int, int]:
    """The fewest and the most errors that a right analysis can count.

    Solvers and divisors differ a little, so a prediction that rests on a tie or on a score near 0
    may be either right or wrong.
    """
    scores = _scores(fit, held, columns, gamma)
    sure = (votes(scores, -0.02) == 2) & (votes(scores, 0.02) == 2)
    actual = held["species"].to_numpy(str)[:, None] == SPECIES
    return int(np.sum(sure & ~actual)), len(held) - int(np.sum(sure & actual))


def species_validation(rng: Rng, problem: Output) -> Output:
    fit, held = _split(rng, problem)
    u, v = map(str, rng.choice(SIZES, 2, replace=False))
    wrong, most = _error_bounds(fit, held, [u, v], 0.5)
    require(wrong == most)
    return Output({"first": len(fit), "u": u, "v": v, "wrong": wrong, "held": len(held)})


def species_gamma(rng: Rng, problem: Output) -> Output:
    gammas, (fit, held) = GAMMA_GRIDS[rng.integers(len(GAMMA_GRIDS))], _split(rng, problem)
    fewest, most = np.transpose([_error_bounds(fit, held, SIZES, gamma) for gamma in gammas])
    best = int(most.argmin())
    require(most[best] + 2 < np.delete(fewest, best).min())
    shown = numbered(e=(fewest + most) // 2, g=gammas)
    return Output({"first": len(fit), "best": best + 1, **shown})


def species_predictors(rng: Rng, problem: Output) -> Output:
    """The limit falls anywhere among the errors, so the columns' names do not give the answer."""
    pairs = rng.permutation(list(combinations(SIZES, 2)))[:3]
    fit, held = _split(rng, problem)
    fewest, most = np.transpose([_error_bounds(fit, held, pair, None) for pair in pairs])
    limit = int(rng.choice(most))
    require(limit > 1 and bool(np.all((most <= limit) | (fewest > limit))))
    shown = numbered(u=pairs[:, 0].tolist(), v=pairs[:, 1].tolist(), e=(fewest + most) // 2)
    return Output({"first": len(fit), "limit": limit, **shown})


def species_confusion(rng: Rng, problem: Output) -> Output:
    (fit, held), size = _split(rng, problem), str(rng.choice(SIZES, p=[0.5, 0.2, 0.2, 0.1]))
    predicted, actual = svm([size], None)(fit, held), held["species"].to_numpy(str)
    counts = [
        int(np.sum(np.isin(predicted, pair) & np.isin(actual, pair) & (predicted != actual)))
        for pair in combinations(SPECIES, 2)
    ]
    require(np.diff(sorted(counts))[-1] > 2)
    worst = int(np.argmax(counts))
    return Output({"first": len(fit), "size": size, "worst": worst + 1, "count": counts[worst]})
