"""The classifiers of chapter 4 against other libraries, and against other ways to go wrong."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import optimize, special, stats
from scipy.spatial import distance
from sklearn import metrics
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import CategoricalNB, GaussianNB

from tests.solutions.oracles import LIBRARY, disagreements
from tutor.grading.check import check_source


def with_ones(X):
    return sm.add_constant(X, has_constant="add")


def by_bayes(X, g, log_density):
    scores = [np.log(np.mean(g == k)) + log_density(X[g == k]) for k in np.unique(g)]
    return special.softmax(np.column_stack(scores), axis=1)


def stretched(X, g, factors):
    """Rows moved away from their class mean, so that a divisor of n gives the unbiased variance."""
    means = np.array([X[g == k].mean(axis=0) for k in np.unique(g)])[g]
    return means + (X - means) * np.sqrt(factors)


def log_loss(X, g, b):
    eta = with_ones(X) @ b
    return special.expit(eta), -special.log_expit((2 * g - 1) * eta).mean()


def logistic_fit(X, g):
    return sm.Logit(g, with_ones(X)).fit(disp=0, tol=1e-10).params


def softmax(X0, B):
    return special.softmax(with_ones(X0) @ B.T, axis=1)


def multinomial_fit(X, g):
    return sm.MNLogit((g + 1) % (g.max() + 1), with_ones(X)).fit(disp=0, tol=1e-10).params.T


def posterior(prior, dens):
    with np.errstate(divide="ignore"):
        return special.softmax(np.log(prior) + np.log(dens), axis=1)


def lda_1d(x, g):
    fit = sm.OLS(x, np.eye(2)[g]).fit()
    prior = np.eye(2)[g].mean(axis=0)

    def gap(t):
        return np.subtract(*np.log(prior) + stats.norm.logpdf(t, fit.params, np.sqrt(fit.scale)))

    return fit.params, fit.scale, prior, optimize.brentq(gap, -1e4, 1e4)


def lda(X, g, X0):
    X = stretched(X, g, len(g) / (len(g) - g.max() - 1))
    return LinearDiscriminantAnalysis(solver="lsqr").fit(X, g).predict_proba(X0)


def mahalanobis(X0, mu, S):
    return [distance.mahalanobis(x, mu, np.linalg.inv(S)) for x in X0]


def rates(g, prob, cut):
    return tuple(metrics.recall_score(g, prob > cut, labels=[1, 0], average=None))


def roc(g, prob):
    fpr, tpr, _ = metrics.roc_curve(g, prob, drop_intermediate=False)
    return fpr, tpr, metrics.roc_auc_score(g, prob)


def qda(X, g, X0):
    normal = stats.multivariate_normal
    return by_bayes(X, g, lambda rows: normal(rows.mean(axis=0), np.cov(rows.T)).logpdf(X0))


def gaussian_nb(X, g, X0):
    sizes = np.bincount(g)[g, None]
    X = stretched(X, g, sizes / (sizes - 1))
    return GaussianNB(var_smoothing=0).fit(X, g).predict_proba(X0)


def kde_nb(X, g, X0, bw):
    def marginal(values, points):
        return stats.gaussian_kde(values, bw / values.std(ddof=1)).logpdf(points)

    return by_bayes(X, g, lambda rows: sum(map(marginal, rows.T, X0.T)))


def count_nb(X, g, X0, L, a):
    return CategoricalNB(alpha=a, min_categories=L).fit(X, g).predict_proba(X0)


def log_odds(mu, S, prior):
    """The coefficients of a quadratic, read from its values by differences."""
    first, second = map(stats.multivariate_normal, mu, S)

    def f(x):
        return np.log(prior[0] / prior[1]) + first.logpdf(x) - second.logpdf(x)

    axes = np.eye(mu.shape[1])
    a = f(0 * axes[0])
    C = [[(f(u + v) - f(u) - f(v) + a) / 2 for u in axes] for v in axes]
    return a, [(f(u) - f(-u)) / 2 for u in axes], C


@pytest.mark.parametrize(
    "oracle",
    [
        *(log_loss, logistic_fit, softmax, multinomial_fit, posterior, lda_1d, lda, mahalanobis),
        *(rates, roc, qda, gaussian_nb, kde_nb, count_nb, log_odds),
    ],
)
def test_another_library_agrees(oracle, seeds):
    assert disagreements(oracle, seeds) == []


LOG_LOSS = """
def log_loss(X, g, b):
    eta = b[0] + X @ b[1:]
    p = {}
    return p, -np.{}(g * np.log(p) + (1 - g) * np.log(1 - p))
"""
SOFTMAX = """
def softmax(X0, B):
    eta = B[:, 0] + X0 @ B[:, 1:].T
    e = np.exp(eta - {})
    return e / e.sum(axis={}, keepdims=True)
"""
ROC_BY_ROWS = """
def roc(g, prob):
    g = g[np.argsort(-prob, kind="stable")]
    fpr, tpr = (np.r_[0, np.cumsum(g == k)] / np.sum(g == k) for k in (0, 1))
    return fpr, tpr, np.diff(fpr) @ tpr[1:]
"""
RATES_AT_OR_ABOVE = """
def rates(g, prob, cut):
    return np.mean(prob[g == 1] >= cut), np.mean(prob[g == 0] < cut)
"""
MULTINOMIAL_BY_BFGS = """
from scipy.optimize import minimize
def multinomial_fit(X, g):
    A, K = np.c_[np.ones(len(g)), X], g.max() + 1
    def loss(v):
        eta = np.insert(A @ v.reshape(K - 1, -1).T, {}, 0, axis=1)
        return np.sum(np.logaddexp.reduce(eta, axis=1) - eta[np.arange(len(g)), g])
    return minimize(loss, np.zeros((K - 1) * A.shape[1])).x.reshape(K - 1, -1)
"""


@pytest.mark.parametrize(
    ("id", "source", "outcome"),
    [
        ("log_loss", LOG_LOSS.format("np.exp(eta) / (1 + np.exp(eta))", "mean"), "overflow"),
        (
            "log_loss",
            LOG_LOSS.format("(1 / (1 + np.exp(-eta))).clip(1e-12, 1 - 1e-12)", "mean"),
            "overflow",
        ),
        ("log_loss", LOG_LOSS.format("1 / (1 + np.exp(-eta))", "sum"), "sum-not-mean"),
        ("log_loss", LOG_LOSS.format("1 / (1 + np.exp(eta))", "mean"), "wrong"),
        ("softmax", SOFTMAX.format("eta.max(axis=1)[:, None]", 1), "correct"),
        ("softmax", SOFTMAX.format("eta.max()", 1), "overflow"),
        ("softmax", SOFTMAX.format(0, 0), "wrong-axis"),
        ("roc", ROC_BY_ROWS, "ties-split"),
        ("rates", RATES_AT_OR_ABOVE, "wrong"),
        ("multinomial_fit", MULTINOMIAL_BY_BFGS.format("K - 1"), "correct"),
        ("multinomial_fit", MULTINOMIAL_BY_BFGS.format(0), "first-baseline"),
    ],
    ids=lambda value: value if len(value) < 20 else "source",
)
def test_other_solutions_get_their_due(id, source, outcome, seeds):
    for seed in seeds:
        result = check_source(LIBRARY, id, f"import numpy as np\n{source}", seed)
        assert (result.mistake or result.verdict) == outcome, result.feedback
