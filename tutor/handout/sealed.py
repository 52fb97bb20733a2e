"""A step in a handout: posed in advance, with its key left behind. It saves answers for grading."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

import msgspec
from msgspec import Struct

from tutor.errors import GraderFault, TutorError
from tutor.handout import SEALED
from tutor.locations import work_folder
from tutor.markup import lines, literal, paragraphs
from tutor.messages import _
from tutor.steps.base import Context, Example, Id, Notation, Prompt, Reading, Step, Variant
from tutor.steps.choice_input import read_picks
from tutor.steps.givens import Draw
from tutor.steps.predictions import row_ids
from tutor.text import listed
from tutor.translation.language import SOURCE, chosen_language
from tutor.verdict import Result, Verdict, correct, unreadable


class SealedQuestion(Notation, frozen=True, kw_only=True, tag="Question", omit_defaults=True):
    """A question's file in a handout: the prompt of each variant, and how to read an answer."""

    prompts: list[Prompt]
    seeds: dict[int, int]  # the place of each prompt, by `Assignment.ticket`


class SealedExercise(Struct, kw_only=True, tag="Code"):
    """An exercise's file in a handout."""

    prompt: Prompt
    example: str  # for `try_example`
    lent: dict[str, str]  # the source of earlier exercises, where the instructor allows it
    course: str  # whose work folder holds the student's own earlier exercises


class SealedStep(Step, tag="sealed", frozen=True, kw_only=True):
    """A step that names a file of prompts. `tutor course handout` writes it, never an author."""

    on_paper: ClassVar[bool] = False

    file: Id
    exercise: Id | None = None

    @property
    def exercise_id(self) -> str | None:
        return self.exercise

    def specimen(self, context: Context) -> Prompt:
        sealed: SealedQuestion | SealedExercise
        sealed = _read(context, self.file, SealedQuestion | SealedExercise)
        return sealed.prompt if isinstance(sealed, SealedExercise) else sealed.prompts[0]

    def variant(self, seed: int, context: Context, values: Draw) -> Variant:
        sealed = _read(context, self.file, SealedQuestion | SealedExercise)
        if isinstance(sealed, SealedExercise):
            return _ExerciseVariant(sealed, context)
        if seed not in sealed.seeds:
            message = _(
                "Each student has their own variant of this question, which --seed cannot change. "
                'Say who you are with:\ntutor --course "{folder}" join YOUR-ID'
            )
            raise TutorError(message.format(folder=context.solutions.parent))
        return _QuestionVariant(sealed, sealed.prompts[sealed.seeds[seed]])


class SealedPage(Step, tag="sealed-page", frozen=True, kw_only=True):
    """A page of reading that the course's code drew, and that is now a prompt in a file."""

    graded: ClassVar[bool] = False

    file: Id

    def variant(self, seed: int, context: Context, values: Draw) -> Variant:
        return _PageVariant(_read(context, self.file, Prompt))


def encode(sealed: SealedQuestion | SealedExercise | Prompt) -> bytes:
    """A file of the handout. It is Python's JSON, in which a curve may have a gap of NaN."""
    fields = msgspec.to_builtins(sealed, str_keys=True)
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()


def _read(context: Context, file: str, kind: Any) -> Any:
    path = context.solutions.with_name(SEALED) / file
    try:
        return msgspec.convert(json.loads(path.read_bytes()), kind, str_keys=True)
    except (OSError, ValueError) as error:
        message = _("{path} is damaged ({error}); get the handout again.")
        raise GraderFault(message.format(path=path, error=error)) from None


class _Keyless(Variant):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__(Draw())
        self._prompt = prompt

    def own_prompt(self) -> Prompt:
        return self._prompt

    @cached_property
    def prompt(self) -> Prompt:
        """In the language that the handout was made in, unless the student asks for English."""
        shown, source = self._prompt, self._prompt.original
        if chosen_language() == SOURCE:
            return source
        if shown.plot and source.plot:  # its file does not say what the plot is a translation of
            return msgspec.structs.replace(shown, plot=source.plot.translated(shown.plot.captions))
        return shown

    def solution(self) -> str:
        return ""

    def examples(self) -> Iterator[Example]:
        return iter(())


class _PageVariant(_Keyless):
    def grade(self, answer: str) -> Result:
        return correct(_("Marked as read."))


class _QuestionVariant(_Keyless):
    def __init__(self, notation: Notation, prompt: Prompt) -> None:
        super().__init__(prompt)
        self._notation = notation

    def read(self, answer: str) -> Reading:
        match self._notation.reads:
            case "picks":
                return read_picks(answer, self._prompt)
            case "number":
                from tutor.steps.number_input import NumberReader

                source, units = self._prompt.original, (self.prompt.unit, *self._notation.units)
                return Reading.of(NumberReader(source.unit, (), source.text, units).reading, answer)
            case "formula" | "working":
                return Reading.of(self._symbolic_reading, answer)
            case "predictions" if self.prompt.request:
                count = len(row_ids(self.prompt.request))
                said = _("Predictions: {count}. If you change the file, give it here again.")
                return Reading(True, said.format(count=count))
        return Reading(True, answer)

    def _symbolic_reading(self, answer: str) -> str:
        from tutor.formula.domains import Domain
        from tutor.formula.syntax.printer import show
        from tutor.formula.syntax.reader import given_values
        from tutor.formula.syntax.vocabulary import Vocabulary
        from tutor.formula.syntax.working import WorkingReader

        notation = self._notation
        vocabulary = Vocabulary(msgspec.convert(notation.domains, dict[str, Domain]))
        if notation.reads == "working":
            return WorkingReader(vocabulary.domains, notation.unknown).reading(answer)
        return " = ".join(map(show, given_values(answer, vocabulary)))

    def grade(self, answer: str) -> Result:
        reading = self.read(answer)
        if not reading.readable:
            return unreadable(literal(reading.text))
        read_as = literal(_("Read as: {reading}").format(reading=reading.text))
        last = _("Your last answer is the one that tutor submit hands in.")
        return Result(Verdict.SAVED, 0.0, lines(read_as, last))


def would_save(step: Step, prompt: Prompt, answer: str) -> bool:
    """Whether a handout, which has no key and no names, takes the answer."""
    return _QuestionVariant(step.notation(), prompt).read(answer).readable


class _ExerciseVariant(_Keyless):
    def __init__(self, sealed: SealedExercise, context: Context) -> None:
        super().__init__(sealed.prompt)
        self._sealed, self._stop = sealed, context.stop

    def grade(self, answer: str) -> Result:
        from tutor.grading.submission.excerpt import attempted
        from tutor.grading.submission.source import read_source
        from tutor.handout.example import earlier_exercises, try_example

        sealed, work = self._sealed, work_folder(self._sealed.course)
        names = [name for name in earlier_exercises(sealed.example) if name not in sealed.lent]
        files = {x: read_source(path) for x in names if (path := work / f"{x}.py").is_file()}
        own = {name: text for name, text in files.items() if attempted(text, [name])}
        own |= dict.fromkeys(attempted(answer, names), answer)  # one notebook may hold them all
        result = try_example(sealed.example, answer, own | sealed.lent, stop=self._stop)
        if result.verdict is Verdict.SAVED or "tutor.given" not in answer or not names:
            return result
        note = _(
            "A handout holds no solutions, so tutor.given stands for your own {files} in {folder}. "
            "When your work is graded, the course's own are used."
        ).format(files=listed(f"{name}.py" for name in names), folder=work)
        if result.verdict is Verdict.FAILED and len(own) < len(names):
            untried = _("It could not be tried on the example.")
            return Result(Verdict.SAVED, 0.0, paragraphs(untried, result.markdown, literal(note)))
        return replace(result, markdown=paragraphs(result.markdown, literal(note)))
