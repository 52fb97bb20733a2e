"""What a submission may touch on Linux, and the limits that the kernel holds it to."""

import glob
import os
import resource
import socket
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from tutor.worker import landlock, seccomp
from tutor.worker.scratch import MOST_BYTES

_NO_NEW_PRIVILEGES = 38
_OPEN_FILES = 32
_UNUSED_ADDRESSES = 512 << 20  # libraries and threads reserve far more than they touch
_LIBRARY_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store")
_SYSTEM_FILES = (
    "/dev/urandom",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/sys/devices/system/cpu",
    "/usr/share/zoneinfo",
)


def _within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def _apart_from(hidden: Sequence[str], path: str) -> Iterator[str]:
    """Paths that together cover `path` but nothing hidden. Landlock can only add rights."""
    inside = [secret for secret in hidden if _within(secret, path)]
    if not inside:
        yield path
    elif path not in inside and os.access(path, os.R_OK):
        for entry in os.scandir(path):
            if not entry.is_symlink():
                yield from _apart_from(inside, entry.path)
                continue
            target = os.path.realpath(entry.path)
            if not any(_within(target, secret) or _within(secret, target) for secret in hidden):
                yield target


def _sample(path: str) -> str | None:
    """The first ordinary file that is found at or under a path."""
    if os.path.isfile(path):
        return path
    with suppress(OSError), os.scandir(path) as entries:
        for entry in entries:
            if not entry.is_symlink() and (file := _sample(entry.path)):
                return file
    return None


def _one_on_each_drive(paths: Iterable[str]) -> list[str]:
    """A readable file from each drive that the paths are on."""
    files: dict[int, str] = {}
    for path in paths:
        with suppress(OSError):
            drive = os.stat(path).st_dev
            if drive not in files and (file := _sample(path)) and os.access(file, os.R_OK):
                files[drive] = file
    return list(files.values())


def _refused(action: Callable[..., object], *args: object) -> bool:
    try:
        opened = action(*args)
    except OSError as error:
        return isinstance(error, PermissionError)
    if isinstance(opened, int):
        os.close(opened)
    return False


class Confinement:
    """The rules that confine a child: prepared once by the fork server, entered by each child.

    A kernel may accept rules and not apply them, as Landlock does on a Windows drive under WSL2.
    So they are tried first, in a process that is thrown away.
    """

    def __init__(self, scratch: str) -> None:
        self._scratch = scratch
        self._imports = {os.path.realpath(path) for path in sys.path}
        libraries = (*_LIBRARY_FOLDERS, f"{sys.base_prefix}/lib")
        self._readable = self._imports | {os.path.realpath(path) for path in libraries}
        # A wheel keeps the bundled course in this package, and another Python may have a copy.
        self._hidden = [os.path.dirname(os.path.dirname(os.path.realpath(__file__)))]
        self._hidden += (
            f"{folder}/tutor" for folder in self._imports if os.path.isdir(f"{folder}/tutor")
        )
        for folder in self._readable - self._imports:
            others = glob.glob(f"{glob.escape(folder)}/python*/*-packages")
            self._hidden += set(map(os.path.realpath, others)) - self._imports
        self._lacking: str | None = None
        try:
            self._filter = seccomp.Filter()
            self._rules = self._ruleset(self._hidden)
        except OSError as error:
            self._lacking = f"this system lacks Landlock or seccomp ({error.strerror})"
        else:
            self._lacking = self._trial()

    def _trial(self) -> str | None:
        """What goes wrong in a process that enters the rules, if anything does."""
        heard, said = os.pipe()
        if not (child := os.fork()):
            try:
                os.write(said, os.fsencode(self._fault() or ""))
                os._exit(0)
            finally:
                os._exit(1)
        os.close(said)
        with open(heard, "rb") as pipe:
            fault = os.fsdecode(pipe.read())
        return "a trial of confinement crashed" if os.waitpid(child, 0)[1] else fault or None

    def _fault(self) -> str | None:
        """Enter the rules, and see that they forbid what they should and allow what code needs."""
        granted = (path for root in self._imports for path in _apart_from(self._hidden, root))
        needed = [(file, os.O_RDONLY) for file in _one_on_each_drive(granted)]
        needed.append((f"{self._scratch}/trial", os.O_CREAT | os.O_RDWR))
        self.measure()
        if refusal := self.enter((), 0):
            return refusal
        if not (_refused(os.open, __file__, os.O_RDONLY) and _refused(socket.socketpair)):
            return "this system accepts the rules of Landlock and seccomp, but does not apply them"
        for file, flags in needed:
            if _refused(os.open, file, flags):
                return f"Landlock does not work on the drive that holds {os.path.dirname(file)}"
        return None

    def _ruleset(self, hidden: Sequence[str]) -> int:
        readable = {path for root in self._readable for path in _apart_from(hidden, root)}
        return landlock.ruleset(
            [
                *((path, landlock.READ) for path in (*readable, *_SYSTEM_FILES)),
                *((path, landlock.LIST) for path in self._imports if os.path.isdir(path)),
                (os.devnull, landlock.WRITE),
                (self._scratch, landlock.WRITE),
            ]
        )

    def measure(self) -> None:
        """Note the size of the process that is about to fork, on which a child's limit is based."""
        with open("/proc/self/statm", "rb", buffering=0) as sizes:
            self._mapped = int(sizes.read(100).split()[0]) * resource.getpagesize()

    def enter(self, hidden: Sequence[str], memory: int) -> str | None:
        """Confine this process for good, or say why that cannot be done. It must have only one
        thread, since others would stay free. The paths in `hidden` are real, with no links."""
        _set_limits(self._mapped + memory + _UNUSED_ADDRESSES)
        if self._lacking:
            return self._lacking
        exposed = [
            secret
            for secret in hidden
            if any(_within(secret, root) for root in self._readable)
            and not any(_within(secret, known) for known in self._hidden)
        ]
        try:
            rules = self._ruleset([*self._hidden, *exposed]) if exposed else self._rules
            landlock.call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
            landlock.restrict(rules)
            self._filter.install()
        except OSError as error:
            return f"this system refused Landlock or seccomp ({error.strerror})"
        # The server's rules are shared with later children, so none may be left to add to.
        for descriptor in {rules, self._rules}:
            os.close(descriptor)
        return None


def _set_limits(addresses: int) -> None:
    for kind, most in (
        (resource.RLIMIT_AS, addresses),
        (resource.RLIMIT_FSIZE, MOST_BYTES // 4),
        (resource.RLIMIT_NOFILE, _OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        ceiling = resource.getrlimit(kind)[1]
        limit = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
        resource.setrlimit(kind, (limit, limit))
