"""The outlines of a course's files, cached so that starting up parses no YAML."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from tutor.course.outline import Outline
from tutor.course.problem import Invalid, Problem
from tutor.files import write_whole
from tutor.locations import cache_folder
from tutor.seeds import stable_seed


class _Entry(msgspec.Struct, array_like=True):
    digest: int
    outline: Outline


def lesson_files(lessons: Path) -> list[Path]:
    found = []
    for folder, inner, names in os.walk(lessons):
        inner[:] = [name for name in inner if not name.startswith(".")]
        found += [
            Path(folder, name)
            for name in names
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")
        ]
    return sorted(path for path in found if path != lessons / "course.yaml")


def read_outlines(lessons: Path) -> tuple[list[Outline], list[Problem]]:
    cache = cache_folder() / f"outlines-{stable_seed(lessons):x}.msgpack"
    try:
        known = msgspec.msgpack.decode(cache.read_bytes(), type=dict[str, _Entry])
    except (OSError, ValueError):
        known = {}
    entries, problems = {}, []
    for path in lesson_files(lessons):
        name, digest = str(path), _digest(path)
        if name in known and known[name].digest == digest:
            entries[name] = known[name]
            continue
        from tutor.course.document import Document
        from tutor.course.lesson import read_lesson

        try:
            entries[name] = _Entry(digest, read_lesson(Document(path)).outline(name))
        except Invalid as invalid:
            problems += invalid.problems
    if entries != known:
        with suppress(OSError):  # without a cache, the next start is only slower
            write_whole(cache, msgspec.msgpack.encode(entries))
    return [entry.outline for entry in entries.values()], problems


def _digest(path: Path) -> int:
    try:
        status = path.stat()
    except OSError:
        return 0
    return hash((status.st_mtime_ns, status.st_ctime_ns, status.st_size))
