"""Checking working line by line, and checking that a key solves its equation."""

import copy
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from tutor.errors import GraderFault, suggestion
from tutor.formula.check import CONFIRMED, SYMPY_WAIT, Foreseen
from tutor.formula.compare import Comparison, Finding, compare
from tutor.formula.errors import Unreadable
from tutor.formula.forms import Rule, canonical, contains, inferred_rule, rule_for
from tutor.formula.setting import Definition, Setting, blaming
from tutor.formula.shapes import resolve
from tutor.formula.sizes import Sizes
from tutor.formula.syntax.printer import show, show_name
from tutor.formula.syntax.reader import Formula, Typed, read
from tutor.formula.tree import Node, apply, minus, symbol
from tutor.verdict import Result, correct, unreadable, wrong

MOST_LINES = 20
Line = list[Formula]  # its sides


def read_equation(text: str, setting: Setting) -> tuple[Node, Node]:
    typed = Typed(text, setting.vocabulary)
    if typed.sides != 2:
        raise Unreadable("An equation with one equals sign is needed.")
    return typed.read(0).tree, typed.read(1).tree


class Solution:
    """The setting in which an unknown has the value that a key gives it."""

    def __init__(
        self, setting: Setting, unknown: str, value: Node, equation: Sequence[Node]
    ) -> None:
        if unknown not in setting.domains:
            tail = suggestion(unknown, list(setting.domains))
            raise GraderFault(f'for: "{unknown}" is not one of the symbols{tail}')
        if unknown in setting.names(value):
            raise GraderFault(f"for: the solution must not depend on {unknown}.")
        self.free = setting
        self.sizes: Sizes = setting.anchor(*equation, value)
        tree, shape = resolve(value, setting.domains, self.sizes)
        if not self.sizes.match(shape, self.sizes.shapes.get(unknown)):
            raise GraderFault(f"for: the solution does not have the shape of {unknown}.")
        self.setting = copy.copy(setting)
        self.setting.definitions = {**setting.definitions, unknown: Definition(tree)}

    def satisfies(self, left: Node, right: Node) -> Comparison:
        return compare(self.setting, self.sizes, left, right)

    def faults(self, left: Node, right: Node) -> Iterator[str]:
        """Why this is not the solution of `left = right`."""
        comparison = self.satisfies(left, right)
        if not comparison.equal:
            yield f"the key does not solve the equation. With the left side as yours: {comparison.why_not()}"
        elif compare(self.free, self.sizes, left, right).equal:
            yield "the equation holds whatever the unknown is."


class Derivation:
    def __init__(
        self,
        setting: Setting,
        start: str,
        lines: Sequence[str],
        *,
        unknown: str | None = None,
        only: Collection[str] | None = None,
        without: Collection[str] = (),
        form: str | None = None,
        min_lines: int = 1,
        mistakes: Sequence[Foreseen] = (),
    ) -> None:
        self.setting = setting
        self.unknown = unknown
        self.min_lines = min_lines
        self.solution: Solution | None = None
        with blaming("start"):
            if not unknown and Typed(start, setting.vocabulary).sides > 1:
                raise Unreadable('This is an equation, so name its unknown with "for".')
            self.start = _trees(self._line(start))
        with blaming("lines"):
            self.lines = [_trees(self._line(line)) for line in lines]
            goal = self._result(self.lines[-1])
            if goal is None:
                raise Unreadable(f"The last line must have {unknown} alone on one side.")
            if unknown:
                self.solution = Solution(setting, unknown, goal, self.start)
            self.sizes = self.solution.sizes if self.solution else setting.anchor(*self.start, goal)
        self.goal = goal
        self.rule: Rule
        if unknown or only is not None or without or form:
            self.rule = rule_for(
                setting, goal, only, without, form, None if unknown else self.start[0]
            )
        else:
            self.rule = inferred_rule(setting, self.start[0], goal)
        self._mistakes = []
        for number, mistake in enumerate(mistakes, start=1):
            with blaming(f"mistake {number}"):
                self._mistakes.append((_trees(self._line(mistake.answer)), mistake))

    def instructions(self) -> str:
        if self.unknown:
            goal = f"Type one equation on each line, ending with {show_name(self.unknown)} alone on one side."
        else:
            goal = "Type one expression on each line, each equal to the one before."
        rule = self.rule.describe()
        least = f"Show at least {self.min_lines} lines." if self.min_lines > 1 else ""
        return " ".join(
            filter(None, [goal, least, rule and f"On the last line: {rule[0].lower()}{rule[1:]}"])
        )

    def reading(self, answer: str) -> str:
        """How each line is understood. Raises `Unreadable`."""
        return "\n".join(" = ".join(map(show, _trees(line))) for _, line in self._lines(answer))

    def grade(self, answer: str) -> Result:
        try:
            return self._grade(self._lines(answer))
        except Unreadable as fault:
            return unreadable(str(fault))

    def _line(self, text: str) -> Line:
        typed = Typed(text, self.setting.vocabulary)
        if self.unknown and typed.sides == 1:
            raise Unreadable("Each line must be an equation, with an equals sign.")
        sides = []
        for side in range(typed.sides):
            try:
                sides.append(typed.read(side))
            except Unreadable:
                if self.unknown or side > 0 or typed.sides == 1 or not typed.is_label(0):
                    raise
        return sides

    def _lines(self, answer: str) -> list[tuple[int, Line]]:
        numbered = [
            (k, text) for k, text in enumerate(answer.splitlines(), start=1) if text.strip()
        ]
        if not numbered:
            raise Unreadable("There is nothing to read: type your working, a line at a time.")
        lines: list[tuple[int, Line]] = []
        for number, text in numbered:
            try:
                if (
                    self.unknown
                    and lines
                    and text.lstrip(" &").startswith("=")
                    and "=>" not in text
                ):
                    carried = Formula(read(text, self.setting.vocabulary))
                    lines.append((number, [lines[-1][1][0], carried]))
                else:
                    lines.append((number, self._line(text)))
            except Unreadable as fault:
                raise Unreadable(f"Line {number}: {fault}") from None
            if sum(len(line) - bool(self.unknown) for _, line in lines) > MOST_LINES:
                raise Unreadable(f"This is too long: the limit is {MOST_LINES} lines.")
        return lines

    def _result(self, sides: list[Node]) -> Node | None:
        """What a line gives as the result, if it gives one."""
        if not self.unknown:
            return sides[-1]
        for alone, value in ((sides[0], sides[-1]), (sides[-1], sides[-2])):
            if alone == symbol(self.unknown) and self.unknown not in self.setting.names(value):
                return value
        return None

    def _follows(self, sides: list[Node]) -> Iterator[Comparison]:
        if self.solution:
            return (self.solution.satisfies(left, right) for right, left in pairwise(sides))
        return (compare(self.setting, self.sizes, side, self.start[0]) for side in sides)

    def _grade(self, lines: list[tuple[int, Line]]) -> Result:
        comparisons = []
        for number, line in lines:
            for comparison in self._follows(_trees(line)):
                if not comparison.equal:
                    return self._marked(number, line, comparison)
                comparisons.append(comparison)
        result = self._result(_trees(lines[-1][1]))
        if result is None:
            return wrong(
                f"Every line follows. Go on until {show_name(self.unknown or '')} stands alone."
            )
        if breach := self.rule.breach(result):
            return wrong(f"Every line follows, but the last is not yet the goal. {breach}")
        if (
            not self.unknown
            and contains(result, self.start[0])
            and not contains(self.goal, self.start[0])
        ):
            return wrong("Every line follows, but the last still holds the start unchanged.")
        if self.solution:
            # The equations could all be true only where both of their sides are defined.
            final = compare(self.setting, self.sizes, result, self.goal)
            if not final.equal:
                return wrong(f"Line {lines[-1][0]} does not follow. {final.why_not()}")
        if len(self._moves(lines)) < self.min_lines:
            return wrong(f"That is right, but show at least {self.min_lines} different lines.")
        unproved = [c for c in comparisons if c.finding is not Finding.PROVED]
        proved = all(c.proved(SYMPY_WAIT / len(unproved)) for c in unproved)
        return correct(
            "Every line follows. " + ("Each was proved by algebra." if proved else CONFIRMED)
        )

    def _moves(self, lines: list[tuple[int, Line]]) -> set[frozenset[Node]]:
        """The different lines, apart from the start and from equations that say nothing."""
        written = [frozenset(map(canonical, _trees(line))) for _, line in lines]
        if self.unknown:
            moves = {
                line
                for line in written
                if len(line) > 1 and self.unknown in self.setting.names(*line)
            }
        else:
            moves = {frozenset([side]) for line in written for side in line}
        return moves - {frozenset(map(canonical, self.start))}

    def _marked(self, number: int, line: Line, comparison: Comparison) -> Result:
        sides = _trees(line)
        for formula in line:
            if formula.other:
                others = [formula.other if side is formula else side.tree for side in line]
                if all(each.equal for each in self._follows(others)):
                    raise Unreadable(f"Line {number}: {formula.ambiguity()}")
        opening = f"Line {number} does not follow: {' = '.join(map(show, sides))}\n"
        for known, mistake in self._mistakes:
            if self._same(sides, known):
                return wrong(opening + mistake.say, mistake.name)
        if not self.unknown:
            return wrong(opening + comparison.why_not())
        return wrong(
            opening
            + (comparison.reason or "The solution of the equation above does not satisfy it.")
        )

    def _same(self, sides: list[Node], known: list[Node]) -> bool:
        if not self.unknown:
            return any(
                side == known[-1] or compare(self.setting, self.sizes, side, known[-1]).equal
                for side in sides
            )
        gap, wanted = minus(sides[0], sides[-1]), minus(known[0], known[-1])
        return gap == wanted or any(
            compare(self.setting, self.sizes, gap, form).equal
            for form in (wanted, apply("neg", wanted))
        )


def _trees(line: Line) -> list[Node]:
    return [formula.tree for formula in line]
