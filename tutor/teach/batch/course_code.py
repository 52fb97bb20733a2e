"""What a mark depends on besides the answer and the seed: the course's code, and tutor itself."""

import os
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from tutor import __version__
from tutor.grading.library import Library


def files(solutions: Path) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file in `solutions/`, in a fixed order."""
    for folder, inner, names in os.walk(solutions):
        inner[:] = sorted(name for name in inner if name[0] != "." and name != "__pycache__")
        for path in (Path(folder, name) for name in sorted(names) if name[0] != "."):
            yield path.relative_to(solutions).as_posix(), path.read_bytes()


def digest(solutions: Path) -> str:
    """A digest of the release and all the course's code, as an exercise may rest on any of it."""
    state = blake2b(__version__.encode(), digest_size=16)
    for folder in Library(solutions).folders:
        for name, content in files(folder):
            state.update(f"{name!a}:{len(content)}:".encode() + content)
    return state.hexdigest()
