"""An entry of the log."""

import math
from enum import StrEnum
from typing import NamedTuple


class Event(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    FAILED = "failed"
    SAVED = "saved"  # an answer in a handout, which cannot be graded there
    READ = "read"
    HINT = "hint"
    SKIPPED = "skipped"
    REVEALED = "revealed"


GRADED = (Event.CORRECT, Event.WRONG, Event.FAILED)
_EVENTS = frozenset(Event)
_YEAR_3000 = 32_503_680_000


class Attempt(NamedTuple):
    uid: str  # the same on every machine, so that merging twice adds nothing
    course: str
    item: str  # "lesson/step", or the id of an exercise
    at: float  # seconds since the epoch
    event: str
    score: float
    seed: str  # as text, since a seed may be any whole number
    hints: int  # how many the learner had seen
    mistake: str | None
    answer: str

    @property
    def sound(self) -> bool:
        """Whether tutor could have written it. Ask of any that comes from outside the store."""
        in_range = 0 <= self.at < _YEAR_3000 and 0 <= self.hints < 1000
        return in_range and self.event in _EVENTS and math.isfinite(self.score)
