"""Writing a notebook."""

from pathlib import Path

import click

from tutor.cli.options import chosen_course, lesson_ids
from tutor.cli.terminal import require_lessons
from tutor.errors import TutorError
from tutor.messages import _


@click.command()
@click.argument("lesson", required=False, shell_complete=lesson_ids)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default=".",
    metavar="PATH",
    help="A file or a folder.",
)
def notebook(lesson: str | None, out: Path) -> None:
    """Write a lesson, or a handout, as a notebook for Jupyter or Colab."""
    from tutor.course.course import Course
    from tutor.notebook.writer import write_notebook

    course = Course(chosen_course())
    require_lessons(course)
    if not (lesson or course.is_handout):
        message = _("Name a lesson. To see them all, run: {tutor} list")
        raise TutorError(message.format(tutor=course.command))
    name = course.outline(lesson).id if lesson else course.id.removesuffix("-handout")
    path = out / name if out.is_dir() else out
    if path.suffix != ".ipynb":
        path = path.with_name(f"{path.name}.ipynb")
    write_notebook(course, lesson, path)
    click.echo(_("Wrote {path}. Open it in Jupyter, or upload it to Colab.").format(path=path))
