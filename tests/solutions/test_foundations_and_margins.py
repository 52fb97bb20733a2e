"""The references for error, neighbours, resampling and margins, against scikit-learn."""

import numpy as np
import pytest
from scipy.linalg import lstsq
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.cluster import KMeans
from sklearn.metrics import hinge_loss, mean_squared_error, pairwise_kernels, zero_one_loss
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.svm import SVC

from tests.solutions.oracles import disagreements


class Method(RegressorMixin, BaseEstimator):
    def __init__(self, fp):
        self.fp = fp

    def fit(self, X, y):
        self.training_ = X, y
        return self

    def predict(self, X0):
        return self.fp(*self.training_, X0)


def kmeans(X, C0):
    return KMeans(len(C0), init=C0, n_init=1, tol=0).fit(X).labels_


def mse(y, yhat):
    return mean_squared_error(y, yhat)


def bias_variance(F, f0, sigma):
    def gap(rows, target):
        return mean_squared_error(rows, np.tile(target, (len(rows), 1)), multioutput="raw_values")

    return gap([F.mean(axis=0)], f0), gap(F, F.mean(axis=0)), gap(F, f0) + sigma**2


def bayes_rule(P, g0):
    m, K = P.shape
    labels = np.argsort(P)[:, -1]
    # Every outcome of every case, weighted by its chance.
    expected = zero_one_loss(np.tile(range(K), m), labels.repeat(K), sample_weight=P.ravel())
    return labels, zero_one_loss(g0, labels), expected


def knn_classify(X, g, X0, k):
    return KNeighborsClassifier(k).fit(X, g).predict_proba(X0)


def knn_regress(X, y, X0, k):
    return KNeighborsRegressor(k).fit(X, y).predict(X0)


def cv_mse(fp, X, y, fold):
    folds = PredefinedSplit(fold)
    return -cross_val_score(Method(fp), X, y, cv=folds, scoring="neg_mean_squared_error").mean()


def loocv(X, y):
    A = np.column_stack([np.ones(len(y)), X])
    refits = [A[out] @ lstsq(A[kept], y[kept])[0] for kept, out in LeaveOneOut().split(X)]
    return mean_squared_error(y, refits)


def max_margin(X, z):
    fit = SVC(kernel="linear", C=1e6, tol=1e-10).fit(X, z)
    b = np.r_[fit.intercept_, fit.coef_[0]] / np.linalg.norm(fit.coef_)
    return b, (z * (b[0] + X @ b[1:])).min()


def slacks(X, z, b, M):
    scores = (b[0] + X @ b[1:]) / (M * np.linalg.norm(b[1:]))
    return [hinge_loss(z, scores, sample_weight=row) for row in np.eye(len(z))]


def kernel(X, X0, kind, par):
    options = {
        "linear": {"metric": "linear"},
        "poly": {"metric": "poly", "degree": par, "gamma": 1, "coef0": 1},
        "radial": {"metric": "rbf", "gamma": par},
    }
    return pairwise_kernels(X, X0, **options[kind])


def svm_dual(G, z, cost):
    fit = SVC(kernel="precomputed", C=cost, tol=1e-7).fit(G, z)
    alpha = np.zeros(len(z))
    alpha[fit.support_] = fit.dual_coef_[0]
    return alpha, fit.intercept_[0]


@pytest.mark.parametrize(
    "oracle",
    [
        *(kmeans, mse, bias_variance, bayes_rule, knn_classify, knn_regress),
        *(cv_mse, loocv, max_margin, slacks, kernel, svm_dual),
    ],
)
def test_scikit_learn_agrees(oracle, seeds):
    assert disagreements(oracle, seeds) == []
