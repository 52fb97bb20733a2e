"""Grading from Python. Nothing here records progress."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from tutor.errors import GraderFault, TutorError
from tutor.locations import bundled_course
from tutor.verdict import Result, Verdict

__all__ = ["GraderFault", "Result", "TutorError", "Verdict", "check_exercise", "check_formula"]


def check_formula(
    answer: str,
    expected: str,
    symbols: Mapping[str, str],
    *,
    define: Mapping[str, str] | None = None,
    assume: Sequence[str] = (),
    only: Sequence[str] | None = None,
) -> Result:
    """Whether `answer` equals `expected`. The other arguments are a formula step's fields."""
    from tutor.formula.check import check

    return check(answer, expected, symbols, define=define or {}, assume=assume, only=only)


def check_exercise(
    exercise: str,
    path: str | PathLike[str],
    seed: int | None = None,
    *,
    course: str | PathLike[str] | None = None,
) -> Result:
    """Grade the file at `path`, on fresh data unless there is a seed."""
    from tutor.worker.launch import warm_up

    warm_up()
    from tutor.grading.check import check_file
    from tutor.grading.library import Library

    library = Library(Path(course or bundled_course()) / "solutions")
    return check_file(library, exercise, Path(path), seed)
