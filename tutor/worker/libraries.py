"""The libraries that are slow to import, and how that time is kept from a submission's limit.

What the source names is imported before the child is sent it. Whatever else is loaded later stops
the clock, up to an allowance.
"""

import gc
import importlib
import re
import sys
from collections.abc import Iterable
from contextlib import suppress

# These do the work of most exercises, so they are banned unless the author allows them.
ON_REQUEST = {"sklearn": "scikit-learn", "statsmodels": "statsmodels"}
LOADED_AHEAD = {"scipy", "pandas", *ON_REQUEST}
SLOW = {"numpy", "sympy", "patsy", *LOADED_AHEAD}
# A learner's text chooses what an unconfined process imports, so it can choose only among these.
_PARTS = {
    "scipy": "cluster integrate interpolate linalg optimize signal sparse spatial special stats",
    "sklearn": "base cluster compose cross_decomposition decomposition discriminant_analysis dummy "
    "ensemble feature_selection impute linear_model metrics model_selection naive_bayes neighbors "
    "pipeline preprocessing svm tree",
}
# The modules that a child starts with. If it listed them itself, it would copy a page for each few.
preloaded: set[str] = set()


def imported_by(source: bytes) -> set[str]:
    """The packages that a file of the course imports."""
    found = re.findall(rb"(?m)^\s*(?:import (\w+)|from (\w+)\S* import )", source)
    return {b"".join(names).decode() for names in found}


def slow_imports(source: str) -> set[str]:
    """A guess at the modules that `source` needs. A wrong guess costs only time."""
    modules: set[str] = set()
    for package in LOADED_AHEAD:
        if package in source and re.search(rf"\b(?:from|import)\b.*\b{package}\b", source):
            parts = (x for x in _PARTS.get(package, "").split() if re.search(rf"\b{x}\b", source))
            modules |= {package, *(f"{package}.{part}" for part in parts)}
    return modules | ({"statsmodels.api"} if "statsmodels" in modules else set())


def preload(modules: Iterable[str]) -> None:
    """Import them in a process that has not yet met a submission."""
    for module in modules:
        with suppress(Exception):  # the submission's own import will say what is wrong
            importlib.import_module(module)
            if module == "sklearn":  # on first use this reads /proc, which a confined child cannot
                importlib.import_module("sklearn.utils.parallel")._get_threadpool_controller()
    if len(preloaded) != len(sys.modules):
        preloaded.update(sys.modules)
    gc.freeze()  # or the first collection would visit them all, and in a fork copy every page
