"""Marking one answer, with the grader that learners use, and doing so on all of this machine."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from tutor.errors import GraderFault
from tutor.formula.proofs import Waiting, waiting_for
from tutor.grading.library import Library
from tutor.grading.submission.excerpt import excerpt
from tutor.messages import _
from tutor.teach import data_files
from tutor.teach.batch.code_form import code_form
from tutor.teach.batch.marks import Mark, State, Work, held
from tutor.translation.language import SOURCE, speaking
from tutor.verdict import Result
from tutor.worker.early import warm_up
from tutor.worker.processes import processes

if TYPE_CHECKING:
    from tutor.handout.marking import HandedAnswer

_library = cache(Library)
_one_question = threading.Lock()  # mpmath's precision is global, and a cluster may use threads


class GradingConfig(NamedTuple):
    """Where and how answers are marked."""

    solutions: Path
    confined: bool = True
    seconds: float | None = None
    hidden: tuple[Path, ...] = ()
    language: str = SOURCE  # of the feedback
    lesson_titles: Mapping[str, str] = {}  # by id, in that language


class Job(NamedTuple):
    """One answer to be marked."""

    task: HandedAnswer | str  # an answer to a question, or the id of an exercise
    answer: str
    seed: int
    own_seed: int | None = None  # for code, where students may know the data of `seed`


class Executor(NamedTuple):
    """Whatever marks jobs: this machine's cores, or a cluster."""

    submit: Callable[[Sequence[Job]], Future[list[Mark]]]
    at_once: int  # how many answers it can mark


def mark(config: GradingConfig, jobs: Sequence[Job]) -> list[Mark]:
    """Each job's mark. Raises `Unconfined`, with nothing run, if code cannot be confined here."""
    return [_mark(config, job) for job in jobs]


def _mark(config: GradingConfig, job: Job) -> Mark:
    try:
        opened = data_files.watch(_library(config.solutions))  # which also opens its translations
        if isinstance(job.task, str):
            with speaking(config.language):
                made = _mark_code(config, job.task, job)
        else:
            with speaking(config.language), _one_question:
                made = _mark_question(config, job.task)
        return replace(made, data_files=opened.copy())
    except GraderFault as fault:
        return Mark(State.FAULT, str(fault), None, seed=job.seed)
    except Exception as error:
        from tutor.worker.child import Unconfined

        if isinstance(error, Unconfined):
            advice = "Or, if you trust every submission with your files, pass --unconfined."
            raise Unconfined(f"{error} {advice}") from None
        return Mark(State.FAULT, f"{type(error).__name__}: {error}", None, seed=job.seed)


def _mark_code(config: GradingConfig, exercise: str, job: Job) -> Mark:
    from tutor.grading.check import Conditions, TimedOut, check_source

    conditions = Conditions(
        config.confined,
        config.seconds,
        hidden=config.hidden,
        debugging=False,
        lesson_titles=config.lesson_titles,
    )
    library = _library(config.solutions)

    def check(source: str, seed: int) -> Result:
        return check_source(library, exercise, source, seed, conditions=conditions)

    given = tuple(library.exercise(exercise).given)
    source, note = job.answer, ""
    result = check(source, job.seed)
    # A fault in an earlier exercise costs its own marks, and not those of this one too.
    if not result.correct and (names := _not_imported(source, exercise, given)):
        mended = f"{source}\n# %% [cell 0]\nfrom tutor.given import {names}\n"
        other = check(mended, job.seed)
        if (other.score, bool(other.mistake)) > (result.score, bool(result.mistake)):
            source, result = mended, other
            note = _("This was marked with the course's {names}.").format(names=names)
    if job.own_seed is not None and result.score:
        # Results that were copied from feedback are right on known data alone.
        fresh = check(source, job.own_seed)
        if not fresh.score or (result.correct and not fresh.correct):
            result = fresh
    state = State.TIMED_OUT if isinstance(result, TimedOut) else State.of(result.verdict)
    feedback = f"{result.feedback}\n\n{note}".strip() if note else result.feedback
    work = Work(code_form=code_form(job.answer, exercise, given))
    return Mark(state, feedback, result.score, result.mistake, result.seed, work=work)


def _not_imported(source: str, exercise: str, given: tuple[str, ...]) -> str:
    """The given names that the code uses, but does not simply take from `tutor.given`."""
    if not given:
        return ""
    pieces = excerpt(source, exercise).pieces
    own = "\n".join(x.text for x in pieces if not x.text.startswith("from tutor.given "))
    imported = {name for x in pieces if x.text.startswith("from tutor.given ") for name in x.binds}
    bound = {name for x in pieces if x.text in own for name in x.binds}
    used = given if "*" not in imported else bound.intersection(given)
    words = set(re.findall(r"\w+", own))
    return ", ".join(sorted(x for x in used if x in words and x not in imported - bound))


def _mark_question(config: GradingConfig, handed: HandedAnswer) -> Mark:
    from tutor.handout.marking import Unmatched, mark_answer
    from tutor.steps.base import Context
    from tutor.teach.batch.work import question_work

    with waiting_for(Waiting.NOTHING):
        try:
            with speaking(SOURCE):
                marked = mark_answer(handed, Context(config.solutions))
        except Unmatched as doubt:
            return replace(held(str(doubt)), seed=handed.seed)
        if config.language != SOURCE:  # which may change the words, and never the mark
            with suppress(Unmatched):
                worded = mark_answer(handed, Context(config.solutions))
                marked = worded if worded.result.verdict is marked.result.verdict else marked
    result, work = marked.result, question_work(handed, marked)
    if not handed.answer.text.strip():
        return Mark(State.MISSING, "" if handed.answer.skipped else _("Blank."), work=work)
    state = State.of(result.verdict)
    return Mark(state, result.feedback, result.score, result.mistake, handed.seed, work=work)


def _get_ready() -> None:
    warm_up()
    import_module("tutor.grading.check")


@contextmanager
def local_executor(config: GradingConfig, count: int) -> Iterator[Executor]:
    """An executor of `count` processes. Threads would not do: half of a check is run in Python."""
    with processes(count, partial(mark, config), _get_ready) as submit:
        yield Executor(submit, count)
