"""The `choice` step: the learner picks one choice or several."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct, structs

from tutor.display.prose import plain
from tutor.markup import paragraphs
from tutor.messages import _, languages
from tutor.steps.base import Context, Example, Key, Notation, Prompt, Reading, Remark, Step, Variant
from tutor.steps.choice_input import NoSuchChoice, labels, picked, picks_in, read_picks
from tutor.steps.givens import RELATION, Draw, fill, holds
from tutor.translation.language import speaking
from tutor.verdict import Result, Verdict, correct, unreadable, wrong

_MOST_CHOICES = 12
_MOST_TO_DRAW_FROM = 40
_DRAWS_TO_SPOT_SEVERAL = 40
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """One of a step's choices. `correct` is a flag, or a condition on the givens."""

    text: str
    correct: bool | str = False
    say: str = ""
    name: str | None = None
    last: bool = False  # it stays below the others, as "None of these" must

    def __post_init__(self) -> None:
        if isinstance(self.correct, str) and not re.search(RELATION, self.correct):
            if self.correct.lower() not in _FLAGS:
                raise ValueError(
                    f'"correct" cannot be "{self.correct}"; '
                    "write true or false, or a condition such as a < b"
                )
            structs.force_setattr(self, "correct", _FLAGS[self.correct.lower()])

    def is_right(self, values: Draw) -> bool:
        return holds(self.correct, values) if isinstance(self.correct, str) else self.correct


class ChoiceStep(Step, tag="choice", frozen=True, kw_only=True):
    """A question with choices, which are shown in an order of the seed's."""

    prompt: str
    choices: tuple[Choice, ...]
    several: bool = False
    show: int | None = None  # how many of the choices a variant draws

    def __post_init__(self) -> None:
        if self.show is not None and not self.show <= len(self.choices) <= _MOST_TO_DRAW_FROM:
            raise ValueError(
                f'with "show", give between {self.show} and {_MOST_TO_DRAW_FROM} choices'
            )
        if not 2 <= (len(self.choices) if self.show is None else self.show) <= _MOST_CHOICES:
            raise ValueError(f"give between 2 and {_MOST_CHOICES} choices")
        if not any(choice.correct for choice in self.choices):
            raise ValueError('no choice is right; mark one with "correct: true"')
        if len({choice.text.strip() for choice in self.choices} - {""}) < len(self.choices):
            raise ValueError("two choices have the same text, or one has none; reword it")

    def notation(self) -> Notation:
        return Notation("picks")

    def feedback_texts(self) -> list[str]:
        return [choice.say for choice in self.choices]

    def variant(self, seed: int, context: Context, values: Draw) -> Variant:
        return ChoiceVariant(self, seed, values)

    def takes_several(self) -> bool:
        """It is settled for the step, so that the wording never hints at one variant's key."""
        if self.several or self.show:
            return self.several
        conditional = any(isinstance(choice.correct, str) for choice in self.choices)
        return sum(choice.correct is True for choice in self.choices) > 1 or any(
            sum(choice.is_right(values) for choice in self.choices) > 1
            for values in self.sample(_DRAWS_TO_SPOT_SEVERAL * conditional)
        )

    def shown_choices(self, seed: int, values: Draw) -> list[Choice]:
        """The choices that a variant shows, in their order."""
        # Authors often put the key first, so their order must leave no trace. Unlike a hash of the
        # text, its place in the alphabet seldom changes when a typo is mended after a handout.
        choices = sorted(self.choices, key=lambda choice: choice.text)
        # Only random() itself is promised to give the same numbers in every Python release.
        rng = self.rng(seed)
        choices.sort(key=lambda choice: rng.random())
        if self.show:
            right = [choice for choice in choices if choice.is_right(values)]
            others = choices if self.several else [x for x in choices if x not in right]
            kept = list(dict.fromkeys([*right[:1], *others]))[: self.show]
            choices = sorted(kept, key=lambda choice: rng.random())
        return sorted(choices, key=lambda choice: choice.last)


class ChoiceVariant(Variant):
    """A choice step with its choices in the order shown."""

    def __init__(self, step: ChoiceStep, seed: int, values: Draw) -> None:
        self.choices = step.shown_choices(seed, values)
        self._right = {index for index, x in enumerate(self.choices) if x.is_right(values)}
        self._step = step
        super().__init__(values)

    def own_prompt(self) -> Prompt:
        several = self._step.takes_several()
        return Prompt(
            shape="choices",
            text=self.fill(self._step.prompt),
            note=_("Pick every choice that is right.") if several else "",
            plot=self._step.figure(self.values),
            choices=self._texts(),
            several=several,
        )

    def _texts(self) -> tuple[str, ...]:
        """The choices, translated unless that would change their letters or make two the same."""
        own = tuple(fill(choice.text, self.values) for choice in self.choices)
        texts = tuple(self.fill(choice.text) for choice in self.choices)
        return texts if labels(texts) == labels(own) and len({*texts}) == len({*own}) else own

    def _picked(self, answer: str) -> set[int]:
        """The choices that an answer names, in any of the course's languages."""
        try:
            return picks_in(answer, self.prompt)
        except NoSuchChoice:
            for code in () if answer.isascii() else languages():
                with speaking(code), suppress(NoSuchChoice):
                    return picked(answer, self._texts(), self.prompt.several)
            raise

    def is_fair(self) -> bool:
        answerable = len(self._right) == 1 or (bool(self._right) and self.prompt.several)
        return answerable and len(set(self.prompt.choices)) == len(self.choices)

    def problems(self) -> Iterator[str]:
        if not self.is_fair():
            yield (
                "no draw has different choices of which one is right; "
                'mend the givens, or set "several: true".'
            )

    @property
    def key(self) -> Key:
        letters, right = labels(self.prompt.choices), tuple(sorted(self._right))
        return Key(",".join(letters[index] for index in right), choices=right)

    def read(self, answer: str) -> Reading | None:
        with suppress(NoSuchChoice):
            letters = labels(self.prompt.choices)
            answer = ",".join(letters[index] for index in self._picked(answer))
        return read_picks(answer, self.prompt)

    def grade(self, answer: str) -> Result:
        try:
            indices = self._picked(answer)
        except NoSuchChoice as error:
            return unreadable(str(error))
        if indices == self._right:
            # The `say` of a choice that is right only on some draws is for when it is wrong.
            chosen = (self.choices[index] for index in sorted(indices))
            return correct(self._said([choice for choice in chosen if choice.correct is True]))
        if not (mistaken := [self.choices[index] for index in sorted(indices - self._right)]):
            return wrong(_("What you picked is right, but so is something that you left out."))
        return wrong(self._said(mistaken), next((x.name for x in mistaken if x.name), None))

    def _said(self, choices: list[Choice]) -> str:
        return paragraphs(*(self.fill(choice.say).strip() for choice in choices))

    def remarks(self) -> Iterator[Remark]:
        letters = labels(self.prompt.choices)
        for index, choice in enumerate(self.choices):
            if choice.say and (index not in self._right or choice.correct is True):
                yield Remark(letters[index], self._said([choice]), choice=index)

    def solution(self) -> str:
        return paragraphs(*(self.prompt.choices[index] for index in self.key.choices))

    def examples(self) -> Iterator[Example]:
        yield Example(self.key.typed, Verdict.CORRECT, "the key")
        for index, text in enumerate(map(plain, self.prompt.choices)):
            verdict = Verdict.CORRECT if {index} == self._right else Verdict.WRONG
            yield Example(text, verdict, f'the choice "{text}"')
