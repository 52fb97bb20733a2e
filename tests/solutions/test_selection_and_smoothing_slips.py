"""Slips that come naturally in shrinkage and smoothing are named, and other right routes pass."""

import pytest

from tests.solutions.oracles import LIBRARY
from tutor.grading.check import check_source

BACKFIT = """
def backfit(S, y):
    F = np.zeros((len(y), len(S)))
    while True:
        before = F.copy()
        for j in range(len(S)):
            F[:, j] = S[j] @ (y - y.mean() - F.sum(axis=1) + F[:, j])
        if np.abs(F - before).max() <= 1e-10:
            return y.mean(), {curves}
"""
EXTRA_ROWS = """
def ridge(X, y, lam):
    p = X.shape[1]
    A = np.r_[np.c_[np.ones(len(y)), X], {weight} * np.eye(p + 1)[1:]]
    return np.linalg.lstsq(A, np.r_[y, np.zeros(p)], rcond=None)[0]
"""
CENTRED_INTERCEPT = """
def ridge(X, y, lam):
    X = X - X.mean(axis=0)
    return np.r_[y.mean(), np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T @ y)]
"""
CORRELATIONS = """
def pca(X, M):
    var, load = np.linalg.eigh(np.corrcoef(X.T))
    return load[:, ::-1][:, :M], var[::-1][:M]
"""


@pytest.mark.parametrize(
    ("exercise", "source", "mistake"),
    [
        ("backfit", BACKFIT.format(curves="F"), "uncentred"),
        ("backfit", BACKFIT.format(curves="F - F.mean(axis=0)"), None),
        ("ridge", EXTRA_ROWS.format(weight="lam"), "lambda-squared"),
        ("ridge", EXTRA_ROWS.format(weight="lam**0.5"), None),
        ("ridge", CENTRED_INTERCEPT, "centred-intercept"),
        ("pca", CORRELATIONS, "standardised"),
    ],
    ids=["uncentred", "centred-last", "rows-of-lam", "rows-of-root", "mean-of-y", "correlations"],
)
def test_verdict(exercise, source, mistake):
    result = check_source(LIBRARY, exercise, "import numpy as np\n" + source, seed=1)
    assert (result.correct, result.mistake) == (mistake is None, mistake)
