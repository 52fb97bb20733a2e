"""Inside a child: stop code that waits for a person, and decide which libraries it gets.

These give clear messages to honest learners. They are no barrier; confinement is.
"""

import builtins
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn, Protocol

from tutor.worker.libraries import SLOW, preloaded
from tutor.worker.program import Program, can_import
from tutor.worker.stand_ins import Inert, Unusable

_STARTS_A_PROCESS = {
    "os.exec",
    "os.fork",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
    "subprocess.Popen",
}
_ONLY_SHOW = {"matplotlib", "mpl_toolkits", "pylab", "seaborn", "plotly", "IPython", "tqdm"}


class _Stop(Protocol):
    def __call__(self, cause: str, /, **details: object) -> NoReturn: ...


class ProcessRefused(PermissionError):
    """Code tried to start a process. Libraries that do so expect an OSError, and carry on."""


def refuse_interaction(give_up: _Stop) -> None:
    """Make `input`, the debugger and starting a process fail at once."""

    def ask(*_: object, **__: object) -> NoReturn:
        give_up("input")

    def pause(*_: object, **__: object) -> NoReturn:
        give_up("debugger")

    def audit(event: str, _: object) -> None:
        if event in _STARTS_A_PROCESS:
            raise ProcessRefused(event)
        if event == "pdb.Pdb":
            pause()

    vars(builtins).update(input=ask, exit=sys.exit, quit=sys.exit)
    vars(builtins).update(display=Inert(), get_ipython=Inert())  # a notebook has these built in
    sys.breakpointhook = pause
    sys.addaudithook(audit)


def _find_elsewhere(name: str, path: Any, finder: object) -> Any:
    """The spec that the finders after this one give, if its loader is its own to alter."""
    later = sys.meta_path[sys.meta_path.index(finder) + 1 :]  # type: ignore[arg-type]
    spec: Any = next(filter(None, (other.find_spec(name, path) for other in later)), None)
    return None if spec is None or isinstance(spec.loader, type | None) else spec


class ImportWatch:
    """Says when a slow library starts to load for the first time, and when that is done."""

    def __init__(self, tell: Callable[[bool], None]) -> None:
        self._tell = tell
        self._seen: set[str] = set()
        self._loading = False

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        known = name in preloaded or name in self._seen
        self._seen.add(name)
        if known or self._loading or name.partition(".")[0] not in SLOW:
            return None
        if spec := _find_elsewhere(name, path, self):
            execute = spec.loader.exec_module

            def execute_untimed(module: ModuleType) -> None:
                spec.loader.exec_module = execute
                self._loading = True
                self._tell(True)
                try:
                    execute(module)
                finally:
                    self._loading = False
                    self._tell(False)

            spec.loader.exec_module = execute_untimed
        return spec


class ImportRules:
    """Hides banned names and outside libraries from one file, and from no library that it calls.

    Importing either is harmless, and gives a stand-in that stops the check when it is used.
    Watching what runs, rather than reading the source, sees through every alias.
    """

    def __init__(self, program: Program, file: str, give_up: _Stop) -> None:
        self._program, self._file, self._give_up = program, file, give_up
        self._names = program.banned
        self._tried = {line for piece in program.source for line in piece.tried}
        self._import = builtins.__import__

    def enforce(self) -> None:
        builtins.__import__ = self._checked_import
        sys.meta_path.insert(0, self)
        sys.modules["pandas.plotting._matplotlib"] = Inert()  # type: ignore[assignment]
        for owner in {name.rpartition(".")[0] for name in self._names} & sys.modules.keys():
            self._guard(sys.modules[owner])

    def _ban_on(self, module: str) -> str | None:
        return next((x for x in self._names if module == x or module.startswith(x + ".")), None)

    def _banned(self, name: str) -> Unusable:
        return Unusable(lambda _: self._give_up("banned", name=name))

    def _absent(self, module: str, used: str = "") -> NoReturn:
        for name in (used, module.rpartition(".")[2]):
            if name in self._program.given:
                self._give_up("import-given", name=name)
        self._give_up("no-module", name=module.partition(".")[0])

    def _checked_import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        caller = sys._getframe(1)
        if caller.f_code.co_filename == self._file:
            ban = self._ban_on(name)
            package = name.partition(".")[0]
            if ban and not fromlist and ban != package:  # `import a.b` gives a, which guards b
                name = ban.rpartition(".")[0]
            elif ban:
                return self._banned(ban)
            # An empty list is how a library's C code imports, under the frame of its caller.
            if fromlist != [] and (level or not can_import(name, self._program.libraries)):
                if package in _ONLY_SHOW:
                    return Inert(package)
                if caller.f_lineno in self._tried:
                    raise ModuleNotFoundError(f"No module named {package!r}", name=package)
                return Unusable(lambda used: self._absent(name, used))
        return self._import(name, globals, locals, fromlist, level)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        """Guard a module that is imported late, and catch `importlib.import_module`."""
        importer = sys._getframe(1)
        while importer.f_back and importer.f_globals.get("__name__", "").startswith("importlib"):
            importer = importer.f_back
        if importer.f_code.co_filename == self._file:
            if ban := self._ban_on(name):
                self._give_up("banned", name=ban)
            if not can_import(name, self._program.libraries):
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if not any(banned.rpartition(".")[0] == name for banned in self._names):
            return None
        if spec := _find_elsewhere(name, path, self):
            execute = spec.loader.exec_module

            def execute_and_guard(module: ModuleType) -> None:
                execute(module)
                self._guard(module)

            spec.loader.exec_module = execute_and_guard
        return spec

    def _guard(self, module: ModuleType) -> None:
        hidden = {
            attribute: self._property(name, attribute)
            for name in self._names
            for owner, _, attribute in [name.rpartition(".")]
            if owner == module.__name__
        }
        module.__class__ = type("module", (type(module),), hidden)

    def _property(self, name: str, attribute: str) -> property:
        def get(module: ModuleType) -> Any:
            if sys._getframe(1).f_code.co_filename == self._file:
                return self._banned(name)
            if attribute not in vars(module):
                raise AttributeError(attribute)  # the module's own __getattr__ may load it
            return vars(module)[attribute]

        return property(get, lambda module, value: vars(module).update({attribute: value}))
