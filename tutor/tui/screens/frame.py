"""What all full screens share: the session, a title above and the keys below."""

from typing import Protocol, runtime_checkable

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen

from tutor.course.course import Course
from tutor.study.session import Session
from tutor.translation.language import language
from tutor.tui.start import Start
from tutor.tui.widgets.bars import InfoBar, KeyBar


class Navigate(Message):
    """Asks the app to go to another place."""

    def __init__(self, start: Start, detour: bool = False) -> None:
        super().__init__()
        self.start = start
        self.detour = detour  # whether to keep what is open, for Escape to return to


@runtime_checkable
class Rewords(Protocol):
    """A screen that can change its language. A dialog that cannot is closed."""

    def reword(self, course: Course) -> None:
        """Show the same things in the language that is spoken now, which `course` is in."""


class Frame(Screen[None]):
    """A full screen. A subclass supplies what lies between the title and the keys."""

    closed_book = False  # whether the course may not be searched meanwhile

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.detour = False  # whether Escape returns to another screen than home
        self.heading = InfoBar("title")
        self._language = language()

    async def _on_resize(self, event: events.Resize) -> None:
        """Textual lays a screen out at the size in this event, and then sends another with that
        size. Two that differ, as when a window is dragged, could take turns for ever."""
        event.size = self.app.size

    def compose(self) -> ComposeResult:
        yield self.heading
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def on_screen_resume(self) -> None:
        self.reword(self.session.course)

    def reword(self, course: Course) -> None:
        if self._language != language():
            self._language = language()
            self.query(KeyBar).refresh()
            self.redraw()

    def redraw(self) -> None:
        """Word everything afresh, keeping what the learner has done."""
        raise NotImplementedError
