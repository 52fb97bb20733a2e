"""Data and trees for the tree exercises, and the way that two trees are compared."""

from collections.abc import Callable, Iterator

import numpy as np

from tutor.kit import Rng, between, inputs, require

from .tree_parts import Tree, rss_split

Cost = Callable[[np.ndarray], float]


def terrain(rng: Rng, n: int, p: int, grid: int = 64) -> tuple[np.ndarray, np.ndarray]:
    """Predictors in multiples of 1/grid, so some repeat, and a response with a step and slopes."""
    X = np.round(inputs(rng, n, p) * grid) / grid
    Z = (X - X.mean(axis=0)) / X.std(axis=0)
    step = rng.uniform(1, 3) * (Z[:, rng.integers(p)] > rng.uniform(-1, 1))
    return X, rng.uniform(2, 6) + step + Z @ rng.normal(0, 0.7, p) + rng.normal(0, 1, n)


def twin_halves(rng: Rng) -> tuple[np.ndarray, np.ndarray]:
    """A predictor with two values and the same responses at each: the only split gains nothing."""
    half = rng.integers(0, 9, between(rng, 2, 5)).astype(float)
    x = np.repeat(rng.choice(20, 2, replace=False) / 2, len(half))
    require(half.std() > 0)
    return x[:, None], np.r_[half, rng.permutation(half)]


def labelled(rng: Rng, y: np.ndarray) -> np.ndarray:
    return np.asarray(y > np.quantile(y, rng.uniform(0.3, 0.7)), dtype=float)


def rival_cuts(X: np.ndarray, y: np.ndarray, min_leaf: int, cost: Cost) -> list[np.ndarray]:
    """For each split that is best or nearly so, the rows on the same side as the first row."""
    sides = [column < value for column in X.T for value in np.unique(column)[1:]]
    sides = [side for side in sides if min_leaf <= np.count_nonzero(side) <= len(y) - min_leaf]
    totals = [cost(y[side]) + cost(y[~side]) for side in sides]
    limit = min(totals, default=0) + 1e-6
    return [side == side[0] for side, total in zip(sides, totals, strict=True) if total < limit]


def rivals(
    tree: Tree, X: np.ndarray, y: np.ndarray, min_leaf: int, cost: Cost
) -> Iterator[list[np.ndarray]]:
    """The best splits of each node that is split."""
    if "left" in tree:
        yield rival_cuts(X, y, min_leaf, cost)
        left = X[:, tree["j"]] < tree["t"]
        yield from rivals(tree["left"], X[left], y[left], min_leaf, cost)
        yield from rivals(tree["right"], X[~left], y[~left], min_leaf, cost)


def determined(tree: Tree, X: np.ndarray, y: np.ndarray, min_leaf: int, cost: Cost) -> bool:
    """Whether every rule for breaking ties would part the rows as this tree does."""
    cuts = rivals(tree, X, y, min_leaf, cost)
    return all(np.array_equal(side, best[0]) for best in cuts for side in best)


def quick_tree(X: np.ndarray, y: np.ndarray, X0: np.ndarray, depth: int) -> np.ndarray:
    """The predictions of a regression tree whose leaves may hold a single row."""
    if depth == 0 or (y == y[0]).all() or (split := rss_split(X, y)) is None:
        return np.full(len(X0), y.sum() / len(y))
    j, t, _ = split
    left = X[:, j] < t
    below, above = (quick_tree(X[side], y[side], X0, depth - 1) for side in (left, ~left))
    return np.where(X0[:, j] < t, below, above)


def patchwork(rng: Rng, n: int) -> dict[str, np.ndarray]:
    """A data file's columns: two predictors from 0 to 10, and a response with steps in both."""
    x1, x2 = np.round(rng.uniform(0, 10, (2, n)), 1)
    steps = 6 * (x1 > rng.uniform(4, 6)) + 4 * (x2 > rng.uniform(4, 6))
    return {"x1": x1, "x2": x2, "y": np.round(2 + steps + 0.3 * x1 + rng.normal(0, 1.5, n), 2)}


def between_cuts(rng: Rng) -> float:
    """A value for `patchwork` that no threshold can fall on, since libraries differ on its side."""
    return between(rng, 10, 89) / 10 + 0.02


def invented_tree(rng: Rng, p: int, depth: int, n: int = 128, value: float = 10) -> Tree:
    """A tree in which weak splits often hide strong ones. Its costs are exact in binary."""
    if depth == 0:
        return {"n": n, "cost": float(between(rng, 1, 3 * n)), "value": value}
    shift = between(rng, 1, 12) / 4
    sizes = [(n // 2, n // 2), (n // 4, 3 * n // 4), (3 * n // 4, n // 4)]
    n_left, n_right = sizes[rng.integers(3 if n % 4 == 0 and n >= 64 else 1)]
    left, right = (
        invented_tree(rng, p, depth - 1 if rng.random() < 0.8 else 0, size, value + move)
        for size, move in ((n_left, -shift * n_right / n), (n_right, shift * n_left / n))
    )
    cost = left["cost"] + right["cost"] + shift**2 * n_left * n_right / n
    cut = {"j": between(rng, 0, p - 1), "t": between(rng, -20, 20) / 4}
    return {"n": n, "cost": cost, "value": value, **cut, "left": left, "right": right}


def nodes(tree: Tree) -> list[Tree]:
    """Each node, then all those to its left, then all those to its right."""
    if tree.get("left") is None:
        return [tree]
    return [tree, *nodes(tree["left"]), *nodes(tree["right"])]


def splits(tree: Tree) -> list[Tree]:
    return [node for node in nodes(tree) if node.get("left") is not None]


def drop(split: Tree) -> float:
    return float(split["cost"] - split["left"]["cost"] - split["right"]["cost"])


def anatomy(tree: Tree, *_: object) -> dict[str, object]:
    return {
        "the number of leaves": len(splits(tree)) + 1,
        **{f'"{key}" at the splits': [node[key] for node in splits(tree)] for key in ("j", "t")},
        **{
            f'"{key}" at the nodes': [node[key] for node in nodes(tree)]
            for key in ("n", "value", "cost")
        },
    }
