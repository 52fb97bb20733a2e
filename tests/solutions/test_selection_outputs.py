"""Chapter 6's generated questions and case study, worked with other libraries."""

from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import ElasticNetCV, Lasso, LinearRegression, Ridge, RidgeCV, lars_path
from sklearn.model_selection import GridSearchCV, KFold, PredefinedSplit

from tests.solutions.drawn_output import judged, rows_of, scaled, train_and_test
from tests.solutions.library_code import last_line, posed
from tests.solutions.oracles import LIBRARY

BASIC = ["violent", "murder", "hs_grad", "single", "urban"]


def fit(X, y, columns):
    return sm.OLS(y, np.column_stack([np.ones(len(y)), X[:, list(columns)]])).fit()


def best_of(X, y, models):
    return min(models, key=lambda columns: fit(X, y, columns).ssr)


def cv(model, X, y):
    folds = KFold(5).split(X)
    return np.mean([(model.fit(X[a], y[a]).predict(X[b]) - y[b]) ** 2 for a, b in folds])


def backward(X, y, variant):
    pair = best_of(X, y, combinations(range(3), 2))
    return str(round(min(fit(X, y, [j]).ssr for j in pair)))


def forward(X, y, variant):
    (first,) = best_of(X, y, combinations(range(3), 1))
    pair = best_of(X, y, [each for each in combinations(range(3), 2) if first in each])
    return "Model " + "".join("ABC"[j] for j in pair)


def weakest(X, y, variant):
    t = fit(X, y, range(4)).tvalues[1:]
    assert all(f"{each:.3f}" in variant.values["table"] for each in t)
    return f"x{abs(t).argmin() + 1}"


def size_by(criterion):
    def answer(X, y, variant):
        fits = [fit(X, y, best_of(X, y, combinations(range(4), d))) for d in range(1, 5)]
        assert rows_of(variant)[0] == pytest.approx([each.ssr for each in fits], abs=0.051)
        return f"Size {np.argmin([criterion(each, fits[-1].scale) for each in fits]) + 1}"

    return answer


def fit_shown(model, X, y, variant):
    matches = np.abs(rows_of(variant) - model.fit(X, y).coef_).max(axis=1) < 0.0051
    return "Fit " + "ABC"[np.flatnonzero(matches)[0]]


def ridge_grid(X, y, variant):
    curve = variant.prompt.plot.series[0]
    errors = [cv(scaled(Ridge(lam)), X, y) for lam in curve.x]
    assert curve.y == pytest.approx(errors)
    return ["Among smaller", "Around the middle", "Among larger"][np.argmin(errors)]


def lasso_count(X, y, variant):
    slopes = Lasso(variant.prompt.plot.x_marks[0] / (2 * len(y))).fit(X, y).coef_
    return ["One", "Two", "Three"][np.count_nonzero(slopes) - 1]


def first_out(X, y, variant):
    return "Input " + "ABC"[lars_path(X, y - y.mean(), method="lasso")[1][-1]]


def ridge_among_three(X, y, variant):
    fit_shown(Lasso(30 / (2 * len(y)), tol=1e-9), X, y, variant)
    return fit_shown(Ridge(20), X, y, variant)


def components_needed(X, y, variant):
    needed = PCA(float(variant.values["wanted"]) / 100).fit(X).n_components_
    return ["One", "Two", "Three", "Four"][needed - 1]


def direction(X, y, variant):
    loadings = PCA().fit(X).components_[int(variant.values["m"]) - 1]
    return "They have the same" if loadings.prod() > 0 else "They have opposite"


def best_sizes(X, y, variant):
    by_pcr = [cv(scaled(PCA(M), LinearRegression()), X, y) for M in range(1, 5)]
    by_pls = [cv(PLSRegression(M), X, y) for M in range(1, 5)]
    assert rows_of(variant) == pytest.approx(np.array([by_pcr, by_pls]), abs=0.0051)
    return ["Both use the", "PLS uses fewer", "PCR uses fewer"][
        np.sign(np.argmin(by_pcr) - np.argmin(by_pls))
    ]


def wide_choice(X, y, variant):
    errors = {p: cv(LinearRegression(), X[:, :p], y) for p in (2, 8, 18)}
    errors[0] = cv(DummyRegressor(), X, y)
    return f"{min(errors, key=errors.get)} inputs"


SOLVERS = {
    "subsets/walk-backward": backward,
    "subsets/walk-forward": forward,
    "subsets/first-removed": weakest,
    "subsets/read-adjusted": size_by(lambda model, _: -model.rsquared_adj),
    "subsets/apply-cp": size_by(lambda model, s2: model.ssr / s2 + 2 * model.df_model),
    "criteria/apply-bic": size_by(lambda m, s2: m.ssr / s2 + np.log(m.nobs) * m.df_model),
    "ridge/most-shrunk": lambda *given: fit_shown(Ridge(20), *given),
    "ridge/read-the-grid": ridge_grid,
    "lasso/read-the-path": lasso_count,
    "lasso/first-out": first_out,
    "lasso/which-is-ridge": ridge_among_three,
    "eigenvectors/how-many": components_needed,
    "eigenvectors/read-the-cloud": direction,
    "pls/fewer-components": best_sizes,
    "high-dimensions/read-the-errors": wide_choice,
}


@pytest.mark.parametrize("ref", SOLVERS)
def test_the_key_is_what_a_library_finds_in_the_same_data(ref, seeds, monkeypatch):
    outputs, samples = LIBRARY.load("selection_outputs"), []
    sample = outputs.sample

    def recorded(*args):
        samples.append(sample(*args))
        return samples[-1]

    monkeypatch.setattr(outputs, "sample", recorded)
    for seed in seeds:
        variant = posed(ref, seed)[1]
        assert variant.grade(SOLVERS[ref](*samples[-1], variant)).correct, seed


@pytest.mark.parametrize("ref", [ref for ref in SOLVERS if ref != "subsets/walk-backward"])
def test_the_decision_changes(ref):
    variants = (posed(ref, seed)[1] for seed in range(8))
    assert len({each.prompt.choices[each.key.choices[0]] for each in variants}) > 1


def test_backward_search_ends_at_any_input_and_not_always_the_best():
    ends, best = set(), set()
    for seed in range(16):
        values = posed("subsets/walk-backward", seed)[1].values
        singles = [int(cell) for cell in values["table"].splitlines()[2].split("|")[1:4]]
        ends.add(singles.index(values["kept"]))
        best.add(values["kept"] == min(singles))
    assert (ends, best) == ({0, 1, 2}, {True, False})


def test_the_soft_threshold_gives_each_sign_and_zero():
    signs = set()
    for seed in range(16):
        variant = posed("lasso/threshold", seed)[1]
        S, L, c = (float(variant.values[name]) for name in "SLc")
        x = np.array([[1.0], [-1.0]]) * np.sqrt(S / 2)
        slope = Lasso(L / 4).fit(x, x[:, 0] * c / S).coef_[0]
        assert variant.grade(f"{slope:.6f}").correct
        signs.add(np.sign(slope))
    assert signs == {-1, 0, 1}


def analyses(every):
    net = ElasticNetCV(alphas=np.logspace(-1.3, 0.5, 8), tol=1e-3, max_iter=5000)
    return {
        "ridge": (scaled(RidgeCV(np.logspace(-1, 2, 10))), every, None),
        "elastic net": (scaled(net), every, None),
        **{f"PLS, {M}": (PLSRegression(M), every, None) for M in (4, 5, 6)},
        **{f"PCR, {M}": (scaled(PCA(M), LinearRegression()), every, None) for M in (4, 5, 6)},
        "mean": (DummyRegressor(), every, "baseline"),
        "leak": (LinearRegression(), [*BASIC, "poverty_rank"], "leakage"),
        "leak with a penalty": (scaled(Ridge(0.3)), [*every, "poverty_rank"], "leakage"),
        "leak with no penalty": (LinearRegression(), [*every, "poverty_rank"], "leakage"),
        "no penalty or scaling": (LinearRegression(), every, "overfitting"),
        "no penalty": (scaled(LinearRegression()), every, "overfitting"),
    }


def test_sound_models_of_poverty_pass_and_errors_are_named(seeds):
    for seed in seeds:
        variant = posed("poverty-study/other-states", seed)[1]
        train, test = train_and_test(variant)
        train = train[train["state"] != "District of Columbia"]
        every = train.columns.drop(["state", "poverty", "poverty_rank"])
        for name, (model, columns, mistake) in analyses(every).items():
            predictions = model.fit(train[columns], train["poverty"]).predict(test[columns])
            assert judged(variant, predictions) == mistake, (name, seed)


@pytest.mark.parametrize("step", ["poverty-study/tune", "weather-study/tune-k"])
def test_tuning_in_a_study_has_no_one_answer(step):
    variants = [posed(step, seed)[1] for seed in range(12)]
    assert len({each.prompt.choices[each.key.choices[0]] for each in variants}) > 2


@pytest.mark.parametrize("part", ["the-city", "near-copies", "ridge-error", "tune", "kept"])
def test_the_library_solves_each_part_of_the_study(part, seeds):
    for seed in seeds:
        step, variant = posed(f"poverty-study/{part}", seed)
        assert variant.grade(last_line(step.library, variant)).correct, seed


@pytest.mark.parametrize("n", [20, 17])
def test_tuning_all_folds_at_once_picks_as_a_grid_search_does(n, seeds):
    study, lams = LIBRARY.load("poverty_study"), 3.0 ** np.arange(-2, 4)
    for seed in seeds:
        rng = np.random.default_rng(seed)
        X = rng.normal(size=(n + 5, 3)) @ rng.normal(size=(3, 9)) + rng.normal(size=(n + 5, 9))
        (X, X0), y = (X[:n], X[n:]), X[:n, 0] + rng.normal(size=n)
        components = scaled(PCA(), LinearRegression())
        for ours, model, grid, k in (
            (study.tuned_ridge(X, y, X0, lams, 5), scaled(Ridge()), {"ridge__alpha": lams}, 5),
            (study.tuned_ridge(X, y, X0, lams), scaled(Ridge()), {"ridge__alpha": lams}, n),
            (study.tuned_pcr(X, y, X0), components, {"pca__n_components": range(1, 7)}, 5),
        ):
            folds = PredefinedSplit(np.arange(n) * k // n)
            search = GridSearchCV(model, grid, scoring="neg_mean_squared_error", cv=folds)
            assert ours == pytest.approx(search.fit(X, y).predict(X0))


def test_the_quick_lasso_is_the_reference(seeds):
    quick = LIBRARY.load("lasso_cases").quick_lasso
    for case in (x for seed in seeds for x in LIBRARY.exercise("lasso").draw(seed)):
        assert quick(*case.args) == pytest.approx(case.expected, abs=1e-8)
        assert np.array_equal(quick(*case.args) == 0, case.expected == 0)
