"""The `predict` step: the learner fits any model, and hands in predictions for unseen rows."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from tutor.errors import GraderFault, TutorError
from tutor.markup import literal, paragraphs
from tutor.messages import N_, _, translated_output
from tutor.numerals import written
from tutor.seeds import stable_seed
from tutor.steps.base import Context, Example, Notation, Prompt, Request, Step, Variant
from tutor.steps.givens import Draw
from tutor.steps.predictions import ID, read_predictions, write_predictions
from tutor.text import listed, sentences
from tutor.verdict import Result, Verdict, correct, unreadable, wrong

if TYPE_CHECKING:
    from numpy import ndarray

    from tutor.grading.declare.holdout import Scorer

_TRIAL_DRAWS = 10
_KEPT_FOR_TRAINING = 0.85
_SCORES = {
    "numbers": N_("Test RMSE"),
    "labels": N_("Test error rate"),
    "probabilities": N_("Test log loss"),
}


class PredictStep(Step, tag="predict", frozen=True, kw_only=True):
    """A question whose answer is a file of predictions. Its output gives the data and a holdout."""

    on_paper: ClassVar[bool] = False
    draws_data: ClassVar[bool] = True
    most_tries: ClassVar[int | None] = 3

    prompt: str

    def notation(self) -> Notation:
        return Notation("predictions")

    def mistake_names(self, context: Context) -> list[str]:
        values = self.pose(0, context).values
        assert values.scorer
        return ["baseline", "overfitting", "leakage", *(x.name for x in values.scorer.flawed)]

    def variant(self, seed: int, context: Context, values: Draw) -> Variant:
        if not values.scorer:
            raise GraderFault('it needs an "output", of its own or its problem\'s, with a holdout.')
        return _Contest(self, context, values, values.scorer)


class _Contest(Variant):
    def __init__(self, step: PredictStep, context: Context, values: Draw, scorer: Scorer) -> None:
        super().__init__(values)
        self._step, self._context, self._scorer = step, context, scorer

    @cached_property
    def _request(self) -> Request:
        scorer = self._scorer
        rows = scorer.rows.copy()
        # Each test set has ids of its own, so predictions for another are refused and not scored.
        first = (stable_seed(rows.to_csv(lineterminator="\n")) % 900 + 100) * 1000 + 1
        rows.insert(0, ID, range(first, first + len(rows)))
        table, labels = rows.to_csv(index=False, lineterminator="\n"), map(str, scorer.classes)
        return Request(table, scorer.holdout.response, scorer.holdout.wants, tuple(labels))

    def own_prompt(self) -> Prompt:
        request = self._request
        if request.wants == "numbers":
            task = _(
                "Predict {response} for each test row. To pass, the RMSE must be at most {mark}."
            )
        elif request.wants == "labels":
            task = _(
                "Predict {response} for each test row ({labels}). To pass, the error rate must be "
                "at most {mark}."
            )
        elif len(request.labels) == 2:
            task = _(
                "For each test row, give the probability that {response} is {last}. To pass, the "
                "log loss must be at most {mark}."
            )
        else:
            task = _(
                "For each test row, give a column with the probability of each class ({labels}). "
                "To pass, the log loss must be at most {mark}."
            )
        task = task.format(
            response=request.response,
            labels=listed(request.labels),
            last="".join(request.labels[-1:]),
            mark=written(self._scorer.mark, 3),
        )
        how = _(
            "Save the predictions as a CSV file, in the order of the test rows or beside their "
            "{id}, and answer with the path of that file."
        )
        return Prompt(
            shape="file",
            text=self.fill(self._step.prompt),
            note=sentences(task, how.format(id=ID)),
            plot=self._step.figure(self.values),
            table=self._scorer.train.to_csv(index=False, lineterminator="\n"),
            request=request,
        )

    def grade(self, answer: str) -> Result:
        """`answer` is the text of the file."""
        scorer, request = self._scorer, self._request
        try:
            rows = read_predictions(answer, request)
        except TutorError as error:
            return unreadable(literal(str(error)))
        if request.wants == "labels":
            mine = scorer.matrix([scorer.classes[request.labels.index(str(x[0]))] for x in rows])
        else:
            mine = scorer.matrix(rows)
        if scorer.is_impossible(mine):
            said = _(
                "No model can predict this well. The test responses have leaked into your "
                "predictions: fit your model to the training file alone."
            )
            return wrong(paragraphs(said, self._scores(mine)), "leakage")
        if scorer.score(mine) <= scorer.mark:
            return correct(self._scores(mine))
        said, name = self._diagnosis(mine)
        return wrong(paragraphs(said, self._scores(mine)), name)

    def _diagnosis(self, mine: ndarray) -> tuple[str, str | None]:
        """The most that can truly be said of predictions that miss the mark."""
        scorer = self._scorer
        if flawed := scorer.likeness(mine):
            said = _("Your predictions are close to those that this mistake gives: {mistake}")
            return said.format(mistake=self.fill(translated_output(flawed.say))), flawed.name
        if scorer.is_constant(mine):
            said = _("Every row has the same prediction, as in the baseline. Use the predictors.")
            return said, "baseline"
        if scorer.is_unrelated(mine) and scorer.score(mine) > scorer.score(scorer.baseline):
            said = _(
                "Your predictions do worse than the baseline, and hardly follow the response. "
                "Check that each is beside its own row, and that your model does not overfit."
            )
            return said, None
        if not scorer.classes:
            bias = float((mine - scorer.actual).mean())
            if abs(bias) > 0.7 * scorer.score(mine):
                said = _(
                    "On average, prediction minus response is {bias}. Check the units, and undo "
                    "any transformation of the response."
                )
                return said.format(bias=written(bias, 3)), None
        slope, error = scorer.calibration(mine)
        if scorer.holdout.wants != "labels" and slope + 2 * error < 1:
            said = _(
                "Your predictions are more extreme than the test responses support. That is a "
                "sign of overfitting: try a less flexible model."
            )
            return said, "overfitting"
        if not scorer.classes and slope - 2 * error > 1:
            said = _(
                "Your predictions vary too little. The model may be too simple, or it may rely on "
                "a column that tells less in the test rows than in the training rows."
            )
            return said, None
        return _(
            "Compare some other models by their error on rows that they were not fitted to."
        ), None

    def _scores(self, mine: ndarray | None = None) -> str:
        scorer = self._scorer
        name, reference = next(iter(scorer.sound.items()))
        baseline = {
            "numbers": _("Baseline: the training mean"),
            "labels": _("Baseline: the most common class"),
            "probabilities": _("Baseline: the share of each class"),
        }
        rivals = {
            _("Your predictions"): mine,
            baseline[scorer.holdout.wants]: scorer.baseline,
            _("Reference: {method}").format(method=literal(translated_output(name))): reference,
            _("The true model (Bayes error)"): scorer.ideal,
        }
        scores = {label: scorer.score(x) for label, x in rivals.items() if x is not None}
        scores[_("Pass mark")] = scorer.mark
        head = f"| {_('Model')} | {_(_SCORES[scorer.holdout.wants])} |\n|---|---|"
        return "\n".join([head, *(f"| {x} | {written(y, 4)} |" for x, y in scores.items())])

    def solution(self) -> str:
        return self._scores()

    def _file(self, matrix: ndarray) -> str:
        request = self._request
        if request.wants == "labels":
            return write_predictions([[request.labels[x]] for x in matrix.argmax(1)], request)
        if request.wants == "probabilities":  # all 0 and 1 would be taken for labels
            matrix = matrix.clip(1e-9, 1 - 1e-9)
        return write_predictions(matrix.tolist(), request)

    def examples(self) -> Iterator[Example]:
        from tutor.display.prose import plain

        scorer = self._scorer
        for name, predictions in scorer.sound.items():
            yield Example(self._file(predictions), Verdict.CORRECT, f'the sound method "{name}"')
        yield Example(self._file(scorer.baseline), Verdict.WRONG, "the baseline")
        for flawed, predictions in scorer.flawed.items():
            label, say = f'the flawed method "{flawed.name}"', plain(self.fill(flawed.say))
            yield Example(self._file(predictions), Verdict.WRONG, label, say)

    def problems(self) -> Iterator[str]:
        """Whether the mark has room for a learner who keeps rows back, and most draws are used."""
        misses, rejected = [], 0
        for seed in range(_TRIAL_DRAWS):
            values = self._step.pose(seed, self._context).values
            assert values.scorer
            scorer, rejected = values.scorer, rejected + values.rejected
            for name, method in scorer.holdout.sound.items():
                # A method may need what the sample lacks, such as a rare level.
                with suppress(ValueError, LookupError):
                    fewer = scorer.train.sample(frac=_KEPT_FOR_TRAINING, random_state=seed)
                    if scorer.score(scorer.fit(method, fewer.sort_index())) > scorer.mark:
                        misses.append(name)
        for name in {name for name in misses if misses.count(name) > 1}:
            yield (
                f'fitted to {_KEPT_FOR_TRAINING:.0%} of the training rows, "{name}" fails on '
                f'{misses.count(name)} of {_TRIAL_DRAWS} draws; give more rows, or more "margin".'
            )
        if rejected > 2 * _TRIAL_DRAWS:
            yield (
                "on most draws the baseline or a flawed method nearly passes; give more test rows, "
                "or drop a flaw that costs little."
            )
