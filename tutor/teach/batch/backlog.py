"""The jobs that wait for a mark, and how they are shared out among the markers."""

from collections.abc import Iterator
from concurrent.futures import Future
from queue import SimpleQueue

from tutor.errors import TutorError
from tutor.teach.batch.marker import Executor, Job
from tutor.teach.batch.marks import Mark

_WAITING_EACH = 32  # jobs for each marker
_MOST_TOGETHER = 8
_PARTS_OF_A_SHARE = 4


class Backlog:
    """Jobs by their keys. Several go to a marker together, since each message takes time."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._unsent: dict[bytes, Job] = {}
        self._sent = 0
        self._finished: SimpleQueue[tuple[list[bytes], Future[list[Mark]]]] = SimpleQueue()

    def add(self, key: bytes, job: Job, to_come: int) -> None:
        """With few jobs `to_come`, few go together, so that the markers end at the same time."""
        self._unsent[key] = job
        part = to_come // (self._executor.at_once * _PARTS_OF_A_SHARE)
        if len(self._unsent) >= min(part, _MOST_TOGETHER):
            self._send()

    def make_room(self) -> Iterator[tuple[bytes, Mark]]:
        """Wait for marks while too many jobs are out."""
        return self._marks(leaving=_WAITING_EACH * self._executor.at_once)

    def finish(self) -> Iterator[tuple[bytes, Mark]]:
        """Wait for all the marks that are left."""
        if self._unsent:
            self._send()
        return self._marks(leaving=0)

    def _send(self) -> None:
        jobs, self._unsent = self._unsent, {}
        future = self._executor.submit(list(jobs.values()))
        future.add_done_callback(lambda done: self._finished.put((list(jobs), done)))
        self._sent += len(jobs)

    def _marks(self, leaving: int) -> Iterator[tuple[bytes, Mark]]:
        while self._sent > leaving:
            keys, future = self._finished.get()
            self._sent -= len(keys)
            yield from zip(keys, _outcome(future), strict=True)


def mark_now(executor: Executor, job: Job) -> Mark:
    """Send one job by itself, and wait for its mark."""
    (mark,) = _outcome(executor.submit([job]))
    return mark


def _outcome(future: Future[list[Mark]]) -> list[Mark]:
    try:
        return future.result()
    except TutorError:
        raise
    except Exception as error:  # a marker reports its own errors, so this one has been lost
        raise TutorError(
            f"A process that grades has stopped ({type(error).__name__}: {error}). "
            "The marks so far are kept: run the same command to resume."
        ) from error
