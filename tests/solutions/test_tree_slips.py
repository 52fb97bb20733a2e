"""Slips that come naturally in the tree exercises fail, and by name."""

import pytest

from tutor.grading.check import check_source
from tutor.grading.library import Library
from tutor.locations import bundled_course

LIBRARY = Library(bundled_course() / "solutions")

SEARCH = """
def best_split(X, y, min_leaf, cost):
    cuts = []
    for j, x in enumerate(X.T):
        values = sorted(set(x))
        for t in np.add(values[1:], values[:-1]) / 2:
            total = cost(y[x < t]) + cost(y[x >= t])
            smaller = min(sum(x < t), sum(x >= t))
            if {legal}:
                cuts.append((j, t, total))
    return min(cuts, key=lambda cut: cut[2], default=None)
"""
GROWTH = """
from tutor.given import best_split
def grow_tree(X, y, depth, min_leaf, cost):
    node = dict(n=len(y), cost=cost(y), value=y.mean())
    cut = best_split(X, y, min_leaf, cost)
    if depth and cut and {worthwhile}:
        left = X[:, cut[0]] < cut[1]
        node["j"], node["t"], _ = cut
        for side, rows in ("left", left), ("right", ~left):
            node[side] = grow_tree(X[rows], y[rows], depth - 1, min_leaf, cost)
    return node
"""
RESIDUAL = """
def bart_residual(y, F, k):
    return y - sum(fit for other, fit in enumerate(F) if other {relation} k)
"""
GAINS = "smaller >= min_leaf and total < cost(y) - 1e-9"


@pytest.mark.parametrize(
    ("id", "source", "mistake"),
    [
        ("best_split", SEARCH.format(legal="smaller >= min_leaf"), None),
        ("best_split", SEARCH.format(legal="smaller > min_leaf"), "leaf-limit-strict"),
        ("best_split", SEARCH.format(legal=GAINS), "gain-required"),
        ("grow_tree", GROWTH.format(worthwhile="len(set(y)) > 1"), None),
        ("grow_tree", GROWTH.format(worthwhile="cut[2] < cost(y) - 1e-9"), "gain-required"),
        ("bart_residual", RESIDUAL.format(relation="!="), None),
        ("bart_residual", RESIDUAL.format(relation="<"), "later-trees-omitted"),
    ],
    ids=lambda value: "" if "\n" in str(value) else value,
)
def test_only_the_slip_fails_and_it_is_named(id, source, mistake):
    result = check_source(LIBRARY, id, f"import numpy as np\n{source}", 1)
    assert (result.correct, result.mistake) == (mistake is None, mistake), result.feedback
