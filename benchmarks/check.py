"""Time of checking every exercise's reference, beside pytest on 20 data sets of ridge regression.

Run it on a quiet machine: python benchmarks/check.py
"""

import compileall
import json
import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import click
import psutil

import tutor
from tutor.api import check_exercise
from tutor.grading.check import Conditions, check_file
from tutor.grading.library import Library
from tutor.locations import bundled_course
from tutor.worker.pool import SHARED, Pool

TUTOR = str(Path(sysconfig.get_path("scripts"), "tutor"))
LIBRARY = Library(bundled_course() / "solutions")
WITH_LIBRARIES = "t_test", "max_margin", "shop_summary"  # which import SciPy or pandas
TEST = """
import numpy as np
import pytest
from reference import ridge as reference
from ridge import ridge


@pytest.mark.parametrize("seed", range(20))
def test_ridge(seed):
    rng = np.random.default_rng(seed)
    n, p, lam = rng.integers(10, 50), rng.integers(1, 6), rng.uniform(0.1, 100)
    X = rng.normal(1, 2, (n, p))
    y = X @ rng.normal(size=p) + rng.normal(size=n)
    np.testing.assert_allclose(ridge(X.copy(), y.copy(), lam), reference(X, y, lam), rtol=1e-6)
"""


def level_the_field(folder: Path) -> None:
    """Both get bytecode, as after an install, and pytest none of the plugins installed here."""
    for code in (Path(tutor.__file__).parent, LIBRARY.folder):
        compileall.compile_dir(code, quiet=1)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.update(TUTOR_HOME=str(folder / "home"), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


def seconds(command: list[str], folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def mebibytes(command: list[str], folder: Path) -> float:
    """The peak of resident memory summed over all processes, so shared pages count in each."""
    process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
    return peak / 2**20


def notebook(source: str) -> str:
    """The code among the cells of some homework, with five plots of 60 kB."""
    plot = {"output_type": "display_data", "data": {"image/png": "iVBO" * 15_000}, "metadata": {}}
    setup = "%matplotlib inline\nimport pandas as pd\nimport matplotlib.pyplot as plt"
    load = "data = pd.read_csv('Hitters.csv').dropna()\nX, y = data.iloc[:, :-1], data.Salary"
    show = "fits = [ridge(X, y, lam) for lam in range(9)]\nplt.plot(fits)\nplt.title('Path {}')"
    cells = [(setup, []), (load, []), (source, []), *((show.format(n), [plot]) for n in range(5))]
    code = [
        {"cell_type": "code", "source": text.splitlines(True), "outputs": outputs, "metadata": {}}
        for text, outputs in cells
    ]
    return json.dumps({"cells": code, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}, indent=1)


def warm(folder: Path, exercise: str, pool: Pool = SHARED, runs: int = 5) -> float:
    """A check in a process that has made one before, with a pause for the next child to start."""
    times = []
    for _ in range(runs + 1):
        time.sleep(0.05 if pool is SHARED else 2)
        start = time.perf_counter()
        path = folder / f"{exercise}.py"
        if pool is SHARED:
            result = check_exercise(exercise, path)
        else:
            result = check_file(LIBRARY, exercise, path, conditions=Conditions(pool=pool))
        times.append(time.perf_counter() - start)
        if not result.correct:
            raise click.ClickException(result.feedback)
    return statistics.median(times[1:])


def write_solutions(folder: Path) -> None:
    """Each reference as a learner would hand it in: as a script, and in a notebook."""
    for exercise in LIBRARY.exercises():
        source = LIBRARY.reference_path(exercise).read_text("utf-8")
        (folder / f"{exercise}.py").write_text(source, encoding="utf-8")
        (folder / f"{exercise}.ipynb").write_text(notebook(source), encoding="utf-8")
    shutil.copy(folder / "ridge.py", folder / "reference.py")
    (folder / "test_ridge.py").write_text(TEST, encoding="utf-8")


@click.command()
def main() -> None:
    pytest = [sys.executable, "-m", "pytest", "-q", "test_ridge.py"]
    with tempfile.TemporaryDirectory() as name:
        write_solutions(folder := Path(name))
        level_the_field(folder)
        ridge = [TUTOR, "check", "ridge", "ridge.py"]
        memory = [max(mebibytes(x, folder) for _ in range(3)) for x in (ridge, pytest)]
        times: dict[str, dict[str, float]] = {}
        for exercise in LIBRARY.exercises():  # in turn, so that a change in load touches all alike
            for label, taken in {
                "pytest on ridge": seconds(pytest, folder),
                "  one BLAS thread": seconds(["env", "OPENBLAS_NUM_THREADS=1", *pytest], folder),
                "cold, .py": seconds([TUTOR, "check", exercise, f"{exercise}.py"], folder),
                "cold, .ipynb": seconds([TUTOR, "check", exercise, f"{exercise}.ipynb"], folder),
                "warm": warm(folder, exercise),
            }.items():
                times.setdefault(label, {})[exercise] = taken
        portable = Pool(portable=True)
        forks = {x: (warm(folder, x), warm(folder, x, portable)) for x in WITH_LIBRARIES}
    theirs = statistics.median(times["pytest on ridge"].values())
    click.echo(f"{len(times['warm'])} exercises{'median':>14}{'faster by':>11}   slowest")
    for label, each in times.items():
        middle, slowest = statistics.median(each.values()), max(each, key=each.__getitem__)
        worst = f"{each[slowest] * 1000:.0f} ms, {slowest}" * label.startswith(("cold", "warm"))
        click.echo(f"{label:18}{middle * 1000:7.1f} ms{theirs / middle:10.1f}×   {worst}")
    click.echo("Memory on ridge: {:.0f} MiB, and pytest {:.0f} MiB".format(*memory))
    for exercise, (forked, spare) in forks.items():
        ratio = f"{spare / forked:.1f}× as long as with it"
        click.echo(f"{exercise} without fork: {spare * 1000:.0f} ms, {ratio}")


if __name__ == "__main__":
    main()
