"""Commands that look at lessons and answer one step at a time."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

import click

from tutor.cli.options import (
    chapter_ids,
    json_option,
    open_session,
    seed_option,
    step_ids,
    term_names,
)
from tutor.cli.results import exit_status, print_json, print_result
from tutor.cli.terminal import require_lessons
from tutor.messages import _
from tutor.translation.cjk import width_of

if TYPE_CHECKING:
    from tutor.cli.page import Page
    from tutor.study.question import Question

_step_argument = click.argument("ref", metavar="LESSON/STEP", shell_complete=step_ids)


def _ask(ref: str, seed: int | None) -> Question:
    session = open_session()
    return session.ask(*session.step_ids(ref), seed)


def _page() -> Page:
    from tutor.cli.page import Page

    return Page()


@click.command("list")
@json_option
def list_lessons(as_json: bool) -> None:
    """List the lessons, with how much of each is done."""
    session = open_session()
    require_lessons(session.course)
    if as_json:
        fields = ("id", "title", "section", "extra", "needs")
        lessons = [
            {name: getattr(outline, name) for name in fields}
            | {
                "steps": [
                    {"id": step.id, "kind": step.kind}
                    | ({"practises": step.practises} if step.practises else {})
                    for step in outline.all_steps
                ]
            }
            for outline in session.course.outlines
        ]
        print_json({"lessons": lessons})
        return
    from tutor.study.effort import lesson_minutes

    completion = session.completion()
    width = max(len(outline.id) for outline in session.course.outlines)
    time_width = width_of(_("{minutes} min").format(minutes=10))
    for chapter in session.course.chapters():
        click.echo(f"{chapter.number} {chapter.title}".strip())
        for outline in chapter.lessons:
            tally = completion.tally([outline])
            title = outline.marked_title
            time = _("{minutes} min").format(minutes=lesson_minutes(outline))
            time = " " * (time_width - width_of(time)) + time
            done = f"{tally.done:>2}/{tally.total:<2}"
            click.echo(f"  {done}  {outline.id:<{width}}  {time}  {title}")


@click.command()
@_step_argument
@seed_option
@click.option("--knob", "knobs", multiple=True, metavar="NAME=VALUE", help="Draw an experiment.")
def show(ref: str, seed: int | None, knobs: tuple[str, ...]) -> None:
    """Print a step."""
    question, page = _ask(ref, seed), _page()
    if knobs:
        page.experiment(question, knobs)
    else:
        page.question(question)


# An answer such as -x/2 or -h must not be taken for an option.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@_step_argument
@click.argument("words", metavar="ANSWER", nargs=-1, type=click.UNPROCESSED)
@seed_option
@json_option
def answer(ref: str, words: tuple[str, ...], seed: int | None, as_json: bool) -> None:
    """Grade an answer to a step, and record the attempt. A handout only saves it.

    Give a choice by its letter or its text, and several with commas between. "-" reads the answer
    from standard input, which suits a derivation. For a code step, name your file or give nothing.
    For a predict step, name your file of predictions.
    """
    from pathlib import Path

    question = _ask(ref, seed)
    text = sys.stdin.read() if words == ("-",) else " ".join(words)
    named = text.lower().endswith((".py", ".ipynb", ".txt")) or os.path.isfile(text)  # noqa: PTH113 - any text
    if question.file and "\n" not in text and (not text or named):
        result = question.answer_file(Path(text) if text else question.file.path)
    elif not words and question.step.graded:
        raise click.UsageError(_("Missing argument 'ANSWER'."))
    else:
        result = question.answer(text)
    print_result(result, as_json)
    if result.correct and not as_json:
        _page().aftermath(question)
    click.get_current_context().exit(exit_status(result))


@click.command()
@_step_argument
@seed_option
def hint(ref: str, seed: int | None) -> None:
    """Show the next hint, if there is one. Your progress notes that you used it."""
    question = _ask(ref, seed)
    question.hint()
    _page().prose("\n\n".join(question.hints) or _("This step has no hints."))


@click.command()
@_step_argument
def skip(ref: str) -> None:
    """Mark a step as skipped."""
    _ask(ref, None).skip()
    click.echo(_("Skipped {step}.").format(step=ref))


@click.command()
@_step_argument
@seed_option
def reveal(ref: str, seed: int | None) -> None:
    """Give up on a step, and see its answer."""
    question, page = _ask(ref, seed), _page()
    page.prose(question.reveal())
    page.aftermath(question)


@click.command()
@click.argument("chapter", default="", shell_complete=chapter_ids)
def sheet(chapter: str) -> None:
    """Print a chapter's formula sheet."""
    from tutor.study.search import formula_sheet

    _page().prose(formula_sheet(open_session().course, chapter))


@click.command()
@click.argument("words", metavar="TERM", nargs=-1, required=True, shell_complete=term_names)
def define(words: tuple[str, ...]) -> None:
    """Print what a term means."""
    from tutor.study import glossary

    course, query = open_session().course, " ".join(words)
    if not (found := glossary.define(course, query)):
        click.echo(glossary.why_undefined(course, query), err=True)
        sys.exit(1)
    _page().prose("\n\n".join(term.markdown for term in found))
