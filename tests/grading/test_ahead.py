"""What is done ahead of a check. Cases that are drawn so give the verdict of their seed."""

import subprocess
import sys
import threading
from contextlib import nullcontext

import pytest

from tutor.api import check_exercise
from tutor.grading import ahead
from tutor.steps.base import Context
from tutor.steps.code import CodeStep
from tutor.worker.pool import SHARED

CASES = """
from .double import double

DRAWS = []

def draw(rng):
    DRAWS.append(1)
    return (rng.normal(size=3),)

exercise = Exercise(double, draw, example=([1.0],), count=4)
"""
DOUBLE = "def double(x):\n    'Twice x.'\n    return {} * x\n"


@pytest.fixture
def library(course):
    return course(double=DOUBLE.format(2), double_cases=CASES)


@pytest.fixture
def check(library, tmp_path):
    """Checks a multiple of x, and then gives the next check all the time that it needs."""

    def check(factor, seed=None):
        (path := tmp_path / "mine.py").write_text(DOUBLE.format(factor), "utf-8")
        before = set(threading.enumerate())
        result = check_exercise("double", path, seed, course=library.folder.parent)
        for thread in set(threading.enumerate()) - before:
            if not thread.daemon:
                thread.join()
        return result

    return check


def test_they_are_used_once_and_their_seed_replays_them(library, check):
    check(3)
    draws = library.load("double_cases").DRAWS
    assert len(draws) == 8
    second, third = check(3), check(3)
    assert len(draws) == 16
    assert second.feedback != third.feedback
    assert check(3, second.seed).feedback == second.feedback


def test_an_edit_to_the_course_discards_them(course, check):
    assert check(2).correct
    course(double=DOUBLE.format(30))
    assert check(30).correct


def test_a_program_that_ends_draws_nothing_more(library):
    script = f"""
import atexit, pathlib
from tutor.grading import ahead
from tutor.grading.library import Library

ahead._PAUSE_SECONDS = 600
library = Library(pathlib.Path({str(library.folder)!a}))
atexit.register(print, library.load("double_cases").DRAWS)
ahead.draw_ahead(library, "double")
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=100)
    assert done.stdout.strip() == b"[]"


def test_a_fault_in_the_course_is_left_for_the_check_to_report(library, check, monkeypatch):
    exercise = library.exercise("double")
    monkeypatch.setattr(exercise, "_generators", [lambda rng: 1 / 0])
    ahead.draw_ahead(library, "double")
    with pytest.raises(Exception, match="ZeroDivisionError"):
        check(2)


@pytest.mark.parametrize(
    ("body", "modules"),
    [
        ("from scipy import stats", [{"scipy", "scipy.stats"}]),
        ("'Do not import sklearn, or take it from pandas.'", []),
    ],
)
def test_a_worker_imports_what_the_reference_does_while_the_learner_types(
    course, monkeypatch, body, modules
):
    library, asked = course(double=f"def double(x):\n    {body}\n", double_cases=CASES), []
    monkeypatch.setattr(SHARED, "lease", lambda modules: nullcontext(asked.append(modules)))
    CodeStep(id="a", exercise="double").pose(1, Context(library.folder)).warm_up()
    assert asked == modules
