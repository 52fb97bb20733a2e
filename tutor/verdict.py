"""What grading an answer gives back, whatever the kind of step and the front end."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    UNREADABLE = "unreadable"  # costs no attempt
    FAILED = "failed"  # the code raised, exited or passed a limit
    SAVED = "saved"  # only in a handout, which has no keys: readable, and kept for submission

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class Result:
    """A verdict with its reasons. `feedback` is plain text, to be shown exactly as it is."""

    verdict: Verdict
    score: float
    feedback: str
    mistake: str | None = None
    seed: int | None = None

    @property
    def correct(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def accepted(self) -> bool:
        """Whether the learner may move on: it is correct, or a handout has saved it."""
        return self.verdict in (Verdict.CORRECT, Verdict.SAVED)


def correct(feedback: str = "") -> Result:
    return Result(Verdict.CORRECT, 1.0, feedback)


def wrong(feedback: str = "", mistake: str | None = None) -> Result:
    return Result(Verdict.WRONG, 0.0, feedback, mistake)


def unreadable(feedback: str) -> Result:
    return Result(Verdict.UNREADABLE, 0.0, feedback)
