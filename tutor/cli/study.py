"""Commands that begin a sitting, in the app or as plain prompts."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tutor.cli.options import (
    chapters_option,
    json_option,
    lesson_ids,
    open_session,
    seed_option,
)
from tutor.cli.results import print_json
from tutor.cli.terminal import open_app, require_lessons
from tutor.errors import TutorError
from tutor.messages import _

if TYPE_CHECKING:
    from tutor.study.review import StudyTask
    from tutor.study.session import Session

_plain_option = click.option(
    "--plain", is_flag=True, help="Use plain prompts, for screen readers and simple terminals."
)


@click.command()
@click.argument("ref", metavar="[LESSON[/STEP]]", default="", shell_complete=lesson_ids)
@_plain_option
def study(ref: str, plain: bool) -> None:
    """Work through a lesson: by default, the one that you are in."""
    session = open_session()
    require_lessons(session.course)
    if not (place := session.locate(ref)):
        message = _("You have finished the course. Keep it fresh with: {command}")
        click.echo(message.format(command=f"{session.course.command} review"))
    elif plain:
        from tutor.cli import plain as prompts

        prompts.study(session, *place)
    else:
        from tutor.tui.start import Open

        open_app(session, Open(*place))


@click.command()
@click.option(
    "--minutes",
    type=click.FloatRange(0),
    help="How long to go on. By default, what is left of today's 20 minutes.",
)
@chapters_option
@_plain_option
@json_option
def review(minutes: float | None, chapters: list[str], plain: bool, as_json: bool) -> None:
    """Answer fresh questions on what you would otherwise forget."""
    from tutor.study.review import Reviewer

    session = open_session()
    reviewer = Reviewer(session)
    tasks = reviewer.queue(minutes, chapters)
    if as_json:
        print_json(
            {"items": [{"step": x.ref, "kind": x.kind, "minutes": x.minutes} for x in tasks]}
        )
    elif tasks:
        _go_through(session, tasks, plain)
    elif not reviewer.queue(float("inf"), chapters):
        click.echo(_("Nothing is due. What you answer today comes back in a day or two."))
        if minutes and reviewer.memories:
            message = _("To use the time on what you have studied, run: {command}")
            click.echo(message.format(command=f"{session.course.command} exam --studied"))
    elif minutes is None:
        message = _("Today's review is done. If you would like more, run: {command}")
        click.echo(message.format(command=f"{session.course.command} review --minutes 10"))
    else:
        click.echo(_("No question that is due fits in so few minutes."))


@click.command()
@click.argument("ref", metavar="LESSON[/STEP]", shell_complete=lesson_ids)
@_plain_option
def practise(ref: str, plain: bool) -> None:
    """Reread and practise one idea, or a lesson's weakest."""
    from tutor.study.review import practice

    session = open_session()
    _go_through(session, practice(session, ref), plain, ref)


def _go_through(session: Session, tasks: list[StudyTask], plain: bool, ref: str = "") -> None:
    if plain:
        from tutor.cli import plain as prompts

        prompts.review(session, tasks)
    else:
        from tutor.tui.start import OpenReview, Practise

        open_app(session, Practise(ref) if ref else OpenReview(tasks))


@click.command()
@chapters_option
@click.option("--length", type=click.IntRange(1), default=10, help="The number of questions.")
@click.option("--minutes", type=click.FloatRange(0, min_open=True), help="A time limit.")
@click.option("--studied", is_flag=True, help="Ask only about what you have studied.")
@click.option(
    "--extras/--no-extras", default=None, help="Whether to include the extra lessons this time."
)
@click.option("--resume", is_flag=True, help="Go on with the exam that you did not hand in.")
@seed_option
@_plain_option
def exam(
    chapters: list[str],
    length: int,
    minutes: float | None,
    studied: bool,
    extras: bool | None,
    resume: bool,
    seed: int | None,
    plain: bool,
) -> None:
    """Sit a practice exam, with no hints and the marks at the end."""
    from tutor.study.exam import Exam
    from tutor.study.saved_exam import unfinished

    session = open_session()
    waiting = unfinished(session.store)
    if resume and not waiting:
        raise TutorError(_("There is no unfinished exam. To begin one, leave out --resume."))
    kept = waiting[0] if resume else None
    sitting = Exam(
        session, chapters, length, minutes, extras=extras, studied=studied, seed=seed, resuming=kept
    )
    if plain:
        from tutor.cli.plain_exams import sit

        if waiting and not resume:
            how = f"{session.course.command} exam --resume"
            message = _("An exam with {done} of {total} answered is kept for: {command}")
            click.echo(
                message.format(done=waiting[0].answered, total=len(waiting[0].entries), command=how)
            )
        for notice in (told := list(sitting.notices)):
            click.echo(notice, err=True)
        sit(sitting, session.course.command)
        for notice in sitting.notices[len(told) :]:
            click.echo(notice, err=True)
    else:
        from tutor.tui.start import Sit

        open_app(session, Sit(sitting))
