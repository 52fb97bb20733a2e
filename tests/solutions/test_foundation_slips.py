"""Natural slips in the exercises on error and resampling are diagnosed by name."""

import pytest

from tutor.api import check_exercise

SLIPS = {
    ("bayes_rule", "two-class-shortcut"): """
def bayes_rule(P, g0):
    labels = P.argmax(axis=1)
    return labels, (labels != g0).mean(), P.min(axis=1).mean()
""",
    ("bias_variance", "ddof-1"): """
def bias_variance(F, f0, sigma):
    total = ((F - f0) ** 2).mean(axis=0) + sigma**2
    return (F.mean(axis=0) - f0) ** 2, F.var(axis=0, ddof=1), total
""",
    ("knn_classify", "nearest-skipped"): """
def knn_classify(X, g, X0, k):
    polls = [g[np.argsort(((X - x) ** 2).sum(axis=1))[1 : k + 1]] for x in X0]
    return [np.bincount(poll, minlength=g.max() + 1) / k for poll in polls]
""",
    ("loocv", "no-intercept"): """
def loocv(X, y):
    fits = [np.linalg.lstsq(np.delete(X, i, 0), np.delete(y, i))[0] for i in range(len(y))]
    return np.mean((y - (X * fits).sum(axis=1)) ** 2)
""",
}


@pytest.mark.parametrize(("exercise", "mistake"), SLIPS)
def test_a_slip_is_named(exercise, mistake, tmp_path):
    path = tmp_path / f"{exercise}.py"
    path.write_text("import numpy as np\n" + SLIPS[exercise, mistake])
    result = check_exercise(exercise, path, seed=1)
    assert (result.verdict, result.mistake) == ("wrong", mistake)
