"""A course's data files, on which a kept mark or a kept result of the course check also depends.

Code may build a path in any way, so its files are found by watching what it opens. Python that it
imports from outside `solutions/` counts too, unless that is an installed library.
"""

import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from hashlib import file_digest
from importlib.util import source_from_cache
from pathlib import Path
from traceback import walk_stack
from typing import Any

from tutor.course.course import Course
from tutor.course.outline import Outline
from tutor.grading.library import Library

_NOT_DATA = re.compile(r"\.(pyc\.\d+|so|pyd)\Z|\A/(proc|sys|dev)/|-packages[/\\].*\.pyc?\Z")
_INSTALLED = f"{Path(os.__file__).parent}{os.sep}", f"{Path(__file__).parents[1]}{os.sep}"
_MAY_NAME_DATA = re.compile(rb"""data['"]?\s*:(?! output\s)|\0""")  # UTF-16 has zeros
_opened: dict[tuple[str, ...], dict[str, str]] = {}  # by a library's folders: each file's digest


def named_in(course: Course, outline: Outline) -> set[str]:
    """The files that a lesson's steps hand out, by their paths from a course's folder."""
    if not _MAY_NAME_DATA.search(Path(outline.path).read_bytes()):  # parsing is slow
        return set()
    steps = course.lesson(outline.id).steps
    names = {x.data for step in steps for x in (step, step.stem) if x}
    return {name.replace("\\", "/") for name in names - {"", "output"}}


def watch(library: Library) -> dict[str, str]:
    """The digest of each file that this process has seen the library's code open, by its path from
    the library's folder. It is never cut back: the code may read a file once and keep it. For the
    same reason, start to watch before any of that code is loaded."""
    if not _opened:
        sys.addaudithook(_notice)
    return _opened.setdefault(tuple(f"{folder}{os.sep}" for folder in library.folders), {})


def unchanged_in(solutions: Path) -> Callable[[Mapping[str, str]], bool]:
    """A test of whether the files that `watch` gave still have their digests."""
    now = cache(lambda path: _digest(solutions.resolve(), path))
    return lambda files: all(now(path) == digest for path, digest in files.items())


def _notice(event: str, args: tuple[Any, ...]) -> None:
    if event not in ("open", "sqlite3.connect") or not isinstance(args[0], str | bytes | Path):
        return
    if (name := os.fsdecode(args[0])).endswith(".pyc"):
        with suppress(ValueError):  # it is not from __pycache__, so it has no source
            name = source_from_cache(name)
    is_python = name.endswith(".py")
    if _NOT_DATA.search(name) or (is_python and name.startswith(_INSTALLED)):
        return
    callers = set()
    # Not from this frame: holding it would keep all its callers' variables alive, in a cycle.
    for frame, _line in walk_stack(sys._getframe().f_back):
        if frame.f_code is _digest.__code__:
            return
        callers.add(frame.f_code.co_filename)
    for folders, files in _opened.copy().items():
        is_own_code = is_python and name.startswith(folders)
        if not is_own_code and any(caller.startswith(folders) for caller in callers):
            path = os.path.normpath(Path(name).absolute())
            with suppress(ValueError):  # it may be on another drive
                path = os.path.relpath(path, folders[0])
            files[path] = files.get(path) or _digest(folders[0], path)


def _digest(folder: str | Path, name: str) -> str:
    """A digest of the file's content, or a dash if it has none to read."""
    path = Path(os.path.normpath(Path(folder, name)))  # the folder need not exist
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "blake2b").hexdigest()[:32]
    return "-"
