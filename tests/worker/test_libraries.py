import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from tutor.grading.check import Conditions, TimedOut, check_source
from tutor.grading.library import Library
from tutor.locations import bundled_course
from tutor.worker import child
from tutor.worker.libraries import slow_imports
from tutor.worker.program import Piece, Program

LIBRARY = Library(bundled_course() / "solutions")
# Puts a module into SciPy, so that a test can say what importing it does.
PLANT = """
def ridge(X, y, lam):
    import importlib, os, scipy
    os.makedirs("planted", exist_ok=True)
    with open("planted/slow.py", "w") as file: file.write({module!r})
    scipy.__path__.append(os.path.abspath("planted"))
    def forever():
        while True: pass
    scipy.forever = forever
    importlib.import_module("scipy.slow")
    return right(X, y, lam)
"""


def test_a_learner_cannot_choose_what_the_server_imports():
    source = "import scipy.conftest, pandas.__main__\nfrom sklearn import svm, datasets\nimport os"
    assert slow_imports(source) == {"scipy", "pandas", "sklearn", "sklearn.svm"}


def test_an_import_that_was_not_foreseen_stops_the_clock(pool, monkeypatch):
    pool.close()  # an earlier test's worker may have loaded the module already
    hear, skipped = child.Child._hear, []

    def hear_slowly(self, message):
        answer = hear(self, message)
        if message.fields.get("importing") and not skipped:
            skipped.append(10)  # seconds, of which the exercise allows 8
        return answer

    monkeypatch.setattr(child.Child, "_hear", hear_slowly)
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + sum(skipped))
    monkeypatch.setattr(child, "time", clock)
    program = Program("f", [Piece(1, "import scipy.constants; f = print")], [], {}, {}, [], None, 0)
    with child.fresh_child(pool=pool) as running:
        running.allow(8)
        running.load(program)
        running.call([], b"", {})
        assert skipped and running.seconds_left > 0


@pytest.mark.parametrize(
    ("module", "allowance"), [("import scipy; scipy.forever()", 1000), ("while True: pass", 0.2)]
)
def test_an_import_hides_no_endless_loop(submit, monkeypatch, module, allowance):
    monkeypatch.setattr(child, "_IMPORT_SECONDS", allowance)
    assert isinstance(submit(PLANT.format(module=module), seconds=0.3), TimedOut)


def test_a_library_is_allowed_in_one_exercise_alone(submit, pool):
    right = LIBRARY.reference_path("cv_pipeline").read_text("utf-8")
    parallel = right.replace('scoring="', 'n_jobs=-1, scoring="')
    parallel = parallel.replace(
        "    method =",
        "    from sklearn.cluster import KMeans\n    KMeans(2).fit(X.fillna(0))\n    method =",
    )
    result = check_source(LIBRARY, "cv_pipeline", parallel, 1, conditions=Conditions(pool=pool))
    assert result.feedback.startswith("Right on all")
    for use in (
        "import importlib; importlib.import_module('sklearn')",
        "import sklearn as s; s.f()",
    ):
        assert "uses sklearn" in submit(f"def ridge(X, y, lam):\n    {use}", pool=pool).feedback
    other = "import statsmodels.api as sm\ndef cv_pipeline(*args): sm.OLS()"
    assert "uses statsmodels" in check_source(LIBRARY, "cv_pipeline", other, 1).feedback


def test_code_that_uses_a_library_is_still_confined():
    if reason := child.why_unconfined():
        pytest.skip(reason)
    path = str(LIBRARY.reference_path("cv_pipeline"))
    source = f"import sklearn.svm\ndef cv_pipeline(*args): return open({path!r}).read()"
    assert "cannot reach your files" in check_source(LIBRARY, "cv_pipeline", source, 1).feedback


def test_a_worker_imports_a_library_while_the_grader_does():
    code = """
import sys
from tutor.api import check_exercise
from tutor.worker.pool import Pool

lease, asked = Pool.lease, []
def noted(pool, modules):
    asked.append((sorted(modules), "scipy" in sys.modules))
    return lease(pool, modules)
Pool.lease = noted
assert check_exercise("t_test", sys.argv[1], 1).correct
assert check_exercise("t_test", sys.argv[1], 1).correct
stats = ["scipy", "scipy.stats"]
assert asked == [(stats, False), (stats, True), (stats, True)], asked
"""
    subprocess.run([sys.executable, "-c", code, LIBRARY.reference_path("t_test")], check=True)
