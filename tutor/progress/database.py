"""Opening the progress store: its format, and what happens when the file is damaged."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from tutor.errors import TutorError

FORMAT = 1
_WAIT_SECONDS = 20
_BACKUP_AFTER_SECONDS = 24 * 60 * 60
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


def backup_path(path: Path) -> Path:
    return path.with_suffix(".backup")


def back_up_daily(connection: sqlite3.Connection, path: Path) -> None:
    backup = backup_path(path)
    if not backup.exists() or time.time() - backup.stat().st_mtime > _BACKUP_AFTER_SECONDS:
        back_up(connection, path)


def back_up(connection: sqlite3.Connection, path: Path) -> None:
    """VACUUM reads every row, so a damaged store fails here and never replaces a good backup."""
    draft = path.with_suffix(f".backup-{time.time_ns()}")
    try:
        connection.execute("VACUUM INTO ?", (str(draft),))
        draft.replace(backup_path(path))
    finally:
        draft.unlink(missing_ok=True)


def recover(path: Path) -> tuple[sqlite3.Connection, str]:
    """Set a damaged store aside, and rebuild it from its readable rows and the backup."""
    damaged = path.with_suffix(f".damaged-{time.time_ns()}")
    path.replace(damaged)
    connection = connect(path)
    for source in (damaged, backup_path(path)):
        for table in ("attempts", "notes"):
            with connection:
                for row in _readable_rows(source, table):
                    marks = ", ".join("?" * len(row))
                    connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
    (count,) = connection.execute("SELECT count(*) FROM attempts").fetchone()
    return connection, (
        f"The progress store was damaged. {count} entries were restored from what could be read "
        f"and from the daily backup. The damaged file is kept as {damaged}."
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
