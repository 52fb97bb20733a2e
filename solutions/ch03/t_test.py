import numpy as np


def t_test(b: np.ndarray, se: np.ndarray, df: int) -> tuple[np.ndarray, np.ndarray]:
    """Test, for each coefficient, the null hypothesis that its true value is 0.

    b holds the estimates and se their standard errors. Both are (p + 1,). df is the residual
    degrees of freedom. You may use the distributions in scipy.stats.

    Return t, the signed t statistics, and pval, their two-sided p-values. Both are (p + 1,).
    """
    from scipy import stats

    t = b / se
    return t, 2 * stats.t.sf(np.abs(t), df)
