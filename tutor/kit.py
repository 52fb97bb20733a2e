"""All that the author of a course's `solutions/` needs to import. See docs/exercises.md."""

from tutor.grading.case import Args, Rng, require
from tutor.grading.compare import (
    ITERATIVE,
    Close,
    Custom,
    Optimal,
    Recorded,
    SameSpan,
    UpToSign,
    Via,
)
from tutor.grading.exercise import Exercise
from tutor.grading.samples import (
    apart,
    between,
    classes,
    curve,
    inputs,
    log_uniform,
    queries,
    regression,
)
from tutor.grading.statistical import Disguise, Statistical

__all__ = [
    "ITERATIVE",
    "Args",
    "Close",
    "Custom",
    "Disguise",
    "Exercise",
    "Optimal",
    "Recorded",
    "Rng",
    "SameSpan",
    "Statistical",
    "UpToSign",
    "Via",
    "apart",
    "between",
    "classes",
    "curve",
    "inputs",
    "log_uniform",
    "queries",
    "regression",
    "require",
]
