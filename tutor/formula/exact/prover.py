"""The child process that asks SymPy whether an expression is zero.

SymPy can take any time over a question, so it runs where it can be killed. It never sees typed
text, and only its symbolic simplifications count as a proof.
"""

from collections.abc import Iterator
from typing import Any

import sympy

from tutor.worker.service import serve

_ASSUMPTIONS = {
    "positive": {"positive": True},
    "probability": {"positive": True},
    "nonnegative": {"nonnegative": True},
    "count": {"positive": True, "integer": True},
    "binary": {"nonnegative": True, "integer": True},
    "sign": {"nonzero": True, "integer": True},
}


def is_zero(request: Any) -> bool:
    return any(form == 0 for form in _simplifications(_expression(request)))


def _expression(request: Any) -> Any:
    if isinstance(request, int):
        return sympy.Integer(request)
    head, *args = request
    if head == "Symbol":
        return sympy.Symbol(args[0], real=True, **_ASSUMPTIONS.get(args[1], {}))
    return sympy.pi if head == "pi" else getattr(sympy, head)(*map(_expression, args))


def _simplifications(expression: Any) -> Iterator[Any]:
    yield expression
    yield sympy.expand(sympy.expand_log(sympy.factor(expression, deep=True), force=False))
    if expression.has(sympy.sin, sympy.cos) and expression.free_symbols:
        yield sympy.expand(expression.rewrite(sympy.exp))
    yield sympy.expand(sympy.sqrtdenest(expression))
    if not expression.free_symbols and expression.is_algebraic:
        unknown = sympy.Dummy()
        yield sympy.minimal_polynomial(expression, unknown) - unknown
    yield sympy.simplify(expression)


if __name__ == "__main__":
    serve(is_zero)
