"""Lesson text, which is Markdown with LaTeX between dollars.

Markdown, Rich and the LaTeX parser load only for text that needs them.
"""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from tutor.text import printable

if TYPE_CHECKING:
    from rich.console import RenderableType

_MAYBE_MARKUP = re.compile(r"[$`*\\\n]|(?<![^\W_])_|^(?:[>#]|~~~|[-+]\s|--|\d+[.)]\s)")
_STRAY_DOLLAR = r"\$(?![0-9][0-9,.]*(?:[kKmMs]|bn)?\b(?![\\^_]| [-+=] [a-zA-Z\\]\b))"
_STRAY_LATEX = r"\\(?:[a-zA-Z]{2,}|[(\[])"


def render(text: str) -> "RenderableType":
    """The text typeset for whatever width it is given. Faulty maths shows as its source."""
    from tutor.display.prose.document import Markdown
    from tutor.display.prose.page import page

    return page(Markdown(text))


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """The text without markup or wrapping, and with each formula on one line."""
    if not _MAYBE_MARKUP.search(text.strip()):
        return printable(text.strip())
    from tutor.display.prose.document import Markdown
    from tutor.display.prose.transcript import transcript

    return transcript(Markdown(text))


def problems(text: str) -> list[str]:
    """What an author must put right before the text displays as it was meant to."""
    found = []
    if printable(text) != text.replace("\r\n", "\n"):
        found.append(
            "the text holds a control character; in YAML, write LaTeX in single quotes or a "
            "| block, since double quotes consume backslashes."
        )
    if "$" not in text and "\\" not in text:
        return found
    from tutor.display import maths
    from tutor.display.prose.document import Markdown

    document = Markdown(text)
    for formula in document.formulas:
        try:
            maths.inline(formula.latex)
        except maths.Undisplayable as error:
            found.append(f"in {_excerpt(formula.source)}: {error}")
    words = document.words()
    if dollar := re.search(_STRAY_DOLLAR, words):
        found.append(
            f"the $ at {_excerpt(words[dollar.start() :])} is not closed; write $x$ with no space "
            "just inside the dollars, or \\$ for a dollar sign."
        )
    else:
        found += [
            f"{command} is outside maths; put the formula between $ signs."
            for command in dict.fromkeys(re.findall(_STRAY_LATEX, words))
        ]
    return found


def _excerpt(text: str) -> str:
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= 40 else f'"{line[:39]}…"'
