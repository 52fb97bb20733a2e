"""What grading an answer gives back, whatever the kind of step and the front end."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.display.prose import plain


class Verdict(StrEnum):
    """What an answer was found to be."""

    CORRECT = "correct"
    WRONG = "wrong"
    UNREADABLE = "unreadable"  # costs no attempt
    FAILED = "failed"  # the code raised, exited or passed a limit
    SAVED = "saved"  # only in a handout, which has no keys: readable, and kept for submission

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True, repr=False)
class Result:
    """A verdict with its reasons, which are Markdown with maths until a front end shows them."""

    verdict: Verdict
    score: float
    markdown: str
    mistake: str | None = None
    seed: int | None = None
    case: int | None = None  # of code: the number of the failing case that the reasons show

    @property
    def feedback(self) -> str:
        """The reasons as plain text."""
        return plain(self.markdown)

    def fields(self) -> dict[str, object]:
        """What JSON and the API show of a result."""
        names = ("verdict", "score", "feedback", "mistake", "seed")
        return {name: getattr(self, name) for name in names}

    def __repr__(self) -> str:
        return f"Result({', '.join(f'{name}={value!r}' for name, value in self.fields().items())})"

    @property
    def correct(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def accepted(self) -> bool:
        """Whether the learner may move on: it is correct, or a handout has saved it."""
        return self.verdict in (Verdict.CORRECT, Verdict.SAVED)


def correct(markdown: str = "") -> Result:
    return Result(Verdict.CORRECT, 1.0, markdown)


def wrong(markdown: str = "", mistake: str | None = None) -> Result:
    return Result(Verdict.WRONG, 0.0, markdown, mistake)


def unreadable(markdown: str) -> Result:
    return Result(Verdict.UNREADABLE, 0.0, markdown)
