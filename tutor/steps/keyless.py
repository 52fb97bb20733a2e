"""Reading formulas and working exactly as their steps do, knowing only what each symbol is."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tutor.formula.derivation import Derivation
from tutor.formula.domains import Domain
from tutor.formula.setting import Setting
from tutor.formula.syntax.printer import show
from tutor.formula.syntax.reader import Typed
from tutor.formula.syntax.vocabulary import Vocabulary


class Reader(Derivation):
    """It has no start and no goal, so it can read but cannot grade."""

    def __init__(self, domains: Mapping[str, Any], unknown: str) -> None:
        self.setting, self.unknown = Setting({}, {}), unknown
        self.setting.vocabulary = Vocabulary(msgspec.convert(domains, dict[str, Domain]))

    def one(self, answer: str) -> str:
        return show(Typed(answer, self.setting.vocabulary).read(-1).tree)
