"""Time and memory of checking ridge regression on 20 data sets, beside pytest doing the same.

Run it on a quiet machine: python benchmarks/check.py
"""

import compileall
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
from tutor.grading.library import Library
from tutor.locations import bundled_course

TUTOR = str(Path(sysconfig.get_path("scripts"), "tutor"))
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
    compileall.compile_dir(Path(tutor.__file__).parent, quiet=1)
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


@click.command()
@click.option("--runs", default=15, show_default=True, help="Runs of each command.")
def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        library = Library(bundled_course() / "solutions")
        for copy in ("ridge.py", "reference.py"):
            shutil.copy(library.reference_path("ridge"), folder / copy)
        (folder / "test_ridge.py").write_text(TEST, encoding="utf-8")
        level_the_field(folder)
        commands = {
            "pytest": [sys.executable, "-m", "pytest", "-q", "test_ridge.py"],
            "cold": [TUTOR, "check", "ridge", "ridge.py"],
        }
        times: dict[str, list[float]] = {"pytest": [], "cold": [], "warm": []}
        for _ in range(runs + 1):  # in turn, so that a change in load touches all alike
            for key, command in commands.items():
                times[key].append(seconds(command, folder))
            for _ in range(10):
                start = time.perf_counter()
                result = check_exercise("ridge", folder / "ridge.py")
                times["warm"].append(time.perf_counter() - start)
                if not result.correct:
                    raise click.ClickException(result.feedback)
        memory = {
            key: max(mebibytes(command, folder) for _ in range(3))
            for key, command in commands.items()
        }
    median = {key: statistics.median(values[1:]) for key, values in times.items()}
    click.echo(f"{'':18}{'median':>10}{'faster by':>11}{'memory':>10}")
    for key, label in (("pytest", "pytest"), ("cold", "tutor check, cold"), ("warm", "warm check")):
        held = f"{memory[key]:.0f} MiB" if key in memory else ""
        ratio = median["pytest"] / median[key]
        click.echo(f"{label:18}{median[key] * 1000:7.1f} ms{ratio:10.1f}×{held:>10}")


if __name__ == "__main__":
    main()
