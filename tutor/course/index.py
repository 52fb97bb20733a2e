"""The outlines of a course's files, read again only where a file has changed."""

from pathlib import Path

import msgspec

from tutor import cache
from tutor.course.outline import Outline
from tutor.documents.problem import Invalid, Problem


class _Entry(msgspec.Struct, array_like=True):
    stamp: str
    outline: Outline


def lesson_files(lessons: Path) -> dict[str, str]:
    """The fingerprint of each, by its path."""
    found = cache.fingerprints(lessons, ".yaml", ".yml")
    found.pop(str(lessons / "course.yaml"), None)
    return found


def read_outlines(lessons: Path) -> tuple[list[Outline], list[Problem]]:
    try:
        known = msgspec.msgpack.decode(cache.recall(lessons), type=dict[str, _Entry])
    except ValueError:
        known = {}
    entries = {}
    problems: list[Problem] = []
    for name, stamp in lesson_files(lessons).items():
        if name in known and known[name].stamp == stamp:
            entries[name] = known[name]
            continue
        from tutor.course.lesson import read_lesson
        from tutor.documents.document import Document

        try:
            entries[name] = _Entry(stamp, read_lesson(Document(Path(name))).outline(name))
        except Invalid as invalid:
            problems += invalid.problems
    if entries != known:
        cache.keep(lessons, msgspec.msgpack.encode(entries))
    return [entry.outline for entry in entries.values()], problems
