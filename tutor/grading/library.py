"""A course's `solutions/` folder: trusted code, loaded as a private package."""

from __future__ import annotations

import importlib
import itertools
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any

from tutor.cache import fingerprint
from tutor.errors import GraderFault, TutorError, nearest, suggestion
from tutor.files import write_whole
from tutor.lineage import lineage
from tutor.locations import bundled_course
from tutor.messages import _, use_translations_of

if TYPE_CHECKING:
    from tutor.grading.declare.exercise import Exercise

CASES = "_cases"
_MARKER = ".tutor-course"
_numbers = itertools.count()
_packages: dict[Path, _Package] = {}
_lock = threading.RLock()


class _Uncached(SourceFileLoader):
    """For an author's course. Bytecode is dated to the second, so it can hide an edit, and it
    would litter the folder."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


class _Package:
    """One reading of a folder, shared by its libraries until a file that was loaded changes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.name = f"_solutions{next(_numbers)}"
        self._stamps: dict[str, str] = {}
        bundled = folder == (bundled_course() / "solutions").resolve()
        self._loader = SourceFileLoader if bundled else _Uncached
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        root, *parts = name.split(".")
        if root != self.name:
            return None
        place = self.folder.joinpath(*parts)
        if not parts or not Path(file := f"{place}.py").is_file():
            return ModuleSpec(name, None, is_package=True) if place.is_dir() else None
        self._stamps[file] = fingerprint(file)
        spec = ModuleSpec(name, self._loader(name, file), origin=file)
        spec.has_location = True
        return spec

    def stale(self) -> bool:
        return any(fingerprint(file) != stamp for file, stamp in self._stamps.copy().items())

    def discard(self) -> None:
        sys.meta_path.remove(self)
        for name in sys.modules.copy():
            if name.partition(".")[0] == self.name:
                del sys.modules[name]


def _files_in(solutions: Path) -> dict[str, list[str]]:
    """The paths of the modules with each name."""
    files: dict[str, list[str]] = {}
    for folder, inner, names in os.walk(solutions):
        inner[:] = sorted(name for name in inner if "." not in name and name != "__pycache__")
        for name in sorted(names):
            if name.endswith(".py") and name[:-3].isidentifier() and name != "__init__.py":
                files.setdefault(name[:-3], []).append(f"{folder}{os.sep}{name}")
    return files


@lru_cache(maxsize=2048)
def _functions_in(path: str, stamp: str) -> list[str]:
    """The top-level functions of a file, which is read again once it has another `stamp`."""
    return re.findall(r"(?m)^def (\w+)\(", Path(path).read_text("utf-8-sig", "replace"))


class Library:
    """A course's `solutions/` folder, whose files are found by name and reloaded when edited.

    It also has the files of the courses that this one extends, unless it has one of the same name.
    """

    def __init__(self, solutions: Path) -> None:
        self.folder = Path(solutions).resolve()
        self.roots = lineage(Path(solutions).absolute().parent.resolve())
        use_translations_of(self.roots)
        self.folders = [self.folder, *((root / "solutions").resolve() for root in self.roots[1:])]
        self._files: dict[str, list[str]] = {}

    def _scan(self) -> dict[str, list[str]]:
        files: dict[str, list[str]] = {}
        for folder in self.folders:
            files |= {name: x for name, x in _files_in(folder).items() if name not in files}
        self._files = files
        return files

    def own_files(self) -> list[Path]:
        """The Python files that are not inherited."""
        return [Path(path) for paths in _files_in(self.folder).values() for path in paths]

    def exercises(self) -> list[str]:
        """The ids, by folder and then by name."""
        files = self._scan()
        return [name for name in files if name + CASES in files]

    def path(self, name: str) -> Path:
        """The file `<name>.py`, wherever it is in the folder."""
        return Path(self._file(name))

    def _file(self, name: str) -> str:
        found = self._files.get(name)
        if not found or not all(map(os.path.isfile, found)):
            found = self._scan().get(name)
        if not found:
            tail = suggestion(name, list(self._files))
            raise GraderFault(f'{self.folder}: there is no file "{name}.py"{tail}')
        if len(found) > 1:
            raise GraderFault(f"{found[1]}: {found[0]} has the same name; rename one of them.")
        return found[0]

    def reference_path(self, id: str) -> Path:
        if not {id, id + CASES} <= self._files.keys() and id not in (known := self.exercises()):
            if id in self._files:
                raise GraderFault(f"{self.path(id)}: an exercise needs {id}{CASES}.py beside it.")
            message = _('There is no exercise "{name}".')
            if near := nearest(id, known):
                message = _('There is no exercise "{name}"; did you mean "{near}"?')
            raise GraderFault(message.format(name=id, near=near))
        return self.path(id)

    def home_of(self, function: str) -> str:
        """The name of the file that defines a given function or an output."""
        if function in self._files or function in self._scan():
            return function
        known: list[str] = []
        for name, paths in self._files.items():
            for path in () if name.endswith(CASES) else paths:
                if function in (defined := _functions_in(path, fingerprint(path))):
                    return name
                known += defined
        tail = suggestion(function, known)
        raise GraderFault(f"{self.folder}: no file defines a function {function}{tail}")

    def _address(self, name: str) -> tuple[Path, str]:
        """The folder that holds `<name>.py`, and the file's dotted name in it."""
        file = self._file(name)
        folder = next(x for x in self.folders if file.startswith(f"{x}{os.sep}"))
        return folder, file[len(f"{folder}{os.sep}") : -len(".py")].replace(os.sep, ".")

    def load(self, name: str) -> ModuleType:
        folder, dotted = self._address(name)
        with _lock:
            package = _packages.get(folder)
            if package is None or package.stale():
                if package:
                    package.discard()
                package = _packages[folder] = _Package(folder)
            with self.faults(name):
                return importlib.import_module(f"{package.name}.{dotted}")

    def exercise(self, id: str) -> Exercise:
        from tutor.grading.declare.exercise import Exercise

        self.reference_path(id)
        if self._address(id)[0] != self._address(id + CASES)[0]:
            raise GraderFault(
                f'{self.folder}: "{id}" is an inherited exercise. To replace it, give both '
                f"{id}.py and {id}{CASES}.py; or else rename your file."
            )
        exercise = getattr(self.load(id + CASES), "exercise", None)
        if not isinstance(exercise, Exercise) or exercise.id != id:
            raise GraderFault(
                f"{self.path(id + CASES)}: it must say exercise = Exercise({id}, ...)."
            )
        return exercise

    @contextmanager
    def faults(self, name: str) -> Iterator[None]:
        """Report an error in the course's code at its line, or failing that at `<name>.py`."""
        try:
            yield
        except TutorError:
            raise
        except (Exception, SystemExit) as error:
            from traceback import walk_tb

            place, message = str(self.path(name)), str(error)
            for frame, line in walk_tb(error.__traceback__):
                if any(map(Path(file := frame.f_code.co_filename).is_relative_to, self.folders)):
                    place = f"{file}:{line}"
            if isinstance(error, SyntaxError) and error.filename:
                place, message = f"{error.filename}:{error.lineno}", error.msg
            message = re.sub(r"_solutions\d+", "solutions", message)
            raise GraderFault(f"{place}: {type(error).__name__}: {message}") from error


def library_of(module: str) -> Library | None:
    """The library that loaded the module of this name, if any did."""
    root = module.partition(".")[0]
    with _lock:
        return next((Library(key) for key, known in _packages.items() if known.name == root), None)


def remember_course(work: Path, solutions: Path) -> None:
    """Note in a learner's folder where `tutor.given` should look when a file is run by itself."""
    write_whole(work / _MARKER, os.fsencode(solutions.resolve()))


def remembered_course(work: Path) -> Path | None:
    marker = work / _MARKER
    solutions = Path(os.fsdecode(marker.read_bytes())) if marker.is_file() else None
    return solutions if solutions and solutions.parent.is_dir() else None
