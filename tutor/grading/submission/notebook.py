"""A Jupyter or Colab notebook as one text, in which a comment marks the start of each code cell."""

import json
import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

_START = r'\s*\{\s*"(?:cells|metadata|nbformat|nbformat_minor)"\s*:'
_PICTURE = '"image/png": "'  # no JSON string holds this, since its quotes would be escaped
_MARK = r"(?m)^# %% \[cell (\d{1,6})\]$"


class Cell(Struct, frozen=True):
    """A code cell, or the whole of a file that is not a notebook."""

    number: int | None  # counted from 1, text cells included
    offset: int  # how many lines of the text come before it
    text: str


def is_notebook(text: str) -> bool:
    return text[:100].lstrip().startswith("{") and re.match(_START, text) is not None


def as_program(text: str) -> str:
    """The code cells of a notebook's JSON, and no more. Raises `ValueError` if it is damaged."""
    try:
        content = json.loads(_without_pictures(text), strict=False)
        sources = {
            number: "".join(cell.get("source") or "")
            for number, cell in enumerate(content["cells"], 1)
            if cell["cell_type"] == "code"
        }
    except (KeyError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("not the structure of a notebook") from error
    return joined(sources)


def _without_pictures(text: str) -> str:
    """They are most of a notebook, and to cut them out is far quicker than to parse them."""
    kept, start = [], 0
    while (found := text.find(_PICTURE, start)) >= 0:
        kept.append(text[start : (found := found + len(_PICTURE))])
        start = text.index('"', found)
    return "".join(kept) + text[start:]


def joined(sources: Mapping[int, str]) -> str:
    """The text of code cells, given by their numbers."""
    # A space keeps a cell's own comment from being taken for a mark.
    cells = (f"# %% [cell {n}]\n" + re.sub(_MARK, r"\g<0> ", sources[n]) + "\n" for n in sources)
    return "".join(cells).encode(errors="replace").decode()  # JSON can spell half a character


def cells(text: str) -> Iterator[Cell]:
    """The cells of a text that `as_program` made. Any other text is one cell with no number."""
    if not (text.startswith("# %% [cell ") and re.match(_MARK, text)):
        yield Cell(None, 0, text)
        return
    parts, offset = re.split(_MARK, text)[1:], 1
    for number, body in zip(parts[::2], parts[1::2], strict=True):
        yield Cell(int(number), offset, body[1:])
        offset += body.count("\n")
