import numpy as np


def kmeans(X: np.ndarray, C0: np.ndarray) -> np.ndarray:
    """Group the rows of X into K clusters by K-means (Lloyd's algorithm).

    X is (n, p), and C0 is (K, p) with one starting centre in each row. Repeat two moves until no
    row changes cluster, however many rounds that takes:

        1. Give each row to its nearest centre, by Euclidean distance.
        2. Move each centre to the mean of its rows.

    Do not rescale X. No cluster will become empty, and no distances will tie.

    Return labels, of shape (n,): label k marks the cluster whose centre started at C0[k].
    """
    centres = C0
    labels = np.full(len(X), -1)
    while True:
        distances = np.linalg.norm(X[:, None] - centres, axis=2)  # (n, K)
        nearest: np.ndarray = distances.argmin(axis=1)
        if (nearest == labels).all():
            return nearest
        labels = nearest
        centres = np.array([X[labels == k].mean(axis=0) for k in range(len(C0))])
