"""What a child is told about an exercise. The reference and its results are never part of it."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from tutor.grading.declare.case import Args
from tutor.grading.declare.exercise import Exercise
from tutor.grading.library import Library
from tutor.grading.submission.excerpt import excerpt
from tutor.seeds import stable_seed
from tutor.worker.libraries import imported_by
from tutor.worker.program import Program
from tutor.worker.wire import ArgumentEncoder

_Sources = dict[str, str]
_helpers: WeakKeyDictionary[Exercise, dict[frozenset[tuple[str, str]], _Sources]] = (
    WeakKeyDictionary()
)


class Request(NamedTuple):
    """Encoded arguments for some calls, and the source of the functions that they need."""

    calls: list[Any]
    blob: bytearray
    modules: _Sources


@lru_cache(maxsize=128)
def _libraries(exercise: Exercise) -> list[str]:
    """The packages that the reference's file imports, and those that the exercise allows."""
    imported = imported_by(Path(exercise.file).read_bytes())
    formulas = ["patsy"] if "statsmodels" in exercise.allowed else []
    return sorted({*imported, *exercise.allowed, *formulas})


class Payload:
    """The source that a child needs: what is given, and any functions among the arguments."""

    def __init__(self, library: Library, exercise: Exercise, also: Sequence[str] = ()) -> None:
        self._library, self._exercise = library, exercise
        self.homes = {name: library.home_of(name) for name in (*exercise.given, *also)}

    def program(self, source: str, seed: int) -> Program:
        exercise = self._exercise
        return Program(
            exercise.id,
            excerpt(source, exercise.id).pieces,
            exercise.parameters,
            {name: self.homes[name] for name in exercise.given},
            self.request([exercise.example.originals]).modules,
            exercise.banned,
            exercise.recorded,
            stable_seed("globals", seed) % (1 << 32),
            _libraries(exercise),
            exercise.usage,
        )

    def request(self, calls: Sequence[Args]) -> Request:
        encoder = ArgumentEncoder()
        encoded = [encoder.encode(args) for args in calls]
        if not self.homes and not encoder.functions:
            return Request(encoded, encoder.blob, {})
        from tutor.grading.submission.helper_source import address, helper_sources

        given = ((home, name) for name, home in self.homes.items())
        wanted = frozenset([*given, *map(address, encoder.functions)])
        known = _helpers.setdefault(self._exercise, {})
        if wanted not in known:
            for home in self.homes.values():
                self._library.load(home)  # so that editing it renews the exercise, and this entry
            known[wanted] = helper_sources(self._library, self._exercise.id, wanted)
        return Request(encoded, encoder.blob, known[wanted])
