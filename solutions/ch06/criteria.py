import numpy as np


def criteria(
    rss: float, tss: float, n: int, d: int, s2: float
) -> tuple[float, float, float, float]:
    """Score a least squares model with d predictors and an intercept, fitted to n rows.

    rss is the model's residual sum of squares, tss the total sum of squares, and s2 the noise
    variance as estimated from the full model. d does not count the intercept.

    Return (cp, aic, bic, adj_r2), in the lesson's forms:

        cp      the RSS plus 2 * s2 for each predictor, all divided by n
        aic     cp divided by s2
        bic     as cp, with the natural logarithm of n in place of 2
        adj_r2  as R², with RSS and TSS each divided by its degrees of freedom
    """
    cp = (rss + 2 * d * s2) / n
    bic = (rss + np.log(n) * d * s2) / n
    adj_r2 = 1 - (rss / (n - d - 1)) / (tss / (n - 1))
    return cp, cp / s2, float(bic), adj_r2
