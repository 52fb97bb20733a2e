"""Opening the progress store: its format, and what its errors mean."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path

from tutor.errors import TutorError
from tutor.progress import mirror

FORMAT = 1
WAIT_SECONDS = 20
_QUICK_TO_CHECK = 1 << 20  # bytes, or several thousand attempts
ERRORS = (sqlite3.Error, UnicodeDecodeError)  # the latter, if a message quotes a garbled schema
_NOT_DAMAGE = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL),
    *(sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
)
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
    connection = sqlite3.connect(path or ":memory:", timeout=WAIT_SECONDS, check_same_thread=False)
    try:
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise TutorError(f"{path} was written by a newer tutor; upgrade to open it.")
        if version == 0:
            if path and mirror.mirror_of(path).exists():
                raise sqlite3.DatabaseError("it is empty, although it has a backup")
            connection.executescript(_SCHEMA)
        elif path and path.stat().st_size < _QUICK_TO_CHECK:
            require_integrity(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def require_integrity(connection: sqlite3.Connection) -> None:
    """A query through a garbled index raises nothing; it just leaves attempts out."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")


def is_unwritten(path: Path) -> bool:
    """Whether nothing has ever been kept here."""
    try:
        files = (path, mirror.mirror_of(path))
        return not any(file.exists() and file.stat().st_size for file in files)
    except OSError:
        return False


def may_be_damage(error: Exception) -> bool:
    """Anything but a fault of the disk, the folder or another copy's lock."""
    code = getattr(error, "sqlite_errorcode", 0)
    return code == sqlite3.SQLITE_READONLY_DBMOVED or code & 0xFF not in _NOT_DAMAGE


def insert(connection: sqlite3.Connection, table: str, rows: Sequence[tuple[object, ...]]) -> int:
    """Add the rows that are new, and say how many they were."""
    if not rows:
        return 0
    marks = ", ".join("?" * len(rows[0]))
    return connection.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows).rowcount
