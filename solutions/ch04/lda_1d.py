import numpy as np


def lda_1d(x: np.ndarray, g: np.ndarray) -> tuple[np.ndarray, float, np.ndarray, float]:
    """Fit linear discriminant analysis with one predictor and two classes.

    x is (n,) and g is (n,) with labels 0 and 1. Either class may have the larger mean.

    Return mu, var, prior and cut. mu, of shape (2,), holds the class means. var is the pooled
    variance: squared distances from each row's own class mean, summed and divided by n - 2.
    prior, of shape (2,), holds the classes' shares of the rows. cut is the x at which the two
    classes have the same score,

        x * mu[k] / var - mu[k]**2 / (2 * var) + log(prior[k])
    """
    mu = np.array([x[g == 0].mean(), x[g == 1].mean()])
    var = ((x - mu[g]) ** 2).sum() / (len(x) - 2)
    prior = np.bincount(g) / len(g)
    cut = (mu[0] + mu[1]) / 2 + var * np.log(prior[1] / prior[0]) / (mu[0] - mu[1])
    return mu, float(var), prior, float(cut)
