import numpy as np


def softmax(X0: np.ndarray, B: np.ndarray) -> np.ndarray:
    """Turn the linear scores of K classes into probabilities.

    X0 is (m, p). B is (K, p + 1), with a row for each class and the intercepts in column 0.
    At a point x, class k scores eta_k = B[k, 0] + B[k, 1:] @ x, and its probability is
    exp(eta_k) divided by the sum of that over all classes. A last row of zeros gives baseline
    coding, and needs no special treatment.

    Return P, of shape (m, K), whose rows sum to 1. It must be right even when scores run into
    the thousands, of either sign.
    """
    eta = B[:, 0] + X0 @ B[:, 1:].T
    # Only differences within a row matter, so make its largest score 0: exp cannot overflow.
    weights = np.exp(eta - eta.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
