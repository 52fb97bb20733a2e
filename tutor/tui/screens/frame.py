"""What all full screens share: the desk, a title above and the keys below."""

from typing import TYPE_CHECKING, cast

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer

from tutor.study.desk import Desk
from tutor.tui.labels import spread

if TYPE_CHECKING:
    from tutor.tui.app import TutorApp


def tutor(node: Widget) -> "TutorApp":
    return cast("TutorApp", node.app)


class Strip(Widget):
    """One line, with something at each end."""

    DEFAULT_CSS = """
    Strip { height: 1; padding: 0 1; link-style: none; }
    Strip.title { background: $panel; }
    """

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.left = self.right = Content()
        self.auto_links = False

    def show(self, left: Content | None = None, right: Content | None = None) -> None:
        self.left = self.left if left is None else left
        self.right = self.right if right is None else right
        self.refresh()

    def render(self) -> Content:
        return spread(self.left, self.right, self.size.width)


class Frame(Screen[None]):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.heading = Strip("title")

    def compose(self) -> ComposeResult:
        yield self.heading
        yield from self.compose_body()
        yield Footer(show_command_palette=False, compact=True)

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError
