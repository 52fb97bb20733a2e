"""The learner implements a method. The answer is the text of their file."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.util import decode_source
from typing import ClassVar

from tutor.grading.library import Library
from tutor.steps.base import Context, Example, Id, Prompt, Step, Variant
from tutor.verdict import Result, Verdict


class CodeStep(Step, tag="code", frozen=True, kw_only=True):
    on_paper: ClassVar[bool] = False
    varies: ClassVar[bool] = True

    exercise: Id
    prompt: str = ""

    @property
    def exercise_id(self) -> str:
        return self.exercise

    def pose(self, seed: int, context: Context) -> Variant:
        return _CodeVariant(self, seed, context)


class _CodeVariant(Variant):
    def __init__(self, step: CodeStep, seed: int, context: Context) -> None:
        from tutor.grading.statement import starter, statement

        self._id, self._seed, self._stop = step.exercise, seed, context.stop
        self._library = Library(context.solutions)
        text = f"{step.prompt.strip()}\n\n{statement(self._library, self._id)}".lstrip()
        self.prompt = Prompt(
            shape="code", text=text, plot=step.figure(), starter=starter(self._library, self._id)
        )

    def _reference(self) -> str:
        return decode_source(self._library.reference_path(self._id).read_bytes())

    def grade(self, answer: str) -> Result:
        from tutor.grading.check import check_source

        return check_source(self._library, self._id, answer, self._seed, stop=self._stop)

    def solution(self) -> str:
        return f"````python\n{self._reference().rstrip()}\n````"

    def examples(self) -> Iterator[Example]:
        yield Example(self._reference(), Verdict.CORRECT, "the reference")
        yield Example(self.prompt.starter, Verdict.FAILED, "the starter", "NotImplementedError")

    def problems(self) -> Iterator[str]:
        from tutor.grading.selftest import problems

        return problems(self._library, self._id, self._seed)
