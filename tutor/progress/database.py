"""Opening the progress store: its format, and what happens when the file is damaged."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from tutor.errors import TutorError
from tutor.progress import mirror

FORMAT = 1
_WAIT_SECONDS = 20
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS attempts (
    uid TEXT NOT NULL UNIQUE, course TEXT NOT NULL, item TEXT NOT NULL, at REAL NOT NULL,
    event TEXT NOT NULL, score REAL NOT NULL, seed TEXT NOT NULL, hints INTEGER NOT NULL,
    mistake TEXT, answer TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_item ON attempts (course, item, event, hints, at);
CREATE TABLE IF NOT EXISTS notes (
    course TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (course, name)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def connect(path: Path | None) -> sqlite3.Connection:
    """A store that is ready for use; in memory, if there is no path.

    The rollback journal, unlike a write-ahead log, keeps all progress in the one file that a
    learner would copy, and works on network drives and in read-only folders.
    """
    connection = sqlite3.connect(path or ":memory:", _WAIT_SECONDS, check_same_thread=False)
    try:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise TutorError(f"{path} was written by a newer tutor; upgrade to open it.")
        if version == 0:
            connection.executescript(_SCHEMA)
    except BaseException:
        connection.close()
        raise
    return connection


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def insert(connection: sqlite3.Connection, table: str, rows: Sequence[tuple[object, ...]]) -> int:
    """Add the rows that are new, and say how many they were."""
    if not rows:
        return 0
    marks = ", ".join("?" * len(rows[0]))
    return connection.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows).rowcount


def recover(path: Path) -> tuple[sqlite3.Connection, str]:
    """Set a damaged store aside, and rebuild it from the mirror and its own readable rows."""
    damaged = path.with_suffix(f".damaged-{time.time_ns()}")
    path.replace(damaged)
    with connect(path) as connection:
        count = insert(connection, "attempts", mirror.read(path))
        count += insert(connection, "attempts", _readable_rows(damaged, "attempts"))
        insert(connection, "notes", _readable_rows(damaged, "notes"))
    return connection, (
        f"The progress store was damaged, and has been rebuilt from its backup, with {count} "
        f"entries. The damaged file is kept as {damaged}."
    )


def _readable_rows(path: Path, table: str) -> list[tuple[object, ...]]:
    rows = []
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as source,
    ):
        source.execute("PRAGMA writable_schema = ON")  # or a shortened file is refused whole
        for row in source.execute(f"SELECT * FROM {table}"):
            rows.append(row)
    return rows
