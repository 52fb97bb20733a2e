"""Spreading work over this machine's cores, in processes that end with the command."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.queues import SimpleQueue
from multiprocessing.util import Finalize
from typing import TYPE_CHECKING, Any, TypeVar

from tutor.errors import GraderFault
from tutor.worker.launch import Server, started_early
from tutor.worker.pool import SHARED

if TYPE_CHECKING:
    from multiprocessing.synchronize import Lock

T = TypeVar("T")

_work: list[Callable[..., Any]] = []  # in a process of the pool, the function that it applies


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _begin(
    lifeline: Connection,
    other_end: Connection,
    free_cores: "SimpleQueue[int] | None",
    early: "tuple[Server, Lock] | None",
    function: Callable[..., Any],
    prepare: Callable[[], object],
) -> None:
    def follow() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)  # the command was interrupted or killed

    other_end.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux" and free_cores:
        with suppress(OSError):
            os.sched_setaffinity(0, {free_cores.get()})
    if sys.platform == "linux" and early:
        server, first = early
        if first.acquire(block=False):
            started_early.append(server)
            with suppress(OSError):
                os.sched_setaffinity(server.pid, os.sched_getaffinity(0))
    _work.append(function)
    prepare()
    Finalize(None, SHARED.close, exitpriority=0)  # a fork does not run `atexit`
    gc.set_threshold(100_000)  # importing and checking make many objects, and hardly any cycles
    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def processes(
    count: int, function: Callable[..., T], prepare: Callable[[], object] = object
) -> Iterator[Callable[..., Future[T]]]:
    """A way to call `function` in a pool. It may be large: each process is sent it once.

    Each process calls `prepare` first. An error in the block stops them all. A worker that was
    started early goes to the first process that begins.

    If there is one for each core, each keeps to its own, and so do the children that it starts.
    They take turns, and each then finds the other's work in that core's cache.
    """
    # A fork need not import everything again, but it is safe only on Linux and with no threads.
    forks = sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
    context = multiprocessing.get_context("fork" if forks else "spawn")
    if sys.platform == "win32":
        count = min(count, 61)  # Windows can wait on no more
    free_cores: SimpleQueue[int] | None = None
    if sys.platform == "linux" and count == cores():
        free_cores = context.SimpleQueue()
        for core in os.sched_getaffinity(0):
            free_cores.put(core)
    theirs, ours = context.Pipe(duplex=False)
    early = (started_early.pop(), context.Lock()) if forks and started_early else None
    terms = theirs, ours, free_cores, early, function, prepare
    with (
        closing(early[0]) if early else nullcontext(),
        theirs,
        ours,
        ProcessPoolExecutor(count, context, _begin, terms) as pool,
    ):
        try:
            pool.submit(int)  # so that processes start while the caller gets their work ready
            yield partial(pool.submit, _apply)
        except BaseException:
            ours.close()
            raise


def _apply(*args: Any) -> Any:
    return _work[0](*args)


@contextmanager
def mapped(
    function: Callable[..., T], *iterables: Iterable[Any], shared: bool
) -> Iterator[Iterator[T]]:
    """`map`, on all cores if `shared`."""
    calls = list(zip(*iterables, strict=True))
    if not shared or (count := min(cores(), len(calls))) < 2:
        yield (function(*args) for args in calls)
        return
    with processes(count, function) as submit:
        try:
            # Not the pool's own `map`, which cancels its futures while it is failing them.
            futures = deque(submit(*args) for args in calls)
            yield (futures.popleft().result() for _ in calls)
        except BrokenExecutor:
            raise GraderFault(
                "The course's code ended its process. Find the lesson with "
                "tutor course check --only LESSON."
            ) from None
