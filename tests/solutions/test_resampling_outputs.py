"""Chapter 5's generated questions and case study, worked with other libraries."""

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression, RidgeCV
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from tests.solutions.drawn_output import judged, rows_of, scaled, train_and_test
from tests.solutions.library_code import last_line, posed
from tests.solutions.oracles import LIBRARY

MSE = "neg_mean_squared_error"
TODAY = ["temp_max", "temp_min", "precipitation", "wind"]


def their_loocv(X, y):
    return -cross_val_score(LinearRegression(), X, y, cv=LeaveOneOut(), scoring=MSE).mean()


def test_the_errors_behind_the_curves(seeds):
    outputs = LIBRARY.load("resampling_outputs")
    for seed in seeds:
        rng = np.random.default_rng(seed)
        x, y = outputs.curved(rng, 30)
        X, fold = outputs.powers(x, 3), rng.permutation(30) % 5
        assert outputs.loocv(X, y) == pytest.approx(their_loocv(X, y))
        theirs = -cross_val_score(LinearRegression(), X, y, cv=PredefinedSplit(fold), scoring=MSE)
        assert outputs.fold_errors(outputs.linear_regression, X, y, fold) == pytest.approx(theirs)
        X, g = rng.normal(size=(30, 2)), y > 0
        right = cross_val_score(KNeighborsClassifier(5), X, g, cv=PredefinedSplit(fold)).mean()
        ours = outputs.cv_mse(lambda *a: outputs.knn_labels(*a, 5), X, g * 1.0, fold)
        assert ours == pytest.approx(1 - right)
        slope = sm.OLS(y, sm.add_constant(x)).fit().params[1]
        assert outputs.slope_of(np.column_stack([x, y])) == pytest.approx(slope)


def lowest(variant):
    curve = variant.prompt.plot.series[0]
    return curve.x[np.argmin(curve.y)]


def first_below(errors, limit):
    return f"Degree {np.flatnonzero(np.array(errors) < limit)[0] + 1}"


def one_se(variant):
    means, errors = rows_of(variant)
    return first_below(means, means.min() + errors[means.argmin()])


def histogram_sd(variant):
    bars = variant.prompt.plot.series[0]
    sd = np.repeat(bars.x, bars.y).std()
    return min(variant.prompt.choices, key=lambda text: abs(np.log(float(text) / sd)))


def interval_sign(variant):
    low, *_, high = rows_of(variant)[0]
    return (
        "It is positive" if low > 0 else "It is negative" if high < 0 else "Its sign is not clear"
    )


READERS = {
    "validation/read-the-curves": lambda v: f"Degree {lowest(v):g}",
    "validation/worst-row": lambda v: (
        f"Row {abs(rows_of(v)[0] / (1 - rows_of(v)[1])).argmax() + 1}"
    ),
    "k-fold/choose-k": lambda v: f"K = {lowest(v):g}",
    "k-fold/apply-one-se": one_se,
    "k-fold/read-one-se": lambda v: first_below(v.prompt.plot.series[0].y, *v.prompt.plot.y_marks),
    "bootstrap/read-histogram": histogram_sd,
    "bootstrap/read-percentiles": interval_sign,
}


@pytest.mark.parametrize("ref", READERS)
def test_the_key_is_what_the_output_shows_and_it_changes(ref):
    variants = [posed(ref, seed)[1] for seed in range(8)]
    answers = [READERS[ref](variant) for variant in variants]
    assert all(x.grade(answer).correct for x, answer in zip(variants, answers, strict=True))
    assert len(set(answers)) > 1


ANALYSES = {
    "ridge": (scaled(RidgeCV()), TODAY, None),
    "neighbours": (scaled(KNeighborsRegressor(10)), TODAY, None),
    "forest": (RandomForestRegressor(40, min_samples_leaf=10, random_state=0), TODAY, None),
    "mean": (DummyRegressor(), TODAY, "baseline"),
    "leak": (LinearRegression(), [*TODAY, "three_day_mean"], "leakage"),
    "leaky neighbours": (scaled(KNeighborsRegressor(10)), [*TODAY, "three_day_mean"], "leakage"),
    "one neighbour": (scaled(KNeighborsRegressor(1)), TODAY, "overfitting"),
}


def test_sound_forecasts_pass_and_errors_are_named(seeds):
    for seed in seeds:
        variant = posed("weather-study/later-days", seed)[1]
        train, test = (rows.dropna() for rows in train_and_test(variant))
        for name, (model, columns, mistake) in ANALYSES.items():
            predictions = model.fit(train[columns], train["temp_tomorrow"]).predict(test[columns])
            assert judged(variant, predictions) == mistake, (name, seed)
        step, variant = posed("weather-study/tune-k", seed)
        assert variant.grade(last_line(step.library, variant)).correct
