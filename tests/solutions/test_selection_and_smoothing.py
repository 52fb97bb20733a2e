"""The references of chapters 6 and 7, against other libraries."""

from itertools import product

import numpy as np
import patsy
import pytest
import statsmodels.api as sm
from scipy import stats
from scipy.interpolate import make_smoothing_spline
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.linear_model import Lasso, LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tests.solutions.oracles import LIBRARY, disagreements
from tutor.kit import curve


def least_squares(X, y):
    return sm.OLS(y, np.column_stack([np.ones(len(y)), X])).fit()


def best_subset(X, y):
    masks = np.array(list(product([False, True], repeat=X.shape[1])))
    rss = np.array([least_squares(X[:, mask], y).ssr for mask in masks])
    sizes = masks.sum(axis=1)
    best = [np.where(sizes == k, rss, np.inf).argmin() for k in range(X.shape[1] + 1)]
    return masks[best], rss[best]


def lasso(X, y, lam):
    fit = Lasso(alpha=lam / (2 * len(y)), tol=1e-10, max_iter=100_000).fit(X, y)
    return np.r_[fit.intercept_, fit.coef_]


def pcr(X, y, X0, M):
    return make_pipeline(StandardScaler(), PCA(M), LinearRegression()).fit(X, y).predict(X0)


def pls(X, y, X0, M):
    return PLSRegression(M, scale=True, tol=1e-10).fit(X, y).predict(X0)


def piecewise(x, y, cuts, d, x0):
    bins = np.digitize(x, cuts)
    fits = [sm.OLS(y[bins == k], np.vander(x[bins == k], d + 1)).fit() for k in np.unique(bins)]
    return [np.polyval(fits[np.digitize(at, cuts)].params, at) for at in x0]


def natural_basis(x, knots):
    return patsy.cr(x, knots=knots[1:-1], lower_bound=knots[0], upper_bound=knots[-1])


def loess(x, y, x0, span):
    return sm.nonparametric.lowess(y, x, frac=span, it=0, delta=0, xvals=x0)


def gam_ls(X, g, y, knots):
    curves = [natural_basis(x, row)[:, 1:] for x, row in zip(X.T, knots, strict=True)]
    levels = patsy.dmatrix("C(g)", {"g": g})[:, 1:]
    return least_squares(np.column_stack([*curves, levels]), y).fittedvalues


def backfit(S, y):
    """The fixed point, from one linear system in all the curves."""
    p, n, _ = S.shape
    centring = S - S.mean(axis=1, keepdims=True)
    system = np.block([[np.eye(n) if j == k else centring[j] for k in range(p)] for j in range(p)])
    return y.mean(), np.linalg.solve(system, (centring @ (y - y.mean())).ravel()).reshape(p, n).T


@pytest.mark.parametrize(
    "oracle", [best_subset, lasso, pcr, pls, piecewise, natural_basis, loess, gam_ls, backfit]
)
def test_an_independent_solution_passes(oracle, seeds):
    assert disagreements(oracle, seeds) == []


def test_stepwise_passes_through_scikit_learns_subsets(seeds):
    for seed in seeds:
        for number, case in enumerate(LIBRARY.exercise("stepwise").draw(seed)):
            X, y, forward = case.args
            size = 1 + number % (X.shape[1] - 1)
            search = SequentialFeatureSelector(
                LinearRegression(),
                n_features_to_select=size,
                direction="forward" if forward else "backward",
                scoring="neg_mean_squared_error",
                cv=[(np.arange(len(y)),) * 2],
            )
            kept = case.expected[:size] if forward else case.expected[-size:]
            assert sorted(kept) == list(search.fit(X, y).get_support(indices=True))


def test_criteria_follow_from_the_normal_likelihood(seeds):
    for seed in seeds:
        rng = np.random.default_rng(seed)
        for case in LIBRARY.exercise("criteria").draw(seed):
            rss, tss, n, d, s2 = case.args
            # A regression with just these sums of squares.
            Q = np.linalg.qr(np.column_stack([np.ones(n), rng.normal(size=(n, d + 1))]))[0]
            fit = least_squares(Q[:, 1:-1], np.sqrt(tss - rss) * Q[:, 1] + np.sqrt(rss) * Q[:, -1])
            log_likelihood = stats.norm.logpdf(fit.resid, scale=np.sqrt(s2)).sum()
            deviance = -2 * log_likelihood - n * np.log(2 * np.pi * s2)
            aic, bic = (deviance + 2 * d) / n, (deviance + d * np.log(n)) / n
            assert case.expected == pytest.approx((s2 * aic, aic, s2 * bic, fit.rsquared_adj))


def test_the_smoother_and_its_roughness_give_scipys_spline(seeds):
    roughness = LIBRARY.load(LIBRARY.home_of("roughness")).roughness
    smoother = LIBRARY.exercise("smoother").reference
    for seed, lam in product(seeds, [0.001, 0.1, 5]):
        rng = np.random.default_rng(seed)
        x, y = curve(rng, 20)
        S = np.column_stack([make_smoothing_spline(x, unit, lam=lam)(x) for unit in np.eye(20)])
        order = rng.permutation(20)
        fit, df = smoother(y[order], roughness(x[order]), lam)
        assert fit == pytest.approx((S @ y)[order], abs=1e-7)
        assert df == pytest.approx(np.trace(S))
