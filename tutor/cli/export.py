"""`tutor course export`: an assignment as a paper exam or a quiz."""

import sys
from importlib.util import find_spec
from pathlib import Path

import click

from tutor.cli.options import (
    EXISTING_FILE,
    chosen_assignment,
    chosen_course,
    course_option,
)
from tutor.cli.results import progress_bar
from tutor.cli.terminal import require_lessons
from tutor.errors import TutorError
from tutor.text import printable

_PAPER_OPTIONS = {"copies": "--copies", "paper": "--paper", "joined": "--one-file"}


@click.command()
@click.argument("format", metavar="FORMAT", type=click.Choice(["moodle", "qti", "pdf"], False))
@click.argument("out", type=click.Path(path_type=Path))
@click.option(
    "--assignment",
    "assignment_file",
    required=True,
    type=EXISTING_FILE,
    metavar="FILE",
    help="What is set, for what.",
)
@click.option("--copies", type=click.IntRange(1), default=1, help="pdf: how many different copies.")
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], False), default="a4", help="pdf: A4 by default."
)
@click.option("--one-file", "joined", is_flag=True, help="pdf: all copies in one file, to print.")
@click.option(
    "--variants",
    type=click.IntRange(1, 500),
    help="moodle, qti: the most in a question's pool. By default, the assignment's variants.",
)
@click.option("--seed", type=int, default=0, help="Draw other variants, as for a resit.")
@course_option
@click.pass_context
def export(
    ctx: click.Context,
    format: str,
    out: Path,
    assignment_file: Path,
    copies: int,
    paper: str,
    joined: bool,
    variants: int | None,
    seed: int,
) -> None:
    """Write an assignment as a quiz or a paper exam.

    FORMAT is moodle (OUT is an XML file), qti (a zip, for Canvas) or pdf (a new folder, with
    numbered copies and a key to each). Questions that the format cannot mark are listed.
    """
    from tutor.course.course import Course
    from tutor.teach.export.questions import Drawer, notice_lines

    on_paper = format == "pdf"
    for name, option in ({"variants": "--variants"} if on_paper else _PAPER_OPTIONS).items():
        if ctx.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            other = "--copies" if on_paper else "--variants"
            raise click.UsageError(f"{option} is not for {format}, which takes {other}.")
    if on_paper and not (find_spec("typst") and find_spec("tex2typst")):
        raise TutorError(
            "Paper exams need tutor's [pdf] extra, which is typst and tex2typst. Add them with:\n"
            f'  "{sys.executable}" -m pip install typst tex2typst\n'
            "With pipx: pipx inject statlearn-tutor typst tex2typst\n"
            "With uv tool: install tutor again, adding --with typst --with tex2typst"
        )
    course = Course(chosen_course())
    require_lessons(course)
    assignment = chosen_assignment(course, assignment_file)
    drawer = Drawer(course, assignment, "paper" if on_paper else "quiz", seed)
    with progress_bar("Exporting", copies if on_paper else len(assignment.points)) as advance:
        if on_paper:
            from tutor.teach.export.paper import write_exam

            report = write_exam(drawer, out, copies, paper, joined, advance)
        else:
            from tutor.teach.export.moodle import MOODLE
            from tutor.teach.export.qti import QTI
            from tutor.teach.export.quiz import write_quiz

            writer = MOODLE if format == "moodle" else QTI
            report = write_quiz(writer, drawer, out, variants or assignment.variants, advance)
    points = sum(question.points for question in report.questions)
    size = f"Copies: {copies}, each with a key." if on_paper else f"Variants: {report.variants}."
    lines = [
        f"Wrote {out}. Questions: {len(report.questions)} of {len(assignment.points)}. "
        f"Points: {points:g} of {sum(assignment.points.values()):g}. {size}"
    ]
    if on_paper and report.variants < copies:
        lines.append(f"Different copies: only {report.variants}. For more, add givens.")
    if not seed and course.has_public_keys(assignment.points):
        lines.append(
            "Some questions are of the bundled course, so a student who guesses the assignment's "
            "id can draw these variants and their keys. For marks, pass a secret --seed."
        )
    click.echo(printable("\n".join([*lines, *notice_lines(report.notices)])))
