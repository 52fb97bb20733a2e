"""The single lines at the top and the bottom of a screen."""

from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget

from tutor.messages import _
from tutor.tui import labels

# For want of room, the keys of these actions leave the bottom line, in this order.
_SPARE_ACTIONS = (
    "choose_step",
    "pick",
    "back",
    "edit_outside",
    "app.pop_screen",
    "reveal",
    "skip",
    "next",
)


class InfoBar(Widget):
    """One line, with something at each end."""

    DEFAULT_CSS = """
    InfoBar { height: 1; padding: 0 1; }
    InfoBar.title { background: $panel; }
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
        return labels.spread(self.left, self.right, self.size.width)


class KeyBar(Widget):
    """The keys that work now, each of which can be clicked. Help always fits, at the right.

    Textual's footer mounts a widget for each key, which took a third of the time of a step.
    """

    ALLOW_SELECT = False
    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; padding: 0 1; background: $panel; }"

    def __init__(self) -> None:
        super().__init__()
        self._keys: list[Binding] = []
        self.auto_links = False

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._update)
        self._update(self.screen)

    def _update(self, screen: Screen[object]) -> None:
        path = (screen.focused or screen).ancestors_with_self
        shown = [each for each in screen.active_bindings.values() if each.binding.show]
        shown.sort(
            key=lambda each: (each.binding.key != "enter", [*path, each.node].index(each.node))
        )
        by_name: dict[str, Binding] = {}
        for each in shown:
            by_name.setdefault(each.binding.description, each.binding)
        keys = list(by_name.values())
        if keys != self._keys:
            self._keys = keys
            self.refresh()

    def _label(self, binding: Binding) -> Content:
        key = labels.text(self.app.get_key_display(binding), "bold $footer-key-foreground")
        label = key + labels.text(f" {_(binding.description, binding.action)}")
        return labels.clickable(label, f"app.simulate_key({binding.key!r})")

    def render(self) -> Content:
        keys = [each for each in self._keys if each.action != "help"]
        right = Content().join(self._label(each) for each in self._keys if each.action == "help")
        room = self.size.width - right.cell_length - 1
        # A key that is left out, for want of room, is still in the help.
        spare = [key for action in _SPARE_ACTIONS for key in keys if key.action == action]
        leaving = spare + [key for key in reversed(keys) if key not in spare]
        layouts = [(3, 0), *((2, count) for count in range(len(keys)))]
        shown = [(key, self._label(key)) for key in keys]
        lines = (
            Content(" " * gap).join(label for key, label in shown if key not in leaving[:count])
            for gap, count in layouts
        )
        left = next((line for line in lines if line.cell_length < room), Content())
        return labels.spread(left, right, self.size.width)
