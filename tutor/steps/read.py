"""The learner reads a short explanation."""

from collections.abc import Iterator
from typing import ClassVar

from tutor.steps.base import Context, Example, Prompt, Step, Variant
from tutor.verdict import Result, Verdict, correct


class ReadStep(Step, tag="read", frozen=True, kw_only=True):
    graded: ClassVar[bool] = False

    text: str

    def pose(self, seed: int, context: Context) -> Variant:
        return _Page(Prompt(shape="none", text=self.text, plot=self.figure()))


class _Page(Variant):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt

    def grade(self, answer: str) -> Result:
        return correct("Marked as read.")

    def solution(self) -> str:
        return ""

    def examples(self) -> Iterator[Example]:
        yield Example("", Verdict.CORRECT, "reading it")
