"""An entry of the log."""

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
