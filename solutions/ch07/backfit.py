import numpy as np


def backfit(S: np.ndarray, y: np.ndarray) -> tuple[float, np.ndarray]:
    """Fit an additive model by backfitting, given a smoother matrix for each input.

    S is (p, n, n) and y is (n,). Multiplying a vector by matrix j of S, as in matrix @ vector,
    smooths it against input j. The intercept b0 is the mean of y, and every curve starts at 0.

    Update the curves in turn: smooth what b0 and the other curves leave of y, then centre the
    result so that its mean is 0. Without the centring the curves may drift for ever. Stop after a
    sweep in which no entry moves by more than 1e-10.

    Return (b0, F). F is (n, p), and column j holds curve j at the n rows.
    """
    b0 = float(y.mean())
    F = np.zeros((len(y), len(S)))
    while True:
        before = F.copy()
        for j in range(len(S)):
            partial = y - b0 - (F.sum(axis=1) - F[:, j])
            smooth = S[j] @ partial
            F[:, j] = smooth - smooth.mean()
        if np.abs(F - before).max() <= 1e-10:
            return b0, F
