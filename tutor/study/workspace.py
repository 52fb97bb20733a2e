"""The learner's own files, which the app and an outside editor share."""

from __future__ import annotations

import itertools
from importlib.util import decode_source
from pathlib import Path

from tutor.errors import TutorError
from tutor.files import write_whole


class LearnerFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.rescued: Path | None = None  # where the text of a refused save went

    def start(self, starter: str) -> bool:
        """Write the starter, unless the file exists. Says whether it did."""
        if self.path.exists():
            return False
        write_whole(self.path, starter.encode())
        return True

    def read(self) -> str:
        try:
            return decode_source(self.path.read_bytes())
        except OSError as error:
            raise TutorError(f"{self.path} cannot be read: {error.strerror}.") from None
        except (SyntaxError, UnicodeError, LookupError):
            raise TutorError(f"{self.path} is not UTF-8 text; save it as UTF-8.") from None

    def save(self, text: str, based_on: str) -> bool:
        """Write `text`, an edit of `based_on`. If the file has moved on, put it beside the file."""
        try:
            current: str | None = self.read()
        except TutorError:
            current = None if self.path.exists() else based_on
        if current not in (based_on, text):
            self.rescued = self.keep_beside(text)
            return False
        if current != text or not self.path.exists():
            write_whole(self.path, text.encode())
        return True

    def keep_beside(self, text: str) -> Path:
        """Put another version of the file in a copy, or find the copy that already holds it."""
        for number in itertools.count(1):
            copy = self.path.with_suffix(f".copy{number}{self.path.suffix}")
            if not copy.exists() or copy.read_bytes() == text.encode():
                break
        write_whole(copy, text.encode())
        return copy


def exercise_file(work: Path, exercise: str) -> LearnerFile:
    return LearnerFile(work / f"{exercise}.py")


def start_exercise(work: Path, solutions: Path, exercise: str, starter: str) -> bool:
    """Make sure that the learner has a file for the exercise. Says whether it is new."""
    from tutor.grading.library import remember_course, remembered_course

    new = exercise_file(work, exercise).start(starter)
    if remembered_course(work) != solutions:
        remember_course(work, solutions)
    return new
