"""What can be looked up in a course: lessons, terms and formulas."""

from typing import Literal, NamedTuple

from tutor.course.course import Course
from tutor.course.outline import Outline
from tutor.display.prose import plain


class Entry(NamedTuple):
    kind: Literal["lesson", "term", "formula"]
    text: str  # plain, to show and to match
    lesson: Outline


def entries(course: Course) -> list[Entry]:
    found = []
    for outline in course.outlines:
        found.append(Entry("lesson", f"{outline.title} ({outline.id})", outline))
        found += [Entry("term", f"{a}  {b}", outline) for a, b in outline.terms.items()]
        for name, latex in outline.formulas.items():
            found.append(Entry("formula", plain(f"{name}: ${latex.strip()}$"), outline))
    return found


def formula_sheet(course: Course, chapter: str) -> str:
    """Prose."""
    parts = []
    for outline in course.chapter(chapter).lessons:
        if outline.formulas:
            parts.append(f"## {outline.title}{' (extra)' * outline.extra}")
            parts += [f"{name}\n\n$${latex.strip()}$$" for name, latex in outline.formulas.items()]
    return "\n\n".join(parts) or "This chapter lists no formulas."
