"""The translations in a folder of gettext PO files, which are parsed only when one has changed."""

from __future__ import annotations

import marshal
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from tutor import cache

if TYPE_CHECKING:
    from babel.messages import Catalog as PoFile
    from babel.messages import Message

FIELD = re.compile(r"(?<![A-Za-z^_}\\])\{(\w+)\}")  # as in "K = {k}", but not in \text{SE}
_PLURAL_RULE = "\0"  # no message has this key
_GROUPS = 2048
_WITH_FIELDS = _GROUPS  # one more group, which repeats the entries that `matching` may want
_Entries = dict[str, list[str]]


def key(text: str, context: str = "") -> str:
    """Line breaks do not count, so a paragraph can be wrapped again and keep its translation."""
    return f"{context}\x04{' '.join(text.split())}"


def po_files(folder: Path) -> list[Path]:
    return list(map(Path, cache.fingerprints(folder, ".po")))


def read_po(path: Path) -> PoFile:
    """Raises `OSError` or `ValueError` if the file cannot be read."""
    from babel.core import UnknownLocaleError
    from babel.messages import pofile

    try:
        return pofile.read_po(path.read_text("utf-8-sig").split("\n"), abort_invalid=True)
    except (pofile.PoFileError, UnknownLocaleError, LookupError) as error:
        raise ValueError(str(error)) from None


def forms(message: Message) -> tuple[str, list[str]]:
    """An entry's source text, and its translation for each plural form that has one."""
    source = message.id if isinstance(message.id, str) else message.id[-1]
    strings = [message.string] if isinstance(message.string, str) else message.string or ()
    return source, [string for string in strings if string.strip()]


class Catalog:
    """One language's translations. An entry that is fuzzy or not faithful is left out.

    The entries are kept packed in small groups until one is wanted, since a screen needs few.
    """

    def __init__(self, folder: Path) -> None:
        self._packed, self._starts = memoryview(b""), []
        self._group = lru_cache(maxsize=None)(self._unpacked)
        if not (stamps := cache.fingerprints(folder, ".po")):
            return
        known = None
        with suppress(ValueError, EOFError, TypeError):
            known, self._starts = marshal.loads(packed := cache.recall(folder))
        if known != (_GROUPS, stamps):
            cache.keep(folder, packed := _pack(stamps))
            self._starts = marshal.loads(packed)[1]
        self._packed = memoryview(packed)

    def _unpacked(self, group: int) -> _Entries:
        return marshal.loads(self._packed[self._starts[group] :]) if self._starts else {}

    def _forms(self, key: str) -> list[str] | None:
        return self._group(_group_of(key)).get(key)

    def get(self, text: str, context: str = "") -> str | None:
        found = self._forms(key(text, context))
        return found[0] if found else None

    def counted(self, plural: str, count: int) -> str | None:
        """The form that suits `count`."""
        from gettext import c2py

        if not (found := self._forms(key(plural))):
            return None
        return found[min(c2py(self.get(_PLURAL_RULE) or "0")(count), len(found) - 1)]

    def matching(self, text: str) -> tuple[str, dict[str, str]] | None:
        """The translation of an entry with fields that `text` is a case of, and their values."""
        text = " ".join(text.split())
        for parts, translation in self._templates:
            if all(part in text for part in parts[::2]):
                pattern = "(.+?)".join(map(re.escape, parts[::2]))
                if found := re.fullmatch(pattern, text):
                    return translation, dict(zip(parts[1::2], found.groups(), strict=True))
        return None

    @cached_property
    def _templates(self) -> list[tuple[list[str], str]]:
        """Those with the most fixed text come first."""
        found = [(FIELD.split(name[1:]), x[0]) for name, x in self._group(_WITH_FIELDS).items()]
        return sorted(found, key=lambda template: -sum(map(len, template[0][::2])))


def _group_of(key: str) -> int:
    return crc32(key.encode(errors="replace")) % _GROUPS


def _pack(stamps: dict[str, str]) -> bytes:
    """The stamps and where each group starts, counted from the end; and then the groups."""
    groups: list[_Entries] = [{} for _ in range(_GROUPS + 1)]
    for name in stamps:
        with suppress(OSError, ValueError):  # the course check reports it
            for context, text, strings in _usable(read_po(Path(name))):
                groups[_group_of(entry := key(text, context))][entry] = strings
                if not context and FIELD.search(text):
                    groups[_WITH_FIELDS][entry] = strings
    pieces = list(map(marshal.dumps, groups))
    starts = list(accumulate(map(len, pieces), initial=-sum(map(len, pieces))))
    return b"".join([marshal.dumps(((_GROUPS, stamps), starts)), *pieces])


def _usable(file: PoFile) -> Iterator[tuple[str, str, list[str]]]:
    """The context, source and translations of each entry that can be shown."""
    from tutor.translation.faithful import faults

    for message in file:
        source, strings = forms(message)
        if source and strings and not message.fuzzy:
            if not any(faults(source, string) for string in strings):
                yield message.context or "", source, strings
            if message.pluralizable:
                yield "", _PLURAL_RULE, [file.plural_expr]
