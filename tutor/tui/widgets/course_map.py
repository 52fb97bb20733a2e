"""Every chapter's progress, with the lessons of the chapters that are unfolded."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from tutor.course.course import Chapter
from tutor.course.outline import Outline
from tutor.messages import _
from tutor.study.completion import Completion
from tutor.study.effort import lesson_minutes
from tutor.tui import labels
from tutor.tui.widgets.menu import Menu, Spread

_BAR = 12
_Row = tuple[Chapter, Outline | None]


def _place(row: _Row) -> tuple[str, str]:
    """What a row is, in any language."""
    chapter, outline = row
    return chapter.number, outline.id if outline else ""


class CourseMap(Menu):
    """The chapters, each of which unfolds into its lessons."""

    DEFAULT_CSS = "CourseMap { height: 1fr; padding: 0 0 0 1; scrollbar-gutter: stable; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "unfold(True)", show=False),
        Binding("left", "unfold(False)", show=False),
    ]

    class Chosen(Message):
        """A lesson has been chosen."""

        def __init__(self, outline: Outline) -> None:
            super().__init__()
            self.outline = outline

    def __init__(self, completion: Completion) -> None:
        super().__init__()
        self._chapters: list[Chapter] = []
        self._completion = completion
        self._unfolded: set[str] = set()
        self._rows: list[_Row] = []

    def show(
        self, chapters: list[Chapter], completion: Completion, current: Outline | None, rows: int
    ) -> None:
        """At first the current lesson is shown, unless that would push a chapter out of `rows`."""
        self._chapters, self._completion = chapters, completion
        self.border_title = _("Course")
        cursor = self.pointed
        if current and not cursor:
            chapter = next(each for each in chapters if each.number == current.chapter)
            cursor = chapter, None
            if len(chapters) == 1 or len(chapters) + len(chapter.lessons) <= rows:
                self._unfolded.add(chapter.number)
                cursor = chapter, current
        self._draw(cursor)

    @property
    def pointed(self) -> _Row | None:
        return None if self.highlighted is None else self._rows[self.highlighted]

    def _draw(self, cursor: _Row | None) -> None:
        self._rows = [
            (chapter, outline)
            for chapter in self._chapters
            for outline in [None, *chapter.lessons * (chapter.number in self._unfolded)]
        ]
        lines = [self._line(*row) for row in self._rows]
        places = [_place(row) for row in self._rows]
        self.fill(lines, places.index(_place(cursor)) if cursor and _place(cursor) in places else 0)

    def _line(self, chapter: Chapter, outline: Outline | None) -> Spread:
        if outline:
            tally = self._completion.tally([outline])
            left = Content.assemble(
                "  ", labels.lesson_mark(tally, self._completion.placed(outline)), " "
            )
            left += labels.lesson_name(outline)
            time = labels.minutes(lesson_minutes(outline))
            return Spread(left, labels.muted(f"{time}{labels.fraction(tally):>8}"))
        core, extra = labels.core_and_extra(self._completion, chapter.lessons)
        arrow = labels.muted("▾ " if chapter.number in self._unfolded else "▸ ")
        right = Content.assemble(
            labels.extra() + labels.muted(f" {labels.fraction(extra):>5}  ") if extra.total else "",
            labels.bar(core.done / core.total, _BAR) if core.total else " " * _BAR,
            f"{labels.fraction(core) if core.total else '':>8}",
        )
        return Spread(arrow + labels.chapter_name(chapter).stylize("bold"), right)

    def action_unfold(self, unfold: bool) -> None:
        if pointed := self.pointed:
            chapter = pointed[0]
            (self._unfolded.add if unfold else self._unfolded.discard)(chapter.number)
            self._draw(pointed if unfold else (chapter, None))
            if unfold:
                top = self._rows.index((chapter, None))
                bottom = top + len(chapter.lessons) + 1 - self.scrollable_content_region.height
                self.scroll_to(y=min(top, max(self.scroll_y, bottom)), animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        chapter, outline = self._rows[event.option_index]
        if outline:
            self.post_message(self.Chosen(outline))
        else:
            self.action_unfold(chapter.number not in self._unfolded)
