"""One exercise for each comparison: its reference against another library, and other solutions."""

import numpy as np
import pytest
from scipy import stats
from scipy.interpolate import BSpline
from sklearn.decomposition import PCA
from sklearn.ensemble import BaggingRegressor
from sklearn.linear_model import Ridge
from sklearn.neighbors import KNeighborsRegressor
from sklearn.svm import SVC

from tests.solutions.oracles import LIBRARY, disagreements
from tutor.grading.check import check_source


def ridge(X, y, lam):
    fit = Ridge(alpha=lam).fit(X, y)
    return np.r_[fit.intercept_, fit.coef_]


def pca(X, M):
    fit = PCA(M).fit(X)
    return fit.components_.T, fit.explained_variance_


def spline_basis(x, knots):
    return BSpline.design_matrix(x, np.r_[[x.min()] * 4, knots, [x.max()] * 4], 3)


def svc(X, z, lam):
    fit = SVC(kernel="linear", C=1 / (2 * lam), tol=1e-10).fit(X, z)
    return np.r_[fit.intercept_, fit.coef_[0]]


def boot_se(stat, X, B, rng):
    return stats.bootstrap(
        (np.arange(len(X)),),
        lambda rows: stat(X[rows]),
        n_resamples=B,
        vectorized=False,
        method="percentile",
        rng=rng,
    ).standard_error


@pytest.mark.parametrize("oracle", [ridge, pca, spline_basis, svc, boot_se])
def test_another_library_agrees(oracle, seeds):
    assert disagreements(oracle, seeds) == []


def test_bagging_agrees_with_scikit_learn():
    exercise = LIBRARY.exercise("bagging")
    fp, X, y, X0, _, rng = exercise.draw(0)[0].args
    oracle = BaggingRegressor(KNeighborsRegressor(1), 300, random_state=0).fit(X, y)
    error = np.std([fit.predict(X0) for fit in oracle.estimators_], axis=0) / np.sqrt(300)
    gaps = exercise.reference(fp, X, y, X0, 3000, rng) - oracle.predict(X0)
    assert (np.abs(gaps) < 5 * error).all()


PCA_BY_EIGH = """
def pca(X, M):
    var, load = np.linalg.{}(np.cov(X.T))
    order = np.argsort({}var)[:M]
    return -load[:, order], var[order]
"""
SPLINES = """
def spline_basis(x, knots):
    return [[{} for k in knots] + [{}] for v in x]
"""
SVC_BY_SLSQP = """
from scipy.optimize import minimize
def svc(X, z, lam):
    n, p = X.shape
    margins = dict(type="ineq", fun=lambda v: z * (v[0] + X @ v[1 : p + 1]) + v[p + 1 :] - 1)
    return minimize(
        lambda v: {} + lam * v[1 : p + 1] @ v[1 : p + 1],
        np.zeros(n + p + 1),
        bounds=[(None, None)] * (p + 1) + [(0, None)] * n,
        constraints=margins,
        method="SLSQP",
    ).x[: p + 1]
"""
BOOTSTRAP = """
def boot_se(stat, X, B, rng):
    n = len(X)
    return np.std([stat(sample) for sample in {}], ddof=1) {}
"""
RUNNING_TOTALS = """
def boot_se(stat, X, B, rng):
    n, total, squares, whole = len(X), 0, 0, stat(X)
    for counts in rng.multinomial(n, np.ones(n) / n, B):
        total += stat(X.repeat(counts, axis=0))
        squares += stat(X.repeat(counts, axis=0)) ** 2
    return np.sqrt((squares - total**2 / B) / ({}))
"""
BAGGING = """
def bagging(fp, X, y, X0, B, rng):
    n, fits, buffer = len(y), [], X.copy()
    for b in range(B):
        rows = {}
        buffer[:] = X[rows]
        fits.append(fp(buffer, X0=X0, y=list(y[{}])))
    return np.{}(fits, axis=0)
"""
CUBIC = "1, v, v * v, v**3"


@pytest.mark.parametrize(
    ("id", "source", "outcome"),
    [
        ("pca", PCA_BY_EIGH.format("eigh", "-"), "correct"),
        ("pca", PCA_BY_EIGH.format("eig", "-"), "correct"),
        ("pca", PCA_BY_EIGH.format("eigh", ""), "smallest-first"),
        ("spline_basis", SPLINES.format("abs(v - k) ** 3", CUBIC), "correct"),
        ("spline_basis", SPLINES.format("(v - k) ** 3", CUBIC), "untruncated"),
        ("spline_basis", SPLINES.format("max(v - k, 0) ** 3", "1, v"), "low-powers-missing"),
        ("spline_basis", SPLINES.format("max(v - k, 0) ** 2", CUBIC), "wrong"),
        ("svc", SVC_BY_SLSQP.format("v[p + 1 :].sum()"), "correct"),
        ("svc", SVC_BY_SLSQP.format("v[p + 1 :].mean()"), "mean-hinge"),
        ("svc", SVC_BY_SLSQP.format("(v[p + 1 :] ** 2).sum()"), "squared-hinge"),
        ("boot_se", BOOTSTRAP.format("(rng.choice(X, n) for _ in range(B))", ""), "correct"),
        ("boot_se", BOOTSTRAP.format("X[rng.integers(n, size=(n, B)).T]", ""), "correct"),
        ("boot_se", BOOTSTRAP.format("X[np.random.randint(n, size=(B, n))]", ""), "correct"),
        ("boot_se", BOOTSTRAP.format("rng.choice(X, (B, n))", "/ B**0.5"), "over-root-B"),
        ("boot_se", BOOTSTRAP.format("rng.choice(X, (B, n))", "** 2"), "wrong"),
        ("boot_se", BOOTSTRAP.format("rng.choice(X, (B, n - 1))", ""), "wrong"),
        ("boot_se", BOOTSTRAP.format("rng.choice(X, (100, n))", ""), "wrong"),
        ("boot_se", BOOTSTRAP.format("rng.choice(X[1:], (B, n))", ""), "row-never-drawn"),
        ("boot_se", RUNNING_TOTALS.format("B - 1"), "correct"),
        ("boot_se", RUNNING_TOTALS.format("B"), "ddof-0"),
        (
            "boot_se",
            BOOTSTRAP.format("(rng.choice(X, n, replace=False) for _ in range(B))", ""),
            "no-replacement",
        ),
        ("bagging", BAGGING.format("rng.choice(n, n)", "rows", "mean"), "correct"),
        ("bagging", BAGGING.format("rng.permutation(n)", "rows", "mean"), "no-replacement"),
        ("bagging", BAGGING.format("rng.choice(n, n)", "rng.choice(n, n)", "mean"), "y-unpaired"),
        ("bagging", BAGGING.format("rng.choice(n, n)", "rows", "median"), "wrong"),
        ("bagging", BAGGING.format("rng.choice(n - 1, n)", "rows", "mean"), "wrong"),
        ("bagging", BAGGING.format("np.arange(n) // 2", "rows", "mean"), "wrong"),
        ("bagging", "def bagging(fp, X, y, X0, B, rng): return fp(X, y, X0)", "wrong"),
    ],
    ids=lambda value: value if len(value) < 20 else "source",
)
def test_other_solutions_get_their_due(id, source, outcome, seeds):
    for seed in seeds:
        result = check_source(LIBRARY, id, f"import numpy as np\n{source}", seed)
        assert (result.mistake or result.verdict) == outcome, result.feedback
