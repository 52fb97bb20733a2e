import numpy as np


def bayes_rule(P: np.ndarray, g0: np.ndarray) -> tuple[np.ndarray, float, float]:
    """Apply the Bayes classifier to m cases whose true class probabilities are known.

    P is (m, K): P[i, k] is the probability that case i is in class k. No row has a tie.
    g0 is (m,) and holds the classes that the cases turned out to have, from 0 to K - 1.

    Return labels, error, bayes_error:

        labels        shape (m,): the class that the Bayes classifier picks for each case
        error         the share of cases whose label differs from g0
        bayes_error   the chance that a case's label is wrong, by P, averaged over the cases
    """
    labels = P.argmax(axis=1)
    return labels, float(np.mean(labels != g0)), float(np.mean(1 - P.max(axis=1)))
