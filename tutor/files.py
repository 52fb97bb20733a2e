"""Writing a file so that a kill or a full disk leaves the old one whole."""

import os
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    path = path.resolve()  # a learner's link keeps pointing at the file
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
