"""Getting the next check ready while the learner types: its cases, and its worker's imports."""

import sys
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from tutor.errors import GraderFault
from tutor.grading.declare.case import Case
from tutor.grading.declare.exercise import Exercise
from tutor.grading.library import Library
from tutor.seeds import fresh_seed
from tutor.worker.libraries import LOADED_AHEAD, imported_by, slow_imports
from tutor.worker.pool import Pool

_PAUSE_SECONDS = 0.01  # a program that checks one file after another never waits so long

# There is no lock, which a fork could inherit. At worst, work is done twice.
_wanted: list[object] = []
_ready: dict[Exercise, tuple[int, list[Case]]] = {}


def fresh_cases(exercise: Exercise) -> tuple[int, list[Case]]:
    """A new seed, and the cases that it draws."""
    _wanted.clear()
    return _ready.pop(exercise, None) or _drawn(exercise)


def draw_ahead(library: Library, id: str) -> None:
    """Get the next `fresh_cases` ready in the background, unless the program is busy or ends."""

    def prepare() -> None:
        (main := threading.main_thread()).join(_PAUSE_SECONDS)
        if main.is_alive() and _wanted == [prepare]:
            with suppress(Exception, SystemExit):  # the check will draw for itself, and report it
                seed, cases = _drawn(exercise)
                for case in () if exercise.random else cases:
                    _solved = case.expected
                _ready.clear()
                _ready[exercise] = seed, cases

    _wanted[:] = [prepare]
    with suppress(GraderFault, RuntimeError):
        exercise = library.exercise(id)
        threading.Thread(target=prepare).start()


def _drawn(exercise: Exercise) -> tuple[int, list[Case]]:
    return (seed := fresh_seed()), exercise.draw(seed)


def import_ahead(reference: Path, pool: Pool) -> None:
    """Have a worker import the reference's slow libraries, which the learner will likely use."""
    if modules := _slow_imports_of(reference):
        with suppress(OSError), pool.lease(modules):  # a check will try again, and report it
            pass


def import_alongside(reference: Path, pool: Pool) -> None:
    """`import_ahead`, if this process is about to import them too."""
    if any(name not in sys.modules for name in _slow_imports_of(reference) & LOADED_AHEAD):
        import_ahead(reference, pool)


@lru_cache(maxsize=128)
def _slow_imports_of(reference: Path) -> set[str]:
    """Its statement may name a library that it does not use, and that is then banned."""
    with suppress(OSError):  # loading it will say why
        source = reference.read_bytes()
        used, named = imported_by(source), slow_imports(source.decode(errors="replace"))
        return {name for name in named if name.partition(".")[0] in used}
    return set()
