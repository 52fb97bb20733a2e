"""What has been worked out from files, kept so that starting up need not parse them again."""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from tutor.locations import cache_folder


def fingerprint(path: Path | str) -> str:
    """Changes whenever the file does."""
    try:
        status = os.stat(path)  # noqa: PTH116 - making a Path would take as long again
    except OSError:
        return ""
    return f"{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_size}:{status.st_ino}"


def fingerprints(folder: Path, *endings: str) -> dict[str, str]:
    """Of each file with such an ending, at any depth, by its path and in order. None is hidden."""
    found = []
    for place, inner, names in os.walk(folder):
        inner[:] = [name for name in inner if not name.startswith(".")]
        found += [
            (*place.split(os.sep), name)  # noqa: PTH206
            for name in names
            if name.lower().endswith(endings) and not name.startswith(".")
        ]
    return {path: fingerprint(path) for path in map(os.sep.join, sorted(found))}


def _file(source: Path) -> Path:
    return cache_folder() / f"{crc32(bytes(source)):08x}"


def _checksum(derived: bytes) -> bytes:
    """A garbled entry may still parse, and would then pass for what its source says."""
    return crc32(derived).to_bytes(4)


def recall(source: Path) -> bytes:
    """What was last kept for the source, or nothing."""
    try:
        with _file(source).open("rb", buffering=0) as file:
            checksum, derived = file.read(4), file.readall()
    except OSError:
        return b""
    return derived if checksum == _checksum(derived) else b""


def keep(source: Path, derived: bytes) -> None:
    """A write that fails or is cut short does no harm: the next start is only slower."""
    with suppress(OSError):
        (file := _file(source)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_checksum(derived) + derived)
