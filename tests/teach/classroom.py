"""A small course, with helpers to hand its work out, hand it in and grade it."""

import csv
import io
import json
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from click.testing import CliRunner

from tutor.cli.main import tutor
from tutor.teach.batch import marker

ANYWHERE = [] if sys.platform == "linux" else ["--unconfined"]  # only Linux confines code

LESSON = """
format: 1
id: mean
title: The mean
formulas: {Mean: 'SECRET_{sheet}'}
steps:
  - {id: intro, kind: read, text: A mean is a balance point.}
  - id: pick
    kind: choice
    prompt: Which is pulled by an outlier?
    choices:
      - {text: the mean, correct: true, say: SECRET praise}
      - {text: the median, say: SECRET say, name: secret-median}
      - {text: the mode}
    hints: [SECRET hint]
    explain: SECRET explanation
  - id: sum
    kind: number
    prompt: Add <<a>> to <<b>>.
    givens: {a: [100003, 200003, 300003, 400003, 500003], b: [1700, 2700, 3700, 4700]}
    answer: a + b
    mistakes: [{answer: a - b, say: SECRET difference, name: subtracted}]
  - id: middle
    kind: formula
    prompt: Write m with a and b.
    symbols: {a: real, b: real}
    define: {m: 7919*a + b}
    only: [a, b]
    answer: 7919*a + b
  - id: solve
    kind: derive
    prompt: Solve it.
    symbols: {x: real, a: real}
    for: x
    start: 2*x = 15814*a
    lines: [x = 7907*a]
  - {id: write, kind: code, exercise: average}
  - {id: use, kind: run, exercise: average, task: weights, prompt: Find the mean weight.}
"""
AVERAGE = '''def average(y):
    """Return the mean of y."""
    secret_total = sum(y)
    return secret_total / len(y)
'''
CENTRE = '''from tutor.given import average


def centre(y):
    """Return y minus its mean."""
    secret_shift = average(y)
    return y - secret_shift
'''
CASES = """from tutor.kit import Exercise, Task
from .{0} import {0}

def draw(rng):
    return (rng.normal(5, 2, rng.integers(3, 20)),)

exercise = Exercise({0}, draw, example=([1.0, 2.0, 6.0],), {1})
"""
AVERAGE_CASES = (
    CASES.format("average", "count=12")
    + """
@exercise.mistake("SECRET: you did not divide by n.")
def sum_only(y):
    return sum(y)

def weights(rng):
    return Task({"weight": rng.normal(5, 2, 8)}, lambda method, data: method(data["weight"]))
"""
)
COURSE = {
    "lessons/course.yaml": "id: small\ntitle: A small course\n",
    "lessons/mean.yaml": LESSON,
    "solutions/average.py": AVERAGE,
    "solutions/average_cases.py": AVERAGE_CASES,
    "solutions/centre.py": CENTRE,
    "solutions/centre_cases.py": CASES.format("centre", "count=3, given=['average']"),
}
UNDIVIDED = "def average(y):\n    return sum(y)\n"
PARTLY = "def average(y):\n    return sum(y) / len(y) + (len(y) % 2 == 0)\n"
HANGS = "def average(y):\n    while True: pass\n"


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def notebook(*cells):
    cells = [{"cell_type": "code", "source": x.splitlines(True), "outputs": []} for x in cells]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})


def submission(student, assignment="small", **code):
    answers = {exercise: {"text": text} for exercise, text in code.items()}
    return json.dumps(
        {"format": 1, "assignment": assignment, "student": student, "answers": answers}
    )


def table(path, **dialect):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, **dialect))


def run(course, *args, status=0):
    result = CliRunner().invoke(
        tutor, ["--course", *map(str, (course, *args))], catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result.output


def command(room, out, *options):
    tutor = [sys.executable, "-m", "tutor", "--course", room.course]
    return [*tutor, "grade", room.inbox, "--out", out, *ANYWHERE, *options]


class Classroom:
    """Marks in a thread of this process, which spares each test the start of new ones."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.course = folder, write(folder / "course", COURSE)
        self.inbox, self.out = folder / "inbox", folder / "out"
        self.jobs = []
        monkeypatch.setattr(marker, "local_executor", self._executor)

    def mark(self, config, jobs):
        self.jobs += jobs
        return marker.mark(config, jobs)

    @contextmanager
    def _executor(self, config, count):
        with ThreadPoolExecutor(1) as pool:
            yield marker.Executor(partial(pool.submit, self.mark, config), 1)

    def file(self, name, content):
        return write(self.folder, {name: content}) / name

    def grade(self, files=None, *options, source=None, status=0):
        write(self.inbox, files or {})
        self.jobs = []
        arguments = "grade", source or self.inbox, "--out", self.out, *ANYWHERE, *options
        self.said = run(self.course, *arguments, status=status)
        book = self.out / "gradebook.csv"
        return {row["student"]: row for row in table(book)} if book.exists() else None

    def upload(self, roster, files, *options, terms="questions: {average: 4}", status=0):
        """The cells of upload.csv, for a roster's text and the assignment's `terms`."""
        if terms:
            options += "--assignment", self.file("hw.yaml", f"id: hw\ntitle: Week 1\n{terms}\n")
        self.book = self.grade(
            files, "--roster", self.file("r.csv", roster), *options, status=status
        )
        if not (self.out / "upload.csv").exists():
            return None
        lines = (self.out / "upload.csv").read_text("utf-8").splitlines()
        return list(csv.reader(lines, delimiter=";" if ";" in lines[0] else ","))

    def marks(self):
        return {(row["student"], row["question"]): row for row in table(self.out / "marks.csv")}

    def feedback(self, student):
        return (self.out / "feedback" / f"{student}.txt").read_text("utf-8")
