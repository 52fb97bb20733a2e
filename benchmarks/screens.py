"""Time from a key to each screen, on the bundled course and on a large one with a long history.

    python benchmarks/screens.py [--runs N]

The app runs without a terminal at 80x24, in a new process for each run. The figures are its own
processor time, in all threads but not in child processes, until nothing is left to load or draw.
Each screen is opened twice: the first time pays for its imports.
"""

import argparse
import asyncio
import gc
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from paint import record_attempts

from tutor.course.course import Course
from tutor.study.session import Session
from tutor.tui.app import TutorApp
from tutor.tui.start import Open, Preview, Start

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.tui.learner import Learner

COPIES = 10


def tour(course: Course) -> Iterator[tuple[str, Start | list[str], str]]:
    """A name, where to go or what to press, and words that the screen must then show."""
    yield "lesson", Open("lda-1d", course.outline("lda-1d").steps[0].id), "step 1 of"
    yield "next step", ["ctrl+n"], "step 2 of"
    yield "", Open("lda-1d", "boundary"), "Your answer"
    yield "", ["end", "ctrl+u", *"mu1"], "Read as"
    yield "verdict", ["enter"], "Not right"
    yield "code step", Open("ridge", "code-ridge"), "ridge.py"
    yield "", Open("bias-variance", "u-curve"), "u-curve"
    yield "experiment", ["a", "ctrl+s"], "└"
    yield "knob turn", ["right"], "└"
    yield "", ["escape"], "u-curve"
    yield "home", ["escape"], "What now?"
    yield "review", ["r"], "Review"
    yield "", ["escape"], "What now?"
    yield "exam setup", ["e"], "Questions"
    yield "exam", ["enter"], "question 1 of"
    yield "", ["a", "ctrl+r"], "Hand in the exam?"
    yield "exam results", ["y"], "of 10 right"
    yield "", ["escape"], "What now?"
    yield "mistakes", ["m"], "still open"
    yield "", ["escape"], "What now?"
    yield "progress", ["p"], "The whole course"
    yield "help", ["f1"], "Show a hint"
    yield "", ["escape", "escape"], "What now?"
    yield "palette", ["ctrl+p"], "Search lessons"
    yield "palette search", ["r"], "term ·"
    yield "", ["escape"], "What now?"
    yield "formula sheet", ["f"], "Formula sheet"
    yield "", ["escape"], "What now?"
    yield "preview", Preview(Path(course.outline("lda-1d").path)), "No problems"


async def timings(root: Path) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {}
    async with TutorApp(Session.open(root)).run_test(size=(80, 24)) as pilot:
        learner = Learner(pilot)
        await learner.settle()
        for name, move, shown in [*tour(learner.app.session.course)] * 2:
            began = time.process_time()
            await (learner.press(*move) if isinstance(move, list) else learner.go(move))
            try:
                await learner.until(lambda words=shown: words in learner.text)
            except TimeoutError:
                raise SystemExit(f'"{shown}" did not appear:\n{learner.text}') from None
            times.setdefault(name, []).append(time.process_time() - began)
    return times


def run(root: Path, history: Path) -> dict[str, list[float]]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # these two as the command sets them
    gc.set_threshold(100_000)
    with tempfile.TemporaryDirectory() as home:
        os.environ["TUTOR_HOME"] = str(shutil.copytree(history, home, dirs_exist_ok=True))
        return asyncio.run(timings(root))


def enlarged(course: Course, root: Path) -> Path:
    shutil.copytree(course.solutions, root / "solutions")
    shutil.copytree(course.lessons, root / "lessons")
    for outline in course.outlines:
        text = Path(outline.path).read_text(encoding="utf-8")
        for copy in range(1, COPIES):
            renamed = re.sub(r"(?m)^id: .*", f"id: {outline.id}-{copy}", text)
            (root / "lessons" / f"{outline.id}-{copy}.yaml").write_text(renamed, encoding="utf-8")
    return root


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    columns = []
    with (
        tempfile.TemporaryDirectory() as name,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes,
    ):
        os.environ["TUTOR_HOME"] = name
        bundled = Course()
        for root, attempts in ((bundled.root, 0), (enlarged(bundled, Path(name, "big")), 100_000)):
            history = Path(name, str(attempts))
            record_attempts(history, attempts, root)
            turns = [processes.submit(run, root, history).result() for _ in range(runs)]
            columns += [
                {screen: median(turn[screen][visit] for turn in turns) for screen in turns[0]}
                for visit in (0, 1)
            ]
    print(f"{f'Median of {runs} runs':<18}{'bundled, no history':>20}{'10×, 100,000 attempts':>24}")
    print(f"{'':<16}", *(f"{visit:>10} " for visit in ("first", "again") * 2))
    for screen in filter(None, columns[0]):
        print(f"{screen:<16}", *(f"{1000 * column[screen]:>7.0f} ms " for column in columns))


if __name__ == "__main__":
    main()
