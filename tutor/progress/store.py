"""One course's progress: an append-only log, and notes such as the open variants and drafts."""

import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from tutor.errors import TutorError
from tutor.progress import database, mirror
from tutor.progress.attempt import Attempt, Event

T = TypeVar("T")


class Store:
    """Safe to share between threads, and to open from several processes. No path means no file."""

    def __init__(self, path: Path | None, course: str) -> None:
        self.path, self.course = path, course
        self.notices: list[str] = []
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._summary: dict[tuple[str, str], tuple[int, int]] = {}
        self._summarised: object = None  # SQLite's mark of other copies' writes, at that time

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = self._summarised = None

    def _transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            try:
                try:
                    with self._open() as connection:
                        return work(connection)
                except database.ERRORS as error:
                    if not (self.path and database.may_be_damage(error)):
                        raise
                    self._recover(self.path)
                    with self._open() as connection:
                        return work(connection)
            except (*database.ERRORS, OSError) as error:
                raise TutorError(
                    f"Progress cannot be kept in {self.path} "
                    f"({getattr(error, 'strerror', None) or error}). Earlier progress is safe. "
                    "Free some space or make the folder writable, or set TUTOR_HOME to another."
                ) from error

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = database.connect(self.path)
        return self._connection

    def _recover(self, path: Path) -> None:
        from tutor.progress.recovery import recover

        self.close()
        if notice := recover(path):
            self.notices.append(notice)

    def _rows(self, query: str, *values: object) -> list[Any]:
        if self._connection is None and self.path and database.is_unwritten(self.path):
            return []  # so that looking needs no folder that can be written
        return self._transact(lambda db: db.execute(query, (self.course, *values)).fetchall())

    def record(
        self,
        item: str,
        event: Event,
        seed: int,
        *,
        score: float = 0.0,
        hints: int = 0,
        mistake: str | None = None,
        answer: str = "",
    ) -> None:
        uid, now = os.urandom(12).hex(), time.time()
        text = _storable(answer)
        self.merge(
            [Attempt(uid, self.course, item, now, event, score, str(seed), hints, mistake, text)]
        )

    def merge(self, attempts: Iterable[Attempt]) -> int:
        """Add those that are not in the log yet, and say how many they were."""
        rows = list(attempts)

        def add(db: sqlite3.Connection) -> int:
            added = database.insert(db, "attempts", rows)
            if self.path and added:
                # Before the commit, so that a kill leaves nothing in the store alone. One that
                # was copied here without its mirror is mirrored whole.
                count = added if mirror.mirror_of(self.path).exists() else -1
                newest = db.execute("SELECT * FROM attempts ORDER BY rowid DESC LIMIT ?", (count,))
                mirror.append(self.path, reversed(newest.fetchall()))
            return added

        with self._lock:
            added = self._transact(add)
            if added == len(rows) == 1 and rows[0].course == self.course:
                key, hints = (rows[0].item, str(rows[0].event)), rows[0].hints
                count, fewest = self._summary.get(key, (0, hints))
                self._summary[key] = count + 1, min(fewest, hints)
            elif added:
                self._summarised = None
        return added

    def attempts(self, item: str | None = None) -> list[Attempt]:
        """Oldest first."""
        only, values = ("AND item = ?", (item,)) if item else ("", ())
        query = f"SELECT * FROM attempts WHERE course = ? {only} ORDER BY at, rowid"
        return list(map(Attempt._make, self._rows(query, *values)))

    def summary(self) -> list[tuple[str, str, int, int]]:
        """For each item and event: how often it happened, and with how few hints.

        Every screen asks, so the log is gone through again only if another copy has written.
        """
        with self._lock:
            version = self._rows("SELECT ?, data_version FROM pragma_data_version")
            if version != self._summarised:
                rows = self._rows(
                    "SELECT item, event, count(*), min(hints) FROM attempts WHERE course = ? "
                    "GROUP BY item, event"
                )
                self._summary = {(item, event): (n, hints) for item, event, n, hints in rows}
                self._summarised = version
            return [(*key, *figures) for key, figures in self._summary.items()]

    def times(self, events: Iterable[Event], since: float) -> list[float]:
        names = list(events)
        marks = ", ".join("?" * len(names))
        query = f"SELECT at FROM attempts WHERE course = ? AND event IN ({marks}) AND at >= ?"
        return [at for (at,) in self._rows(query, *names, since)]

    def mistakes(self) -> list[tuple[str, str, int, float]]:
        """For each item and named mistake: how often it was made, and when last."""
        return self._rows(  # the index lacks the mistake, so a plain scan is quicker
            "SELECT item, mistake, count(*), max(at) FROM attempts NOT INDEXED "
            "WHERE course = ? AND mistake IS NOT NULL GROUP BY item, mistake"
        )

    def note(self, name: str) -> str | None:
        rows = self._rows("SELECT value FROM notes WHERE course = ? AND name = ?", name)
        return rows[0][0] if rows else None

    def notes(self, prefix: str) -> dict[str, str]:
        """Those whose names start with `prefix`, by the rest of the name."""
        query = "SELECT name, value FROM notes WHERE course = ? AND instr(name, ?) = 1"
        return {name.removeprefix(prefix): value for name, value in self._rows(query, prefix)}

    def set_notes(self, values: dict[str, str]) -> None:
        rows = [(self.course, name, _storable(value)) for name, value in values.items()]
        self._transact(lambda db: db.executemany("REPLACE INTO notes VALUES (?, ?, ?)", rows))

    def first_note(self, name: str, value: str) -> str:
        """The note, which is set to `value` only if it is unset, even when two copies race."""
        self._transact(lambda db: database.insert(db, "notes", [(self.course, name, value)]))
        return self.note(name) or value

    def drop_notes(self, *names: str) -> None:
        rows = [(self.course, name) for name in names]
        query = "DELETE FROM notes WHERE course = ? AND name = ?"
        self._transact(lambda db: db.executemany(query, rows))

    def forget(self, attempts: Iterable[Attempt]) -> None:
        """Remove these attempts and every note: the one exception to appending, for a reset."""
        uids = [(attempt.uid,) for attempt in attempts]

        def delete(db: sqlite3.Connection) -> None:
            db.executemany("DELETE FROM attempts WHERE uid = ?", uids)
            db.execute("DELETE FROM notes WHERE course = ?", (self.course,))

        with self._lock:
            self._transact(delete)
            self._summarised = None
        if self.path:
            mirror.append(self.path, (uid for (uid,) in uids))


def _storable(text: str) -> str:
    """A command line can hold lone surrogates, which SQLite refuses."""
    return text.encode(errors="replace").decode()
