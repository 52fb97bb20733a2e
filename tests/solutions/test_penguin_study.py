"""Chapter 3's case study, analysed with other libraries. `--seeds 30` is the full trial."""

import io

import pandas as pd
import pytest
import statsmodels.formula.api as smf
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression, RidgeCV
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, StandardScaler

from tests.solutions.drawn_output import train_and_test
from tests.solutions.library_code import last_line, posed

MASS, SIZES = "body_mass_g", ["flipper_length_mm", "bill_length_mm", "bill_depth_mm"]
ALL = " + ".join(SIZES)


def formula(terms, rows=None):
    return lambda train, test: smf.ols(f"{MASS} ~ {terms}", train[:rows]).fit().predict(test)


def pipeline(*steps, text=("species", "sex")):
    def method(train, test):
        columns = make_column_transformer((StandardScaler(), SIZES), (OneHotEncoder(), [*text]))
        model = make_pipeline(columns, *steps).fit(train[[*SIZES, *text]], train[MASS])
        return model.predict(test[[*SIZES, *text]])

    return method


SOUND = {
    "interactions": formula(f"{ALL} + species * sex + island"),
    "never refitted": formula(f"{ALL} + species + sex", rows=120),
    "ridge": pipeline(RidgeCV([0.01, 0.1, 1, 10])),
    "neighbours": pipeline(KNeighborsRegressor(10)),
    "forest": pipeline(RandomForestRegressor(60, min_samples_leaf=5, random_state=0)),
}
FLAWED = {
    "baseline": formula("1"),
    "leakage": formula(f"{ALL} + species + sex + island + size_class"),
    "numbers-only": formula(ALL),
    "overfitting": pipeline(PolynomialFeatures(4), LinearRegression()),
}


def graded(method, seed):
    variant = posed("penguin-study/new-penguins", seed)[1]
    train, test = train_and_test(variant)
    return variant.grade(pd.Series(method(train.dropna(), test)).to_csv())


@pytest.mark.parametrize("name", SOUND)
def test_sound_analyses_pass(name, seeds):
    assert [seed for seed in seeds if not graded(SOUND[name], seed).correct] == []


@pytest.mark.parametrize("name", FLAWED)
def test_errors_fail_and_are_named(name, seeds):
    results = [graded(FLAWED[name], seed) for seed in seeds]
    assert [(x.verdict, x.mistake) for x in results] == [("wrong", name)] * len(seeds)


def test_raw_powers_in_scikit_learn_pick_the_same_degree():
    for seed in range(25):
        variant = posed("penguin-study/pick-a-degree", seed)[1]
        rows = pd.read_csv(io.StringIO(variant.prompt.table)).dropna()
        X, y, n = rows[[variant.values["size"]]], rows[MASS], int(variant.values["first"])
        models = {x: make_pipeline(PolynomialFeatures(x), LinearRegression()) for x in (1, 2, 3)}
        scores = {x: model.fit(X[:n], y[:n]).score(X[n:], y[n:]) for x, model in models.items()}
        assert variant.grade(f"Degree {max(scores, key=scores.get)}").correct, seed


def test_the_choices_agree_with_the_libraries(seeds):
    for seed in seeds:
        step, variant = posed("penguin-study/pick-a-degree", seed)
        assert variant.grade(last_line(step.library, variant)).correct
        variant = posed("penguin-study/read-the-table", seed)[1]
        shown = {x.split()[0]: x.split() for x in variant.values["table"].splitlines()[3:-1]}
        terms = " + ".join({name.partition("[")[0] for name in shown} - {"Intercept"})
        rows = pd.read_csv(io.StringIO(variant.prompt.table)).dropna()
        fit = smf.ols(f"{MASS} ~ {terms}", rows).fit()
        theirs = {x[0]: [cell.strip() for cell in x] for x in fit.summary().tables[1].data[1:]}
        assert {name: theirs[name][: len(row)] for name, row in shown.items()} == shown
        assert (fit.pvalues[variant.values["term"]] < 0.05) == (abs(variant.values["t"]) > 2)
