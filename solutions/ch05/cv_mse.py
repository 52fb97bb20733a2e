from collections.abc import Callable

import numpy as np


def cv_mse(
    fp: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray],
    X: np.ndarray,
    y: np.ndarray,
    fold: np.ndarray,
) -> float:
    """Estimate a method's test MSE by cross-validation.

    fp(X_train, y_train, X0) fits the method and returns its predictions for the rows of X0.
    X is (n, p) and y is (n,). fold is (n,) and gives each row's fold, from 0 to k - 1, or -1 for
    a row that is always trained on and never held out. So labels -1 and 0 alone make a single
    validation split.

    Hold out each of the k folds in turn, train on all other rows, and find the MSE on that fold.

    Return the plain mean of the k MSEs, even if the folds differ in size.
    """
    errors = []
    for label in range(fold.max() + 1):
        held = fold == label
        predictions = fp(X[~held], y[~held], X[held])
        errors.append(np.mean((y[held] - predictions) ** 2))
    return float(np.mean(errors))
