"""The keys, and what the marks mean."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tutor.tui import labels, summaries
from tutor.tui.screens.sheets import Sheet

KEYS = {
    "In a lesson or a review": {
        "enter": "Check the answer; then read on, or continue",
        "ctrl+s": "Check a derivation or code, where enter starts a new line",
        "a b c, ↑ ↓": "Pick a choice; space ticks one of several",
        "ctrl+t": "Show a hint",
        "ctrl+r": "Reveal the answer; afterwards, try the step again",
        "ctrl+n": "Next step, skipping this one if it is unanswered",
        "ctrl+l": "Back to the step before",
        "ctrl+g": "Go to any step",
        "ctrl+f": "Key terms and the formula sheet",
        "PgUp PgDn": "Scroll the page",
        "esc": "Home. A half-typed answer is kept",
    },
    "With code": {
        "tab, esc": "From the task to the code, and back",
        "ctrl+o": "Open the file in your own editor. Each save is checked",
        "ctrl+r": "After a pass, compare with the reference",
        "ctrl+z ctrl+y": "Undo and redo",
    },
    "In an experiment": {
        "ctrl+o": "Open it, once you have made a prediction",
        "↑ ↓ ← →": "Choose a knob, and turn it",
        "m": "Run it on your own code, if you have passed that exercise",
    },
    "In an exam": {
        "enter": "Keep the answer and move on. You can come back to it",
        "ctrl+r": "Hand in, and see the results",
        "ctrl+q, esc": "Quit and keep the exam for later; abandon it",
    },
    "At home": {
        "enter, ← →": "Open a lesson; fold and unfold a chapter",
        "r e p f t": "Review, exam, progress, formula sheet, light or dark",
    },
    "Anywhere": {
        "ctrl+p": "Search lessons, terms, formulas and commands",
        "? F1": "This help",
        "ctrl+q": "Quit. Your place, answers and code are kept",
    },
}


class HelpSheet(Sheet):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "dismiss", show=False)]

    def __init__(self) -> None:
        sections = [
            summaries.section(
                title,
                [labels.text(f"{key:<15}", "bold") + Content(does) for key, does in keys.items()],
            )
            for title, keys in KEYS.items()
        ]
        marks = [
            Content.assemble(labels.mark(status), f"  {meaning}")
            for status, (*_, meaning) in reversed(labels.STATUSES.items())
        ]
        marks.append(labels.EXTRA + Content("  an optional lesson, counted apart"))
        sections.append(summaries.section("Marks", marks))
        super().__init__("Help", Static(summaries.stacked(*sections, gap=1)))
