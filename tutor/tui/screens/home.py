"""Home: what to do now, and the map of the course."""

from __future__ import annotations

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList, Static

from tutor.course.outline import Outline
from tutor.messages import N_, _, next_language
from tutor.study.completion import Completion
from tutor.study.session import Session
from tutor.translation.language import NAMES, language
from tutor.tui import keys, labels
from tutor.tui.background import LatestJob, complaints
from tutor.tui.screens.frame import Frame, Navigate
from tutor.tui.screens.offers import Offer, Today, offers
from tutor.tui.start import Open
from tutor.tui.widgets.course_map import CourseMap
from tutor.tui.widgets.menu import Menu

_AROUND_THE_MAP = 10  # lines: the two bars, "What now?" with its margin, and the map's border


class _OfferMenu(Menu):
    """The things to do. Textual parses a class's styles for each depth at which it is inherited,
    so this is a subclass, as the map is."""


class HomeScreen(Frame):
    """The first screen. What needs the review scheduler is filled in after it is painted."""

    DEFAULT_CSS = """
    HomeScreen {
        #now { margin: 1 1 0 1; height: auto; min-height: 5; }
        #problems { color: $warning; padding: 0 2; }
        Horizontal { margin: 0 1; }
        #about {
            display: none; width: 44; height: 1fr; padding: 0 1; margin-left: 1;
            border: round $border-blurred; border-title-color: $foreground-muted;
        }
        &.-wide #about, &.-vast #about { display: block; }
    }
    """
    AUTO_FOCUS = "#now"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "app.review", N_("Review")),
        Binding("g", "app.plan", N_("Plan")),
        Binding("e", "app.exam", N_("Exam")),
        Binding("m", "app.mistakes", N_("Mistakes")),
        Binding("p", "app.progress", N_("Progress")),
        Binding("slash", "app.command_palette", N_("Search")),
        Binding("q", "app.quit", N_("Quit")),
        Binding("f", "formulas", N_("Formulas")),
        Binding("t", "app.toggle_dark", N_("Theme")),
        Binding("c", "choose_review", show=False),
        Binding("s", "app.placement", show=False),
        Binding("x", "app.switch_extras", show=False),
        Binding("exclamation_mark", "problems", show=False),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._completion = session.completion()
        self.now, self.map = _OfferMenu(id="now"), CourseMap(self._completion)
        self._about, self._problems = Static(id="about"), Static(id="problems")
        self._offers: list[Offer] = []
        self._today = Today()
        self._planning = LatestJob(self, self._show_today)
        self._describing = LatestJob(self, self._about.update)
        self._painted = False

    def compose_body(self) -> ComposeResult:
        yield self.now
        yield self._problems
        yield Horizontal(self.map, self._about)

    def on_mount(self) -> None:
        self._show()

    def on_screen_resume(self) -> None:
        self.take_stock()

    def redraw(self) -> None:
        self._completion, self._today = self.session.completion(), Today()
        self._show()
        self.call_after_refresh(self._after_paint)

    def take_stock(self) -> None:
        """Show what has changed since the screen was last in front."""
        if self._painted and self.is_active:  # and not just on the way to another screen
            with complaints(self):
                self._completion, self._today = self.session.completion(), Today()
                self._show()
                self.session.leave_lesson()
        self.call_after_refresh(self._after_paint)

    def _after_paint(self) -> None:
        self._painted = True
        if self.is_active:
            self._planning.run(lambda: Today.of(self.session))
            self._describe()

    def _show_today(self, today: Today) -> None:
        if today.plan or today.review:
            self._today = today
            self._offer(cursor=self.now.highlighted or 0)

    def _show(self) -> None:
        course = self.session.course
        core, extra = labels.core_and_extra(self._completion, course.outlines)
        self.heading.show(
            labels.text(course.title, "bold"),
            Content.assemble(
                _("{done}/{total} done").format(**core._asdict()),
                labels.muted(" · " + _("extra {done}/{total}").format(**extra._asdict()))
                if extra.total
                else "",
            ),
        )
        self.now.border_title = _("What now?")
        self._problems.display = bool(course.problems)
        self._problems.update(labels.text(_("Some lessons do not load. Press ! to see why.")))
        hints = [_("c review a chapter"), _("f formulas")]
        if extra.total:
            hints.append(_("x extras: on") if self.session.extras else _("x extras: off"))
        if (other := next_language()) != language():
            hints.append(f"{keys.LANGUAGE.name} {NAMES.get(other, other)}")
        self.map.border_subtitle = labels.text(" · ".join(hints))
        rows = self.app.size.height - _AROUND_THE_MAP - bool(course.problems)
        self.map.show(course.chapters(), self._completion, self._offer(), rows)

    def _offer(self, cursor: int = 0) -> Outline | None:
        """Fill the list of things to do. Returns the first lesson in it."""
        self._offers, plan = offers(self.session, self._completion, self._today), self._today.plan
        rows = [offer.row for offer in self._offers] or [self._nothing_left()]
        self.now.fill(rows, min(cursor, len(rows) - 1))
        self.now.border_subtitle = _("enter to start")
        if plan and plan.days:
            left = plan.days[0].minutes
            today = _("{count} min left today") if left else _("✓ today's tasks are done")
            self.now.border_subtitle = today.format(count=left)
        elif not (self.session.place or self.session.course.is_handout):
            self.now.border_subtitle = _("s to skip what you know · enter to start")
        places = (each.target for each in self._offers if isinstance(each.target, Open))
        return next((self.session.course.outline(place.lesson_id) for place in places), None)

    def _nothing_left(self) -> Content:
        if not self.session.course.outlines:
            return labels.text(_("This course has no lessons yet."))
        return labels.text(_("✓ Everything is done and nothing is due. Try a practice exam."))

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self._offers:
            self.post_message(Navigate(self._offers[event.option_index].target))
        elif self.session.course.outlines:
            await self.run_action("app.exam")

    def on_course_map_chosen(self, event: CourseMap.Chosen) -> None:
        self.post_message(Navigate(Open(event.outline.id)))

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_resize(self) -> None:
        self.call_after_refresh(self._describe)

    def _describe(self) -> None:
        if self._painted and self._about.display and (pointed := self.map.pointed):
            chapter, outline = pointed
            completion = self._completion
            self._about.border_title = _("Lesson") if outline else _("Chapter")
            self._describing.run(
                lambda: _about(self.session, completion, outline or chapter.lessons)
            )

    async def action_formulas(self) -> None:
        if pointed := self.map.pointed:
            await self.run_action(f"app.formulas({pointed[0].number!r})")

    async def action_choose_review(self) -> None:
        pointed = self.map.pointed if self.map.has_focus else None
        chapters = [pointed[0].number] if pointed else []
        await self.run_action(f"app.choose_review({chapters!r})")

    def action_problems(self) -> None:
        from tutor.tui.screens.sheets import problem_sheet

        if problems := self.session.course.problems:
            self.app.push_screen(problem_sheet(problems))


def _about(session: Session, completion: Completion, subject: Outline | list[Outline]) -> Content:
    from tutor.tui.summaries import about_chapter, about_lesson

    handout = session.course.is_handout
    if isinstance(subject, list):
        return about_chapter(completion, subject, handout)
    return about_lesson(completion, subject, handout)
