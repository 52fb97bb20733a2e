"""A question's givens: drawing them, testing conditions on them, and putting them in its text."""

from __future__ import annotations

import operator
import re
from collections.abc import Collection, Mapping
from copy import copy
from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct, field

from tutor.display.plots.plot import Plot
from tutor.errors import GraderFault, suggestion
from tutor.numerals import written

if TYPE_CHECKING:
    from tutor.grading.declare.holdout import Scorer
    from tutor.grading.declare.output import Output

Values = Mapping[str, Fraction | str]  # a course's code may also give words

_DERIVED_FIGURES = 6
_SHOWN_FIGURES = 4
_PLACEHOLDER = r"<<(\S[^<>\n]*)>>"
_MATHS = r"(?s)(\$\$.+?\$\$|(?<!\\)\$.+?(?<!\\)\$)"
_RELATIONS = {
    "<=": operator.le,
    ">=": operator.ge,
    "!=": operator.ne,
    "==": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
    "≤": operator.le,
    "≥": operator.ge,
    "≠": operator.ne,
}
RELATION = f"({'|'.join(_RELATIONS)})"


class Range(Struct, frozen=True, forbid_unknown_fields=True):
    """Evenly spaced values that a given is drawn from, both ends included."""

    start: Decimal = field(name="from")
    end: Decimal = field(name="to")
    step: Decimal = Decimal(1)

    def __post_init__(self) -> None:
        numbers = (self.start, self.end, self.step)
        if not all(number.is_finite() and abs(number.adjusted()) < 100 for number in numbers):
            raise ValueError("a range needs numbers of ordinary size")
        if self.step <= 0 or self.start + self.step > self.end:
            raise ValueError(
                f"from {self.start} to {self.end} in steps of {self.step} gives under two values; "
                'raise "to", or give a smaller "step" above 0'
            )


Given = Range | tuple[str, ...] | str  # a range, a list to pick from, or a formula


class Draw(dict[str, Fraction | str]):
    """The values of one draw, with all else that was drawn along with them."""

    drawn_for: tuple[str, ...] = ()  # the ids of the step and its problem
    plot: Plot | None = None
    text: str = ""  # of the problem that the step is a part of
    table: str = ""  # the learner's data file
    output: Output | None = None
    scorer: Scorer | None = None
    rejected: int = 0  # earlier draws whose holdout could not tell sound from flawed

    def plus(self, more: Values) -> Draw:
        """A copy that also has these values."""
        other = copy(self)
        other.update(more)
        return other


def from_code(givens: Mapping[str, float | str]) -> Values:
    """Givens from the course's code. Noise in a float's last digits is dropped."""
    return {name: x if isinstance(x, str) else exact(x) for name, x in givens.items()}


def exact(number: float) -> Fraction:
    """The number that a float stands for, so that 0.1 + 0.2 is 0.3."""
    return Fraction(f"{float(number):.13g}")


def worked_out(formula: str, values: Values) -> Fraction:
    """The value of one of the author's formulas."""
    from tutor.formula.calculator import Unreadable, calculate

    try:
        return calculate(formula, {name: x for name, x in values.items() if not isinstance(x, str)})
    except Unreadable as error:
        raise GraderFault(f'"{formula}" cannot be worked out: {error}') from None


def draw(givens: Mapping[str, Given], rng: Random, fixed: Values) -> Draw:
    """A value for each given that is not in `fixed`, exactly as a prompt would show it."""
    values = Draw(fixed)
    for name, given in givens.items():
        # Only random() itself is promised to give the same numbers in every Python release.
        chance = 0.0 if isinstance(given, str) else rng.random()
        if name in fixed:
            continue
        if isinstance(given, Range):
            count = int((given.end - given.start) / given.step) + 1
            value, figures = Fraction(given.start + given.step * int(chance * count)), 15
        elif isinstance(given, tuple):
            value, figures = worked_out(given[int(chance * len(given))], values), 15
        else:
            value, figures = worked_out(given, values), _DERIVED_FIGURES
        values[name] = Fraction(written(value, figures))
    return values


def holds(condition: str, values: Values) -> bool:
    """Whether comparisons such as `0 < a < b` are true. `and` and `or` may join them."""
    for word, combine in (("or", any), ("and", all)):
        if len(parts := re.split(rf"\s{word}\s", condition)) > 1:
            return combine(holds(part, values) for part in parts)
    if len(parts := re.split(RELATION, condition)) < 3:
        raise GraderFault(f'"{condition}" is no condition; compare with <, <=, >, >=, = or !=.')
    sides = [worked_out(part, values) for part in parts[::2]]
    return all(
        _RELATIONS[relation](left, right)
        for relation, left, right in zip(parts[1::2], sides, sides[1:], strict=False)
    )


def shown(formula: str, values: Values) -> str:
    """What `<<formula>>` stands for: a given in full, and anything else to four figures."""
    if formula in values:
        given = values[formula]
        return given if isinstance(given, str) else written(given, 15)
    if formula.isalpha() and set(formula) <= values.keys():  # not a product, but a slip
        known = suggestion(formula, list(values))
        raise GraderFault(f"<<{formula}>> is not a given (write a product with *){known}")
    return written(worked_out(formula, values), _SHOWN_FIGURES)


def fill(prose: str, values: Values, answer: str | None = None) -> str:
    """The prose with a number in place of each `<<formula>>`, and `answer` for `<<answer>>`."""

    def filled(part: str, in_maths: bool) -> str:
        def replacement(found: re.Match[str]) -> str:
            formula = found[1].strip()
            text = answer if answer and formula == "answer" else shown(formula, values)
            if not in_maths:
                return text
            text = re.sub(r"(?<=\d)e\+?(-?\d+)$", r" \\times 10^{\1}", text)
            before, after = part[: found.start()].rstrip(), part[found.end() :].lstrip()
            if before.endswith(("^", "_")):
                return f"{{{text}}}"
            # Bare, a negative number would turn (-3)^2 into -3^2, and 5 - (-3) into 5 - -3.
            bound = after.startswith("^") or before.endswith(("+", "-", "\\times", "\\cdot"))
            return f"({text})" if bound and text.startswith("-") else text

        return re.sub(_PLACEHOLDER, replacement, part)

    if not values or "<<" not in prose:
        return prose
    return "".join(filled(part, i % 2 == 1) for i, part in enumerate(re.split(_MATHS, prose)))


def unshown(givens: Mapping[str, Given], key: str, prose: str, curves: str = "") -> list[str]:
    """The drawn givens on which the key rests, and which leave no trace in what is shown."""

    def rested_on(formulas: str) -> set[str]:
        names = set(re.findall(r"[^\W\d]\w*", formulas)) & givens.keys()
        for name, given in reversed(list(givens.items())):
            if name in names and not isinstance(given, Range):
                names |= set(re.findall(r"[^\W\d]\w*", str(given))) & givens.keys()
        return names

    hidden = rested_on(key) - rested_on(" ".join([*re.findall(_PLACEHOLDER, prose), curves]))
    drawn = (name for name, x in givens.items() if isinstance(x, Range) or len(set(x)) > 1)
    return [name for name in drawn if name in hidden and not isinstance(givens[name], str)]


def substitute(formula: str, values: Values, bare: Collection[str]) -> str:
    """An author's typed formula with a number in place of each `<< >>`, and of the names `bare`."""

    def replacement(found: re.Match[str]) -> str:
        text = shown((found[1] or found[0]).strip(), values)
        before, after = formula[: found.start()].rstrip(), formula[found.end() :].lstrip()
        apart = before[-1:] in "+-*/^(,=<>" and after[:1] in "+-*/^),=<>"
        return text if apart and not text.startswith("-") else f"({text})"

    names = "|".join(map(re.escape, bare)) or "(?!)"
    return re.sub(rf"{_PLACEHOLDER}|(?<![^\W\d])(?<!\\)(?:{names})\b", replacement, formula)
