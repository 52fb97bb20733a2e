"""How much of the course is done, and what comes next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from tutor.progress.status import Status

if TYPE_CHECKING:
    from tutor.course.course import Course
    from tutor.course.outline import Outline, StepOutline
    from tutor.study.goal import Route


class Tally(NamedTuple):
    """Counts of items. An exercise that several lessons list is one item."""

    done: int
    total: int
    solved: int
    hinted: int
    revealed: int
    skipped: int

    @property
    def complete(self) -> bool:
        return self.done == self.total


def items_of(outlines: Iterable[Outline]) -> set[str]:
    """What counts towards progress: the graded steps, or the reading if a lesson has none."""
    items: set[str] = set()
    for outline in outlines:
        graded = [step for step in outline.steps if step.graded]
        items.update(step.item for step in graded or outline.steps)
    return items


def ideas_of(course: Course) -> dict[str, str]:
    """For each question that practises a step, the item that it counts towards."""
    return {step.item: step.idea for outline in course.outlines for step in outline.practice}


class Completion:
    """The status of every item at one moment, and the path through the lessons that follows."""

    def __init__(self, course: Course, statuses: dict[str, Status], route: Route) -> None:
        self._outlines = {outline.id: outline for outline in course.outlines}
        self._statuses, self._route = statuses, route
        # The lessons on the path, in order.
        self.lessons = [o for o in course.outlines if route.extras or not o.extra]
        goal = route.goal
        self.goal_chapters = goal.chapters if goal and goal.by >= date.today() else ()

    def status(self, item: str) -> Status:
        return self._statuses.get(item, Status.NEW)

    def tally(self, outlines: Iterable[Outline]) -> Tally:
        counts = Counter(map(self.status, items_of(outlines)))
        solved, hinted = counts[Status.SOLVED], counts[Status.HINTED]
        revealed, skipped = counts[Status.REVEALED], counts[Status.SKIPPED]
        return Tally(solved + hinted, counts.total(), solved, hinted, revealed, skipped)

    def worked_through(self, outline: Outline) -> bool:
        """Whether every question has been solved, revealed or skipped."""
        return all(self.status(item) >= Status.SKIPPED for item in items_of([outline]))

    def steps_left(self, outline: Outline) -> list[StepOutline]:
        """Those not yet dealt with. A page counts as read once the question after it is done."""
        left: list[StepOutline] = []
        for step in outline.steps:
            if self.status(step.item) < Status.SKIPPED:
                left.append(step)
            elif step.graded and not step.is_exercise:
                while left and not left[-1].graded:
                    left.pop()
        return left

    def opened(self, outline: Outline) -> bool:
        """Whether a step of its own has been done or tried. An exercise may be another's too."""
        own = [step for step in outline.steps if not step.is_exercise] or outline.steps
        return any(self.status(step.item) is not Status.NEW for step in own)

    def placed(self, outline: Outline) -> bool:
        """Whether a placement test found it known, and no miss has since shown otherwise."""
        return outline.id in self._route.placed and not any(
            self.status(step.item) in (Status.TRIED, Status.REVEALED, Status.HINTED)
            for step in outline.steps
            if not step.is_exercise
        )

    def studied(self, outline: Outline, step: StepOutline) -> bool:
        """Whether the learner has met the step's idea, or has been placed past its lesson."""
        met = self.status(step.idea) not in (Status.NEW, Status.SKIPPED)
        return self.placed(outline) or (met and self.opened(outline))

    def behind(self, outline: Outline) -> bool:
        """Whether the path has no more need of it."""
        return self.placed(outline) or self.worked_through(outline)

    def unmet(self, outline: Outline) -> list[Outline]:
        """The prerequisites that have not been worked through."""
        needs = (self._outlines[need] for need in outline.needs if need in self._outlines)
        return [need for need in needs if not self.behind(need)]

    def begun(self, outlines: Iterable[Outline]) -> bool:
        """Whether a question has been solved. An exercise may have been passed in any lesson."""
        steps = (step for outline in outlines for step in outline.steps)
        return any(self.status(x.item).done for x in steps if x.graded and not x.is_exercise)

    def next_lesson(self, place: tuple[str, str] | None = None) -> Outline | None:
        """The first new lesson of the goal; or else the next new one after that just worked
        through, or the first new one; and at the end, the first with something left."""
        lessons, here = self.lessons, self._outlines.get(place[0]) if place else None
        following = None
        if here and self.worked_through(here):
            order = list(self._outlines)
            later = set(order[order.index(here.id) + 1 :])
            following = next((o for o in lessons if o.id in later and not self.placed(o)), None)

        def rank(outline: Outline) -> tuple[bool, ...]:
            if outline.chapter in self.goal_chapters:
                return self.behind(outline), False
            return self.behind(outline), True, outline is not following, bool(self.unmet(outline))

        ranked = sorted(lessons, key=rank)
        return next((o for o in ranked if not (self.tally([o]).complete or self.placed(o))), None)

    def resume_step(self, outline: Outline) -> str:
        """The first step not yet dealt with, or failing that the first not solved."""
        for enough in (Status.SKIPPED, Status.HINTED):
            for step in outline.steps:
                if self.status(step.item) < enough:
                    return step.id
        return outline.steps[0].id
