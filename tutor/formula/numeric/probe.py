"""Looking for a point at which two formulas differ.

The points come from a generator seeded by both formulas: the same answer always meets the same
points, and no answer can be made to fit them.
"""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal, DecimalException
from enum import Enum, auto
from functools import cached_property
from random import Random
from typing import NamedTuple

from tutor.formula.errors import Budget, Imprecise, NoValue, Pole, TooCostly, Undefined
from tutor.formula.numeric.admit import admit
from tutor.formula.numeric.balls import Ball, digits
from tutor.formula.numeric.evaluate import Evaluator
from tutor.formula.numeric.points import Point, Style
from tutor.formula.setting import Setting
from tutor.formula.sizes import Sizes
from tutor.formula.tree import ARRAYS, REDUCTIONS, Node, free_names, symbol, walk

DIGITS, MORE_DIGITS = 50, 140
_TIGHT = Decimal("1e-25")
_STEPS = 100_000
_RESERVE = 140_000  # of the allowance, for the trials that later lines cannot do without
_MOST_TRIES = 400
_ROUND = [
    Style.MIXED,
    Style.POSITIVE,
    Style.WIDE,
    Style.NEGATIVE,
    Style.MIXED,
    Style.EXTREME,
    Style.CLOSE,
]
JUMPS = frozenset({"sign", "floor", "ceil", "round"})


class Outcome(Enum):
    AGREE = auto()
    DIFFER = auto()
    UNDEFINED = auto()  # the key has a value here, and the answer has none
    POLE = auto()
    IMPRECISE = auto()
    OUT_OF_RANGE = auto()
    IRRELEVANT = auto()  # the key has no value here, or an assumption fails


class Trial(NamedTuple):
    outcome: Outcome
    point: Point
    answer: list[Ball]
    key: list[Ball]


class Probe:
    def __init__(
        self, setting: Setting, sizes: Sizes, answer: Node, key: Node, allowance: Budget
    ) -> None:
        self.setting = setting
        self.sizes = sizes
        self.answer = answer
        self.key = key
        self.allowance = allowance
        self.budget = Budget(_STEPS, allowance)
        self.tally: Counter[Outcome] = Counter()
        self.nodes = [node for tree in setting.reached(answer, key) for node in walk(tree)]
        self._random = Random(repr((answer, key)))
        self._turn = 0
        self._jumps = any(node.kind == "compare" or node.text in JUMPS for node in self.nodes)

    @cached_property
    def lengths(self) -> set[str]:
        """The counts that size an array, limit a sum or index an element."""
        names = {self.sizes.find(size) for shape in self.sizes.shapes.values() for size in shape}
        trees = [*self.setting.conditions, *(it.tree for it in self.setting.definitions.values())]
        for node in (*self.nodes, *(node for tree in trees for node in walk(tree))):
            if node.kind in {"element", "row"}:
                names.update(*map(free_names, node.args))
            elif node.kind in REDUCTIONS or node.kind == "array_sum":
                names.update(*map(free_names, node.args[1:]))
        return {*names, *self.setting.names(*map(symbol, names))}

    @property
    def heavy(self) -> bool:
        """Whether each point costs many times what the formulas' length suggests."""
        return any(node.kind in ARRAYS or node.kind in {"expect", "cov"} for node in self.nodes)

    def point(self, style: Style) -> Point:
        self._turn += 1
        return Point(self._random, style, self._turn, self.lengths)

    def evaluator(self, point: Point) -> Evaluator:
        self.budget.spend(10)
        return admit(self.setting, self.sizes, point, self.budget)

    def trials(
        self, count: int, styles: list[Style] = _ROUND, *, places: int = DIGITS
    ) -> Iterator[Trial]:
        """Up to `count` trials at points where the key has a value."""
        for _ in range(_MOST_TRIES if styles is _ROUND else 12 * count):
            if not count:
                return
            trial = self.at(self.point(styles[self._turn % len(styles)]), places)
            if trial.outcome is not Outcome.IRRELEVANT:
                yield trial
                count -= 1

    def at(self, point: Point, places: int = DIGITS) -> Trial:
        trial = self._once(point, places)
        # A jump or a root may have taken a narrow ball for zero, so more digits must confirm.
        shaky = self._jumps and trial.outcome in {Outcome.DIFFER, Outcome.UNDEFINED, Outcome.POLE}
        if places < MORE_DIGITS and (shaky or trial.outcome is Outcome.IMPRECISE):
            return self._once(point, MORE_DIGITS)
        return trial

    def _once(self, point: Point, places: int) -> Trial:
        with digits(places):
            try:
                evaluator = self.evaluator(point)
                key = evaluator.flat(self.key)
            except (NoValue, DecimalException):
                return Trial(Outcome.IRRELEVANT, point, [], [])
            answer: list[Ball] = []
            try:
                answer = evaluator.flat(self.answer)
                outcome = _compare(answer, key)
            except Undefined:
                outcome = Outcome.UNDEFINED
            except Pole:
                outcome = Outcome.POLE
            except Imprecise:
                outcome = Outcome.IMPRECISE
            except (NoValue, DecimalException):
                outcome = Outcome.OUT_OF_RANGE
            return Trial(outcome, point, answer, key)

    def refutation(self, trials: Iterator[Trial]) -> Trial | None:
        """The first of `trials` that shows the answer to be wrong."""
        for trial in trials:
            special = trial.point.style is Style.SMALL
            if trial.outcome is Outcome.DIFFER:
                return trial
            no_value = trial.outcome in {Outcome.UNDEFINED, Outcome.POLE}
            if no_value and not special and not self._is_isolated(trial):
                return trial
            if not special:
                self.tally[trial.outcome] += 1
        return None

    def within(self, steps: int, trials: Iterator[Trial]) -> Iterator[Trial]:
        """As many of `trials` as `steps` more pay for. They never dip into the reserve."""
        steps = min(steps, self.allowance.steps - _RESERVE)
        outer, self.budget = self.budget, Budget(steps, self.allowance)
        try:
            yield from trials
        except TooCostly:
            return
        finally:
            self.budget = outer

    def _is_isolated(self, trial: Trial) -> bool:
        """Whether the answer lacks a value only at these particular counts, as n/(n - 1) does."""
        domains = self.setting.domains
        counts = [
            name
            for name, *indices in trial.point.drawn
            if not indices and (name not in domains or domains[name].values == "count")
        ]

        def persists(stride: int) -> bool:
            point = trial.point
            for place, name in enumerate(counts, start=1):
                point = point.moved(name, Decimal(int(point.drawn[name,]) + stride * place))
            return self.at(point).outcome is trial.outcome

        # Even strides, since log(x^n) has a value at x < 0 for every other n. Two poles may
        # happen to lie a stride apart.
        enough = all if trial.outcome is Outcome.POLE else any
        return bool(counts) and not enough(map(persists, (2, 4)))


def _compare(answer: list[Ball], key: list[Ball]) -> Outcome:
    outcome = Outcome.AGREE
    size = max(abs(value.mid) for value in key)
    for ours, theirs in zip(answer, key, strict=True):
        gap = ours - theirs
        if not gap.may_be_zero:
            return Outcome.DIFFER
        if gap.radius > _TIGHT * (1 if theirs.may_be_zero and not size > 1 else size):
            outcome = Outcome.IMPRECISE
    return outcome
