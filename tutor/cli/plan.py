"""Commands that shape the way through the course: a goal, a placement test, and the extras."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime
from typing import TYPE_CHECKING

import click

from tutor.cli.options import chapters_option, json_option, open_session
from tutor.cli.results import print_json
from tutor.cli.terminal import require_lessons
from tutor.errors import TutorError
from tutor.messages import _
from tutor.text import clauses, listed
from tutor.translation.cjk import width_of, wrapped

if TYPE_CHECKING:
    from tutor.study.plan import Day, Plan

_DAYS_LISTED = 21
_WIDTH = 80


@click.command()
@chapters_option
@click.option(
    "--by", type=click.DateTime(["%Y-%m-%d"]), metavar="YYYY-MM-DD", help="The day to be ready by."
)
@click.option("--minutes", type=int, help="The time for each day, review included. By default, 60.")
@click.option("--extras/--no-extras", default=None, help="The same as: tutor extras on, or off.")
@click.option("--clear", is_flag=True, help="Drop the goal.")
@json_option
def plan(
    chapters: list[str],
    by: datetime | None,
    minutes: int | None,
    extras: bool | None,
    clear: bool,
    as_json: bool,
) -> None:
    """Set a goal, or see today's tasks and whether you are on course.

    Without --by, the other options change the goal that you have.
    """
    from tutor.study import plan as planning

    session = open_session()
    require_lessons(session.course)
    goal, command = session.route.goal, session.course.command
    if clear:
        planning.clear_goal(session)
        click.echo(_("You now have no goal."))
        return
    if by:
        usual = goal.minutes if goal else planning.USUAL_MINUTES
        chosen = chapters or (goal.chapters if goal and goal.by >= date.today() else ())
        planning.set_goal(session, chosen, by.date(), usual if minutes is None else minutes)
    elif goal and (chapters or minutes is not None):
        daily = goal.minutes if minutes is None else minutes
        planning.set_goal(session, chapters or goal.chapters, goal.by, daily)
    elif goal is None:
        example = f"{command} plan --chapters 3,4 --by YYYY-MM-DD"
        raise TutorError(_("You have no goal yet. Set one with: {command}").format(command=example))
    if extras is not None:
        session.set_extras(extras)
    made = planning.current(session)
    assert made is not None
    if as_json:
        print_json(_as_data(made))
    else:
        click.echo("\n".join(_as_lines(made, command)))


def _as_data(plan: Plan) -> dict[str, object]:
    return {
        "fits": plan.fits,
        "days": [
            {
                "date": str(day.date),
                "minutes": day.minutes,
                "lessons": [lesson.id for lesson in day.lessons],
                "continues": [lesson.id for lesson in day.continues],
                "review_minutes": day.review_minutes,
            }
            for day in plan.days
        ],
        "chapters": plan.goal.chapters,
        "by": str(plan.goal.by),
        "minutes": plan.goal.minutes,
        "left_out": [lesson.id for lesson in plan.left_out],
        "summary": plan.summary,
    }


def _tasks(day: Day) -> str:
    tasks = [_("{lesson} (continued)").format(lesson=lesson.title) for lesson in day.continues]
    tasks += [lesson.title for lesson in day.lessons]
    return clauses([*tasks, _("review")] if day.review_minutes else tasks)


def _as_lines(plan: Plan, command: str) -> Iterable[str]:
    goal, chapters = plan.goal, ",".join(filter(None, plan.goal.chapters))
    numbers = listed(filter(None, goal.chapters))
    heading = _("Goal: chapters {chapters} by {date}, at {minutes} minutes a day.")
    yield heading.format(chapters=numbers or "-", date=goal.by, minutes=goal.minutes)
    yield from plan.summary
    if not plan.days:
        yield _("Give a new date with --by, or drop the goal with --clear.")
        return
    today, *later = plan.days
    yield "\n" + (_("Today:") if today.minutes else _("Nothing is left for today."))
    if today.review_minutes:
        options = f"--minutes {today.review_minutes}" + f" --chapters {chapters}" * bool(chapters)
        yield f"  {command} review {options}"
    for lesson in today.lessons:
        yield f"  {command} study {lesson.id}  # {lesson.marked_title}"
    if today.minutes:
        yield _("That is about {minutes} minutes of work.").format(minutes=today.minutes)
    yield ""
    for day in later[:_DAYS_LISTED]:
        when = f"{day.date}  {_('{minutes} min').format(minutes=f'{day.minutes:>3}')}  "
        yield from wrapped(when + _tasks(day), _WIDTH, " " * width_of(when))
    if later[_DAYS_LISTED:]:
        yield _("The days after that are listed with --json.")
    if plan.left_out:
        lessons = clauses(lesson.title for lesson in plan.left_out)
        yield _("These do not fit: {lessons}.").format(lessons=lessons)
        test = f"{command} placement" + f" --chapters {chapters}" * bool(chapters)
        yield _("To find what you know already, run: {command}").format(command=test)


@click.command()
@chapters_option
@click.option("--plain", is_flag=True, hidden=True)  # it always is
@click.option("--clear", is_flag=True, help="Put the skipped lessons back on your path.")
def placement(chapters: list[str], plain: bool, clear: bool) -> None:
    """Take a short test that finds the lessons which you can skip."""
    from tutor.cli.plain_exams import place
    from tutor.study.placement import Placement

    session = open_session()
    require_lessons(session.course)
    if clear:
        session.route.change(session.store, placed=frozenset())
        click.echo(_("No lesson is skipped now."))
    else:
        place(Placement(session, chapters))


@click.command()
@click.argument("switch", type=click.Choice(["on", "off"]), required=False)
def extras(switch: str | None) -> None:
    """Switch the extra lessons on or off."""
    session = open_session()
    if switch:
        session.set_extras(switch == "on")
    if session.extras:
        click.echo(_("The extra lessons come in their place in the path, plan, reviews and exams."))
    else:
        click.echo(_("The extra lessons are left out of the path, plan, reviews and exams."))
