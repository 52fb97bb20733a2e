"""The test rows of a `predict` step, and the pass mark that the author's methods set on them.

The mark is the score of the worst sound method, plus a margin for the luck of one test set. A draw
is used only if the naive baseline and every flawed method are clearly worse than that mark.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, Context
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

if TYPE_CHECKING:
    from pandas import DataFrame

Method = Callable[["DataFrame", "DataFrame"], ArrayLike]

LEAST_PROBABILITY = 0.001  # so that one confident miss does not decide the log loss
_FEWEST_ROWS = 30
_LEAST_MARGIN = 0.025  # of the score, for each standard error: training sets have their luck too
_CLEARLY = 0.5  # standard errors
_IMPOSSIBLY = 5  # standard errors


class Flawed(NamedTuple):
    """A method that must fail, and what to say to a learner whose predictions are like its own."""

    name: str
    method: Method
    say: str


@dataclass(frozen=True)
class Holdout:
    """The rows to predict, with their response, and the methods that must pass and fail.

    A method takes the training rows, and the test rows without the response. The first of `sound`
    is the reference. `truth` is the true mean or class probabilities of generated test rows.
    `margin` is in standard errors of the score.
    """

    test: DataFrame
    response: str
    sound: Mapping[str, Method]
    flawed: Sequence[Flawed] = ()
    wants: Literal["numbers", "labels", "probabilities"] = "numbers"
    truth: ArrayLike | None = None
    margin: float = 2.0

    def __post_init__(self) -> None:
        if self.wants not in ("numbers", "labels", "probabilities"):
            raise ValueError('"wants" must be "numbers", "labels" or "probabilities"')
        if len(self.test) < _FEWEST_ROWS or self.test[self.response].isna().any():
            raise ValueError(f"give at least {_FEWEST_ROWS} test rows, each with its response")
        if not self.sound or "id" in self.test:
            raise ValueError('give at least one sound method, and no column named "id"')


class Scorer:
    """A holdout with its methods fitted.

    Predictions are a matrix with a row for each test row: one column of numbers, or a column for
    each class. A predicted label is a row with a 1 for its class.
    """

    def __init__(self, holdout: Holdout, train: DataFrame) -> None:
        # A copy gathers the columns of each type, so the copies for the methods are quicker.
        self.holdout, self.train = holdout, (train := train.copy())
        self.rows = holdout.test.drop(columns=holdout.response).reset_index(drop=True).copy()
        known, hidden = train[holdout.response].dropna(), holdout.test[holdout.response]
        self.classes = [] if holdout.wants == "numbers" else sorted({*known, *hidden})
        self.actual = self._encoded(hidden)
        self.baseline = self._decided(np.tile(self._encoded(known).mean(0), (len(hidden), 1)))
        self.sound = {name: self.fit(method, train) for name, method in holdout.sound.items()}
        self.flawed = {each: self.fit(each.method, train) for each in holdout.flawed}
        self.ideal = None if holdout.truth is None else self._decided(self._shares(holdout.truth))
        worst = max(self.sound.values(), key=self.score)
        self._luck = max(self.standard_error(worst), _LEAST_MARGIN * self.score(worst))
        mark = self.score(worst) + holdout.margin * self._luck
        self.mark = float(Context(3, ROUND_CEILING).create_decimal(f"{mark:.9g}"))

    def fit(self, method: Method, train: DataFrame) -> np.ndarray:
        """What the method predicts from these training rows."""
        return self.matrix(method(train.copy(), self.rows.copy()))

    def matrix(self, predictions: ArrayLike) -> np.ndarray:
        labelled = self.holdout.wants == "labels"
        matrix = self._encoded(predictions) if labelled else self._shares(predictions)
        if matrix.shape != self.actual.shape or not np.isfinite(matrix).all():
            raise ValueError("a method must give a prediction for each test row, with no gaps")
        if labelled and not matrix.any(1).all():
            raise ValueError(f"a method must predict labels from {self.classes}")
        return matrix

    def _encoded(self, response: ArrayLike) -> np.ndarray:
        column = np.asarray(response, object).reshape(-1, 1)
        return np.asarray(
            column == np.array(self.classes, object) if self.classes else column, float
        )

    def _shares(self, numbers: ArrayLike) -> np.ndarray:
        """With two classes, a single column is the probability of the second."""
        matrix = np.asarray(numbers, float)
        matrix = matrix.reshape(len(matrix), -1)
        single = len(self.classes) == 2 and matrix.shape[1] == 1
        return np.hstack([1 - matrix, matrix]) if single else matrix

    def _decided(self, shares: np.ndarray) -> np.ndarray:
        labelled = self.holdout.wants == "labels"
        return np.asarray(np.eye(len(self.classes))[shares.argmax(1)] if labelled else shares)

    def _losses(self, predictions: np.ndarray) -> np.ndarray:
        if not self.classes:
            return np.asarray((predictions - self.actual)[:, 0] ** 2)
        given = np.asarray((predictions * self.actual).sum(1))
        if self.holdout.wants == "labels":
            return np.asarray(1 - given)
        return np.asarray(-np.log(given.clip(LEAST_PROBABILITY)))

    def score(self, predictions: np.ndarray) -> float:
        """The root mean squared error, the error rate or the log loss."""
        return float(self._losses(predictions).mean() ** (1 if self.classes else 0.5))

    def standard_error(self, predictions: np.ndarray) -> float:
        """Of the score, over test sets of this size."""
        losses, score = self._losses(predictions), self.score(predictions)
        error = float(losses.std() / len(losses) ** 0.5)
        if self.classes:
            return max(error, 1.5 / len(losses))  # a perfect score is partly luck too
        return error / (2 * score) if score else 0.0

    @property
    def too_good(self) -> list[str]:
        """The methods that should fail, and do not clearly. Then the draw is not used."""
        failing = [("the baseline", self.baseline), *((x.name, p) for x, p in self.flawed.items())]
        least = self.mark + _CLEARLY * self._luck
        return [name for name, predictions in failing if self.score(predictions) <= least]

    def is_impossible(self, predictions: np.ndarray) -> bool:
        """Whether only someone who had the test responses could score so well.

        Without the truth the best possible score is unknown, so it must also be almost perfect.
        """
        known = [*self.sound.values(), *([] if self.ideal is None else [self.ideal])]
        best, score = min(known, key=self.score), self.score(predictions)
        if self.ideal is None and score > self.score(best) / 20:
            return False
        return score < self.score(best) - _IMPOSSIBLY * self.standard_error(best)

    def likeness(self, predictions: np.ndarray) -> Flawed | None:
        """The flawed method that the predictions are much nearer to than to any sound one.

        Constant predictions are like only those of a method that is constant too, or nearly.
        """

        def distance(other: np.ndarray) -> float:
            return float(np.abs(predictions - other).mean())

        varied = not self.is_constant(predictions)
        alike = [x for x, own in self.flawed.items() if varied or self.is_constant(own, 2e-3)]
        nearest = min(alike, key=lambda each: distance(self.flawed[each]), default=None)
        rivals = map(distance, [*self.sound.values(), self.baseline])
        return nearest if nearest and distance(self.flawed[nearest]) < min(rivals) / 2 else None

    @staticmethod
    def is_constant(predictions: np.ndarray, within: float = 0) -> bool:
        """Whether every row has the same prediction."""
        return bool(np.abs(predictions - predictions[0]).max() <= within)

    def is_unrelated(self, predictions: np.ndarray) -> bool:
        """Whether they do not rise with the response. Ranks keep a few wild ones from deciding."""
        ranks = np.searchsorted(np.sort(predictions, None), predictions).astype(float)
        slope, error = self.calibration(ranks)
        return slope < 3 * error

    def calibration(self, predictions: np.ndarray) -> tuple[float, float]:
        """The slope of the response on the predictions, and its standard error.

        It is about 1 for a sound model, and less for one whose predictions follow noise.
        """
        x, y = (each - each.mean(0) for each in (predictions, self.actual))
        slope = (x * y).sum() / (x * x).sum()
        spread = np.sqrt((((y - slope * x) * x).sum(1) ** 2).sum()) / (x * x).sum()
        return float(slope), float(spread)
