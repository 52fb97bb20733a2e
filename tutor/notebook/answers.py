"""An answer as it is given in Python, turned into the text that every front end hands in."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from tutor.errors import TutorError
from tutor.messages import _
from tutor.steps.base import Prompt, Request
from tutor.tables import as_csv

# What Python makes of "\beta", "\frac", "\theta" or "\rho" in a string that is not raw.
_EATEN_BACKSLASH = re.compile(r"[\a\b\f\v]|\t(?:heta|au|imes|ext|op|ilde|frac)|\r(?:ho|ight|Vert)")


def is_blank(answer: object) -> bool:
    return answer is None or answer is ... or (isinstance(answer, str) and not answer.strip())


def as_typed(answer: Any, prompt: Prompt) -> str:
    """The answer as a learner would type it. Raises `TutorError` if it cannot be an answer."""
    if isinstance(answer, str | os.PathLike):
        if not prompt.request and _EATEN_BACKSLASH.search(str(answer)):
            raise TutorError(
                _('Python has changed a backslash. Put r before the quote: r"\\beta".')
            )
        return str(answer).strip()  # so that line 1 is the first line of working
    if prompt.request:
        return _as_file(answer, prompt.request)
    if hasattr(answer, "to_numpy"):
        answer = answer.to_numpy()
    if hasattr(answer, "flat"):  # NumPy's arrays and scalars
        answer = list(answer.flat)
    if callable(answer) and not hasattr(answer, "free_symbols"):  # SymPy's symbols are callable
        raise TutorError(
            _("That is a function or a class. This step asks for an answer, not code.")
        )
    if isinstance(answer, Mapping) or not isinstance(answer, Iterable):
        return str(answer)
    parts = list(map(str, answer))
    if prompt.shape == "line" and len(parts) != 1:
        raise TutorError(_("Give one value. That holds {count}.").format(count=len(parts)))
    return as_typed("\n".join(parts), prompt)


def _as_file(predictions: Any, request: Request) -> str:
    """pandas keeps its labels, by which the rows and classes are then matched."""
    import numpy as np

    # A Series that is worked out from one predictor has taken its name.
    if (
        getattr(predictions, "ndim", 0) == 1
        and hasattr(predictions, "rename")
        and predictions.name not in request.labels
    ):
        predictions = predictions.rename(request.response)
    if hasattr(predictions, "to_csv"):
        return str(predictions.to_csv(lineterminator="\n"))
    with suppress(ValueError):
        if (rows := np.asarray(predictions)).ndim in (1, 2) and len(rows) > 1:
            return as_csv(rows.reshape(len(rows), -1).tolist())
    raise TutorError(_("Give an array, a Series or a DataFrame, with a row for each test row."))
