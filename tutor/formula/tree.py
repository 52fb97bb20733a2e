"""A formula as a tree.

The parser makes these kinds of node:

    number, symbol, constant     leaves, named by `text`
    element                      of the array `text`, at the indices in `args`
    identity, ones               the identity matrix; a column of ones
    add, neg, mul, div, pow      arithmetic
    dot                          a product, or the inner product if both sides are columns
    transpose, call, compare     `text` names the function or the relation
    sum, prod, mean, max, min    over the index `text`: the body, then both limits or neither

`shapes.resolve` turns them into the smaller set that is evaluated.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

REDUCTIONS = frozenset({"sum", "prod", "mean", "max", "min"})
ARRAYS = frozenset(
    {"array", "identity", "row", "transpose", "array_add", "array_sum", "matmul", "scale"}
    | {"inverse", "pseudoinverse", "root", "ones", "diagonal"}
)
_BINDERS = REDUCTIONS | {"array_sum"}
_NAMED = frozenset({"symbol", "element", "array", "row"})


class Node(NamedTuple):
    kind: str
    args: tuple[Node, ...] = ()
    text: str = ""

    def calls(self, *functions: str) -> bool:
        return self.kind == "call" and self.text in functions


def number(value: int | str) -> Node:
    return Node("number", (), str(value))


def symbol(name: str) -> Node:
    return Node("symbol", (), name)


def apply(kind: str, *args: Node) -> Node:
    return Node(kind, args)


def call(function: str, *args: Node) -> Node:
    return Node("call", args, function)


def minus(left: Node, right: Node) -> Node:
    return apply("add", left, apply("neg", right))


ZERO, ONE, TWO = number(0), number(1), number(2)
E = Node("constant", (), "e")
MOST_NODES = 4000


def walk(tree: Node) -> Iterator[Node]:
    pending = [tree]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(node.args))


def size(tree: Node) -> int:
    """How many nodes it has, or one more than `MOST_NODES` if it has too many to count."""
    return sum(1 for _ in islice(walk(tree), MOST_NODES + 1))


def height(tree: Node) -> int:
    level, levels = [tree], 0
    while level:
        level = [arg for node in level for arg in node.args]
        levels += 1
    return levels


def free_names(tree: Node) -> set[str]:
    """The symbols and arrays in a formula, apart from indices that it binds itself."""
    names = set()
    pending: list[tuple[Node, tuple[str, ...]]] = [(tree, ())]
    while pending:
        node, bound = pending.pop()
        if node.kind in _NAMED and node.text not in bound:
            names.add(node.text)
        for place, arg in enumerate(node.args):
            binds = place == 0 and node.kind in _BINDERS
            pending.append((arg, (*bound, node.text) if binds else bound))
    return names


def substitute(tree: Node, values: Mapping[str, Node]) -> Node:
    """The formula with free symbols replaced."""
    if tree.kind == "symbol":
        return values.get(tree.text, tree)
    args = [substitute(arg, values) for arg in tree.args[1:]]
    if tree.kind in _BINDERS:
        values = {name: value for name, value in values.items() if name != tree.text}
    return tree._replace(args=(*(substitute(arg, values) for arg in tree.args[:1]), *args))
