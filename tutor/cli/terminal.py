"""Opening a session and the app from a command, and reporting trouble in the terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.errors import TutorError
from tutor.messages import _

if TYPE_CHECKING:
    from tutor.course.course import Course
    from tutor.study.session import Session
    from tutor.tui.start import Start


def _warn(message: object) -> None:
    import click

    click.echo(message, err=True)


@contextmanager
def errors_reported() -> Iterator[None]:
    """End the command with a message and a status, in place of a traceback."""
    try:
        yield
    except BrokenPipeError:
        raise
    except KeyboardInterrupt:
        _warn("\n" + _("Stopped."))
        sys.exit(130)  # click's own 1 would mean a wrong answer, or problems found
    except TutorError as error:
        _warn(error)
        sys.exit(2)
    except OSError as error:
        _warn(f"{error.filename or 'tutor'}: {error.strerror or error}.")
        sys.exit(2)


@contextmanager
def session_at(course: Path | None) -> Iterator[Session]:
    """A session whose notices are shown at the end."""
    from tutor.study.session import Session

    session = Session.open(course)
    try:
        yield session
    finally:
        for notice in session.notices:
            _warn(notice)


def require_lessons(course: Course) -> None:
    """Broken lessons are mentioned. They stop the command only if no other is left."""
    problems = "\n".join(map(str, course.problems))
    if not course.outlines:
        empty = _("{path} holds no lessons; add a .yaml file.").format(path=course.lessons)
        raise TutorError(problems or empty)
    if problems:
        _warn(problems)


def open_app(session: Session, start: Start | None = None) -> None:
    if start is None:
        require_lessons(session.course)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        plain = f"{session.course.command} study --plain"
        raise TutorError(
            _("The app needs a terminal. Without one, try: {command}").format(command=plain)
        )
    from tutor.tui import app

    sys.exit(app.run(session, start))
