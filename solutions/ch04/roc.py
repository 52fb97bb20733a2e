import numpy as np


def roc(g: np.ndarray, prob: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
    """Trace the ROC curve and find the area under it.

    g is (n,) with labels 0 and 1, both present; class 1 is the positive class. prob is (n,) and
    holds each row's P(g = 1). Rows may tie, so prob has u <= n distinct values.

    The curve starts at (0, 0). Then take the distinct values t from largest to smallest, call
    every row with prob >= t positive, and add the point (false positive rate, true positive rate).

    Return fpr and tpr, each of shape (u + 1,), and auc: the area under the straight lines that
    join the points.
    """
    cuts = np.concatenate([[np.inf], np.unique(prob)[::-1]])
    called = prob >= cuts[:, None]
    fpr = called[:, g == 0].mean(axis=1)
    tpr = called[:, g == 1].mean(axis=1)
    return fpr, tpr, float(np.diff(fpr) @ (tpr[:-1] + tpr[1:]) / 2)
