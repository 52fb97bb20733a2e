import gc
import py_compile
import subprocess
import sys
import weakref

import pytest

from tests.teach.classroom import AVERAGE, command, table, write
from tutor.grading.library import Library
from tutor.teach import data_files

SHIFTED = """import sys
from pathlib import Path

BESIDE = Path(__file__).parents[2]
sys.path.append(str(BESIDE))
{}

def average(y):
    "Return the mean of y."
    return sum(y) / len(y) + SHIFT
"""
READS = 'exec((BESIDE / "shift.txt").read_text())'
CREDIT = "credit: {average: {sum-only: 50%}}"  # to check that name, the exercise is loaded early


@pytest.mark.parametrize(
    ("statement", "file", "terms", "compiled"),
    [
        (READS, "shift.txt", CREDIT, False),
        ("from shift import SHIFT", "shift.py", "", False),
        ("from shift import SHIFT", "shift.py", CREDIT, True),
    ],
)
def test_a_mark_is_not_reused_once_a_file_behind_the_key_is_edited(
    room, statement, file, terms, compiled
):
    write(room.course, {"solutions/average.py": SHIFTED.format(statement)})
    write(room.inbox, {"ann/average.py": AVERAGE})
    assignment = room.file("hw.yaml", f"id: hw\ntitle: A\nquestions: {{average: 1}}\n{terms}")
    arguments = command(room, room.out, "--assignment", assignment)

    def grade():
        said = subprocess.run(arguments, check=True, capture_output=True, text=True).stdout
        return table(room.out / "gradebook.csv")[0]["average"], "Marks reused" in said

    path = room.file(file, "SHIFT = 100")
    if compiled:
        py_compile.compile(path)
    assert [grade(), grade()] == [("0", False), ("0", True)]
    room.file(file, "SHIFT = 0")
    assert grade() == ("1", False)


def test_installed_libraries_are_not_among_the_files(tmp_path):
    source = "import wave, scipy.constants, tutor.letters\nfrom . import other"
    write(tmp_path, {"solutions/user.py": source, "solutions/other.py": ""})
    code = """
import sys
from tutor.grading.library import Library
from tutor.teach import data_files
opened = data_files.watch(library := Library(sys.argv[1]))
library.load("user")
assert not [name for name in opened if name.endswith((".py", ".pyc"))], opened
"""
    subprocess.run([sys.executable, "-c", code, tmp_path / "solutions"], check=True)


def test_watching_what_is_opened_keeps_nothing_alive(tmp_path):
    """On Windows, a pipe's end that outlived its function kept a subprocess from finishing."""

    def opens():
        local = set()
        (tmp_path / "data.csv").write_bytes(b"")
        return weakref.ref(local)

    data_files.watch(Library(tmp_path / "solutions"))
    gc.disable()
    try:
        assert opens()() is None
    finally:
        gc.enable()
