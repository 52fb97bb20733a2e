"""Grading a learner's code: it runs in a child, and its results are judged here."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from tutor.display.prose import plain
from tutor.grading.ahead import fresh_cases, import_alongside
from tutor.grading.declare.case import Case, Rng, spawned
from tutor.grading.declare.exercise import Exercise
from tutor.grading.declare.labels import has_labels, with_pandas
from tutor.grading.declare.result_shape import array_if_numbers
from tutor.grading.judging import feedback
from tutor.grading.judging.judge import Judgement, judge, numbered
from tutor.grading.library import CASES, Library
from tutor.grading.submission.payload import Payload
from tutor.grading.submission.source import CodeFailed, read_source, tidy
from tutor.locations import data_folder
from tutor.markup import lines, literal, paragraphs
from tutor.seeds import fresh_seed, own_part
from tutor.verdict import Result, Verdict
from tutor.worker.child import MEGABYTES, Child, fresh_child
from tutor.worker.failure import Failure
from tutor.worker.libraries import slow_imports
from tutor.worker.pool import SHARED, Pool
from tutor.worker.program import Program
from tutor.worker.recording import Returned

_RUN_AGAIN = 3  # data sets, to see whether an iteration has converged
_PATIENT_SECONDS = 3


class TimedOut(Result):
    """A failure that a quieter machine might not repeat."""


class Conditions(NamedTuple):
    """How code is run. The defaults suit a learner's own machine."""

    require_confinement: bool = False  # or else raise `Unconfined`, with nothing run
    seconds: float | None = None  # in place of the exercise's limit
    megabytes: int = MEGABYTES
    hidden: Sequence[Path] = ()  # unreadable even if they are among Python's libraries
    debugging: bool = True  # whether feedback says how to load a case, which needs the course
    pool: Pool = SHARED
    lesson_titles: Mapping[str, str] = {}  # by id, for the feedback

    def child(
        self, program: Program, hidden: Sequence[Path], stop: threading.Event | None
    ) -> AbstractContextManager[Child]:
        own = slow_imports("\n".join(piece.text for piece in program.source))
        own |= {"pandas", "sklearn"}.intersection(program.libraries)  # whatever its source says
        modules = {name for name in own if name.partition(".")[0] not in program.banned}
        return fresh_child(
            hidden=[data_folder(), *hidden, *self.hidden],
            preload=modules.union(*map(slow_imports, program.modules.values())),
            require_confinement=self.require_confinement,
            megabytes=self.megabytes,
            stop=stop,
            pool=self.pool,
        )


USUAL = Conditions()


def check_file(
    library: Library,
    id: str,
    path: Path,
    seed: int | None = None,
    *,
    conditions: Conditions = USUAL,
    stop: threading.Event | None = None,
) -> Result:
    """Like `check_source`. A file that is missing is a `TutorError`, not a verdict."""
    library.reference_path(id)
    try:
        source = read_source(Path(path))
    except CodeFailed as error:
        return _not_code(error, seed)
    return check_source(library, id, source, seed, conditions=conditions, stop=stop)


def check_source(
    library: Library,
    id: str,
    source: str,
    seed: int | None = None,
    *,
    conditions: Conditions = USUAL,
    stop: threading.Event | None = None,
) -> Result:
    """Grade the function `id` in `source`, on the cases that `seed` draws.

    Raises `GraderFault` if the course is at fault, and `Cancelled` once `stop` is set.
    """
    import_alongside(library.reference_path(id), conditions.pool)
    exercise = library.exercise(id)
    try:
        source = tidy(source)
    except CodeFailed as error:
        return _not_code(error, seed)
    with library.faults(id + CASES):
        seed, cases = fresh_cases(exercise) if seed is None else (seed, exercise.draw(seed))
        drawn_on = seed
        batches: list[Sequence[Case]] = []
        payload = Payload(library, exercise)
        program = payload.program(source, seed)
        with conditions.child(program, _course(library), stop) as child:

            def run(batch: Sequence[Case]) -> list[Returned]:
                batches.append(batch)
                expected = (case.expected for case in batch if not exercise.random)
                return child.call(*payload.request([case.originals for case in batch]), expected)

            try:
                child.allow(conditions.seconds or exercise.seconds)
                child.load(program)
                judgement = judge(exercise, cases, seed, run)
                if 0 < judgement.score < 1 and (common := set(exercise.common_cases(seed))):
                    # A class's common cases may have been copied from feedback. Code that makes
                    # one known mistake throughout has copied none. Other code earns its share on
                    # cases that are all its own, unless they miss the fault.
                    own_first = sorted(judgement.marked, key=lambda x: x.case in common)
                    judgement = structs.replace(judgement, marked=own_first)
                    shown = next((x.case for x in judgement.failures if x.number), None)
                    if not judgement.mistake or shown in common:
                        batches.clear()
                        cases = exercise.draw(drawn_on := own_part(seed))
                        child.allow(conditions.seconds or exercise.seconds)
                        own = judge(exercise, cases, drawn_on, run)
                        judgement, drawn_on = (own, drawn_on) if own.failures else (judgement, seed)
            except Failure as failure:
                about, number = [feedback.traceback(failure, id, source)], None
                # A retry's generator cannot be loaded again, so only first runs are named.
                if failure.call is not None and len(batches) == 1 and failure.cause != "banned":
                    case = batches[0][failure.call]
                    number = numbered(exercise, cases)[case]
                    about.append(feedback.working_on(exercise, case, number))
                    if number and conditions.debugging:
                        about.append(feedback.how_to_load(exercise, drawn_on, number))
                number = number if drawn_on == seed else None
                return replace(failed(failure, about, child.output, seed), case=number)
        hint = ""
        if judgement.failures and not (judgement.mistake or exercise.random):
            from tutor.grading.judging.near import near_mistakes

            early = _stopped_early(library, payload, program, judgement, conditions, stop)
            hint = early or feedback.resembles(near_mistakes(exercise, judgement.failures))
        result = _result(exercise, judgement, hint, child.output, drawn_on, conditions)
    return result if drawn_on == seed else replace(result, seed=seed, case=None)


def _not_code(error: CodeFailed, seed: int | None) -> Result:
    seed = fresh_seed() if seed is None else seed
    return Result(Verdict.FAILED, 0.0, literal(str(error)), seed=seed)


def _stopped_early(
    library: Library,
    payload: Payload,
    program: Program,
    judgement: Judgement,
    conditions: Conditions,
    stop: threading.Event | None,
) -> str:
    """What to say if the code does better when its loops run for longer, or else nothing."""
    from tutor.grading.judging.convergence import distance, more_patient

    sample = [marked for marked in judgement.failures if marked.number][:_RUN_AGAIN]
    before = [distance(marked, marked.answer.value) for marked in sample]
    if not sample or not all(x < 1 for x in before) or not (longer := more_patient(program.source)):
        return ""
    with conditions.child(program, _course(library), stop) as child, suppress(Failure):
        child.allow(_PATIENT_SECONDS)
        child.load(program._replace(source=longer))
        answers = child.call(*payload.request([marked.case.originals for marked in sample]))
        after = [distance(x, answer.value) for x, answer in zip(sample, answers, strict=True)]
        if sum(new < 0.75 * old for new, old in zip(after, before, strict=True)) > len(sample) / 2:
            return feedback.not_converged(close=min(before) < 0.5)
    return ""


def failed(failure: Failure, about: list[str], output: str, seed: int | None) -> Result:
    """The result of code that gave no answer. `about` holds paragraphs of feedback."""
    kind = TimedOut if failure.cause == "time" else Result
    verdict = Verdict.WRONG if failure.cause == "banned" else Verdict.FAILED
    return kind(verdict, 0.0, paragraphs(*about, feedback.printed(output)), seed=seed)


def _result(
    exercise: Exercise,
    judgement: Judgement,
    hint: str,
    output: str,
    seed: int,
    conditions: Conditions,
) -> Result:
    about = [lines(hint, feedback.findings(exercise, judgement, conditions.lesson_titles))]
    if failures := judgement.failures:
        about.append(feedback.smallest_failure(exercise, failures[0]))
        drawn = next((marked.number for marked in failures if marked.number), None)
        if drawn and conditions.debugging:
            about.append(feedback.how_to_load(exercise, seed, drawn))
    return Result(
        Verdict.WRONG if failures else Verdict.CORRECT,
        judgement.score,
        paragraphs(*about, feedback.printed(output)),
        judgement.mistake.name if judgement.mistake else None,
        seed,
        failures[0].number if failures else None,
    )


def run_case(
    library: Library, id: str, source: str, seed: int, number: int, stop: threading.Event | None
) -> str:
    """Run the code on one case of a check, for debugging. Returns Markdown, and no verdict."""
    exercise = library.exercise(id)
    try:
        source = tidy(source)
    except CodeFailed as error:
        return literal(str(error))
    with library.faults(id + CASES):
        case = [exercise.example, *exercise.draw(seed)][number]
        payload = Payload(library, exercise)
        program = payload.program(source, seed)
        with USUAL.child(program, _course(library), stop) as child:
            try:
                child.allow(exercise.seconds)
                child.load(program)
                (returned,) = child.call(*payload.request([case.originals]))
                outcome = feedback.one_result(exercise, case, returned)
            except Failure as failure:
                outcome = feedback.traceback(failure, id, source)
        printed = feedback.printed(child.output, whole=True)
        return paragraphs(printed, outcome, feedback.all_arguments(exercise, case))


def _course(library: Library) -> list[Path]:
    return [x for folder in library.folders for x in (folder, folder.with_name("lessons"))]


@contextmanager
def learner_function(
    library: Library,
    id: str,
    path: Path,
    *,
    conditions: Conditions = USUAL,
    stop: threading.Event | None = None,
) -> Iterator[Callable[..., Any]]:
    """The learner's function, which runs in one child and has the time limit for each call.

    Entering or calling raises `CodeFailed` if it gives no result. Lists of numbers come back as
    arrays; nothing else about a result is checked.
    """
    exercise = library.exercise(id)
    source = read_source(Path(path))
    payload = Payload(library, exercise)
    program = payload.program(source, 0)._replace(recorded=None)
    seconds = conditions.seconds or exercise.seconds
    turn = threading.Lock()
    ended: list[CodeFailed] = []

    @contextmanager
    def explained() -> Iterator[None]:
        with turn:
            if ended:
                raise ended[0]
            try:
                yield
            except Failure as failure:
                ended.append(CodeFailed(plain(feedback.traceback(failure, id, source))))
                raise ended[0] from None

    def function(*args: Any) -> Any:
        # The child draws from a copy of a generator, so every call would get the same numbers.
        args = tuple(spawned(arg) if isinstance(arg, Rng) else arg for arg in args)
        with explained():
            child.allow(seconds)
            value = child.call(*payload.request([args]))[0].value
        value = with_pandas(value, has_labels(value) and has_labels(exercise.example.expected))
        if isinstance(value, tuple | list) and len(exercise.scheme.names) > 1:
            return tuple(map(array_if_numbers, value))
        return array_if_numbers(value)

    with conditions.child(program, _course(library), stop) as child:
        with explained():
            child.allow(seconds)
            child.load(program)
            child.call([], b"", {})
        try:
            yield function
        finally:
            with turn:  # the worker goes on to other checks, so no late call may reach it
                ended.append(CodeFailed(f"{id} can only be called inside its with block."))
