import numpy as np


def loocv(X: np.ndarray, y: np.ndarray) -> float:
    """Find the leave-one-out cross-validation error of least squares.

    X is (n, p) and y is (n,). The model is linear in the columns of X, with an intercept.

    You may refit n times, but one fit is enough if you know the leverages. With A for X after a
    column of ones, they are the diagonal of

        A @ inv(A.T @ A) @ A.T

    Return the mean, over the rows, of the squared error in predicting a row from all the others.
    """
    A = np.column_stack([np.ones(len(y)), X])
    hat = A @ np.linalg.solve(A.T @ A, A.T)
    residuals = y - hat @ y
    return float(np.mean((residuals / (1 - np.diag(hat))) ** 2))
