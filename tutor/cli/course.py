"""`tutor course`: the author's commands."""

import sys
from pathlib import Path

import click

from tutor.cli.export import export
from tutor.cli.handout import handout
from tutor.cli.options import FOLDER, chosen_course, lesson_ids
from tutor.cli.results import print_json, progress_bar
from tutor.cli.terminal import open_app
from tutor.errors import TutorError
from tutor.translation.language import SOURCE, code_of, language


def _course_around(path: Path) -> Path | None:
    """The course whose lessons or solutions hold `path`."""
    roots = (x.parent for x in (path, *path.parents) if x.name in ("lessons", "solutions"))
    return next((root for root in roots if (root / "lessons").is_dir()), None)


def _named_course(folder: Path | None) -> Path | None:
    """The course in DIR, or that of --course, or else the one that holds the current folder."""
    return folder or chosen_course() or _course_around(Path("lessons").resolve())


@click.group()
def course() -> None:
    """Write, check and hand out a course."""


course.add_command(handout)
course.add_command(export)


@course.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option("--extends", metavar="COURSE", help='Build on "statlearn", or on a course\'s folder.')
def new(folder: Path, extends: str | None) -> None:
    """Make a small working course that shows every kind of step."""
    from tutor.teach.authoring.new_course import new_course

    lesson = new_course(folder, extends)
    click.echo(f'Made a course. Edit {lesson}, and see it with: tutor course preview "{lesson}"')


@course.command()
@click.argument("folder", metavar="[DIR]", required=False, type=FOLDER)
@click.option("--seeds", type=click.IntRange(1), default=3, help="Variants to try of each step.")
@click.option(
    "--only",
    multiple=True,
    metavar="LESSON",
    shell_complete=lesson_ids,
    help="Check just this lesson.",
)
def check(folder: Path | None, seeds: int, only: tuple[str, ...]) -> None:
    """Validate a course, and test every step against its own answers.

    Without DIR, it is the course that you are in, or else the bundled one.
    """
    from tutor.course.course import Course
    from tutor.documents.problem import Invalid
    from tutor.teach.authoring.check import (
        lesson_reports,
        lessons_to_check,
        shown_choices,
        structure_problems,
        unlisted_exercise_problems,
    )
    from tutor.teach.authoring.cues import cue_notes
    from tutor.teach.authoring.translations import findings

    try:
        checked = Course(_named_course(folder))
    except Invalid as invalid:
        click.echo(invalid, err=True)
        sys.exit(1)
    if checked.is_handout:
        raise TutorError(
            f"{checked.root} is a handout, which has no keys to check. "
            "Check the course that it was made from."
        )
    if checked.problems and not set(only) <= {outline.id for outline in checked.outlines}:
        click.echo(Invalid(*checked.problems), err=True)  # the lesson may be one of these
        sys.exit(1)
    outlines = list(map(checked.outline, only)) or lessons_to_check(checked)
    reports = []
    with progress_bar("Checking", len(outlines)) as advance:
        for report in lesson_reports(checked, outlines, range(seeds)):
            reports.append(report)
            advance(1)
    problems = list(structure_problems(checked))
    if only:
        paths = {outline.path for outline in outlines}
        problems = [problem for problem in problems if problem.file in paths]
    else:
        problems += unlisted_exercise_problems(checked, range(seeds))
    problems += (problem for report in reports for problem in report.problems)
    choices = [question for report in reports for question in report.choices]
    notes = list(cue_notes(choices if language() == SOURCE else shown_choices(checked, outlines)))
    for code, found in () if only else findings(checked):
        problems += found.problems
        notes += map(str, found.stale)
        if found.missing:
            notes.append(
                f"Not translated into {code}: {len(found.missing)} of {found.total} texts. "
                f"To add them to its files, run: tutor course translate {code}"
            )
    for problem in sorted(problems):
        click.echo(problem, err=True)
    for note in notes:
        click.echo(note)
    steps = sum(len(outline.all_steps) for outline in outlines)
    click.echo(f"Checked {checked.root}")
    click.echo(f"Lessons: {len(outlines)}. Steps: {steps}. Problems: {len(problems)}.")
    sys.exit(1 if problems else 0)


@course.command()
@click.argument("lesson", shell_complete=lesson_ids)
def preview(lesson: str) -> None:
    """Open a lesson, by its file or id. It reloads on save, and records nothing."""
    from tutor.study.session import Session
    from tutor.tui.start import Preview

    path = Path(lesson).resolve()
    if path.is_file():
        if not (root := _course_around(path)):
            raise TutorError(f'{path} is in no course; move it into a "lessons" folder.')
        session = Session.open(chosen_course() or root, record=False)
    else:
        session = Session.open(chosen_course(), record=False)
        path = Path(session.course.outline(lesson).path)
    open_app(session, Preview(path))


@course.command()
@click.argument("code", metavar="LANGUAGE")
@click.argument("folder", metavar="[DIR]", required=False, type=FOLDER)
def translate(code: str, folder: Path | None) -> None:
    """Write or update the PO files in which a course is translated into LANGUAGE, such as zh."""
    from tutor.course.course import Course
    from tutor.documents.problem import Invalid
    from tutor.teach.authoring.translations import update

    translated = Course(_named_course(folder))
    if translated.problems:
        raise Invalid(*translated.problems)
    click.echo(f"The files to translate are in {update(translated, code_of(code))}.")


@course.command()
def schema() -> None:
    """Print the JSON Schema of a lesson file."""
    from tutor.course.schema import lesson_schema

    print_json(lesson_schema())
