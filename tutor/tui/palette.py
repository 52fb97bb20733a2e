"""Searching the course from the command palette."""

import asyncio
import re
from collections.abc import Callable
from functools import partial

from textual.await_complete import AwaitComplete
from textual.command import CommandList, CommandPalette, Hit, Hits, Provider
from textual.content import Content

from tutor.study import search
from tutor.tui import labels
from tutor.tui.screens.frame import tutor
from tutor.tui.start import Open

_MOST_HITS = 40
# All are above Textual's loose matches.
_WEIGHTS = {"lesson": 10, "term": 9, "formula": 8, "sheet": 7, "step": 6}
_AT_WORD_STARTS = 5  # lifts any kind above a match inside a word, such as "rse" in "sparse"


def _word_start(word: str, text: str) -> int | None:
    found = re.search(rf"(?<![a-z]){re.escape(word)}", text)
    return found.start() if found else None


class CourseSearch(Provider):
    """Every word of the query must be in an entry.

    Textual's own matcher reads its candidates as markup, and is exponential in their length.
    """

    async def startup(self) -> None:
        app = tutor(self.screen)
        course = app.desk.course
        entries = [] if app.in_exam else await asyncio.to_thread(search.entries, course)
        self._entries: list[tuple[str, Content, Content, Callable[[], None]]] = [
            (
                kind,
                labels.text(text),
                labels.lesson_name(lesson),
                partial(app.action_open, lesson.id),
            )
            for kind, text, lesson in entries
        ]
        for lesson in [] if app.in_exam else course.outlines:
            name = labels.lesson_name(lesson)
            for step in lesson.steps:
                ref, go = f"{lesson.id}/{step.id}", partial(app.go, Open(lesson.id, step.id))
                self._entries.append(("step", labels.text(ref), name, go))
        for chapter in [] if app.in_exam else course.chapters():
            name = labels.chapter_name(chapter)
            show = partial(app.action_formulas, chapter.number)
            self._entries.append(("sheet", Content("Formula sheet: ") + name, name, show))

    async def search(self, query: str) -> Hits:
        words, hits = query.lower().split(), []
        for kind, text, place, command in self._entries:
            lowered = text.plain.lower()
            # Steps are many, and would bury the rest unless one is asked for by its id.
            wanted = kind != "step" or "/" in query
            if wanted and words and all(word in lowered for word in words):
                starts = [_word_start(word, lowered) for word in words]
                weight = _WEIGHTS[kind] + _AT_WORD_STARTS * (None not in starts)
                for found, word in zip(starts, words, strict=True):
                    start = lowered.index(word) if found is None else found
                    text = text.stylize("bold underline", start, start + len(word))
                shown = Content.assemble(text, labels.muted(f"\n{kind} · "), place.stylize("dim"))
                score = len(query) * weight + 1 / (1 + text.cell_length)
                hits.append(Hit(score, shown, command, text.plain))
        for hit in sorted(hits, reverse=True)[:_MOST_HITS]:
            yield hit


class Palette(CommandPalette):
    """Textual's palette, less two crashes: paging a list not yet shown, and closing twice."""

    def _action_command_list(self, action: str) -> None:
        if self.query_one(CommandList).size.width or not action.startswith("page"):
            super()._action_command_list(action)

    def dismiss(self, result: None = None) -> AwaitComplete:
        return super().dismiss(result) if self.is_active else AwaitComplete()
