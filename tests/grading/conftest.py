import textwrap

import pytest

from tutor.grading.check import check_source
from tutor.grading.library import Library
from tutor.locations import bundled_course

CASES_HEAD = "import numpy as np\nfrom functools import partial\nfrom tutor.kit import *\n"


@pytest.fixture
def bundled():
    return Library(bundled_course() / "solutions")


@pytest.fixture
def ridge(bundled):
    """Right source, whose function is called `right`."""
    return bundled.reference_path("ridge").read_text("utf-8").replace("def ridge", "def right")


@pytest.fixture
def check(bundled, ridge):
    """Check a body for ridge, which may call `right`."""

    def check(body, seed=1, **options):
        indented = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
        source = f"def ridge(X, y, lam):\n{indented}\n\n{ridge}"
        return check_source(bundled, "ridge", source, seed, **options)

    return check


@pytest.fixture
def course(tmp_path):
    """Write files into a course, by name, and give its library."""
    folder = tmp_path / "José 李" / "My Course" / "solutions"

    def write(**files):
        for name, text in files.items():
            path = folder / f"{name.replace('__', '/')}.py"
            path.parent.mkdir(parents=True, exist_ok=True)
            head = CASES_HEAD if name.endswith("_cases") else "import numpy as np\n"
            path.write_text(head + textwrap.dedent(text), encoding="utf-8")
        return Library(folder)

    return write


@pytest.fixture
def moments(course):
    """Two exercises in two folders: `centre`, and `spread`, which is given it and a helper."""
    return course(
        a__centre='''
            def centre(x: np.ndarray) -> float:
                """The mean of x."""
                return float(x.sum() / len(x))
        ''',
        a__centre_cases="""
            from .centre import centre
            def draw(rng):
                return (rng.normal(3, 2, between(rng, 4, 9)),)
            exercise = Exercise(
                centre, draw, example=([1.0, 2.0, 6.0],), returns="m",
                banned=["numpy.mean", "numpy.polynomial", "statistics.fmean"],
            )
        """,
        b__powers="""
            TWO = 2
            def square(x):
                return x**TWO
            def unrelated():
                return "not lent"
        """,
        b__spread='''
            from tutor.given import centre, square
            def spread(x: np.ndarray) -> tuple[np.ndarray, float]:
                """Return x less its mean, and the variance with divisor n - 1.

                    v = sum(d * d) / (n - 1)
                """
                d = x - centre(x)
                return d, float(square(d).sum() / (len(x) - 1))
        ''',
        b__spread_cases="""
            from ..a.centre_cases import draw
            from .spread import spread
            exercise = Exercise(
                spread, draw, example=([1.0, 2.0, 6.0],), returns=("d", "v"),
                given=["centre", "square"],
            )
        """,
    )
