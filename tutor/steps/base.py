"""The protocol that every kind of step follows.

A `Step` is what a lesson file says. Posed with a seed it gives a `Variant`, which shows a
`Prompt` and grades answers. An answer is always text. Modules in this package are imported for
the first paint, so NumPy, the formula checker and the typesetter wait until a step is posed.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random
from threading import Event
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct, structs

from tutor.display.plots.plot import Plot
from tutor.errors import GraderFault
from tutor.markup import code_block, literal, paragraphs
from tutor.messages import _
from tutor.steps.draws import Id as Id
from tutor.steps.draws import Source
from tutor.steps.figure import Figure
from tutor.steps.givens import Draw, Given, Values, draw
from tutor.steps.wording import worded, worded_plot
from tutor.translation.language import SOURCE, language, speaking
from tutor.verdict import Result, Verdict

if TYPE_CHECKING:
    from tutor.grading.lab import Lab

OldId = Annotated[str, Meta(pattern=r"^(\w[\w.-]*/)?\w[\w.-]*$")]  # perhaps with its lesson's
Shape = Literal["none", "line", "lines", "choices", "code", "knobs", "file"]
Reads = Literal["text", "picks", "number", "formula", "working", "predictions"]


_NO_DRAW = 'no draw meets "where" and is kept by "output"; ask less.'


class Context(Struct, frozen=True):
    """What a step may need from outside its lesson file."""

    solutions: Path  # the course's trusted code
    stop: Event | None = None  # set it to cancel a running check
    lesson_titles: Mapping[str, str] = {}  # by id


class Symbol(Struct, frozen=True):
    """A row of the legend under a formula prompt."""

    shown: str  # μ₁
    typed: str  # mu_1
    meaning: str  # positive; the mean of class 1


class Request(Struct, frozen=True):
    """The predictions that a step asks for."""

    table: str  # the test rows as CSV: their ids first, and no response
    response: str
    wants: Literal["numbers", "labels", "probabilities"]
    labels: tuple[str, ...] = ()  # the classes, in sorted order


class Prompt(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Everything a learner sees before answering. It never holds the key."""

    shape: Shape  # which kind of input a front end offers
    text: str  # prose: Markdown with $maths$
    note: str = ""  # plain text on how to answer, such as the tolerance
    plot: Plot | None = None
    symbols: tuple[Symbol, ...] = ()
    choices: tuple[str, ...] = ()  # prose, in the order shown; answered by letter or by text
    several: bool = False
    starter: str = ""  # the file that a code step begins from
    table: str = ""  # a data set, as CSV
    unit: str = ""  # what may follow a number
    request: Request | None = None  # the predictions to give, where the shape is "file"
    source: Prompt | None = None  # what this is a translation of

    @property
    def original(self) -> Prompt:
        """The prompt as its author wrote it, which is the same for learners of every language."""
        return self.source or self


class Key(Struct, frozen=True):
    """The right answer as data, for whatever marks or prints a question outside the app."""

    typed: str  # as a learner would type it
    choices: tuple[int, ...] = ()  # the places of the right ones in the prompt
    value: Fraction | None = None
    accepted: tuple[Fraction, Fraction] | None = None  # the least and greatest numbers that pass


class Reading(Struct, frozen=True):
    """How typed input is understood, before it is graded: plain text, perhaps several lines."""

    readable: bool
    text: str

    @classmethod
    def of(cls, read: Callable[[str], str], answer: str) -> Reading:
        """What `read` makes of the answer, or why it finds it `Unreadable`."""
        from tutor.formula.errors import Unreadable

        try:
            return cls(True, read(answer))
        except Unreadable as fault:
            return cls(False, str(fault))


class Notation(Struct, frozen=True):
    """What a handout needs in order to read an answer. It must give nothing away."""

    reads: Reads = "text"
    domains: dict[str, Any] = {}
    unknown: str = ""
    units: tuple[str, ...] = ()  # the unit of a number, in each of the course's languages


class Example(Struct, frozen=True):
    """An answer and the verdict that it must get. The course check runs these."""

    answer: str
    verdict: Verdict
    label: str  # names it in a report: "the key", "mistake 2"
    feedback: str = ""  # plain text that the feedback must contain


class Mistake(Struct, frozen=True, forbid_unknown_fields=True):
    """A wrong answer that the author foresaw."""

    answer: str
    say: str
    name: str | None = None


class Remark(Struct, frozen=True):
    """What is said of one foreseen answer, for whatever marks a question outside the app."""

    typed: str
    say: str  # prose
    choice: int | None = None  # its place in the prompt
    near: tuple[Fraction, Fraction] | None = None  # the numbers that count as this answer


class Variant(ABC):
    """One step under one seed: a prompt, and the means to grade an answer to it."""

    def __init__(self, values: Draw) -> None:
        self.values = values  # of the givens

    @abstractmethod
    def own_prompt(self) -> Prompt:
        """What the step itself asks."""

    @cached_property
    def prompt(self) -> Prompt:
        """What the learner is shown: the step, under the text of its problem and with its data."""
        shown = self._whole_prompt()
        if language() == SOURCE:
            return shown
        with speaking(SOURCE):
            source = self._whole_prompt()
        plot = shown.plot and worded_plot(shown.plot, *self.values.drawn_for)
        shown = structs.replace(shown, plot=plot)
        return shown if shown == source else structs.replace(shown, source=source)

    def _whole_prompt(self) -> Prompt:
        own, values = self.own_prompt(), self.values
        if not (values.text or values.table):
            return own
        text = paragraphs(self.shared_text, own.text)
        return structs.replace(own, text=text, table=own.table or values.table)

    @property
    def shared_text(self) -> str:
        """The text of the problem that the step is a part of."""
        return self.fill(self.values.text).rstrip()

    @property
    def lab(self) -> Lab | None:
        """The knobs, where the prompt's shape is "knobs"."""
        return None

    @property
    def scaffold(self) -> str:
        """A solution with blanks to fill in, where the prompt's shape is "code"."""
        return ""

    def warm_up(self) -> None:  # noqa: B027 - most kinds have nothing to do
        """Get ready to grade, while the learner is typing."""

    def read(self, answer: str) -> Reading | None:
        """How `answer` is understood, quickly enough for every keystroke. It gives nothing away."""
        return None

    @abstractmethod
    def grade(self, answer: str) -> Result:
        """Judge `answer`. Raises `GraderFault` if the course or the grader is at fault."""

    @abstractmethod
    def solution(self) -> str:
        """The right answer as prose, for a learner who has solved the step or given up."""

    @abstractmethod
    def examples(self) -> Iterator[Example]:
        """The key first, as a learner would type it, then other answers with a known verdict."""

    def run_case(self, answer: str, number: int) -> str:
        """For a kind whose results name a failing case: run the answer on it alone. Markdown."""
        raise NotImplementedError

    @property
    def key(self) -> Key:
        return Key(next(self.examples()).answer)

    def remarks(self) -> Iterator[Remark]:
        """The author's feedback on particular answers. Where several fit, the first is given."""
        for example in self.examples():
            if example.verdict is Verdict.WRONG and example.feedback:
                yield Remark(example.answer, literal(example.feedback))

    def fill(self, prose: str) -> str:
        """An author's text, such as a hint, translated and with this variant's numbers in place."""
        return worded(prose, self.values)

    def is_fair(self) -> bool:
        """Whether this draw of the givens tells right from wrong. If not, another is drawn."""
        return True

    def problems(self) -> Iterator[str]:
        """Faults that `examples` would not show. Only the course check asks, so it may be slow."""
        return iter(())


class Stem(Source, frozen=True, kw_only=True):
    """What the parts of a problem share: one draw, and the text that is shown above each part."""

    text: str = ""

    def drawn(self, seed: int, solutions: Path, fixed: Values | None = None) -> Draw:
        """The draw for `seed`, whichever part asks. Values in `fixed` take the place of its own."""
        values = next(self.draws(self.rng(seed), solutions), None)
        if values is None:
            raise GraderFault(_NO_DRAW)
        if fixed:
            kept = {x: values[x] for x in values if not isinstance(self.givens.get(x), str)}
            values.update(draw(self.givens, Random(0), {**kept, **fixed}))
        values.text = self.text
        return values


class Step(Source, frozen=True, kw_only=True, tag_field="kind", forbid_unknown_fields=True):
    """A step of a lesson, with the fields that all kinds share.

    A kind is a subclass that names itself with `tag=`, adds its own fields and defines `variant`.
    A `ValueError` from its `__post_init__` is reported with the step's file and line.
    """

    graded: ClassVar[bool] = True
    on_paper: ClassVar[bool] = True  # whether it needs no computer, and so suits an exam
    draws_data: ClassVar[bool] = False
    uses_seed: ClassVar[bool] = True  # whether `variant` may, as to shuffle. False saves work
    most_tries: ClassVar[int | None] = None  # wrong answers, after which a variant is used up

    was: tuple[OldId, ...] | OldId = ()  # its earlier ids
    practises: Id | None = None  # the step on whose idea this is another question
    part_of: Stem | Id | None = None  # its problem; the lesson puts the stem in place of an id
    hints: tuple[str, ...] = ()
    explain: str = ""
    library: str = ""  # Python that solves the step: shown with the explanation, and never run
    plot: Figure | None = None

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def varies(self) -> bool:
        """Whether another seed can bring other numbers or data."""
        return self.draws_data or bool(self.all_givens) or self.runs_code

    @property
    def stem(self) -> Stem | None:
        return self.part_of if isinstance(self.part_of, Stem) else None

    @property
    def all_givens(self) -> dict[str, Given]:
        """Its problem's, and its own."""
        return self.stem.givens | self.givens if self.stem else self.givens

    @property
    def runs_code(self) -> bool:
        """Whether it or its problem has an `output`."""
        return bool(self.output or (self.stem and self.stem.output))

    @property
    def needs_computer(self) -> bool:
        return not self.on_paper or bool(self.data or (self.stem and self.stem.data))

    @property
    def exercise_id(self) -> str | None:
        """The exercise that solving this step passes, in every lesson that lists it."""
        return None

    def variant(self, seed: int, context: Context, values: Draw) -> Variant:
        """The step with these values of its givens. Raises `GraderFault` if it cannot be asked."""
        raise NotImplementedError

    def pose(self, seed: int, context: Context, fixed: Values | None = None) -> Variant:
        """The variant for `seed`: that of its first fair draw, or failing that its last.

        With `fixed`, those givens keep the values that a student was shown, whatever `where` says.
        """
        variant = None
        shared = self.stem.drawn(seed, context.solutions, fixed) if self.stem else None
        for values in self.draws(self.rng(seed), context.solutions, fixed, shared):
            if (variant := self.variant(seed, context, values)).is_fair():
                break
        if variant is None:
            raise GraderFault(_NO_DRAW)
        return variant

    def sample(self, count: int) -> Iterator[Draw]:
        """Draws that are the same for every seed, to settle what must not vary with it.

        A step with `output` gives none, since running the course's code so often would be slow.
        """
        count, own = 0 if self.runs_code else count, structs.replace(self, data="")
        if self.stem is None:
            return islice(own.draws(Random(0), Path()), count)
        stem = structs.replace(self.stem, data="")
        each = (own.draws(Random(n), Path(), None, stem.drawn(n, Path())) for n in range(count))
        return (values for draws in each for values in islice(draws, 1))

    def for_handout(self, seed: int, context: Context) -> tuple[Prompt, Key | None]:
        """The prompt for a handout; and for the instructor's record, a key that rests on data."""
        variant = self.pose(seed, context)
        return variant.prompt, variant.key if self.draws_data or self.output else None

    def specimen(self, context: Context) -> Prompt:
        """The prompt of any variant, to see what kind of answer it takes."""
        return self.pose(0, context).prompt

    def notation(self) -> Notation:
        """How a handout reads answers. By default it saves any text, to be graded later."""
        return Notation()

    def feedback_texts(self) -> list[str]:
        """The prose that only some answers bring up, so that the course check can display it."""
        return [mistake.say for mistake in getattr(self, "mistakes", ())]

    def explanation(self, variant: Variant) -> str:
        """Markdown for a learner who has solved the step or given up, with its library code."""
        why, program = map(variant.fill, (self.explain, self.library.rstrip()))
        if not program:
            return why
        return paragraphs(why, _("One way to do it in Python:"), code_block(program, "python"))

    def figure(self, values: Draw) -> Plot | None:
        """The plot to show: the step's own, or else that of its output."""
        return self.plot.as_plot(values) if self.plot else values.plot
