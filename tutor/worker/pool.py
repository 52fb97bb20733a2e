"""Keeps children started ahead of need. It loads no NumPy, so a command can call it first."""

from __future__ import annotations

import atexit
import os
import signal
import subprocess
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from importlib.machinery import PathFinder
from typing import IO, Any

# All that a child learns of the environment, which may hold secrets.
_PASSED_ON: tuple[str, ...] = (
    "LD_LIBRARY_PATH",
    "PYTHONHOME",
    "SYSTEMROOT",
    "TEMP",
    "TMP",
    "TMPDIR",
)
if sys.platform == "win32":
    _PASSED_ON += ("PATH",)  # where it finds shared libraries
_SETTINGS = {
    "MKL_NUM_THREADS": "1",
    "MPLBACKEND": "Agg",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "VECLIB_MAXIMUM_THREADS": "1",
}
# The folder that holds this package may hold a course too, so it leaves the path at once.
_BOOT = """import sys
home, *packages = sys.argv[1:]
sys.path.append(home)
import tutor
sys.path[-1:] = packages
from tutor.worker.{} import main
main()"""
_PATIENCE_SECONDS = 10


def _start(module: str, **streams: Any) -> subprocess.Popen[bytes]:
    home = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    packages = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    for name in ("numpy", "scipy"):
        if (spec := PathFinder.find_spec(name)) and spec.origin:
            # Some installers only link to a package, and confinement goes by where it really is.
            places = (spec.origin, os.path.realpath(spec.origin))
            packages += (os.path.dirname(os.path.dirname(place)) for place in places)
    return subprocess.Popen(
        [
            sys.executable,
            "-sSP",
            "-Xutf8",
            "-c",
            _BOOT.format(module),
            home,
            *dict.fromkeys(packages),
        ],
        env={name: os.environ[name] for name in _PASSED_ON if name in os.environ} | _SETTINGS,
        stderr=subprocess.PIPE,
        start_new_session=True,  # away from the terminal and its keys
        **streams,
    )


class Worker(ABC):
    """A source of fresh children, one at a time. One is always waiting on the two pipes."""

    requests: IO[bytes]
    replies: IO[bytes]
    process: subprocess.Popen[bytes]

    def preload(self, modules: Set[str]) -> None:  # noqa: B027
        """Have slow imports done once for all later children, where that is possible."""

    @abstractmethod
    def end_child(self) -> int | None:
        """Stop the child and all that it started, and give its exit status if that is known."""

    @abstractmethod
    def renew(self, scratch: str | None) -> None:
        """Discard the child and its files, and start another."""

    @abstractmethod
    def close(self) -> None: ...

    def last_words(self) -> str:
        """Why the process could not start."""
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
            assert self.process.stderr
            return self.process.stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
        return "it did not answer"

    def _close_pipes(self) -> None:
        self.requests.close()
        self.replies.close()

    def _release(self) -> None:
        self._close_pipes()
        self.process.wait()
        assert self.process.stderr
        self.process.stderr.close()


class _Forking(Worker):
    def __init__(self) -> None:
        import socket

        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self.process = _start("forkserver", stdin=theirs, stdout=subprocess.DEVNULL)
        self._control.settimeout(_PATIENCE_SECONDS)
        self._modules: set[str] = set()
        self._fork()

    def _fork(self) -> None:
        import socket

        their_requests, requests = os.pipe()
        replies, their_replies = os.pipe()
        self.requests, self.replies = os.fdopen(requests, "wb", 0), os.fdopen(replies, "rb", 0)
        request = " ".join(["fork", *self._modules]).encode()
        with suppress(OSError):  # a dead server shows as a child that never answers
            socket.send_fds(self._control, [request], [their_requests, their_replies])
        os.close(their_requests)
        os.close(their_replies)

    def preload(self, modules: Set[str]) -> None:
        if not modules <= self._modules:
            self._modules |= modules
            self.renew(None)

    def end_child(self) -> int | None:
        try:
            self._control.send(b"end")
            return int(self._control.recv(16))
        except (OSError, ValueError):
            self.process.kill()
            self.process.wait()
            return None

    def renew(self, scratch: str | None) -> None:
        self._close_pipes()
        self._fork()

    def close(self) -> None:
        import socket

        # Closing alone would go unnoticed while a fork of this process holds a copy.
        with self._control, suppress(OSError):
            self._control.shutdown(socket.SHUT_RDWR)
        self._release()


class _Portable(Worker):
    def __init__(self) -> None:
        self._spawn()

    def _spawn(self) -> None:
        self.process = _start("runner", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        assert self.process.stdin and self.process.stdout
        self.requests, self.replies = self.process.stdin, self.process.stdout

    def end_child(self) -> int | None:
        import psutil

        if self.process.returncode is None:
            with suppress(psutil.Error):
                for descendant in psutil.Process(self.process.pid).children(recursive=True):
                    with suppress(psutil.Error):
                        descendant.kill()
            if sys.platform != "win32":  # where there are groups, orphans can be found too
                with suppress(OSError):
                    os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()
        return self.process.wait()

    def renew(self, scratch: str | None) -> None:
        from tutor.worker.scratch import remove

        self.close()
        if scratch:
            remove(scratch)
        self._spawn()

    def close(self) -> None:
        self.end_child()
        self._release()


class Pool:
    """Thread-safe. It grows to one worker for each check that runs at the same time."""

    def __init__(self, portable: bool = sys.platform != "linux") -> None:
        self._kind: type[_Forking | _Portable] = _Portable if portable else _Forking
        self._forget()
        atexit.register(self.close)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget)

    def _forget(self) -> None:
        self._idle: list[Worker] = []
        self._lock = threading.Lock()

    def warm_up(self) -> None:
        with self._lock:
            if not self._idle:
                self._idle.append(self._kind())

    @contextmanager
    def lease(self) -> Iterator[Worker]:
        """A worker for this thread alone. Renew it before giving it back."""
        worker = self._take()
        try:
            yield worker
        finally:
            with self._lock:
                self._idle.append(worker)

    def _take(self) -> Worker:
        with self._lock:
            while self._idle:
                worker = self._idle.pop()
                if worker.process.poll() is None:
                    return worker
                worker.close()
        return self._kind()

    def close(self) -> None:
        """Stop the idle workers. The pool starts others if it is used again."""
        with self._lock:
            while self._idle:
                self._idle.pop().close()


SHARED = Pool()


def warm_up() -> None:
    """Start a worker without waiting for it, so that it loads NumPy while the caller does."""
    SHARED.warm_up()
