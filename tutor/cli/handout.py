"""Handing work out, and handing it in."""

import sys
from pathlib import Path

import click

from tutor.cli.options import (
    FILE,
    FOLDER,
    assignment_option,
    chosen_assignment,
    chosen_course,
    course_option,
    open_session,
)
from tutor.cli.results import progress_bar
from tutor.cli.terminal import require_lessons
from tutor.errors import TutorError
from tutor.messages import _
from tutor.text import listed, printable


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@assignment_option
@course_option
def handout(folder: Path, assignment_file: Path | None) -> None:
    """Write a students' copy to DIR, with no keys, explanations or references."""
    from tutor.course.course import Course
    from tutor.handout.writer import Handout

    course = Course(chosen_course())
    require_lessons(course)
    assignment = chosen_assignment(course, assignment_file)
    copy = Handout(course, assignment, reading=assignment_file is None)
    with progress_bar("Sealing", len(assignment.points)) as advance:
        record = copy.write(folder, advance)
    click.echo(f"Wrote the handout to {folder}. Questions: {len(assignment.points)}.")
    click.echo(f"Keep {record}: it says what went out, so that you can still edit the questions.")
    if course.has_public_keys(assignment.points):
        click.echo(
            "Some questions are of the bundled course, which is installed with its answers. "
            "Where that matters, set questions of your own."
        )
    if names := ", ".join(sorted(copy.withheld)):
        click.echo(
            f"Its exercises may use {names}. To try code that does, students need their own; "
            f"or hand yours out, by adding this to the assignment:\nlend: [{names}]"
        )


@click.command()
@click.argument("student", metavar="YOUR-ID")
@assignment_option
def join(student: str, assignment_file: Path | None) -> None:
    """Say who you are, to get your own variant of each question that is set."""
    from tutor.handout.student import join

    click.echo("\n".join(join(open_session(), student, assignment_file).sentences))


def _matches(file: Path) -> list[Path]:
    return (sorted(file.parent.glob(file.name)) if {"*", "?"} & set(file.name) else []) or [file]


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1, type=FILE)
def submit(files: tuple[Path, ...]) -> None:
    """Write your answers and code as one file, to hand in.

    A FILE that is a notebook or Python code is searched for your exercises. Any other name is
    that of the file to write.
    """
    from tutor.handout.code_files import CODE_SUFFIXES
    from tutor.handout.student import gather

    if sys.platform == "win32":  # its shells leave *.py to the program
        files = tuple(match for file in files for match in _matches(file))
    for file in files:
        if file.suffix.lower() == ".csv":
            message = _("Give predictions to their question first: tutor answer LESSON/STEP {file}")
            raise TutorError(message.format(file=file))
    code = [file for file in files if file.name.lower().endswith(CODE_SUFFIXES)]
    if len(names := [file for file in files if file not in code]) > 1:
        message = _("Name one file to write, and only notebooks or .py files besides: {files}")
        raise TutorError(message.format(files=listed(map(str, names))))
    gathered = gather(open_session(), code)
    file = gathered.write(names[0] if names else None)
    click.echo(printable("\n".join(gathered.sentences(file))))
