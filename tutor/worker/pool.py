"""Keeps children started ahead of need."""

from __future__ import annotations

import atexit
import os
import signal
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from typing import IO

from tutor.worker import launch, scratch
from tutor.worker.libraries import ON_REQUEST

_PATIENCE_SECONDS = 10


class Worker(ABC):
    """A source of fresh children, one at a time. One is always waiting on the pipes."""

    pid: int
    requests: IO[bytes]
    replies: IO[bytes]
    modules: Set[str]  # that the waiting child has imported
    _errors: IO[bytes]

    @abstractmethod
    def preload(self, modules: Set[str]) -> None:
        """See that the waiting child, and those after it, have imported these."""

    @abstractmethod
    def alive(self) -> bool: ...

    @abstractmethod
    def end_child(self) -> int | None:
        """Stop the child and all that it started, and give its exit status if that is known."""

    @abstractmethod
    def renew(self, folder: str | None) -> None:
        """Discard the child and its scratch folder, and start another."""

    @abstractmethod
    def close(self) -> None: ...

    def last_words(self) -> str:
        """Why the process ended, if it did so before it could start a child."""
        said = b"" if self.alive() else self._errors.read()
        return said.decode(errors="replace").strip().rpartition("\n")[2]

    def _close_pipes(self) -> None:
        self.requests.close()
        self.replies.close()


class _Forking(Worker):
    """A fork server, on Linux."""

    def __init__(self, modules: Set[str]) -> None:
        try:
            server = launch.started_early.pop()
        except IndexError:
            server = launch.Server()
        self.pid, self._control, self._errors = server.pid, server.control, server.errors
        self._control.settimeout(_PATIENCE_SECONDS)
        self._folder: str | None = None
        self._server, self.modules = server, frozenset()
        self.requests, self.replies = server.pipes
        self.preload(modules)

    def preload(self, modules: Set[str]) -> None:
        if not modules <= self.modules:
            self.modules = self.modules | modules
            self.renew(None)

    def alive(self) -> bool:
        return not self._server.has_ended()

    def end_child(self) -> int | None:
        try:
            self._control.send(b"end")
            return int(self._control.recv(16))
        except (OSError, ValueError):
            if self.alive():
                os.kill(self.pid, signal.SIGKILL)
            self._server.has_ended(wait=True)
            return None

    def renew(self, folder: str | None) -> None:
        self._folder = folder or self._folder
        self._close_pipes()
        self._server.fork(self.modules)
        self.requests, self.replies = self._server.pipes

    def close(self) -> None:
        self._server.close()
        if self._folder:  # a server that was killed has not removed it
            scratch.remove(self._folder)


class _Portable(Worker):
    """A new Python for each child, where there is no fork server."""

    def __init__(self, modules: Set[str]) -> None:
        self.modules = modules
        self._renewal: threading.Thread | None = None
        self._spawn()

    def preload(self, modules: Set[str]) -> None:
        """Each child imports for itself, so the next gets only what this check needs."""
        ready, self.modules = modules <= self.modules, modules
        if not ready:
            self._discard()
            self._spawn()

    def _spawn(self) -> None:
        from subprocess import PIPE, Popen

        self._process = process = Popen(
            launch.command("runner"),
            bufsize=0,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=launch.environment(),
            start_new_session=True,  # away from the terminal and its keys
        )
        assert process.stdin and process.stdout and process.stderr
        self.pid, self._errors = process.pid, process.stderr
        self.requests, self.replies = process.stdin, process.stdout
        with suppress(OSError):  # a dead process shows as a child that never answers
            self.requests.write(" ".join(sorted(self.modules)).encode() + b"\n")

    def alive(self) -> bool:
        if self._renewal:
            self._renewal.join()
        return self._process.poll() is None

    def end_child(self) -> int | None:
        import psutil

        if self._process.returncode is None:
            with suppress(psutil.Error):
                for descendant in psutil.Process(self.pid).children(recursive=True):
                    with suppress(psutil.Error):
                        descendant.kill()
            if sys.platform != "win32":  # where there are groups, orphans can be found too
                with suppress(OSError):
                    os.killpg(self.pid, signal.SIGKILL)
            self._process.kill()
        return self._process.wait()

    def renew(self, folder: str | None) -> None:
        """Ending one process and starting another take longer than a check, so nobody waits."""

        def replace() -> None:
            self._discard()
            if folder:
                scratch.remove(folder)
            with suppress(OSError):  # the next check finds this worker dead, and tries again
                self._spawn()

        if self._process.returncode is None:  # after a failure, what it left is cleared at once
            with suppress(RuntimeError):
                (renewal := threading.Thread(target=replace)).start()
                self._renewal = renewal
                return
        replace()

    def close(self) -> None:
        if self._renewal:
            self._renewal.join()
        self._discard()

    def _discard(self) -> None:
        self.end_child()
        self._close_pipes()
        self._errors.close()


class Pool:
    """The workers of one process: one for each check that runs at the same time. Thread-safe.

    A worker that has loaded scikit-learn or statsmodels serves only checks that use the same, so
    that no submission finds a banned library already there.
    """

    def __init__(self, portable: bool = sys.platform != "linux") -> None:
        self._kind: type[_Forking | _Portable] = _Portable if portable else _Forking
        self._idle: list[Worker] = []
        self._lock = threading.Lock()
        atexit.register(self.close)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget)

    def _forget(self) -> None:
        """In a fork of this process, the workers are still its parent's."""
        launch.started_early.clear()
        self._idle, self._lock = [], threading.Lock()

    def warm_up(self) -> None:
        with self._lock:
            if not self._idle:
                self._idle.append(self._kind(frozenset()))

    @contextmanager
    def lease(self, modules: Set[str] = frozenset()) -> Iterator[Worker]:
        """A worker for this thread alone. Renew it before giving it back."""
        worker = self._take(modules)
        try:
            worker.preload(modules)
            yield worker
        finally:
            with self._lock:
                self._idle.append(worker)

    def _take(self, modules: Set[str]) -> Worker:
        with self._lock:
            for worker in self._idle[::-1]:
                if (worker.modules ^ modules).isdisjoint(ON_REQUEST):
                    self._idle.remove(worker)
                    if worker.alive():
                        return worker
                    worker.close()
        return self._kind(modules)

    def close(self) -> None:
        """Stop the idle workers. The pool starts others if it is used again."""
        with self._lock:
            while self._idle:
                self._idle.pop().close()


SHARED = Pool()
