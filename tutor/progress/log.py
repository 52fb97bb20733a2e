"""The text of the log: a line of JSON, `[entry, stamp, checksum]`, for each change.

An entry is an attempt, a note, or the uid of an attempt that a reset removed. Stamps only ever
rise, and of two lines about one thing the one with the higher stamp holds. So any pieces of any
copies can be put together, in any order, and nothing that was removed comes back.
"""

import gc
import re
from collections.abc import Iterable, Iterator
from zlib import crc32

import msgspec

from tutor.progress.attempt import Attempt


class Note(msgspec.Struct, frozen=True):
    """A named text that can change, such as a draft or an unfinished exam."""

    course: str
    name: str
    value: str | None  # None once it has been dropped
    changed: int  # when, on the scale of `Attempt.order`; 0 if a reset cleared it


Entry = Attempt | Note | str
LogLine = tuple[Entry, int, str]

_DECODER = msgspec.json.Decoder(LogLine)
# A line starts with its break, so one that a kill cut short cannot spoil the next.
_LINE = rb'\n\[[^\n]+?,"[0-9a-f]{8}"\]'
_CHECKSUM = b',"%08x"]'
_BEFORE_CHECKSUM = slice(-len(_CHECKSUM % 0))


def encode(entry: Entry, stamp: int) -> bytes:
    body = b"\n[%b,%d" % (msgspec.json.encode(entry), stamp)
    return body + _CHECKSUM % crc32(body)


def decode(text: bytes) -> list[LogLine]:
    """The lines of a text that is known to be intact."""
    collecting = gc.isenabled()
    gc.disable()  # it would go through the new tuples again and again, for most of the time taken
    try:
        return _DECODER.decode_lines(text)
    finally:
        if collecting:
            gc.enable()


def _checks(line: bytes) -> bool:
    return line.endswith(_CHECKSUM % crc32(line[_BEFORE_CHECKSUM]))


def split(text: bytes) -> list[bytes]:
    """The lines of a text, each with the break before it."""
    return [b"\n" + line for line in text.split(b"\n") if line]


def about(text: bytes, course: str, item: str) -> Iterator[bytes]:
    """The lines that may be attempts at the item, found without parsing."""
    sought, end = msgspec.json.encode([course, item])[1:-1], 0
    while (found := text.find(sought, end)) >= 0:
        end = text.find(b"\n", found) % (len(text) + 1)
        yield text[text.rindex(b"\n", 0, found) : end]


def is_intact(text: bytes) -> bool:
    return text[:1] in b"\n" and all(map(_checks, split(text)))


def intact_lines(data: bytes) -> list[bytes]:
    """The lines that match their checksums, wherever they lie in the data."""
    return list(filter(_checks, re.findall(_LINE, data)))


def latest(lines: Iterable[bytes]) -> list[bytes]:
    """Of intact lines, the one that holds for each attempt and note, in the order of stamps."""
    distinct = list(dict.fromkeys(lines))
    read = zip(decode(b"".join(distinct)), distinct, strict=True)
    holding: dict[object, bytes] = {}
    for (entry, _, _), line in sorted(read, key=lambda pair: pair[0][1]):
        if isinstance(entry, Note):
            key: object = entry.course, entry.name
        else:
            key = entry if isinstance(entry, str) else entry.uid
        holding.pop(key, None)
        holding[key] = line
    return list(holding.values())
