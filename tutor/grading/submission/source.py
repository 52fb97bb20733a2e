"""A learner's file as text, whether it is a program or a notebook. Reading it loads no NumPy."""

import codecs
import re
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path

from tutor.errors import TutorError
from tutor.grading.submission import notebook
from tutor.grading.submission.own_modules import with_own_modules
from tutor.messages import _

MOST_FILE_BYTES = 100 << 20  # a notebook, with its outputs and pictures
MOST_SOURCE_BYTES = 1 << 20  # the code that is left without them
MOST_LINES = 20_000  # of that code, where a semicolon ends a line too
MODULE_ENDINGS = ".py", ".ipynb"

_EMBEDDED = r"(data:(?:image|application)/[\w.+-]+;base64,)[A-Za-z0-9+/=]{1000,}"


class CodeFailed(TutorError):
    """The learner's function gave no result. The message says why."""


def read_source(path: Path) -> str:
    """`as_text` for the file at `path`, with what it imports from the files beside it.

    A file that is missing is a plain `TutorError`.
    """

    def beside(module: str) -> str | None:
        for other in (path.with_name(module + ending) for ending in MODULE_ENDINGS):
            with suppress(TutorError):
                return None if other == path else _read(other)
        return None

    return with_own_modules(_read(path), beside, MOST_SOURCE_BYTES)


def _read(path: Path) -> str:
    try:
        if not path.is_file():
            raise TutorError(_("{path}: there is no such file.").format(path=path))
        _refuse_large_file(path.stat().st_size)
        return as_text(path.read_bytes(), path.name)
    except OSError as error:
        raise TutorError(f"{path}: {error.strerror}.") from error


def as_text(raw: bytes, name: str) -> str:
    """The code in a file, fit to check and to store. Raises `CodeFailed` if it cannot be code.

    `name` is only for messages: a notebook is known by its content.
    """
    _refuse_large_file(len(raw))
    return tidy(decode(raw, name, forgiving=True))


def decode(raw: bytes, name: str, forgiving: bool = False) -> str:
    """The file `name` as Python would read it, or as UTF-16 if its first bytes say so.

    With `forgiving`, a byte that is not UTF-8 is read as Windows-1252. That is harmless in a
    comment, but such text must not be saved over the file, which may be in another encoding.
    """
    text = None
    with suppress(SyntaxError, ValueError, LookupError):
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = _with_newlines(raw.decode("utf-16")) if wide else decode_source(raw)
    if text is None and forgiving:
        escaped = raw.decode("utf-8-sig", "surrogateescape")
        strays = {0xDC00 + x: bytes([x]).decode("cp1252", "replace") for x in range(128, 256)}
        # No program begins with such a byte, but pictures and data files do.
        text = None if ord(escaped[0]) in strays else escaped.translate(strays)
    if text is None or "\0" in text:
        raise CodeFailed(_("{file} is not Python text. Save it as UTF-8.").format(file=name))
    return text


def tidy(source: str) -> str:
    """Text from a file, an editor or a browser, with the same lines that Python will number.

    A notebook becomes its code cells. Tidying twice changes nothing more.
    """
    source = source.removeprefix("\ufeff")
    if notebook.is_notebook(source):
        try:
            source = notebook.as_program(source)
        except ValueError:
            message = _("The notebook is damaged or cut short. Open it and save it again.")
            raise CodeFailed(message) from None
    if ";base64," in source:  # the pictures of an exported notebook, or a packed handout
        source = re.sub(_EMBEDDED, r"\1", source)
    if len(source) > MOST_SOURCE_BYTES:
        message = _("The file holds more than {size} MiB of code, too large to be a solution.")
        raise CodeFailed(message.format(size=MOST_SOURCE_BYTES >> 20))
    source = _with_newlines(source)
    if source.count("\n") + source.count(";") > MOST_LINES:
        message = _("The file holds more than {count} lines, too large to be a solution.")
        raise CodeFailed(message.format(count=MOST_LINES))
    return source


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _refuse_large_file(size: int) -> None:
    if size > MOST_FILE_BYTES:
        message = _("The file is larger than {size} MiB, too large to be a solution.")
        raise CodeFailed(message.format(size=MOST_FILE_BYTES >> 20))
