"""A class's statistics: classical item analysis, and the patterns that deserve a second look.

A figure that is not known is NaN.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from math import isnan, nan
from statistics import correlation, fmean, median
from typing import NamedTuple, TypeVar

from tutor.teach.report.identities import identities
from tutor.teach.report.results import Cell, Results

FEWEST_STUDENTS = 5  # with fewer, a correlation or a majority says nothing
_CLEARLY_NEGATIVE = -2  # standard errors
_MOST_SHARING = 0.25  # of a class; a form that more have is the usual way to write it

_T = TypeVar("_T")
_Key = TypeVar("_Key")


class Scored(NamedTuple):
    """One team's work on one item."""

    cell: Cell
    score: float
    rest: float  # their mean on the other items: with this one in it, every item would look good


class Analysis(NamedTuple):
    """How the class did on one item."""

    answered: int
    mean: float
    discrimination: float


class Alike(NamedTuple):
    """Students whose code for an exercise is the same, apart from names and comments."""

    item: str
    students: list[str]
    of: int


class Statistics:
    """Those of one assignment. A team's work counts once, and missing work not at all."""

    def __init__(self, results: Results) -> None:
        self.results = results
        self._everyone = [x for x in results.cells if x.score is not None]
        self.marks: dict[str, list[Scored]] = {item: [] for item in results.items}
        for cells in _grouped(self._everyone, lambda x: x.team).values():
            first = {cell.item: cell for cell in reversed(cells) if cell.item in self.marks}
            total, others = sum(x.score or 0 for x in first.values()), len(first) - 1
            for item, cell in first.items():
                score = cell.score or 0
                self.marks[item].append(Scored(cell, score, _share(total - score, others)))

    def analyses(self) -> dict[str, Analysis]:
        """By item, hardest first."""
        rows = {
            item: Analysis(len(x), fmean(y.score for y in x) if x else nan, _discrimination(x))
            for item, x in self.marks.items()
        }
        return dict(sorted(rows.items(), key=lambda row: _lowest_first(row[1].mean)))

    def mistakes(self) -> Counter[tuple[str, str]]:
        """How many made each named mistake, by item and name."""
        cells = (x.cell for marks in self.marks.values() for x in marks)
        return Counter((cell.item, cell.mistake) for cell in cells if cell.mistake)

    @cached_property
    def doubtful_keys(self) -> list[tuple[str, str]]:
        """The items whose results would be odd if their key were right, each with the reason."""
        doubts = []
        for item, marks in sorted(self.marks.items()):
            if (count := len(marks)) < FEWEST_STUDENTS:
                continue
            middle = median([x.rest for x in marks if not isnan(x.rest)] or [nan])
            stronger = [x for x in marks if not x.rest < middle]
            agreed = sum(x.score == 1 for x in stronger)
            rival, gave_it = next(iter(wrong_answers(stronger)), ("", 0))
            if gave_it > max(agreed, 2):
                reason = (
                    f"Of the {len(stronger)} students who did best on the other questions, "
                    f'{gave_it} answered "{rival}" and {agreed} were marked right.'
                )
            elif (together := _agreeing(stronger)) > max(agreed, 2):
                reason = (
                    f"Of the {len(stronger)} students who did best on the other questions, "
                    f"{together} gave the same wrong number as another who had their variant, "
                    f"and {agreed} were marked right."
                )
            elif not any(x.score == 1 for x in marks):
                reason = f"None of the {count} who answered got full marks."
            elif _discrimination(marks) * (count - 1) ** 0.5 < _CLEARLY_NEGATIVE:
                reason = "Students who did well on the other questions did worse on this one."
            else:
                continue
            doubts.append((item, reason))
        return doubts

    def alike(self) -> Iterator[Alike]:
        """Code that a few share, and that is too long to be the same by nature."""
        forms = _grouped(self._everyone, lambda x: (x.item, x.code_form))
        for (item, form), same in sorted(forms.items()):
            count = len(self.marks.get(item, ()))
            most = max(2 if count == 2 else min(3, count - 1), _MOST_SHARING * count)
            if form and 1 < len({x.team for x in same}) <= most:
                yield Alike(item, [x.student for x in same], count)


def _grouped(things: Iterable[_T], key: Callable[[_T], _Key]) -> dict[_Key, list[_T]]:
    groups: dict[_Key, list[_T]] = {}
    for thing in things:
        groups.setdefault(key(thing), []).append(thing)
    return groups


def _share(part: float | None, whole: float) -> float:
    return part / whole if part is not None and whole else nan


def _lowest_first(number: float) -> tuple[bool, float]:
    return (True, 0) if isnan(number) else (False, number)


def wrong_answers(marks: Iterable[Scored]) -> list[tuple[str, int]]:
    """How many gave each, commonest first. Numbers that miss their keys in one way are one."""
    each = [list(_descriptions(x.cell)) for x in marks if x.score < 1 and x.cell.answer]
    counts = Counter(description for descriptions in each for description in descriptions)
    return Counter(max(x, key=counts.__getitem__) for x in each).most_common()


def _descriptions(cell: Cell) -> Iterator[str]:
    """The ways to say what a wrong answer was, with the plainest first."""
    yield " ".join(cell.answer.split()) if cell.number is None else f"{cell.number:.6g}"
    if cell.number is not None and cell.key is not None:
        if cell.key:
            yield f"{cell.number / cell.key:.3g} times the key"
        yield f"the key {'+' if cell.number >= cell.key else '−'} {abs(cell.number - cell.key):.3g}"


def _agreeing(marks: Iterable[Scored]) -> int:
    """How many gave the commonest wrong number for their key, where at least two gave it."""
    wrong = (x.cell for x in marks if x.score < 1 and None not in (x.cell.number, x.cell.key))
    variants = _grouped(wrong, lambda x: x.key).values()
    commonest = (max(Counter(f"{x.number:.3g}" for x in cells).values()) for cells in variants)
    return sum(count for count in commonest if count > 1)


def _discrimination(marks: Iterable[Scored]) -> float:
    """The correlation of score with rest, or NaN where there are too few or either is constant."""
    known = [x for x in marks if not isnan(x.rest)]
    scores, rests = [round(x.score, 9) for x in known], [round(x.rest, 9) for x in known]
    if len(known) < FEWEST_STUDENTS or min(len(set(scores)), len(set(rests))) < 2:
        return nan
    return correlation(scores, rests)


def by_topic(assignments: Sequence[Statistics]) -> dict[str, list[float]]:
    """The share of the points that was earned: a row for each topic, weakest first, and a column
    for each assignment, then one for them all."""
    earned: dict[tuple[str, int], float] = defaultdict(float)
    worth: dict[tuple[str, int], float] = defaultdict(float)
    for place, each in enumerate(assignments):
        for id, item in each.results.items.items():
            for column in (place, -1) if (marks := each.marks[id]) else ():
                earned[item.topic, column] += item.points * sum(x.score for x in marks)
                worth[item.topic, column] += item.points * len(marks)
    columns = [*range(len(assignments)), -1]
    topics = sorted({topic for topic, _column in worth})
    rows = {x: [_share(earned[x, n], worth[x, n]) for n in columns] for x in topics}
    return dict(sorted(rows.items(), key=lambda row: _lowest_first(row[1][-1])))


def by_student(assignments: Sequence[Results]) -> list[tuple[str, list[float]]]:
    """Each student's id and name, with their total in each assignment as a share of its points."""
    labels: dict[str, str] = {}
    shares: dict[str, list[float]] = {}
    for place, people in enumerate(identities(assignments)):
        results = assignments[place]
        full = sum(item.points for item in results.items.values())
        for id, person in people.items():
            shown = results.lasting_ids.get(id) or id
            label = f"{shown} {results.names.get(id, '')}".strip()
            labels[person] = max(labels.get(person, ""), label, key=len)
            row = shares.setdefault(person, [nan] * len(assignments))
            row[place] = _share(results.totals[id], full)
    return [(labels[person], row) for person, row in shares.items()]
