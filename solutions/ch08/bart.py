import math

import numpy as np

from tutor.given import bart_leaf, bart_residual


def bart(
    x: np.ndarray,
    y: np.ndarray,
    cuts: np.ndarray,
    K: int,
    B: int,
    burn: int,
    s2: float,
    t2: float,
    rng: np.random.Generator,
) -> np.ndarray:
    """Run a small BART: a sum of K trees on one predictor, each with at most one split.

    x and y are (n,), and cuts holds c thresholds. A tree has one of c + 1 shapes: a lone root, or
    two leaves, x below one threshold and the rest. No leaf is empty. The noise variance s2 and the
    prior variance t2 of a leaf's value are fixed.

    Subtract the mean of y, and start every tree as a root with value 0. Then make B sweeps. In a
    sweep, update each tree in turn:

        1. Find its partial residual r from the latest fits of the others.
        2. Propose one of the c + 1 shapes, all equally likely.
        3. Score both shapes on r: the sum of logml over their leaves.
        4. Accept with probability min(1, exp(new score - old score)).
        5. Accepted or not, draw each leaf's value afresh from its normal
           posterior.

    bart_leaf(r, s2, t2) returns mean, var, logml for the residuals of one leaf, and
    bart_residual(y, F, k) the partial residual of row k of the (K, n) fits F.

    After each sweep, note the sum of the trees. Drop the first burn of these B sums, average the
    rest, and add the mean of y back. Return that fit, of shape (n,).
    """
    everyone = np.arange(len(x))
    shapes = [[everyone], *([everyone[x < cut], everyone[x >= cut]] for cut in cuts)]

    def scored(shape: int, r: np.ndarray) -> tuple[float, list[tuple[np.ndarray, float, float]]]:
        # A shape's score, and the rows and the posterior of each of its leaves.
        score, leaves = 0.0, []
        for rows in shapes[shape]:
            mean, var, logml = bart_leaf(r[rows], s2, t2)
            score += logml
            leaves.append((rows, mean, var))
        return score, leaves

    trees, centred = [0] * K, y - y.mean()
    F, kept = np.zeros((2, K, len(y)))
    for sweep, proposals in enumerate(rng.integers(len(shapes), size=(B, K)).tolist()):
        for k, proposal in enumerate(proposals):
            r = bart_residual(centred, F, k)
            old, leaves = scored(trees[k], r)
            new, proposed = (old, leaves) if proposal == trees[k] else scored(proposal, r)
            if rng.random() < math.exp(min(0, new - old)):
                trees[k], leaves = proposal, proposed
            for rows, mean, var in leaves:
                F[k][rows] = rng.normal(mean, math.sqrt(var))
        if sweep >= burn:
            kept += F
    return np.asarray(y.mean() + kept.sum(axis=0) / (B - burn))
