"""A second copy of the log, a JSON line for each entry, from which a damaged store is rebuilt."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tutor.progress.attempt import Attempt


def mirror_of(store: Path) -> Path:
    return store.with_suffix(".backup.jsonl")


def append(store: Path, entries: Iterable[Attempt | str]) -> None:
    """An entry is an attempt, or the uid of one that a reset has removed."""
    # Each line starts with its break, so one that a kill cut short cannot spoil the next.
    lines = "".join(f"\n{json.dumps(entry)}" for entry in entries).encode()
    with suppress(OSError), mirror_of(store).open("ab", buffering=0) as file:
        file.write(lines)
