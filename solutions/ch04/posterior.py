import numpy as np


def posterior(prior: np.ndarray, dens: np.ndarray) -> np.ndarray:
    """Apply Bayes' theorem to m points and K classes.

    prior is (K,) and sums to 1. dens is (m, K): dens[i, k] is the density of class k at point i.
    A density may exceed 1, be as tiny as 1e-30 or be 0, but every point has a positive density
    in some class.

    Return P, of shape (m, K), where P[i, k] is the probability that point i is in class k.
    """
    joint = prior * dens
    return np.asarray(joint / joint.sum(axis=1, keepdims=True))
