"""Marking on a Dask cluster. Workers are sent the course's code, so they need no shared disk."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from distributed import Client, WorkerPlugin, get_worker

from tutor import __version__
from tutor.course.course import Course
from tutor.errors import TutorError
from tutor.messages import course_locale
from tutor.teach import data_files
from tutor.teach.batch import course_code
from tutor.teach.batch.marker import Executor, GradingConfig, Job, mark
from tutor.teach.batch.marks import Mark
from tutor.translation.catalog import po_files
from tutor.translation.language import language

_PATIENCE_SECONDS = 30


def _files(course: Course) -> Iterator[tuple[str, bytes]]:
    """The code, data and translations of the course and its bases, each in a numbered folder."""
    data = {name for outline in course.outlines for name in data_files.named_in(course, outline)}
    for number, root in enumerate(course.roots):
        extends = f"extends: ../{number + 1}" if root != course.roots[-1] else "format: 1"
        yield f"{number}/lessons/course.yaml", extends.encode()
        for name, content in course_code.files(root / "solutions"):
            yield f"{number}/solutions/{name}", content
        catalogs = po_files(course_locale(root) / language())
        for path in (*catalogs, *((root / name).resolve() for name in data)):
            if path.is_relative_to(root) and path.is_file():
                yield f"{number}/{path.relative_to(root).as_posix()}", path.read_bytes()


class _Course(WorkerPlugin):
    """The course's code. The scheduler gives it to every worker, however late it joins."""

    def __init__(self, config: GradingConfig, course: Course) -> None:
        self.config, self._release = config, __version__
        self._files = dict(_files(course))

    def setup(self, worker: Any) -> None:
        if self._release != __version__:
            raise TutorError(
                f"{worker.address} has tutor {__version__}; install {self._release} there."
            )
        folder = Path(tempfile.mkdtemp(dir=worker.local_directory))
        self.config = self.config._replace(solutions=folder / "0" / "solutions", hidden=(folder,))
        for name, content in self._files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        self._folder = folder

    def teardown(self, worker: Any) -> None:
        if hasattr(self, "_folder"):
            shutil.rmtree(self._folder, ignore_errors=True)


def _mark_here(plugin: str, jobs: Sequence[Job]) -> list[Mark]:
    course: Any = get_worker().plugins[plugin]
    return mark(course.config, jobs)


@contextmanager
def cluster_executor(config: GradingConfig, course: Course, address: str) -> Iterator[Executor]:
    """An executor that marks on the workers of the Dask scheduler at `address`."""
    try:
        client: Any = Client(  # type: ignore[no-untyped-call]
            address, timeout=_PATIENCE_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        raise TutorError(f"There is no Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError:
            raise TutorError(f"No workers; start some with: dask worker {address}") from None
        name = f"tutor-{os.urandom(8).hex()}"
        try:
            try:
                client.register_plugin(_Course(config, course), name=name)
            except ImportError as error:
                raise TutorError(
                    f"Install tutor on every machine of the cluster: {error}"
                ) from None
            submit = partial(client.get_executor(pure=False).submit, _mark_here, name)
            yield Executor(submit, max(1, sum(client.nthreads().values())))
        finally:
            with suppress(Exception):  # the scheduler may be what has gone wrong
                client.unregister_worker_plugin(name)
