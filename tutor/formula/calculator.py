"""Formulas as numbers: for the keys and answers of number steps, and for plotted curves."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal, DecimalException
from fractions import Fraction
from functools import lru_cache
from random import Random
from types import MappingProxyType

from tutor.formula.declarations import Declarations
from tutor.formula.errors import (
    Budget,
    Imprecise,
    NoValue,
    Pole,
    ShapeError,
    TooCostly,
    Undefined,
    Unreadable,
)
from tutor.formula.numeric.balls import digits
from tutor.formula.numeric.evaluate import Evaluator
from tutor.formula.numeric.points import SamplePoint, Style
from tutor.formula.shapes import resolve
from tutor.formula.syntax.reader import Typed
from tutor.formula.tree import Node, apply, number, substitute
from tutor.messages import _

__all__ = ["Unreadable", "calculate", "tabulate"]

_STEPS = 60_000
_LARGEST_EXPONENT = 1000
_ENOUGH = Decimal("1e-45")
_SAME = Fraction(1, 10**44)
_MOST_BITS = 20_000
_DIGITS = (60, 400)
_TIMES_TEN = re.compile(r"(?<=[0-9.])(\s*)[xX](?=\s*10\s*(?:\^|\*\*|[⁻⁰¹²³⁴-⁹]))")

_Ratio = tuple[str, int, int]  # a name, and its value in a form that is quick to hash


def calculate(text: str, values: Mapping[str, Fraction] = MappingProxyType({})) -> Fraction:
    """The value of `text`: exact if it is rational, and otherwise good to over 40 digits."""
    names = tuple(values)
    used = tuple((name, *values[name].as_integer_ratio()) for name in _read(text, names)[2])
    return _calculate(text, names, used)


# Every pose of a number step repeats the same formulas, often on the same values.
@lru_cache(maxsize=4096)
def _calculate(text: str, names: tuple[str, ...], used: tuple[_Ratio, ...]) -> Fraction:
    declarations, tree, _used = _read(text, names)
    ratios = {x: apply("div", number(a), number(b)) if b > 1 else number(a) for x, a, b in used}
    tree = substitute(tree, ratios)
    value = _approximate(declarations, tree)
    with suppress(Unreadable, ArithmeticError, ValueError):
        exact = _rational(declarations, tree)
        if abs(exact - value) <= abs(value) * _SAME:
            return exact
    return value


def tabulate(text: str, xs: Sequence[float]) -> list[float]:
    """A formula in x at each of `xs`. It is NaN where it is undefined or too large."""
    declarations, tree, _used = _read(text, ("x",))
    point = SamplePoint(Random(0), Style.MIXED, 0, ())
    budget, heights = Budget(_STEPS + 500 * len(xs)), []
    with digits(30):
        for x in xs:
            there = point.moved("x", Decimal(str(float(x))))
            try:
                height = float(
                    Evaluator(declarations, declarations.sizes, there, budget).scalar(tree).mid
                )
            except (NoValue, DecimalException):
                height = math.nan
            except TooCostly:
                raise Unreadable(_("This takes too long to plot.")) from None
            heights.append(height if math.isfinite(height) else math.nan)
    return heights


@lru_cache(maxsize=1024)
def _read(text: str, names: tuple[str, ...]) -> tuple[Declarations, Node, list[str]]:
    """A formula in these names, resolved, and those of them that it uses."""
    declarations = Declarations(dict.fromkeys(names, "real"), {})
    typed = Typed(text if "x" in names else _TIMES_TEN.sub(r"\1×", text), declarations.vocabulary)
    formula = typed.read(-1)
    if typed.sides > 1 and not typed.is_label(0):
        raise Unreadable(_("Type the number alone, or after just a name, as in x = 2.5."))
    if formula.other:
        raise formula.ambiguity()
    try:
        tree = resolve(formula.tree, declarations.domains, declarations.sizes)[0]
    except ShapeError as fault:
        raise Unreadable(str(fault)) from None
    return declarations, tree, declarations.names(tree)


def _rational(declarations: Declarations, node: Node) -> Fraction:
    """The value in exact fractions. Raises `ValueError` if a part seems not to be rational.

    A function's value is worked out in decimals, and taken for a simple fraction that it matches.
    """
    with suppress(ValueError):
        exact = node.is_a("add", "neg", "mul", "div", "pow") or node.calls("factorial", "binomial")
        args = [_rational(declarations, arg) for arg in node.args] if exact else []
        whole = [int(x) for x in args if x.denominator == 1 and 0 <= x <= _LARGEST_EXPONENT]
        match node.function or node.kind, args:
            case "number", _:
                return Fraction(node.text)
            case "add", _:
                return sum(args, Fraction(0))
            case "neg", [x]:
                return -x
            case "mul", [x, y]:
                return x * y
            case "div", [x, y]:
                return x / y
            case "pow", [x, y] if y.denominator == 1 and abs(y) * _bits(x) <= _MOST_BITS:
                return x ** int(y)
            case "factorial" | "binomial", _ if whole == args:
                return Fraction(math.comb(*whole) if whole[1:] else math.factorial(*whole))
    value = _approximate(declarations, node)
    simple = value.limit_denominator(10**15)
    if abs(simple - value) > abs(value) * _SAME:
        raise ValueError
    return simple


def _bits(value: Fraction) -> int:
    return max(abs(value.numerator), value.denominator).bit_length()


@lru_cache(maxsize=256)  # `_rational` asks again for the whole, and formulas share parts
def _approximate(declarations: Declarations, tree: Node) -> Fraction:
    point, budget = SamplePoint(Random(0), Style.MIXED, 0, ()), Budget(_STEPS)
    for places in _DIGITS:
        last = places == _DIGITS[-1]
        try:
            with digits(places):
                value = Evaluator(declarations, declarations.sizes, point, budget).scalar(tree)
                if value.radius <= abs(value.mid) * _ENOUGH:
                    if value.mid and abs(value.mid.adjusted()) > _LARGEST_EXPONENT:
                        break
                    return Fraction(value.mid)
                if last and value.may_be_zero and value.radius < _ENOUGH:
                    return Fraction(0)
        except (Pole, Imprecise):
            if last:
                raise Unreadable(
                    _("This divides by zero, or takes the logarithm of zero.")
                ) from None
        except Undefined:
            raise Unreadable(_("This has no value: a function is outside its domain.")) from None
        except (NoValue, DecimalException, TooCostly):
            break
    raise Unreadable(_("This is too large or too small to work out."))
