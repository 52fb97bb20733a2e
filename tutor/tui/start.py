"""The places where the app can open, or go to, other than the home screen."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from tutor.study.exam import Exam, ExamReport
    from tutor.study.placement import Placement
    from tutor.study.review import StudyTask
    from tutor.study.saved_exam import SavedExam


class Open(Struct, frozen=True):
    """A lesson, at the given step or else at the first that is left to do."""

    lesson_id: str
    step_id: str | None = None


class OpenReview(Struct, frozen=True):
    """These tasks, or else what is left of today's review."""

    tasks: list[StudyTask] | None = None


class Practise(Struct, frozen=True):
    """The teaching and fresh questions for "lesson/step", or for the weakest parts of "lesson"."""

    ref: str


class SeePlan:
    """The days of the plan."""


class TakePlacement(Struct, frozen=True):
    """A placement test that has just been set up."""

    placement: Placement


class Sit(Struct, frozen=True):
    """An exam that has just been drawn."""

    exam: Exam


class Resume(Struct, frozen=True):
    """An exam that was not handed in."""

    saved: SavedExam


class Results(Struct, frozen=True):
    """An exam that has been marked."""

    report: ExamReport


class Preview(Struct, frozen=True):
    """A lesson file of the session's course, which need not load yet."""

    path: Path


Start = Open | OpenReview | Practise | SeePlan | TakePlacement | Sit | Resume | Results | Preview
