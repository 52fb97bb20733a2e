"""A step put to the learner. Every answer, from any front end, is graded and recorded here."""

from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Self

from tutor.course.course import Course
from tutor.display.prose import plain
from tutor.errors import GraderFault, TutorError
from tutor.grading.scaffold import BLANK, has_blank
from tutor.grading.submission.source import CodeFailed, read_source, tidy
from tutor.handout import JOINED
from tutor.markup import code, literal, paragraphs
from tutor.messages import _, ngettext
from tutor.progress.store import Store
from tutor.refs import split_ref
from tutor.seeds import stable_seed
from tutor.steps.base import Context, Prompt, Reading, Request, Step
from tutor.study.item_log import ItemLog
from tutor.study.workspace import (
    LearnerFile,
    exercise_file,
    named_file,
    start_exercise,
    without_task,
)
from tutor.translation.cjk import has_cjk
from tutor.translation.language import language
from tutor.verdict import Result, Verdict, unreadable

if TYPE_CHECKING:
    from tutor.course.lesson import Lesson

_MISSES = (Verdict.WRONG, Verdict.FAILED)


class Action(StrEnum):
    """What a learner can do with a question. `Question.actions` says which apply now."""

    ANSWER = "answer"
    HINT = "hint"
    SKIP = "skip"
    REVEAL = "reveal"
    RETRY = "retry"  # ask the step afresh
    EXPERIMENT = "experiment"  # turn the knobs
    RUN_CASE = "run_case"  # run one's code on the case that it last failed
    COMPARE = "compare"  # see one's code beside the reference


class Question:
    """One asking of a step: its variant, how far the learner has got, and the record of that.

    `ref` is "lesson/step", or the id of an exercise that is checked outside any lesson.
    """

    def __init__(
        self, course: Course, store: Store, work: Path, ref: str, step: Step, seed: int | None
    ) -> None:
        self.ref, self.step = ref, step
        self.course, self._store, self._work = course, store, work
        self.item = step.exercise_id or ref
        problem = f"{split_ref(ref)[0]}/{step.stem.id}" if step.stem else None
        self._log = ItemLog(store, self.item, seed, problem, step.most_tries)
        self.seed = self._log.seed
        self.shown_seed = None if course.is_handout else self.seed  # there it could unlock a key
        self._stop = Event()
        self._pose()
        self.file = exercise_file(work, step.exercise_id) if step.exercise_id else None
        self.table_path: Path | None = None
        self.test_path: Path | None = None  # the rows to predict
        self.used_up = self._log.tries_left == 0  # more tries would fit the test set
        self.last_answer = ""
        self.result: Result | None = None  # of the last answer
        self.solved = self.revealed = False
        self.helped = False  # whether a hint, a reveal or a miss came before the last answer
        self.failing_case: int | None = None  # the last that the code failed, until it passes
        self.experimented = False  # a front end sets it, once it has shown the knobs
        self.solved_before = False  # a lesson sets it, where an earlier pass still counts
        self.unsent: str | None = None  # what was typed, while a front end changes language
        self._graded: str | None = None  # the text that the variant gave `result` for

    def _pose(self) -> None:
        self._language = language()
        try:
            context = Context(self.course.solutions, self._stop, self.course.lesson_titles)
            self.variant = self.step.pose(self.seed, context)
            self.lab = self.variant.lab
        except GraderFault as fault:
            message = _("{step} cannot be asked (seed {seed}): {fault}")
            raise GraderFault(message.format(step=self.ref, seed=self.seed, fault=fault)) from fault

    def reworded(self) -> Self:
        """The same asking, in the language that is spoken now. Nothing is recorded."""
        if self._language == language():
            return self
        self._pose()
        for name in ("starter", "solution"):
            vars(self).pop(name, None)
        if self.result and self._graded is not None:
            self._stop.clear()
            with suppress(TutorError):  # then the feedback stays in the other language
                again = self._with_tries_left(self.grade(self._graded))
                if again.verdict is self.result.verdict:
                    self.result = replace(self.result, markdown=again.markdown)
        return self

    def write_files(self, with_task: bool = False) -> bool:
        """Write the starter or data set, unless it is there. Says whether anything was written.

        `with_task` is for an editor that will not have the prompt beside it. It also puts the task
        into a starter that nobody has touched.
        """
        if self.file and (exercise := self.step.exercise_id):
            starter = self.prompt.starter if with_task else self.starter
            if start_exercise(self._work, self.course.solutions, exercise, starter):
                return True
            with suppress(TutorError):  # a file that cannot be read is no starter
                if with_task and self.file.read() == self.starter:
                    return self.file.save(starter, based_on=self.starter)
            return False
        if not (table := self.prompt.table):
            return False
        # Named by content, so that a file from before a course update is never taken for it.
        name = f"{self.lesson.id}-{stable_seed(table) >> 16:08x}.csv"
        self.table_path = self._work / "data" / name
        if request := self.prompt.request:
            name = f"{self.lesson.id}-test-{stable_seed(request.table) >> 16:08x}.csv"
            self.test_path = self.table_path.with_name(name)
            LearnerFile(self.test_path).start(request.table)
        return LearnerFile(self.table_path).start(table)

    @property
    def prompt(self) -> Prompt:
        return self.variant.prompt

    @cached_property
    def starter(self) -> str:
        """The file that an exercise begins from. It does not repeat the prompt."""
        return without_task(self.prompt.starter, self.prompt.starter)

    def is_starter(self, code: str) -> bool:
        """Whether the code is the untouched starter, with or without the task."""
        return code in (self.prompt.starter, self.starter)

    @cached_property
    def lesson(self) -> "Lesson":
        return self.course.lesson(split_ref(self.ref)[0])

    @property
    def settled(self) -> bool:
        """Whether the learner may move on: the answer is out, or a handout has saved theirs."""
        return self.revealed or self.used_up or (self.result is not None and self.result.accepted)

    @property
    def verdict_waits(self) -> bool:
        """Whether a prediction has been recorded, and the experiment should now be seen before it
        is marked on the screen."""
        predicted = self.result is not None and self.result.verdict is not Verdict.UNREADABLE
        return self.lab is not None and predicted and not self.experimented

    @property
    def _over(self) -> bool:
        """Once the answer is out, nothing more is recorded for this asking."""
        return self.solved or self.revealed

    @property
    def actions(self) -> frozenset[Action]:
        """What is allowed now. It does not ask the store, so it can be read at every key press."""
        is_open = self.step.graded and not self.settled and not self._over
        allowed = {
            Action.ANSWER: is_open or self.file is not None,
            Action.HINT: is_open and self.hints_left > 0,
            Action.SKIP: is_open and not self.solved_before,
            Action.REVEAL: is_open and bool(self.solution),
            Action.RETRY: self.step.graded and not is_open,
            Action.EXPERIMENT: self.lab is not None and (self.revealed or self.result is not None),
            Action.RUN_CASE: self.failing_case is not None,
            Action.COMPARE: bool(
                self.file and (self._over or self.solved_before) and self.solution
            ),
        }
        return frozenset(action for action, applies in allowed.items() if applies)

    def read(self, answer: str) -> Reading | None:
        return None if self.prompt.request else self.variant.read(self._as_maths(answer))

    def _as_maths(self, answer: str) -> str:
        """A typed answer without the Chinese words around it, if it can then be read."""
        if self.file or not has_cjk(answer) or self.prompt.shape not in ("line", "lines"):
            return answer
        from tutor.steps.chinese_input import as_maths

        reading = self.variant.read(maths := as_maths(answer, plain(self.prompt.text)))
        return maths if reading and reading.readable else answer

    @property
    def _request(self) -> Request | None:
        """The predictions that are asked for. Code is checked without building its prompt."""
        return None if self.file else self.prompt.request

    def grade(self, text: str) -> Result:
        """The verdict alone. Nothing is recorded."""
        return replace(self.variant.grade(self._as_maths(text)), seed=self.shown_seed)

    def answer(self, text: str, only_passes: bool = False) -> Result:
        """Grade and record. `only_passes` keeps an autosave from counting against the learner."""
        self._stop.clear()
        if self._request:
            return self._predict(text, self._request)
        try:
            text = tidy(text) if self.file else text
        except CodeFailed as error:
            return self._refuse(error, only_passes)
        result = self.grade(text)
        if self.file and result.verdict is Verdict.FAILED and has_blank(text):
            message = _("Your code still has a blank. Replace each {blank} with code.")
            result = unreadable(message.format(blank=code(BLANK)))
        result = self._record(text, result, only_passes)
        self._graded = text
        return result

    def answer_file(self, path: Path, only_passes: bool = False) -> Result:
        """Like `answer`, with the code or the predictions in a file."""
        if self._request:
            return self.answer(str(path))
        try:
            source = read_source(path)
        except CodeFailed as error:
            return self._refuse(error, only_passes)
        return self.answer(source, only_passes)

    def predictions(self, text: str, request: Request) -> str:
        """The predictions as they are logged. Raises `TutorError` if they cannot be read."""
        from tutor.steps.predictions import read_predictions, write_predictions
        from tutor.tables import read_text

        named = "\n" not in text.strip()
        content = read_text(named_file(text, self._work / "data")) if named else text
        return write_predictions(read_predictions(content, request), request)

    def _predict(self, text: str, request: Request) -> Result:
        """Grade the text of a file of predictions, or the file that a single line names."""
        try:
            if self._log.tries_left == 0:
                raise TutorError(_("This test set is used up. Ask the step again, for new data."))
            content = self.predictions(text, request)
        except TutorError as error:
            return self._record(text, unreadable(literal(str(error))), False)
        result = self._record(content, self.grade(content), False)
        self.last_answer, self._graded = text, content
        self.used_up = self._log.tries_left == 0
        self.result = self._with_tries_left(result)
        return self.result

    def _with_tries_left(self, result: Result) -> Result:
        left = self._log.tries_left
        if result.verdict is Verdict.WRONG and left is not None and not self._over:
            note = ngettext(
                "You have {count} more try on this test set.",
                "You have {count} more tries on this test set.",
                left,
            )
            if self.used_up:
                note = _(
                    "This test set is now used up, since more tries would fit your model to it. "
                    "Ask the step again, and run your analysis on the new files."
                )
            said = paragraphs(result.markdown, note.format(count=left))
            return replace(result, markdown=said)
        return result

    def _refuse(self, error: CodeFailed, only_passes: bool) -> Result:
        """Record the attempt, but not what cannot be code, which may be huge."""
        return self._record("", Result(Verdict.FAILED, 0.0, literal(str(error))), only_passes)

    def _record(self, text: str, result: Result, only_passes: bool) -> Result:
        result = replace(result, seed=self.shown_seed)
        if not self.step.graded:
            self._log.read()
        elif not self._over and (result.accepted or not only_passes):
            shown = None
            if not self.file and self._store.note(JOINED):
                from tutor.handout.fingerprint import Shown

                shown = Shown.of(self.prompt).for_log()
            self.helped |= self._log.hints > 0 or result.verdict in _MISSES
            self._log.answered(self.as_logged(text), result, shown)
        self.last_answer, self.result, self._graded = text, result, None
        self.solved |= result.correct
        if result.correct or result.case is not None:
            self.failing_case = result.case
        return result

    def as_logged(self, answer: str) -> str:
        """The answer without a translation's words, so that it is marked alike in any language."""
        if self.file:
            return answer
        if not self.prompt.choices or (self.prompt.source is None and answer.isascii()):
            return self._as_maths(answer)
        reading = self.read(answer)
        return reading.text if reading and reading.readable else answer

    def run_case(self, code: str) -> str:
        """What the code prints and gives on the failing case, as Markdown. Nothing is recorded."""
        if self.failing_case is None:
            return _("No case has failed yet. Check your code first.")
        self._stop.clear()
        return self.variant.run_case(code, self.failing_case)

    def cancel(self) -> None:
        """Stop a running `answer`, which then raises `Cancelled`."""
        self._stop.set()

    @cached_property
    def _hints_shown(self) -> int:
        return self._log.hints_shown

    @property
    def hints(self) -> list[str]:
        """Those shown so far."""
        return [self.variant.fill(hint) for hint in self.step.hints[: self._hints_shown]]

    @property
    def hints_left(self) -> int:
        return max(0, len(self.step.hints) - self._hints_shown)

    def hint(self) -> str | None:
        """The next hint, if there is one."""
        if Action.HINT not in self.actions:
            return None
        self._log.hinted()
        self._hints_shown += 1
        return self.hints[-1]

    def count_as_helped(self) -> None:
        """Record help that is not one of the step's hints."""
        self._log.helped()
        self.helped = True

    def skip(self) -> None:
        if Action.SKIP in self.actions:
            self._log.skipped()

    def reveal(self) -> str:
        """Give up, and get the solution."""
        if self.step.graded and not self.solution:
            return _("A handout holds no answers.")
        if Action.REVEAL in self.actions:
            self._log.revealed()
            self.revealed = True
        return self.solution

    @cached_property
    def solution(self) -> str:
        return self.variant.solution()

    @property
    def explanation(self) -> str:
        return self.step.explanation(self.variant)

    @property
    def draft(self) -> str:
        return self._log.draft

    def save_draft(self, text: str) -> None:
        if not self._over and text != self.draft:
            self._log.save_draft(text)

    @property
    def replay(self) -> str:
        """The command that shows this variant."""
        return f"{self.course.command} show {self.ref} --seed {self.seed}"

    @property
    def own_file(self) -> Path | None:
        """The learner's code for an experiment's method, if they have passed that exercise."""
        uses = self.lab.uses if self.lab else None
        if uses and self._store.passed(uses):
            path = exercise_file(self._work, uses).path
            return path if path.is_file() else None
        return None
