"""A trusted module kept running in a child process, which is killed if it takes too long.

Requests and replies are lines of JSON on private pipes. The child ends when its parent does,
because the parent's end of the pipe then closes.
"""

import atexit
import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any


class _Child:
    def __init__(self, module: str) -> None:
        paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))},
        )
        self.parent = os.getpid()
        self.idle = False
        self.lines: SimpleQueue[bytes] = SimpleQueue()
        self._watchdog: threading.Timer | None = None
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as replies:
            for line in replies:
                if self._watchdog:
                    self._watchdog.cancel()
                self.lines.put(line)
        self.lines.put(b"")

    def line(self, deadline: float) -> bytes | None:
        """The next line: empty if the child has ended, and None if time is up."""
        try:
            return self.lines.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            return None

    def send(self, request: Any, patience: float) -> None:
        assert self.process.stdin
        self.idle = False
        self._watchdog = threading.Timer(patience, self.process.kill)
        self._watchdog.daemon = True
        self._watchdog.start()
        with suppress(OSError):  # a dead child shows in the reply
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
            self.process.stdin.flush()

    def kill(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()


class Service:
    """Starts `python -m module` on first use. The module calls `serve`.

    A request may run on for `patience` seconds after it was made, even if its caller has stopped
    waiting, because a fresh child is slow to start.
    """

    def __init__(self, module: str, patience: float) -> None:
        self._patience = patience
        self._module = module
        self._lock = threading.Lock()
        self._child: _Child | None = None
        atexit.register(self.stop)

    def ask(self, request: Any, wait: float) -> Any:
        """The reply, or None if none comes within `wait` seconds, starting up included."""
        deadline = time.monotonic() + wait
        if not self._lock.acquire(timeout=wait):
            return None
        try:
            return self._exchange(request, deadline)
        except OSError:
            return None  # no process can be started
        finally:
            self._lock.release()

    def stop(self) -> None:
        child, self._child = self._child, None
        if child and child.parent == os.getpid():
            child.kill()

    def _exchange(self, request: Any, deadline: float) -> Any:
        child = self._child
        if child is None or child.parent != os.getpid() or child.process.poll() is not None:
            self.stop()
            child = self._child = _Child(self._module)
        # A child that is not idle owes a greeting, or a reply that nobody is waiting for.
        line = b"idle" if child.idle else child.line(deadline)
        if line:
            child.send(request, self._patience)
            line = child.line(deadline)
        child.idle = bool(line)
        if line == b"":
            self.stop()
        return json.loads(line) if line else None


def serve(answer: Callable[[Any], Any]) -> None:
    """Reply to each request with `answer(request)`, or with null if that raises."""
    requests: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        for line in sys.stdin.buffer:
            requests.put(line)
        os._exit(0)  # the parent has gone, perhaps in the middle of a question

    threading.Thread(target=listen, daemon=True).start()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    line = b"null\n"  # says that the child has started
    while True:
        replies.write(line)
        replies.flush()
        try:
            reply = answer(json.loads(requests.get()))
        except Exception:
            reply = None
        line = json.dumps(reply).encode() + b"\n"
