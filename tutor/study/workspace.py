"""The learner's own files, which the app and an outside editor share."""

from __future__ import annotations

import ast
import itertools
import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path

from tutor.errors import TutorError
from tutor.files import patiently, write_whole
from tutor.grading.submission.source import decode
from tutor.messages import _

_DRAWN_DATA = r"data/.+-[0-9a-f]{8}\.(csv|png)"


class LearnerFile:
    """A file that may change under us at any time, and no version of which may be lost."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.rescued: Path | None = None  # where the text of a refused save went

    def start(self, starter: str) -> bool:
        """Write the starter, unless the file exists. Says whether it did."""
        if self.path.exists():
            return False
        write_whole(self.path, starter.encode())
        return True

    def read_bytes(self) -> bytes:
        try:
            return patiently(self.path.read_bytes)
        except OSError as error:
            message = _("{path} cannot be read: {reason}.")
            raise TutorError(message.format(path=self.path, reason=error.strerror)) from None

    def read(self) -> str:
        return decode(self.read_bytes(), str(self.path))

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
            write_whole(self.path, text.encode(), shared=True)
        return True

    def take_in(self, content: bytes) -> Path | None:
        """Keep a version from elsewhere, in the file or beside it. None if it is the same."""
        if not self.path.exists():
            write_whole(self.path, content)
            return self.path
        here = self.read_bytes() if self.path.is_file() else None
        # An export of 0.1.0 has code without its byte order mark and carriage returns.
        if here is not None and content in (here, here.removeprefix(BOM_UTF8).replace(b"\r", b"")):
            return None
        return self.keep_beside(content)

    def keep_beside(self, version: str | bytes) -> Path:
        """Put another version of the file in a copy, or find the copy that already holds it."""
        content = version.encode() if isinstance(version, str) else version
        for number in itertools.count(1):
            copy = self.path.with_suffix(f".copy{number}{self.path.suffix}")
            if not copy.exists() or copy.read_bytes() == content:
                break
        write_whole(copy, content)
        return copy


def own_files(work: Path) -> Iterator[Path]:
    """The files under a work folder, but for hidden ones, environments, caches and drawn data."""
    for folder, inner, names in os.walk(work):
        inner[:] = [
            name
            for name in inner
            if not name.startswith((".", "__pycache__"))
            and not os.path.exists(Path(folder, name, "pyvenv.cfg"))  # noqa: PTH110
        ]
        for path in (Path(folder, name) for name in names if not name.startswith(".")):
            if path.is_file() and not re.fullmatch(_DRAWN_DATA, path.relative_to(work).as_posix()):
                yield path


def named_file(typed: str, folder: Path) -> Path:
    """The file whose path was typed, or dropped on a terminal. It may also be in `folder`."""
    text = typed.strip().removeprefix("& ").strip("'\"")
    for name in (text, text.replace("\\ ", " ")):
        for path in (Path(os.path.expanduser(name)), folder / name):  # noqa: PTH111 - never raises
            if name and os.path.exists(path):  # noqa: PTH110 - any text
                return path
    message = _('There is no file "{name}" in {here} or {folder}. Give the path of your file.')
    raise TutorError(message.format(name=text[:200], here=Path.cwd(), folder=folder))


def exercise_file(work: Path, exercise: str) -> LearnerFile:
    return LearnerFile(work / f"{exercise}.py")


def start_exercise(work: Path, solutions: Path, exercise: str, starter: str) -> bool:
    """Make sure that the learner has a file for the exercise. Says whether it is new."""
    from tutor.grading.library import remember_course, remembered_course

    new = exercise_file(work, exercise).start(starter)
    if remembered_course(work) != solutions:
        remember_course(work, solutions)
    return new


def without_task(code: str, starter: str) -> str:
    """The code less the starter's docstring, rules and example, for where the task is on view."""
    lines = starter.splitlines(keepends=True)
    function = ast.parse(starter).body[-1]
    assert isinstance(function, ast.FunctionDef | ast.ClassDef)
    docstring, placeholder = function.body[:2]
    for part in (
        lines[docstring.lineno - 1 : docstring.end_lineno],
        lines[docstring.end_lineno : placeholder.lineno - 1],
    ):
        code = code.replace("".join(part), "", 1)
    return code
