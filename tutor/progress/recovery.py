"""Rebuilding a damaged or missing store, from its mirror and from what can still be read of it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import msgspec

from tutor.files import write_whole
from tutor.progress import database, mirror
from tutor.progress.attempt import Attempt


def recover(path: Path) -> str | None:
    """What to tell the learner; or None if the store is sound, as when another copy mended it."""
    with closing(sqlite3.connect(path.with_suffix(".lock"), timeout=database.WAIT_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")  # a lock that every system has, and that a kill releases
        if _is_sound(path):
            return None
        # The store is replaced last, so after a kill or a full disk this simply starts again.
        draft = path.with_suffix(".rebuilt.sqlite")
        draft.unlink(missing_ok=True)
        with closing(database.connect(draft)) as connection, connection:
            count = database.insert(connection, "attempts", _salvaged(path))
            database.insert(
                connection, "notes", list(_readable(path, "notes", tuple[str, str, str]))
            )
        rebuilt = f"has been rebuilt from its backup, with {count} entries."
        if remains := path.read_bytes():
            write_whole(kept := path.with_suffix(f".damaged-{time.time_ns()}"), remains)
            notice = f"was damaged, and {rebuilt} The damaged file is kept as {kept}."
        else:
            notice = f"was empty or missing, and {rebuilt} To start afresh, run: tutor reset"
        draft.replace(path)
    return f"The progress store {notice}"


def _is_sound(path: Path) -> bool:
    try:
        with closing(database.connect(path)) as connection:
            database.require_integrity(connection)
            for table in ("attempts", "notes"):
                connection.execute(f"SELECT * FROM {table}").fetchall()
            schema = "SELECT sql FROM sqlite_master ORDER BY name"
            with closing(database.connect(None)) as new:
                return connection.execute(schema).fetchall() == new.execute(schema).fetchall()
    except database.ERRORS as error:
        if not database.may_be_damage(error):
            raise
        return False


def _salvaged(path: Path) -> list[Attempt]:
    mirrored: dict[str, Attempt] = {}
    with suppress(FileNotFoundError), mirror.mirror_of(path).open("rb") as lines:
        for line in lines:
            with suppress(ValueError):
                entry = msgspec.json.decode(line, type=Attempt | str)
                if isinstance(entry, str):
                    mirrored.pop(entry, None)
                else:
                    mirrored[entry.uid] = entry
    # A row whose uid is garbled is still known by its time, and must not count twice.
    times = {attempt.at for attempt in mirrored.values()}
    others = (x for x in _readable(path, "attempts", Attempt) if x.at not in times)
    return [attempt for attempt in (*mirrored.values(), *others) if attempt.sound]


def _readable(path: Path, table: str, kind: Any) -> Iterator[Any]:
    with (
        suppress(*database.ERRORS),
        closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as source,
    ):
        source.execute("PRAGMA writable_schema = ON")  # or a shortened file is refused whole
        for row in source.execute(f"SELECT * FROM {table}"):
            with suppress(msgspec.ValidationError):
                yield msgspec.convert(row, kind)
