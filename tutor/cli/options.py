"""What the commands share: the chosen course, common options, and completion of ids."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.terminal import session_at
from tutor.errors import TutorError
from tutor.handout import handout_here

if TYPE_CHECKING:
    from tutor.course.course import Course
    from tutor.handout.assignment import Assignment
    from tutor.study.session import Session

_SEPARATORS = str.maketrans(",，、", "   ")

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

assignment_option = click.option(
    "--assignment",
    "assignment_file",
    type=EXISTING_FILE,
    metavar="FILE",
    help="What is set, for what.",
)
seed_option = click.option("--seed", type=int, help="Pick the variant, to replay it.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def chosen_course(ctx: click.Context | None = None) -> Path | None:
    """That of --course; or in a handout's folder, the handout."""
    folder: Path | None = (ctx or click.get_current_context()).find_root().params.get("course")
    return folder or handout_here()


def _choose_course(ctx: click.Context, param: click.Parameter, folder: Path | None) -> None:
    if folder:
        ctx.find_root().params["course"] = folder


course_option = click.option(  # for instructors' commands, where it may also follow the command
    "--course",
    type=FOLDER,
    metavar="DIR",
    expose_value=False,
    callback=_choose_course,
    help="Use this course instead of the bundled one.",
)


def chosen_assignment(course: Course, file: Path | None) -> Assignment:
    """That of --assignment. One that does not fit the bundled course may be for another."""
    from tutor.handout.assignment import NotInCourse, read_assignment

    try:
        return read_assignment(course, file)
    except NotInCourse as error:
        if chosen_course():
            raise
        hint = "This is the bundled course. For one of your own, add --course DIR."
        raise TutorError(f"{error}\n{hint}") from None


def open_session() -> Session:
    return click.get_current_context().with_resource(session_at(chosen_course()))


def _completer(
    names: Callable[[Course], Iterable[str]],
) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        from tutor.course.course import Course

        try:
            course = Course(chosen_course(ctx))
            return [name for name in dict.fromkeys(names(course)) if name.startswith(typed)]
        except TutorError:
            return []

    return complete


lesson_ids = _completer(lambda course: (outline.id for outline in course.outlines))
term_names = _completer(lambda course: (name for o in course.outlines for name in o.definitions))
chapter_ids = _completer(lambda course: (chapter.number for chapter in course.chapters()))
chapters_option = click.option(
    "--chapters",
    "--chapter",
    multiple=True,
    metavar="2,3",
    shell_complete=chapter_ids,
    callback=lambda ctx, param, given: " ".join(given).translate(_SEPARATORS).split(),
    help="By default, all of them.",
)
step_ids = _completer(lambda course: (f"{o.id}/{s.id}" for o in course.outlines for s in o.steps))
exercise_ids = _completer(
    lambda course: (s.item for o in course.outlines for s in o.steps if s.is_exercise)
)
