"""Formulas as numbers: for the keys and answers of number steps, and for plotted curves."""

import math
from collections.abc import Mapping, Sequence
from decimal import Decimal, DecimalException
from fractions import Fraction
from random import Random
from types import MappingProxyType

from tutor.formula.errors import (
    Budget,
    Imprecise,
    Misshapen,
    NoValue,
    Pole,
    TooCostly,
    Undefined,
    Unreadable,
)
from tutor.formula.exact.normal_form import NormalForm
from tutor.formula.numeric.balls import Ball, digits
from tutor.formula.numeric.evaluate import Evaluator
from tutor.formula.numeric.points import Point, Style
from tutor.formula.setting import Setting
from tutor.formula.shapes import resolve
from tutor.formula.syntax.printer import show
from tutor.formula.syntax.reader import Typed
from tutor.formula.tree import Node, apply, number, substitute

__all__ = ["Unreadable", "calculate", "reading", "tabulate"]

_STEPS = 60_000
_LARGEST_EXPONENT = 1000
_ENOUGH = Decimal("1e-45")
_OUT_OF_RANGE = "This is too large or too small to work out."


def calculate(text: str, values: Mapping[str, Fraction] = MappingProxyType({})) -> Fraction:
    """The value of `text`: exact if it is rational, and otherwise good to over 40 digits."""
    setting, tree = _read(text, values)
    tree = substitute(tree, {name: _literal(Fraction(value)) for name, value in values.items()})
    value = _approximate(setting, tree)
    try:
        exact = NormalForm(setting, setting.sizes).scalar(tree).reduced().rational
    except (TooCostly, NoValue):
        exact = None
    return Fraction(exact if exact is not None else 0 if value.may_be_zero else value.mid)


def reading(text: str) -> str:
    """How a typed number is understood."""
    return show(Typed(text, Setting({}, {}).vocabulary).read(-1).tree)


def tabulate(text: str, xs: Sequence[float]) -> list[float]:
    """A formula in x at each of `xs`. It is NaN where it is undefined or too large."""
    setting, tree = _read(text, ["x"])
    point = Point(Random(0), Style.MIXED, 0, ())
    budget, heights = Budget(_STEPS + 500 * len(xs)), []
    with digits(30):
        for x in xs:
            there = point.moved("x", Decimal(str(float(x))))
            try:
                height = float(Evaluator(setting, setting.sizes, there, budget).scalar(tree).mid)
            except (NoValue, DecimalException):
                height = math.nan
            except TooCostly:
                raise Unreadable("This takes too long to plot.") from None
            heights.append(height if math.isfinite(height) else math.nan)
    return heights


def _read(text: str, names: Mapping[str, object] | list[str]) -> tuple[Setting, Node]:
    setting = Setting(dict.fromkeys(names, "real"), {})
    typed = Typed(text, setting.vocabulary)
    formula = typed.read(-1)
    if typed.sides > 1 and not typed.is_label(0):
        raise Unreadable("Type the number alone, or after just a name, as in x = 2.5.")
    if formula.other:
        raise formula.ambiguity()
    try:
        return setting, resolve(formula.tree, setting.domains, setting.sizes)[0]
    except Misshapen as fault:
        raise Unreadable(str(fault)) from None


def _literal(value: Fraction) -> Node:
    return apply("div", number(value.numerator), number(value.denominator))


def _approximate(setting: Setting, tree: Node) -> Ball:
    point, budget = Point(Random(0), Style.MIXED, 0, ()), Budget(_STEPS)
    value = None
    for places in (60, 400):
        try:
            with digits(places):
                value = Evaluator(setting, setting.sizes, point, budget).scalar(tree)
                if value.radius <= abs(value.mid) * _ENOUGH:
                    break
        except Imprecise:
            value = None
        except Pole:
            value = None
            break
        except Undefined:
            raise Unreadable("This has no value: a function is outside its domain.") from None
        except (NoValue, DecimalException, TooCostly):
            raise Unreadable(_OUT_OF_RANGE) from None
    if value is None:
        raise Unreadable("This has no value: it divides by zero or takes the logarithm of zero.")
    if value.radius > _ENOUGH * (1 if value.may_be_zero else abs(value.mid)):
        raise Unreadable(_OUT_OF_RANGE)
    if not value.may_be_zero and abs(value.mid.adjusted()) > _LARGEST_EXPONENT:
        raise Unreadable(_OUT_OF_RANGE)
    return value
