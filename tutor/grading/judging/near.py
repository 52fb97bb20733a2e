"""Known mistakes that wrong results come near, though they match none.

These are only suggested. They never name a result, and so never change a mark.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, permutations
from types import FunctionType
from typing import Any

import numpy as np
from msgspec import structs

from tutor.grading.declare.case import Solution
from tutor.grading.declare.exercise import Exercise, WrongSolution
from tutor.grading.declare.result_shape import flat
from tutor.grading.judging.judge import MarkedCase, matches

_CASES = 10  # that are looked at
_FEWEST = 5
_SAME_WAY = 0.99  # a cosine

# Takes the learner's error, a mistake's error and the right result, on one data set.
_Sign = Callable[[np.ndarray, np.ndarray, np.ndarray], bool]


def near_mistakes(exercise: Exercise, failures: Sequence[MarkedCase]) -> list[WrongSolution]:
    """One or two mistakes that explain most of what is wrong, or none."""
    drawn = [marked for marked in failures if marked.number]
    if exercise.random or len(drawn) < _FEWEST:
        return []
    with np.errstate(all="ignore"):
        # The largest errors, since a guard term also spoils cases on which a mistake does not show.
        drawn.sort(key=lambda x: -np.abs(_error(x.answer.value, flat(x.case.expected))).sum())
        return next(_candidates(exercise, drawn[:_CASES]), [])


def _candidates(exercise: Exercise, drawn: list[MarkedCase]) -> Iterator[list[WrongSolution]]:
    """Explanations, the surest first. A result's error is its difference from the right one."""
    mistakes = exercise.wrong_solutions
    for outer, inner in permutations(mistakes, 2):
        both = outer.name != inner.name and _on_top_of(outer.function, inner.function, exercise)
        if both and matches(structs.replace(inner, function=both), drawn):
            yield [outer, inner]

    rights = [flat(marked.case.expected) for marked in drawn]
    errors = [_error(x.answer.value, right) for x, right in zip(drawn, rights, strict=True)]

    @cache
    def error_of(mistake: int, case: int) -> np.ndarray:
        answer = drawn[case].case.try_answer(mistakes[mistake].function)
        return _error(answer and answer.value, rights[case])

    def shows(sign: _Sign, chosen: Sequence[int]) -> bool:
        """Whether the sign is there on four data sets in five."""
        misses = 0
        for case, (error, right) in enumerate(zip(errors, rights, strict=True)):
            misses += not (
                error.any() and sign(error, np.sum([error_of(x, case) for x in chosen], 0), right)
            )
            if misses > len(drawn) // 5:
                return False
        return True

    singles = list(combinations(range(len(mistakes)), 1))
    pairs = [
        (first, second)
        for first, second in combinations(range(len(mistakes)), 2)
        if mistakes[first].name != mistakes[second].name
    ]
    for sign, groups in (
        (_all_but_equal, singles),
        (_partly_equal, singles),
        (_roughly_equal, singles),
        (_same_way, singles),
        (_roughly_equal, pairs),  # two small slips roughly add up
    ):
        yield from ([mistakes[x] for x in group] for group in groups if shows(sign, group))


def _error(result: Any, right: np.ndarray) -> np.ndarray:
    """NaN throughout, which shows no sign, if the result has another form."""
    values = flat(result)
    return values - right if values.shape == right.shape else np.full_like(right, np.nan)


def _unexplained(error: np.ndarray, mistaken: np.ndarray, right: np.ndarray) -> float:
    """The share of an error that a mistake does not account for."""
    # Any two results that are both near zero have much the same error.
    size = min(np.linalg.norm(error), np.linalg.norm(right + mistaken))
    return float(np.linalg.norm(error - mistaken) / size)


def _all_but_equal(error: np.ndarray, mistaken: np.ndarray, right: np.ndarray) -> bool:
    """As when a small constant guards a division."""
    return _unexplained(error, mistaken, right) < 0.08


def _roughly_equal(error: np.ndarray, mistaken: np.ndarray, right: np.ndarray) -> bool:
    """As when there is a smaller slip too. A single number would often fit by chance."""
    return bool(np.count_nonzero(mistaken) > 1) and _unexplained(error, mistaken, right) < 0.25


def _partly_equal(error: np.ndarray, mistaken: np.ndarray, right: np.ndarray) -> bool:
    """As when the slopes have one slip and the intercept another. Counts can agree by chance."""
    got = right + error
    wrong = np.abs(mistaken) > 1e-5 * (1 + np.abs(right))
    same = wrong & (np.abs(error - mistaken) < 1e-6 * np.abs(mistaken))
    return bool(0 < np.sum(wrong) / 2 <= np.sum(same & (np.abs(got - got.round(3)) > 1e-6)))


def _same_way(error: np.ndarray, mistaken: np.ndarray, right: np.ndarray) -> bool:
    """As when a divisor is n - 1 and the mistake's is n. A change of scale has too many causes."""
    size = np.linalg.norm(error) / np.linalg.norm(mistaken)
    telling = np.count_nonzero(mistaken) >= 3 and abs(_cosine(mistaken, right)) < 0.9
    return bool(telling and 0.4 < size < 1 and _cosine(error, mistaken) > _SAME_WAY)


def _cosine(first: np.ndarray, second: np.ndarray) -> float:
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second)))


def _on_top_of(outer: Solution, inner: Solution, exercise: Exercise) -> Solution | None:
    """The mistake `outer`, with `inner` wherever its file calls the reference.

    Most mistakes are written as a change to the reference's arguments or result, so this makes
    both at once. The file's functions are copied, and the course itself is left as it is.
    """
    if not isinstance(outer, FunctionType):
        return None
    original = outer.__globals__
    names = dict(original)

    def copied(function: FunctionType) -> FunctionType:
        copy = FunctionType(
            function.__code__, names, None, function.__defaults__, function.__closure__
        )
        copy.__kwdefaults__ = function.__kwdefaults__
        return copy

    for name, value in original.items():
        if value is exercise.reference:
            names[name] = inner
        elif isinstance(value, FunctionType) and value.__globals__ is original:
            names[name] = copied(value)
    return copied(outer)
