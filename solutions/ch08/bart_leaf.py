import math

import numpy as np


def bart_leaf(r: np.ndarray, s2: float, t2: float) -> tuple[float, float, float]:
    """Find the posterior of one leaf's value, and how well the leaf explains its rows.

    r is (n,): the partial residuals in the leaf. Each is the leaf's value plus normal noise of
    variance s2. The value has a normal prior with mean 0 and variance t2.

    The posterior is normal. Its precision, 1/var, is n/s2 from the data plus 1/t2 from the prior,
    and its mean is var * sum(r)/s2. The log marginal likelihood, with the value averaged out, is

        logml = -(n/2) log(2 pi s2) - sum(r^2)/(2 s2)
                + log(var/t2)/2 + mean^2/(2 var)

    Return mean, var, logml.
    """
    r = np.asarray(r)
    n = len(r)
    var = 1 / (n / s2 + 1 / t2)
    mean = var * sum(r.tolist()) / s2  # on the few rows of a leaf, quicker than r.sum()
    at_zero = -n / 2 * math.log(2 * math.pi * s2) - float(r.dot(r)) / (2 * s2)
    return mean, var, at_zero + math.log(var / t2) / 2 + mean**2 / (2 * var)
