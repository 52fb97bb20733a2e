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

_READY = b"ready\n"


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
        self.ready = False
        self.lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as replies:
            for line in replies:
                self.lines.put(line)
        self.lines.put(b"")

    def line(self, deadline: float) -> bytes | None:
        """The next line: empty if the child has ended, and None if time is up."""
        try:
            return self.lines.get(timeout=max(0, deadline - time.monotonic()))
        except Empty:
            return None

    def send(self, request: Any) -> None:
        assert self.process.stdin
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
    """Starts `python -m module` on first use. The module calls `serve`."""

    def __init__(self, module: str) -> None:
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
        except BaseException:
            self.stop()  # after an interrupt, a late reply would answer the next request
            raise
        finally:
            self._lock.release()

    def stop(self) -> None:
        child, self._child = self._child, None
        if child and child.parent == os.getpid():
            child.kill()

    def _exchange(self, request: Any, deadline: float) -> Any:
        if self._child is None or self._child.parent != os.getpid():
            try:
                self._child = _Child(self._module)
            except OSError:
                return None
        child = self._child
        if not child.ready:
            greeting = child.line(deadline)
            if greeting is None:
                return None  # it is still starting, and will serve a later request
            child.ready = greeting == _READY
        if child.ready:
            child.send(request)
            if reply := child.line(deadline):
                return json.loads(reply)
        self.stop()
        return None


def serve(answer: Callable[[Any], Any]) -> None:
    """Reply to each request with `answer(request)`, or with null if that raises."""
    requests: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        for line in sys.stdin.buffer:
            requests.put(line)
        os._exit(0)  # the parent has gone, perhaps in the middle of a question

    threading.Thread(target=listen, daemon=True).start()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    line = _READY
    while True:
        replies.write(line)
        replies.flush()
        try:
            reply = answer(json.loads(requests.get()))
        except Exception:
            reply = None
        line = json.dumps(reply).encode() + b"\n"
