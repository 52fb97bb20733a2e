"""Writing Markdown in which a learner's or a program's text stays text."""

import re
from itertools import groupby

from tutor.text import printable

_SPECIAL = r"[\\`*$|<\[&~]|(?<![^\W_])_|_(?![^\W_])|^[-+>#=:]"
_LIST_NUMBER = r"^\d+(?=[.)](?:\s|$))"


def literal(text: str) -> str:
    """Markdown that shows `text` as it is, line for line. Indented lines keep their layout."""

    def escaped(line: str) -> str:
        return re.sub(_LIST_NUMBER, r"\g<0>\\", re.sub(_SPECIAL, r"\\\g<0>", line))

    def paragraph(text: str) -> str:
        runs = groupby(text.split("\n"), key=lambda line: line.startswith((" ", "\t")))
        return lines(
            *(
                code_block("\n".join(run)) if inset else lines(*map(escaped, run))
                for inset, run in runs
            )
        )

    return paragraphs(*map(paragraph, printable(text).split("\n\n")))


def code(text: str) -> str:
    """A span of code, such as what to type."""
    text = " ".join(printable(text).splitlines())
    ticks, gap = _ticks(text, 1), " " * ("`" in text)
    return f"{ticks}{gap}{text}{gap}{ticks}" if text else ""


def code_block(text: str, language: str = "") -> str:
    """A block that keeps its layout. It must begin on a line of its own."""
    fence = _ticks(text, 3)
    return f"{fence}{language}\n{printable(text)}\n{fence}"


def lines(*parts: str) -> str:
    """Markdown with each part on a new line. Empty parts are left out."""
    return "  \n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    """Markdown with an empty line between the parts. Empty parts are left out."""
    return "\n\n".join(filter(None, parts))


def _ticks(text: str, fewest: int) -> str:
    """More backticks than the text has in a row."""
    return "`" * max([fewest, *(len(run) + 1 for run in re.findall("`+", text))])
