"""Commands that show, move and reset progress."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.cli.options import FILE, chapters_option, json_option, open_session
from tutor.cli.results import print_json
from tutor.cli.terminal import require_lessons
from tutor.messages import _
from tutor.text import labelled

if TYPE_CHECKING:
    from tutor.study.report import Progress, Report

_BAR = 16
_MISTAKES_SHOWN = 10
_HEIGHTS = "▁▂▃▄▅▆▇█"


@click.command()
@click.option("--lessons", is_flag=True, help="Show every lesson, not only those begun.")
@json_option
def progress(lessons: bool, as_json: bool) -> None:
    """Show mastery, weak topics, mistakes, activity and reviews to come."""
    from tutor.study.report import report

    session = open_session()
    require_lessons(session.course)
    session.notice_lost_steps(again=True)
    figures = report(session)
    if as_json:
        print_json({"course": session.course.id} | _as_data(figures))
    elif session.course.is_handout:
        tally = session.completion().tally(session.course.outlines)
        message = _("Answers saved: {done} of {total}. A handout marks nothing.")
        click.echo(message.format(done=tally.done, total=tally.total))
    else:
        click.echo("\n".join(_as_lines(figures, lessons, session.course.command)))


def _level_data(level: Progress) -> dict[str, object]:
    return level.tally._asdict() | {"mastery": round(level.mastery, 4)}


def _as_data(report: Report) -> dict[str, object]:
    return {
        "attempts": report.attempts,
        "core": _level_data(report.core),
        "extra": _level_data(report.extra),
        "chapters": [
            {
                "number": chapter.number,
                "title": chapter.title,
                "core": _level_data(chapter.core),
                "extra": _level_data(chapter.extra),
                "lessons": [
                    {"id": x.outline.id, "extra": x.outline.extra} | _level_data(x.level)
                    for x in chapter.lessons
                ],
            }
            for chapter in report.chapters
        ],
        "weakest": [{"id": x.outline.id, "accuracy": x.accuracy} for x in report.weakest],
        "mistakes": [
            {"name": x.name, "lesson": x.lesson.id, "times": x.times} for x in report.mistakes
        ],
        "activity": {str(day): count for day, count in report.activity.items()},
        "upcoming": {str(day): count for day, count in report.upcoming.items()},
    }


def _row(name: str, level: Progress) -> str:
    from rich.cells import set_cell_size

    filled, tally = round(level.mastery * _BAR), level.tally
    bar = "█" * filled + "░" * (_BAR - filled)
    return f"{set_cell_size(name, 42)} {bar} {level.mastery:>4.0%} {tally.done:>4}/{tally.total}"


def _sparkline(counts: Iterable[int]) -> str:
    values = list(counts)
    top = len(_HEIGHTS) - 1
    return "".join(_HEIGHTS[round(top * x / max(values))] if x else "·" for x in values)


def _as_lines(report: Report, every_lesson: bool, command: str) -> Iterable[str]:
    from rich.cells import set_cell_size

    yield f"{'':42} {set_cell_size(_('Mastery'), _BAR + 5)}  {_('Solved')}"
    for chapter in report.chapters:
        yield _row(f"{chapter.number} {chapter.title}".strip(), chapter.core)
        for outline, level, accuracy in chapter.lessons:
            if every_lesson or accuracy is not None:
                name = _("(extra) {title}") if outline.extra else "{title}"
                yield _row("    " + name.format(title=outline.title), level)
    yield ""
    for name, level in ((_("Core lessons"), report.core), (_("Extra lessons"), report.extra)):
        if level.tally.total:
            yield _row(name, level)
            helped = _("{hinted} solved with help, {revealed} revealed, {skipped} skipped")
            yield "    " + helped.format(**level.tally._asdict())
    yield _("Mastery is the chance that you would answer a new question rightly at the first try.")
    if report.weakest:
        yield "\n" + _("Weakest topics, with the share of first answers that were right")
        for outline, _level, accuracy in report.weakest:
            yield f"  {accuracy:>4.0%}  " + labelled(
                outline.marked_title, f"{command} practise {outline.id}"
            )
    if report.mistakes:
        yield "\n" + _("Mistakes (to work on them, run: {command})").format(
            command=f"{command} mistakes"
        )
        for _name, lesson, times, label in report.mistakes:
            yield f"  {times:>3}×  " + _("{name} (last in {lesson})").format(
                name=label, lesson=lesson.title
            )
    past, coming = report.activity.values(), report.upcoming.values()
    done = _("Attempts, last {days} days  {chart}  {count} in all")
    yield "\n" + done.format(days=len(past), chart=_sparkline(past), count=report.attempts)
    ahead = _("Reviews, next {days} days   {chart}  {count} today")
    yield ahead.format(days=len(coming), chart=_sparkline(coming), count=next(iter(coming)))


@click.command()
@chapters_option
@click.option("--all", "everything", is_flag=True, help=f"Show more than {_MISTAKES_SHOWN}.")
@json_option
def mistakes(chapters: list[str], everything: bool, as_json: bool) -> None:
    """List what you got wrong, with your answer and why."""
    from tutor.display.prose import plain
    from tutor.study import mistakes as past

    session = open_session()
    found = past.mistakes(session, None, chapters)
    shown = found if everything or as_json else found[:_MISTAKES_SHOWN]
    if as_json:
        rows = [
            {"step": x.ref, "seed": x.seed, "date": str(x.day), "answer": x.answer}
            | {
                "mistake": x.name,
                "why": plain(past.explanation(session, x).why),
                "mended": x.mended,
            }
            for x in shown
        ]
        print_json({"mistakes": rows})
        return
    for mistake in shown:
        heading = _("{step}, on {date}")
        if mistake.mended:
            heading = _("{step}, on {date} (right since then)")
        click.secho(heading.format(step=mistake.ref, date=mistake.day), bold=True)
        click.echo(textwrap.indent(plain(past.explain(session, mistake)), "  "))
        practise = f"{session.course.command} practise {mistake.ref}"
        click.echo("\n  " + _("Reread and practise: {command}").format(command=practise) + "\n")
    if not found:
        click.echo(_("You have no wrong answers to look back on."))
    elif len(shown) < len(found):
        click.echo(_("For the rest, add --all."))


@click.command()
@click.argument("file", type=FILE)
def export(file: Path) -> None:
    """Write your progress, answers and code to one file."""
    from tutor.study import transfer

    count = transfer.export(open_session(), file)
    click.echo(_("Wrote {count} entries to {file}.").format(count=count, file=file))


@click.command("import")
@click.argument("file", type=FILE)
def import_progress(file: Path) -> None:
    """Merge in an export. Nothing is overwritten or counted twice."""
    from tutor.study import transfer

    imported = transfer.merge(open_session(), file)
    message = _("Added {added} entries; {known} were here already.")
    click.echo(message.format(added=imported.added, known=imported.known))
    for path in imported.files:
        click.echo(_("Code: {path}").format(path=path))


@click.command()
@click.option("--yes", is_flag=True, help="Confirm the action without prompting.")
def reset(yes: bool) -> None:
    """Start the course afresh, keeping a copy of your progress."""
    from tutor.study import transfer

    if not yes:
        click.confirm(_("Start this course afresh? A copy of your progress is kept."), abort=True)
    session = open_session()
    undo = f'{session.course.command} import "{transfer.reset(session)}"'
    click.echo(_("Progress is reset. To undo it: {command}").format(command=undo))
