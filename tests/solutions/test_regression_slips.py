"""Slips that come naturally in the regression exercises are named, and a shortcut is refused."""

import pytest

from tests.solutions.oracles import LIBRARY
from tutor.grading.check import check_source

MIXED_DIVISORS = """
def simple_ols(x, y):
    b1 = np.cov(x, y)[0, 1] / np.var(x)
    return y.mean() - b1 * x.mean(), b1
"""
WRONG_DF = """
def rse(X, y):
    A = np.c_[np.ones(len(y)), X]
    s = np.sqrt(np.linalg.lstsq(A, y, rcond=None)[1][0] / (len(y) - {lost}))
    return s, s * np.sqrt(np.diag(np.linalg.inv(A.T @ A)))
"""
SIGNED_TAIL = """
from scipy import stats
def t_test(b, se, df):
    return b / se, 2 * (1 - stats.t.cdf(b / se, df))
"""
THROUGH_THE_ORIGIN = """
def sums_sq(X, y):
    fit = X @ np.linalg.solve(X.T @ X, X.T @ y)
    tss, ess, rss = (gap @ gap for gap in (y - y.mean(), fit - y.mean(), y - fit))
    return tss, ess, rss, ess / tss
"""
ONE_TAIL = """
from scipy import stats
from tutor.given import ols, rse
def intervals(X, y, X0, level):
    A, A0 = (np.c_[np.ones(len(rows)), rows] for rows in (X, X0))
    h = np.diag(A0 @ np.linalg.inv(A.T @ A) @ A0.T)
    reach = stats.t.ppf(level, len(y) - A.shape[1]) * rse(X, y)[0]
    return [(A0 @ ols(X, y))[:, None] + np.outer(reach * v**0.5, [-1, 1]) for v in (h, 1 + h)]
"""
LEVELS_FROM_DATA = """
def dummies(g, K, base):
    return [[int(label == level) for level in np.unique(g) if level != base] for label in g]
"""


@pytest.mark.parametrize(
    ("id", "source", "mistake"),
    [
        ("simple_ols", MIXED_DIVISORS, "mixed-divisors"),
        ("rse", WRONG_DF.format(lost="2"), "one-predictor-df"),
        ("rse", WRONG_DF.format(lost="X.shape[1]"), "intercept-not-counted"),
        ("t_test", SIGNED_TAIL, "signed-tail"),
        ("sums_sq", THROUGH_THE_ORIGIN, "no-intercept"),
        ("intervals", ONE_TAIL, "one-tail"),
        ("dummies", LEVELS_FROM_DATA, "absent-level-dropped"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_natural_slip_is_named(id, source, mistake):
    result = check_source(LIBRARY, id, f"import numpy as np\n{source}", 1)
    assert result.mistake == mistake, result.feedback


def test_numpys_other_polyfit_does_not_pass_for_a_line():
    source = """
from numpy.polynomial.polynomial import polyfit
def simple_ols(x, y):
    return polyfit(x, y, 1)
"""
    result = check_source(LIBRARY, "simple_ols", source, 1)
    assert not result.correct
    assert "polyfit" in result.feedback
