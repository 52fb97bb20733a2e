import numpy as np


def pca(X: np.ndarray, M: int) -> tuple[np.ndarray, np.ndarray]:
    """Find the first M principal components of X, which is (n, p).

    Centre each column, but do not rescale it.

    Return (load, var). Column m of load, which is (p, M), is the unit vector of loadings for
    component m. var is (M,) and holds the sample variances of the components' scores, with
    divisor n - 1. The component with the largest variance comes first.
    """
    # The right singular vectors of centred X are the eigenvectors of its covariance matrix.
    _, singular, directions = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return directions[:M].T, singular[:M] ** 2 / (len(X) - 1)
