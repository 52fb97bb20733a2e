"""What the tree exercises give the learner."""

import math
from functools import lru_cache
from typing import Any

import numpy as np

Tree = dict[str, Any]


def rss(y: np.ndarray) -> float:
    """The cost of a regression node: its squared deviations from its own mean, added up."""
    deviations = y - np.add.reduce(y) / len(y)  # np.sum would take as long as all the rest
    return float(deviations.dot(deviations))


def n_times_gini(y: np.ndarray) -> float:
    """The cost of a node of 0s and 1s."""
    n = len(y)
    share = int(np.count_nonzero(y)) / n if n else math.nan
    return n * 2 * share * (1 - share)


def n_times_entropy(y: np.ndarray) -> float:
    """The cost of a node of 0s and 1s."""
    n, ones = len(y), int(np.count_nonzero(y))
    return float(-sum([count * math.log(count / n) for count in (ones, n - ones) if count]))


@lru_cache(maxsize=256)
def _size_products(n: int) -> np.ndarray:
    """For each way to cut n rows in order, the product of the two sides' sizes."""
    sizes = np.arange(1.0, n)
    return np.asarray(sizes * (n - sizes))


def rss_split(X: np.ndarray, y: np.ndarray) -> tuple[int, float, float] | None:
    """A fast best_split(X, y, 1, rss), by running totals."""
    X, y = np.asarray(X), np.asarray(y)
    n = len(y)
    if n < 2 or not X.size:
        return None
    ordered = X.T.copy()
    order = ordered.argsort()
    ordered.sort()
    deviations = y - np.add.reduce(y) / n
    totals = np.add.accumulate(deviations.take(order), axis=1)[:, :-1]
    gains = totals * totals * float(n) / _size_products(n)
    gains[ordered[:, 1:] == ordered[:, :-1]] = -1
    j, i = divmod(int(gains.argmax()), n - 1)
    if (gain := gains.item(j, i)) < 0:
        return None
    t = (ordered.item(j, i) + ordered.item(j, i + 1)) / 2
    return j, t, float(deviations.dot(deviations)) - gain


def tree_predict(tree: Tree, X0: np.ndarray) -> np.ndarray:
    """The value of the leaf that each row of X0 falls in."""
    X0 = np.asarray(X0)
    if tree.get("left") is None:
        return np.full(len(X0), float(tree["value"]))
    goes_left = X0[:, tree["j"]] < tree["t"]
    return np.where(goes_left, tree_predict(tree["left"], X0), tree_predict(tree["right"], X0))
