"""Reading formulas and working exactly as their steps do, knowing only what each symbol is."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tutor.formula.domains import Domain
from tutor.formula.syntax.printer import show
from tutor.formula.syntax.reader import read
from tutor.formula.syntax.vocabulary import Vocabulary
from tutor.formula.syntax.working import WorkingReader


class Reader:
    def __init__(self, domains: Mapping[str, Any], unknown: str) -> None:
        self._vocabulary = Vocabulary(msgspec.convert(domains, dict[str, Domain]))
        self.reading = WorkingReader(self._vocabulary, equations=bool(unknown)).reading

    def one(self, answer: str) -> str:
        return show(read(answer, self._vocabulary))
