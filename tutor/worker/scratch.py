"""The one folder that a submission may write in."""

import itertools
import os
from contextlib import suppress

MOST_BYTES = 32 << 20
MOST_FILES = 200


def overfull(folder: str) -> bool:
    size = files = 0
    waiting = [folder]
    # The submission is still running, so files may vanish at any moment.
    while waiting:
        with suppress(OSError), os.scandir(waiting.pop()) as entries:
            for entry in entries:
                files += 1
                with suppress(OSError):
                    size += entry.stat(follow_symlinks=False).st_size
                if files > MOST_FILES or size > MOST_BYTES:
                    return True
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)
    return False


def empty(folder: str) -> None:
    """Delete all that is inside. Folders are moved up as it goes, since a submission can nest
    them more deeply than `shutil.rmtree` or a path can reach."""
    names = (f"{os.urandom(8).hex()}-{number}" for number in itertools.count())
    while entries := list(os.scandir(folder)):
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry.path)
                continue
            os.chmod(entry.path, 0o700)
            for inner in list(os.scandir(entry.path)):
                if inner.is_dir(follow_symlinks=False):
                    os.chmod(inner.path, 0o700)
                os.rename(inner.path, os.path.join(folder, next(names)))
            os.rmdir(entry.path)


def remove(folder: str) -> None:
    with suppress(OSError):
        empty(folder)
        os.rmdir(folder)
