"""The rows under "What now?" on the home screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct
from textual.content import Content

from tutor.course.outline import Outline
from tutor.messages import _, ngettext
from tutor.study.completion import Completion
from tutor.study.effort import step_minutes
from tutor.study.saved_exam import unfinished
from tutor.study.session import Session
from tutor.tui import labels
from tutor.tui.start import Open, OpenReview, Resume, SeePlan, Start

if TYPE_CHECKING:
    from tutor.study.plan import Plan
    from tutor.study.review import StudyTask

_VERB_WIDTH = 10
_MOST_LESSONS = 3


class Today(Struct, frozen=True):
    """What only the review scheduler can tell. It is too slow for the first paint."""

    plan: Plan | None = None
    review: list[StudyTask] | None = None

    @classmethod
    def of(cls, session: Session) -> Today:
        from tutor.study import plan, review

        made = plan.current(session)
        return cls(made, made.review if made and made.days else review.queue(session))


class Offer(Struct, frozen=True):
    """A thing to do, and the place where it is done."""

    verb: str
    what: Content
    target: Start

    @property
    def row(self) -> Content:
        return labels.text(self.verb, "bold $primary").truncate(_VERB_WIDTH, pad=True) + self.what


def offers(session: Session, completion: Completion, today: Today) -> list[Offer]:
    """What `today` adds goes last, so that little moves under the cursor when it arrives."""
    found = [
        Offer(_("Exam"), _noted(_("Go on with it, or hand it in"), exam.how_far), Resume(exam))
        for exam in unfinished(session.store)[:1]
    ]
    found += _lessons(session, completion, today.plan)
    if tasks := today.review:
        count = ngettext("{count} question", "{count} questions", len(tasks)).format(
            count=len(tasks)
        )
        time = labels.minutes(sum(task.minutes for task in tasks))
        found.append(Offer(_("Review"), _noted(count, time), OpenReview(tasks)))
    if plan := today.plan:
        status = labels.text(plan.summary[0], "$success" if plan.fits else "$warning")
        found.append(Offer(_("Plan"), status, SeePlan()))
    return found


def _noted(what: str | Content, note: str) -> Content:
    return Content.assemble(what, labels.muted(f" · {note}"))


def _lessons(session: Session, completion: Completion, plan: Plan | None) -> list[Offer]:
    """Those of today's plan; or else the one that was left unfinished, and the next."""
    place = session.place
    lessons: list[Outline] = []
    if plan and plan.days:
        lessons = [*plan.days[0].continues, *plan.days[0].lessons][:_MOST_LESSONS]
    verb = _("Today") if lessons else _("Next") if place else _("Start")
    if not lessons:
        if place and not completion.tally([here := session.course.outline(place[0])]).complete:
            lessons.append(here)
        if (coming := completion.next_lesson(place)) and coming not in lessons:
            lessons.append(coming)
    found = []
    for lesson in lessons:
        name, steps = labels.lesson_name(lesson), [step.id for step in lesson.steps]
        if place and place[0] == lesson.id:
            where = labels.step_of(steps.index(place[1]), len(steps))
            found.append(Offer(_("Continue"), _noted(name, where), Open(*place)))
        else:
            time = labels.minutes(
                sum(map(step_minutes, completion.steps_left(lesson) or lesson.steps))
            )
            found.append(Offer(verb, _noted(name, time), Open(lesson.id)))
    return found
