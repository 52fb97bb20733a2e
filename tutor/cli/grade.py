"""`tutor grade`: the command that marks a class."""

from __future__ import annotations

import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.options import (
    EXISTING_FILE,
    FOLDER,
    assignment_option,
    chosen_assignment,
    chosen_course,
    course_option,
)
from tutor.cli.results import progress_bar
from tutor.cli.terminal import require_lessons
from tutor.errors import TutorError
from tutor.text import abridged, printable
from tutor.translation.language import language, speaking
from tutor.worker.early import warm_up

if TYPE_CHECKING:
    from tutor.course.course import Course
    from tutor.teach.batch.attention import Attention
    from tutor.teach.batch.marker import Executor, GradingConfig
    from tutor.teach.batch.upload import Upload

_LISTED = 10
_SHEETS = "gradebook.csv", "marks.csv"
_APPLIED = "adjustments-applied.csv"


@click.command()
@click.argument("source", metavar="FOLDER", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=FOLDER,
    help="Where the gradebook and feedback go. Use it again to resume.",
)
@assignment_option
@click.option(
    "--roster",
    "roster_file",
    metavar="CSV",
    type=EXISTING_FILE,
    help="The class list or the LMS's export, to be filled in for upload.",
)
@click.option("--column", metavar="HEADING", help="The roster's column for the grades.")
@click.option(
    "--out-of",
    type=click.FloatRange(0, 1e6, min_open=True),
    metavar="N",
    help="What the roster's column is marked out of, where the file does not say.",
)
@click.option("--zero-missing", is_flag=True, help="Upload 0 for those with no work and no grade.")
@click.option(
    "--adjust",
    "adjust_file",
    metavar="CSV",
    type=EXISTING_FILE,
    help="Override or excuse marks, with lines of student,question,points,comment.",
)
@click.option(
    "--solutions", is_flag=True, help="Release the solutions, in each student's feedback."
)
@click.option(
    "--drop", multiple=True, metavar="ID", help="Leave out this question, exercise or LESSON/*."
)
@click.option("--seed", type=int, help="Grade all code on this seed, as tutor check would.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, 3600, min_open=True),
    metavar="S",
    help="The time limit, in place of each exercise's own.",
)
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Cores to use; by default, all.")
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@click.option("--unconfined", is_flag=True, help="Run code even where it cannot be confined.")
@course_option
def grade(
    source: Path,
    out: Path,
    assignment_file: Path | None,
    roster_file: Path | None,
    column: str | None,
    out_of: float | None,
    zero_missing: bool,
    adjust_file: Path | None,
    solutions: bool,
    drop: tuple[str, ...],
    seed: int | None,
    seconds: float | None,
    jobs: int | None,
    scheduler: str | None,
    unconfined: bool,
) -> None:
    """Grade a class's work.

    FOLDER holds a folder of .py, .ipynb or .tutor files for each student. It may be a zip, or a
    Canvas or Moodle download. The exit status is 1 if something is left for you to decide.
    """
    if scheduler is None and sys.platform == "linux":
        warm_up()  # for a marker to take over, while only one core has other work
    from tempfile import TemporaryFile

    from tutor.course.course import Course
    from tutor.files import write_whole
    from tutor.grading.library import Library
    from tutor.teach import data_files
    from tutor.teach.batch.adjustments import read_adjustments
    from tutor.teach.batch.batch import Batch
    from tutor.teach.batch.grades import Gradebook
    from tutor.teach.batch.handin import HandIns
    from tutor.teach.batch.inbox import open_inbox
    from tutor.teach.batch.marker import GradingConfig
    from tutor.teach.batch.marks import open_marks
    from tutor.teach.batch.reports import write_reports
    from tutor.teach.batch.review import Review
    from tutor.teach.batch.roster import Roster
    from tutor.teach.batch.upload import Upload
    from tutor.teach.report.results import holds_another, with_name

    if source.resolve() == out.resolve():
        raise TutorError(f"{out} holds the submissions; name another folder with --out.")
    if roster_file and roster_file.resolve() in (out.resolve() / name for name in _SHEETS):
        raise TutorError(f"{roster_file} would be replaced. Rename it, or name another --out.")
    if (column or out_of or zero_missing) and not roster_file:
        raise click.UsageError("--column, --out-of and --zero-missing need --roster.")
    course = Course(chosen_course())
    require_lessons(course)
    if course.is_handout:
        raise TutorError(f"{course.root} is a handout, with no keys. Grade with the course.")
    library, assignment = Library(course.solutions), None
    if assignment_file:
        data_files.watch(library)  # reading it may load code, which the markers then inherit
        assignment = chosen_assignment(course, assignment_file)
    roster = Roster(roster_file) if roster_file else None
    scaled = bool(out_of or (roster and roster.is_scaled))
    hidden = source.resolve(), out.resolve()
    config = GradingConfig(
        course.solutions, not unconfined, seconds, hidden, language(), dict(course.lesson_titles)
    )
    if not adjust_file and (out / _APPLIED).is_file():
        adjust_file = out / _APPLIED
        if holds_another(out, (assignment or course).title):
            raise TutorError(
                f"{adjust_file} was for an assignment with another title. Name a new folder with "
                "--out; or if it does apply to this one, pass it with --adjust."
            )
        click.echo(f"The adjustments in {adjust_file} still apply. Delete it to undo them.")
    exercises = library.exercises()
    items = len(assignment.points if assignment else exercises) or 1
    with (
        open_inbox(source, out, exercises, roster.canvas_names() if roster else {}) as inbox,
        # The executor comes first, so that its processes start while the files are read.
        _executor(config, course, jobs, scheduler, len(inbox.students) * items) as executor,
        TemporaryFile() as handins,
        speaking(config.language),  # or it would be looked up for each line of feedback
    ):
        batch = Batch(course, inbox, HandIns(handins), assignment, roster, drop, seed, scaled)
        upload = Upload(roster, batch.assignment, column, out_of) if roster else None
        points = batch.assignment.points
        book = Gradebook(
            batch, read_adjustments(adjust_file, points, batch.unset) if adjust_file else []
        )
        with open_marks(out) as marks:
            if adjust_file:
                write_whole(out / _APPLIED, adjust_file.read_bytes())
            try:
                with progress_bar("Grading", batch.size) as advance:
                    batch.grade(config, executor, marks, advance)
            except KeyboardInterrupt:
                click.echo("\nStopped. Run the same command to resume.", err=True)
                sys.exit(130)
            review = Review(book, upload, zero_missing)
            summary = write_reports(book, marks, review, out, solutions)
            if upload:
                write_whole(out / "upload.csv", upload.text().encode())
    click.echo(printable(f"{summary}\n"))
    if seed is None:
        click.echo(f"Each answer has its own seed, which {out / 'marks.csv'} gives.")
    else:
        click.echo(f"Code was graded on seed {seed}.")
    if batch.reused:
        click.echo(f"Marks reused, since nothing that decides them has changed: {batch.reused}.")
    also = " upload.csv," if upload else ""
    click.echo(f"Wrote report.html in {out}: open it to see how the class did.")
    click.echo(f"Wrote gradebook.csv,{also} marks.csv, summary.txt and feedback/ in {out}.")
    if (out / "feedback.zip").exists():
        click.echo('Give feedback.zip to Moodle\'s "Upload multiple feedback files in a zip".')
    elif any(student.lms == "moodle" for student in inbox.students) and not roster:
        click.echo("To return feedback through Moodle, pass its grading worksheet as --roster.")
    if upload:
        _describe(upload, review.no_work)
    elif (out / "upload.csv").exists():
        batch.attention.tell("upload.csv is from an earlier run. Pass --roster to renew it")
    _list(batch.attention, {x.id: with_name(x.id, x.name) for x in book.people})
    sys.exit(batch.attention.status)


def _executor(
    config: GradingConfig, course: Course, jobs: int | None, scheduler: str | None, answers: int
) -> AbstractContextManager[Executor]:
    if scheduler is None:
        from tutor.teach.batch.marker import local_executor
        from tutor.worker.processes import cores

        return local_executor(config, min(jobs or cores(), answers))
    try:
        from tutor.teach.batch.cluster import cluster_executor
    except ImportError:
        raise TutorError('--scheduler needs Dask: install tutor\'s extra "cluster".') from None
    return cluster_executor(config, course, scheduler)


def _describe(upload: Upload, no_work: int) -> None:
    from tutor.teach.batch.upload import Change

    new, replaced, same = (upload.changes[x] for x in (Change.NEW, Change.REPLACED, Change.SAME))
    column = f'{"the new column" if upload.is_new else "the column"} "{upload.heading}"'
    scale = f"scaled to {upload.out_of:g}" if upload.out_of else "in the assignment's own points"
    click.echo(printable(f"The grades are in {column}, {scale}."))
    grades = "1 grade" if new + replaced == 1 else f"{new + replaced} grades"
    click.echo(f"{grades} will change: {new} new, {replaced} replaced. Already the same: {same}.")
    if upload.has_other_grades:
        click.echo("The LMS will also take back its other grades, as they were when exported.")
    if no_work:
        click.echo(f"Left alone, with no work in this batch: {no_work}.")


def _list(attention: Attention, named: dict[str, str]) -> None:
    """Print each message on a line. All who await a decision are named, however many they are."""
    for heading, messages, most in (
        ("Notes:", attention.notices, _LISTED),
        ("To decide, with --adjust or by mending the files:", attention.decisions, sys.maxsize),
        ("Faults of the course or the grader:", attention.faults, _LISTED),
    ):
        if messages:
            click.echo(f"\n{heading}", err=True)
        for message, about in messages.items():
            who = [named.get(x, x) for x in about] if messages is attention.decisions else about
            line = f"{abridged(who, most)}: {message}." if about else f"{message}."
            click.echo("  " + " ".join(printable(line).split()), err=True)
