"""Making anyone's text safe to print, and joining words in the language's punctuation."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce

from tutor.messages import _
from tutor.translation.cjk import closed_up

# Control characters, line separators, direction overrides, lone surrogates, and the private
# characters that stand in for formulas and their spaces.
_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ue000-\ue002]"


def printable(text: str) -> str:
    """The text with nothing left in it that a terminal would obey."""
    if text.replace("\n", "").isprintable():
        return text
    return re.sub(_UNSAFE, "\ufffd", text.replace("\r\n", "\n"))


def listed(items: Iterable[str]) -> str:
    """Words or names as a list in a sentence."""
    return _joined(items, _("{list}, {item}"))


def clauses(items: Iterable[str]) -> str:
    """Like `listed`, for items that may hold commas."""
    return _joined(items, _("{list}; {item}"))


def _joined(items: Iterable[str], pattern: str) -> str:
    return reduce(lambda joined, item: pattern.format(list=joined, item=item), [*items] or [""])


def labelled(label: str, text: str) -> str:
    return _("{label}: {text}").format(label=label, text=text)


def noted(text: str, note: str) -> str:
    return _("{text} ({note})").format(text=text, note=note)


def sentences(*parts: str) -> str:
    """One after another, with a space between them where the language has one."""
    return closed_up(" ".join(filter(None, parts)))


def abridged(names: Sequence[str], most: int) -> str:
    """The names as a list in a sentence, with a count in place of all but the first `most`."""
    first, more = listed(names[:most]), len(names) - most
    return _("{names} and {count} more").format(names=first, count=more) if more > 0 else first
