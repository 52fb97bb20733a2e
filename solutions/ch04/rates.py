import numpy as np


def rates(g: np.ndarray, prob: np.ndarray, cut: float) -> tuple[float, float]:
    """Find a classifier's sensitivity and specificity at one cutoff.

    g is (n,) with labels 0 and 1, both present; class 1 is the positive class. prob is (n,) and
    holds each row's P(g = 1). A row is called positive if its prob is strictly above cut.

    Return sens and spec: the share of the positive rows that are called positive, and the share
    of the negative rows that are called negative.
    """
    called = prob > cut
    return float(called[g == 1].mean()), float((~called)[g == 0].mean())
