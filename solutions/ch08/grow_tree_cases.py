from functools import partial
from typing import Any

import numpy as np

from tutor.kit import Args, Exercise, Misreport, Rng, Task, Via, between, require

from ..slips import Slip, methods, setting
from .grow_tree import grow_tree
from .tree_parts import Tree, n_times_entropy, n_times_gini, rss, tree_predict
from .tree_samples import (
    Cost,
    anatomy,
    determined,
    drop,
    labelled,
    nodes,
    patchwork,
    rivals,
    splits,
    terrain,
    twin_halves,
)


def numbers(rng: Rng, depth: int) -> Args:
    X, y = terrain(rng, between(rng, 24, 44), between(rng, 2, 3), grid=8)
    return X, y, depth, between(rng, 3, 6), rss


def one_input(rng: Rng) -> Args:
    """Deep enough to run out of rows, or of distinct values."""
    return *terrain(rng, between(rng, 8, 14), 1, grid=2), between(rng, 4, 6), 1, rss


def no_gain(rng: Rng) -> Args:
    return *twin_halves(rng), between(rng, 1, 3), between(rng, 1, 2), rss


def labels(rng: Rng, cost: Cost) -> Args:
    X, y = terrain(rng, between(rng, 20, 30), between(rng, 1, 2))
    y, depth, min_leaf = labelled(rng, y), between(rng, 2, 3), between(rng, 2, 4)
    tree = grow_tree(X, y, depth - 1, min_leaf, cost)
    require(any(node["cost"] == 0 and node["n"] >= 2 * min_leaf for node in nodes(tree)))
    # Labels tie easily, and a mistake can be recognised only if its own tree is determined.
    for deep, least in ((depth + 1, min_leaf), (depth, 1)):
        require(determined(grow_tree(X, y, deep, least, cost), X, y, least, cost))
    return X, y, depth, min_leaf, cost


def untied(tree: Tree, X: np.ndarray, y: np.ndarray, _: int, min_leaf: int, cost: Cost) -> bool:
    return all(len(best) == 1 for best in rivals(tree, X, y, min_leaf, cost))


def behaviour(tree: Tree, X: np.ndarray, *_: object) -> dict[str, object]:
    return {"leaves": len(splits(tree)) + 1, "predictions": tree_predict(tree, X)}


exercise = Exercise(
    grow_tree,
    [
        *(partial(numbers, depth=depth) for depth in (2, 3, 4, 1, 0)),
        one_input,
        no_gain,
        partial(labels, cost=n_times_gini),
        partial(labels, cost=n_times_entropy),
    ],
    example=([[1.0], [2.0], [4.0], [7.0]], [1.0, 3.0, 8.0, 12.0], 1, 1, rss),
    returns="tree",
    compare=Via(anatomy),
    count=12,
    accept=untied,
    given=["best_split", "tree_predict"],
    lesson="trees",
)

DEPTH = "depth is the most splits between the root and a leaf, so depth 0 keeps the root as a leaf."
LEAF_SIZE = (
    "Some of your leaves have fewer than min_leaf rows. The limit applies to both children of "
    "every split, so pass it on to best_split and to both recursive calls."
)


@exercise.mistake(f"Your tree grows one level too deep. {DEPTH}", compare=Via(behaviour))
def depth_off_by_one(X: np.ndarray, y: np.ndarray, depth: int, min_leaf: int, cost: Cost) -> Tree:
    return grow_tree(X, y, depth + 1, min_leaf, cost)


@exercise.mistake(
    f"Your tree stops one level too soon. {DEPTH}", name="depth-off-by-one", compare=Via(behaviour)
)
def too_shallow(X: np.ndarray, y: np.ndarray, depth: int, min_leaf: int, cost: Cost) -> Tree:
    if depth == 0:
        raise ValueError("a depth of -1 may give anything")
    return grow_tree(X, y, depth - 1, min_leaf, cost)


@exercise.mistake(LEAF_SIZE, compare=Via(behaviour))
def leaf_size_ignored(X: np.ndarray, y: np.ndarray, depth: int, min_leaf: int, cost: Cost) -> Tree:
    return grow_tree(X, y, depth, 1, cost)


def cut_only_from(rows: int, tree: Tree) -> Tree:
    """Undo the splits of nodes with fewer rows than this."""
    for node in splits(tree):
        if node["n"] < rows:
            del node["left"], node["right"]
    return tree


@exercise.mistake(LEAF_SIZE, name="leaf-size-ignored", compare=Via(behaviour))
def parent_limited(X: np.ndarray, y: np.ndarray, depth: int, min_leaf: int, cost: Cost) -> Tree:
    return cut_only_from(min_leaf + 1, grow_tree(X, y, depth, 1, cost))


@exercise.mistake(LEAF_SIZE, name="leaf-size-ignored", compare=Via(behaviour))
def room_for_two(X: np.ndarray, y: np.ndarray, depth: int, min_leaf: int, cost: Cost) -> Tree:
    return cut_only_from(2 * min_leaf, grow_tree(X, y, depth, 1, cost))


@exercise.mistake(
    "You stop where the best split gains nothing. Such a split may open the way to good ones, so "
    "make it all the same.",
    compare=Via(behaviour),
)
def gain_required(X: np.ndarray, y: np.ndarray, depth: int, min_leaf: int, cost: Cost) -> Tree:
    tree = grow_tree(X, y, depth, min_leaf, cost)
    for node in splits(tree):
        if drop(node) < 1e-9:
            del node["left"], node["right"]
    return tree


def two_cuts_in_all(*args: Any) -> Tree:
    tree = grow_tree(*args)
    if len(lower := splits(tree)[1:]) == 2:
        weaker = min(lower, key=drop)
        del weaker["left"], weaker["right"]
    return tree


def by_absolute_error(X: np.ndarray, y: np.ndarray, *limits: Any) -> Tree:
    """As scikit-learn has it, with each leaf predicting its median."""

    def with_medians(tree: Tree, rows: np.ndarray) -> Tree:
        if "left" in tree:
            left = X[:, tree["j"]] < tree["t"]
            with_medians(tree["left"], rows & left)
            with_medians(tree["right"], rows & ~left)
        tree["value"] = float(np.median(y[rows]))
        return tree

    tree = grow_tree(X, y, limits[0], limits[1], lambda y: abs(y - np.sort(y)[len(y) // 2]).sum())
    return with_medians(tree, np.full(len(y), True))


def misclassified(y: np.ndarray) -> float:
    ones = int(np.count_nonzero(y))
    return min(ones, len(y) - ones)


def costing(name: str, say: str, cost: Cost) -> Slip:
    return methods((name, say), setting(grow_tree, lambda _: cost))


SETTINGS = (
    methods(("leaf-size-ignored", LEAF_SIZE), leaf_size_ignored, room_for_two, parent_limited),
    methods(
        ("two-cuts-in-all", "Your tree has two splits in all. Allow two on the way to each leaf."),
        two_cuts_in_all,
    ),
    methods(
        ("depth-off-by-one", "Your tree is one split too deep or too shallow."),
        depth_off_by_one,
        too_shallow,
    ),
    methods(
        ("depth-ignored", "Your tree has no limit on its depth. Set one."),
        setting(grow_tree, lambda _: 99, at=2),
    ),
)


def at_a_point(rng: Rng, columns: dict[str, np.ndarray], cost: Cost, *slips: Slip) -> Task:
    """Asks for the prediction at a point where no wrong tree agrees with the right one."""
    points, min_leaf = rng.integers(10, 98, (300, 2)) / 10 + 0.02, between(rng, 8, 12)
    args = np.column_stack([columns["x1"], columns["x2"]]), columns["y"], 2, min_leaf, cost
    tree, wrong = grow_tree(*args), []
    for slip in (*slips, *SETTINGS):
        for way in slip.ways:
            wrong.append((way(*args), slip.label))
            key = tree_predict(tree, points)
            points = points[abs(tree_predict(wrong[-1][0], points) - key) > key / 100]
            require(len(points))
    point = points[:1].round(2)
    require(untied(tree, *args) and 0 < tree_predict(tree, point)[0] != 1)
    return Task(
        columns=columns,
        givens={"a": point[0, 0], "b": point[0, 1], "min_leaf": min_leaf},
        report=lambda method, _: tree_predict(method(*args), point)[0],
        mistakes=[Misreport(tree_predict(other, point)[0], *label) for other, label in wrong],
    )


def prediction(rng: Rng) -> Task:
    columns = patchwork(rng, 100)
    columns["y"][columns["x2"].argmax()] += 40  # an outlier, which min_leaf denies its own leaf
    say = "You split by absolute error. Use the RSS."
    return at_a_point(rng, columns, rss, methods(("absolute-error", say), by_absolute_error))


def class_share(rng: Rng) -> Task:
    columns = patchwork(rng, 120)
    # Along one edge the classes change places, in a strip too thin for min_leaf to allow.
    edge = columns["x2"] > 9.4
    columns["y"] = np.where(edge, columns["x1"] < 5, rng.normal(columns["y"], 3) > 11).astype(int)
    return at_a_point(
        rng,
        columns,
        n_times_gini,
        costing("entropy-instead", "You split by entropy. Use the Gini index.", n_times_entropy),
        costing(
            "error-rate-instead", "You split by the error rate. Use the Gini index.", misclassified
        ),
        costing(
            "unweighted-gini",
            "You added the two sides' Gini indices. Weight each by its number of rows.",
            lambda y: n_times_gini(y) / len(y),
        ),
    )
