"""The `code` step: the learner implements a method. The answer is the text of their file."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import ClassVar

from tutor.grading.library import Library
from tutor.markup import code_block, paragraphs
from tutor.steps.base import Context, Example, Id, Prompt, Step, Variant
from tutor.steps.givens import Draw
from tutor.verdict import Result, Verdict


class CodeStep(Step, tag="code", frozen=True, kw_only=True):
    """A step that asks one of the course's exercises."""

    on_paper: ClassVar[bool] = False
    draws_data: ClassVar[bool] = True

    exercise: Id
    prompt: str = ""

    @property
    def exercise_id(self) -> str:
        return self.exercise

    def variant(self, seed: int, context: Context, values: Draw) -> Variant:
        return _CodeVariant(self, seed, context, values)


class _CodeVariant(Variant):
    def __init__(self, step: CodeStep, seed: int, context: Context, values: Draw) -> None:
        super().__init__(values)
        self._step, self._id, self._seed, self._stop = step, step.exercise, seed, context.stop
        self._library, self._titles = Library(context.solutions), context.lesson_titles

    def own_prompt(self) -> Prompt:
        from tutor.grading.statement import starter, statement

        return Prompt(
            shape="code",
            text=paragraphs(
                self.fill(self._step.prompt).strip(), statement(self._library, self._id)
            ),
            plot=self._step.figure(self.values),
            starter=starter(self._library, self._id),
        )

    @cached_property
    def scaffold(self) -> str:
        from tutor.grading.scaffold import scaffold

        return scaffold(self._library, self._id, date.today().toordinal()) or ""

    def _reference(self) -> str:
        from tutor.grading.statement import reference

        return reference(self._library, self._id)

    def warm_up(self) -> None:
        from tutor.grading.ahead import import_ahead
        from tutor.grading.check import USUAL

        import_ahead(self._library.reference_path(self._id), USUAL.pool)

    def grade(self, answer: str) -> Result:
        from tutor.grading.check import Conditions, check_source

        conditions = Conditions(lesson_titles=self._titles)
        return check_source(
            self._library, self._id, answer, self._seed, conditions=conditions, stop=self._stop
        )

    def run_case(self, answer: str, number: int) -> str:
        from tutor.grading.check import run_case

        return run_case(self._library, self._id, answer, self._seed, number, self._stop)

    def solution(self) -> str:
        return code_block(self._reference().rstrip(), "python")

    def examples(self) -> Iterator[Example]:
        yield Example(self._reference(), Verdict.CORRECT, "the reference")
        yield Example(self.prompt.starter, Verdict.FAILED, "the starter", "NotImplementedError")

    def problems(self) -> Iterator[str]:
        from tutor.grading.selftest import problems

        return problems(self._library, self._id, self._seed)
