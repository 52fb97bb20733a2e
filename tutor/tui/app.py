"""The app. Only the home screen is imported before the first paint."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, cast

# With the Kitty keyboard protocol, iTerm2 loses text that comes from a Chinese input method.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.filter import LineFilter, Monochrome, NoColor
from textual.screen import Screen
from textual.system_commands import SystemCommandsProvider
from textual.theme import ThemeProvider

from tutor.formula.proofs import Waiting, waiting_for
from tutor.messages import N_, _, next_language
from tutor.study.saved_exam import unfinished
from tutor.study.session import Session
from tutor.text import printable
from tutor.translation.cjk import break_lines_in_rich
from tutor.translation.language import choose
from tutor.tui import keys
from tutor.tui.background import complaints, warn
from tutor.tui.filters import Printable
from tutor.tui.keyboard import Keyboard
from tutor.tui.screens.frame import Frame, Navigate, Rewords
from tutor.tui.screens.home import HomeScreen
from tutor.tui.start import Open, OpenReview, Practise, SeePlan, Start
from tutor.tui.themes import COLOURLESS, DARK, LIGHT, WIDE

if TYPE_CHECKING:
    from tutor.study.exam import Exam
    from tutor.tui.widgets.figures import PlotView

_PRINTABLE = Printable()
# What the search offers: a name, its purpose and an action of the app.
_COMMANDS = [
    (N_("Light or dark"), N_("Switch between the two"), "toggle_dark"),
    (N_("Theme"), N_("Choose from all the themes"), "change_theme"),
    (N_("Language 语言"), N_("Switch between English and 中文"), "switch_language"),
    (N_("Help"), N_("The keys, and what the marks mean"), "help"),
    (N_("Quit"), N_("Your place and your answers are kept"), "quit"),
]
_PLACES = [
    (N_("Review"), N_("Answer today's questions"), "review"),
    (N_("Review chapters"), N_("Choose the time and the chapters"), "choose_review"),
    (N_("Plan"), N_("Reach a goal by a date"), "plan"),
    (N_("Placement test"), N_("Find the lessons that you can skip"), "placement"),
    (N_("Mistakes"), N_("Work on what you got wrong, and on weak topics"), "mistakes"),
    (N_("Extras on or off"), N_("Whether the extra lessons are on your path"), "switch_extras"),
    (N_("Exam"), N_("Sit a practice exam"), "exam"),
    (N_("Progress"), N_("Mastery, mistakes and activity"), "progress"),
]


class TutorApp(App[None]):
    """The app: it opens the screens, which ask for each other by posting `Navigate`."""

    TITLE = "tutor"
    HORIZONTAL_BREAKPOINTS = [(WIDE, "-wide"), (160, "-vast")]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "help", N_("Help")),
        keys.HELP.bind("help", N_("Help"), priority=False),
        keys.SEARCH.bind("command_palette", N_("Search"), show=False),
        keys.QUIT.bind("quit", N_("Quit"), show=False),
        keys.LANGUAGE.bind("switch_language", "", show=False),
        Binding("ctrl+y", "picture", N_("Picture"), priority=True),
    ]
    CSS = """
    Widget { scrollbar-size-vertical: 1; scrollbar-size-horizontal: 1; }
    Input { scrollbar-size-horizontal: 0; }  /* it would cover the only line */
    CommandPalette CommandList > .option-list--option { text-style: none; }
    ScrollPage > *:disabled:can-focus { opacity: 1; }
    """

    def __init__(self, session: Session, start: Start | None = None) -> None:
        super().__init__()
        break_lines_in_rich()
        self.session, self._start = session, start
        self.keyboard = Keyboard(self, self._deliver)
        self.animation_level = "none"
        if (chosen := session.setting("theme") or "") in self.available_themes:
            self.theme = chosen
        self.no_color = bool(os.environ.get("NO_COLOR"))  # Textual would also heed an empty one
        if self.no_color:
            self.stylesheet.add_source(COLOURLESS)

    def get_css_variables(self) -> dict[str, str]:
        """Textual asks as it starts. To set the theme any later would work out all styles twice."""
        if DARK.name not in self.available_themes:
            self.register_theme(DARK)
            self.register_theme(LIGHT)
            self.set_reactive(App.theme, DARK.name)
        return super().get_css_variables()

    @property
    def _plot_view(self) -> PlotView | None:
        """The plot on the screen, or failing that the page's first."""
        views = cast("list[PlotView]", list(self.screen.query("PlotView")))
        views.sort(key=lambda view: not view.region.overlaps(self.screen.region))
        return next((view for view in views if view.plot), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """In code, the key for a picture means redo."""
        if action != "picture":
            return True
        return self._plot_view is not None and not self.screen.query("Editor:focus")

    def action_picture(self) -> None:
        if view := self._plot_view:
            view.open_picture(self.session.work)

    def get_line_filters(self) -> Sequence[LineFilter]:
        """For NO_COLOR Textual turns colours into greys, and those are colours too."""
        filters = [each for each in super().get_line_filters() if not isinstance(each, Monochrome)]
        return [*filters, _PRINTABLE, *[NoColor()] * self.no_color]

    async def on_event(self, event: events.Event) -> None:
        if not self.keyboard.take(event):
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        self.app_focus = True  # a paste can come while the terminal says that it is not in front
        if isinstance(event, events.Paste):  # what cannot be seen must not become part of an answer
            event.text = printable(event.text.replace("\r\n", "\n").replace("\r", "\n"))
        await super().on_event(event)

    def action_help_quit(self) -> None:
        self.notify(_("To quit, press {key}.").format(key=keys.QUIT.name))

    def get_default_screen(self) -> Screen[None]:
        return HomeScreen(self.session)

    def on_mount(self) -> None:
        self.watch(self, "theme", self._keep_theme, init=False)
        for notice in self.session.notices:
            warn(self.screen, notice)
        if self._start is not None:
            self.go(self._start)
        elif (place := self.session.interrupted) and not unfinished(self.session.store):
            self.go(Open(*place))

    def _keep_theme(self, theme: str) -> None:
        with complaints(self.screen):
            self.session.set_setting("theme", theme)

    def on_navigate(self, event: Navigate) -> None:
        self.go(event.start, event.detour)

    def go(self, start: Start, detour: bool = False) -> None:
        """Open another screen. Escape then leads home, or after a detour back to what was open."""
        from tutor.tui.routes import screen_for

        with complaints(self.screen):
            screen = screen_for(self.session, start)
            while len(self.screen_stack) > 1 and (self.screen.is_modal or not detour):
                self.pop_screen()
            if isinstance(screen, Frame):
                screen.detour = len(self.screen_stack) > 1
            self.push_screen(screen)

    @property
    def exam(self) -> Exam | None:
        """The one being sat. Only its own keys may lead away from it, to lessons that answer it."""
        return next(filter(None, (getattr(each, "exam", None) for each in self.screen_stack)), None)

    def get_system_commands(self, screen: Screen[object]) -> Iterator[SystemCommand]:
        for name, purpose, action in _COMMANDS + ([] if self.exam else _PLACES):
            yield SystemCommand(_(name), _(purpose), partial(self.run_action, action))

    def action_command_palette(self) -> None:
        from tutor.tui.palette import CourseSearch, Palette

        if not isinstance(self.screen, Palette):
            frames = (each for each in self.screen_stack if isinstance(each, Frame))
            search = [] if any(each.closed_book for each in frames) else [CourseSearch]
            placeholder = _("Search lessons, terms, formulas and commands…")
            self.push_screen(Palette([*search, SystemCommandsProvider], placeholder=placeholder))

    def search_themes(self) -> None:
        from tutor.tui.palette import Palette

        self.push_screen(Palette([ThemeProvider], placeholder=_("Search for a theme…")))

    async def action_quit(self) -> None:
        from tutor.tui.widgets.dialog import Confirm

        if not self.exam or self.exam.save() or isinstance(self.screen, Confirm):
            self.exit()
        else:
            lost = _("It cannot be stored, so its answers will be lost. Ctrl+R marks it instead.")
            self.push_screen(
                Confirm(_("Quit in the middle of the exam?"), lost, _("Quit"), self.exit)
            )

    def action_toggle_dark(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name

    def action_switch_language(self) -> None:
        """What is in view changes now. A screen further back changes when it is returned to."""
        with complaints(self.screen):
            choose(next_language(), remember=True)
            self.session.reload()
            self.clear_notifications()
            for screen in reversed(self.screen_stack):
                if isinstance(screen, Rewords):
                    screen.reword(self.session.course)
                elif screen.is_modal and screen.is_active:
                    screen.dismiss()
                screen.query("KeyBar").refresh()
                if not screen.is_modal:
                    break

    def action_open(self, lesson_id: str) -> None:
        self.go(Open(lesson_id))

    def action_review(self) -> None:
        self.go(OpenReview())

    def action_practise(self, ref: str) -> None:
        self.go(Practise(ref))

    def action_choose_review(self, chapters: Sequence[str] = ()) -> None:
        from tutor.tui.screens.forms import ReviewForm

        self.push_screen(ReviewForm(self.session, chapters))

    def action_exam(self) -> None:
        from tutor.tui.screens.forms import ExamForm

        self.push_screen(ExamForm(self.session))

    def action_plan(self) -> None:
        if self.session.route.goal:
            self.go(SeePlan())
        else:
            self.action_choose_goal()

    def action_choose_goal(self) -> None:
        from tutor.tui.screens.forms import PlanForm

        self.push_screen(PlanForm(self.session))

    def action_placement(self) -> None:
        from tutor.tui.screens.forms import PlacementForm

        self.push_screen(PlacementForm(self.session))

    def action_mistakes(self) -> None:
        from tutor.tui.screens.mistakes import MistakesScreen

        self.push_screen(MistakesScreen(self.session))

    def action_switch_extras(self) -> None:
        with complaints(self.screen):
            self.session.set_extras(on := not self.session.extras)
            self.clear_notifications()
            self.notify(
                _("The extra lessons are in your path, plan, reviews and exams.")
                if on
                else _("The extra lessons are left out of your path, plan, reviews and exams.")
            )
            if isinstance(self.screen, HomeScreen):
                self.screen.take_stock()

    def action_progress(self) -> None:
        from tutor.tui.screens.progress import ProgressScreen

        self.push_screen(ProgressScreen(self.session))

    def action_formulas(self, chapter: str) -> None:
        from tutor.tui.screens.sheets import FormulaSheet

        self.push_screen(FormulaSheet(self.session.course, chapter))

    def action_help(self) -> None:
        from tutor.tui.screens.help import HelpSheet

        if not isinstance(self.screen, HelpSheet):
            self.push_screen(HelpSheet())

    def _fatal_error(self) -> None:
        """Textual's own report prints local variables, and those hold the answers."""
        from rich.traceback import Traceback

        self.panic(Traceback())


def run(session: Session, start: Start | None = None) -> int:
    """Returns the exit status. An unknown lesson or step raises before the terminal is taken."""
    if isinstance(start, Open):
        outline = session.course.outline(start.lesson_id)
        session.course.step_outline(outline.id, start.step_id or outline.steps[0].id)
    # Textual draws on stderr, which may be going to a file. The caller has checked stdout.
    sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
    gc.freeze()  # or each search for garbage would go through all the modules, and stall a key
    app = TutorApp(session, start)
    with waiting_for(Waiting.PROOF):
        app.run()
    return app.return_code or 0
