import json
import os
import subprocess
import sys
import zipfile
from contextlib import suppress

import psutil
import pytest

from tests.teach.classroom import (
    AVERAGE,
    AVERAGE_CASES,
    CENTRE,
    HANGS,
    PARTLY,
    UNDIVIDED,
    command,
    run,
    write,
    zipped,
)
from tutor.grading import check
from tutor.teach.batch.marks import Mark, State, open_marks
from tutor.worker.pool import Pool


def scores(book, item="average"):
    return {student: row[item] for student, row in book.items()}


def test_bad_submissions_get_a_row_and_a_reason_among_thirty(room):
    bad = {
        "empty/average.py": ("", "is empty"),
        "renamed/avg_final.py": (
            "def avg(y): ...",
            "No file defines average. Handed in: avg_final.py",
        ),
        "binary/average.py": (bytes(range(256)), "not Python text"),
        "hangs/average.py": (HANGS, "time limit"),
        "exits/average.py": ("import os\ndef average(y): os._exit(0)\n", "exited"),
        "syntax/average.py": ("def average(:\n", "SyntaxError"),
        "huge/average.py": ("#" * (2 << 20), "large"),
        "nothing/.DS_Store": ("", "Nothing was handed in"),
    }
    files = {name: content for name, (content, _) in bad.items()}
    files |= {f"s{number}/average.py": AVERAGE for number in range(22)}
    book = room.grade(files | {"hangs/centre.py": CENTRE}, "--seconds", 1, status=1)
    assert len(book) == 30
    for name, (_, reason) in bad.items():
        student = name.partition("/")[0]
        assert book[student]["average"] == "0"
        assert reason in book[student]["grading notes"]
        assert reason in room.feedback(student)
    assert {book[f"s{number}"]["average"] for number in range(22)} == {"1"}
    assert book["hangs"]["centre"] == "1"
    assert [job.answer for job in room.jobs].count(HANGS) == 2


def test_a_time_out_is_retried_after_all_the_rest(room, monkeypatch):
    def mark(job):
        room.jobs.append(job.answer)
        return Mark(State.TIMED_OUT, "") if room.jobs == ["a"] else Mark(State.SOLVED, "", 1.0)

    monkeypatch.setattr(room, "mark", lambda config, jobs: list(map(mark, jobs)))
    book = room.grade({f"{name}/average.py": name for name in "abc"})
    assert room.jobs == ["a", "b", "c", "a"]
    assert book["a"]["average"] == "1"


def test_a_seed_gives_the_score_that_check_gives(room):
    book = room.grade({"ann/average.py": PARTLY}, "--seed", 7)
    file = room.inbox / "ann" / "average.py"
    alone = json.loads(run(room.course, "check", "average", file, "--seed", 7, "--json", status=1))
    assert 0 < alone["score"] < 1
    assert float(book["ann"]["average"]) == pytest.approx(alone["score"])
    assert "seed 7" in room.said
    assert alone["feedback"].partition("\n")[0] in room.feedback("ann")


def test_seeds_are_stable_anywhere_yet_not_known_in_advance(room):
    room.grade({"ann/average.py": PARTLY, "bo/average.py": PARTLY})
    seeds = {row["seed"] for row in room.marks().values()}
    assert len(seeds) == 2
    elsewhere = {"PYTHONHASHSEED": "123", "TUTOR_HOME": str(room.folder / "other")}
    again = room.folder / "again"
    subprocess.run(command(room, again), env=os.environ | elsewhere, check=True)
    assert (again / "marks.csv").read_bytes() == (room.out / "marks.csv").read_bytes()
    room.grade({"ann/average.py": PARTLY + "# results copied from the feedback\n"})
    assert room.marks()["ann", "average"]["seed"] not in seeds
    assert room.marks()["bo", "average"]["seed"] in seeds
    write(room.course, {"solutions/average_cases.py": AVERAGE_CASES + "# unseen by students\n"})
    room.grade()
    assert room.marks()["bo", "average"]["seed"] not in seeds


def test_a_mark_is_reused_only_while_all_that_decides_it_is_unchanged(room):
    room.grade({"ann/average.py": AVERAGE, "bo/average.py": UNDIVIDED}, "--seed", 1)
    assert scores(room.grade({}, "--seed", 1)) == {"ann": "1", "bo": "0"}
    assert not room.jobs
    assert scores(room.grade({"bo/average.py": AVERAGE + "\n"}, "--seed", 1))["bo"] == "1"
    assert len(room.jobs) == 1
    room.grade({}, "--seed", 2)
    assert len(room.jobs) == 2
    write(room.course, {"solutions/average.py": AVERAGE.replace("/ len(y)", "/ len(y) + 1")})
    assert scores(room.grade({}, "--seed", 2)) == {"ann": "0", "bo": "0"}


def test_an_interrupted_batch_resumes(room, monkeypatch):
    def interrupt(marks, row, item, mark):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("tutor.teach.batch.marks.MarkStore.enter", interrupt)
        room.grade({f"{name}/average.py": AVERAGE for name in "abc"}, status=130)
    assert set(scores(room.grade()).values()) == {"1"}
    assert len(room.jobs) == 2


def test_two_batches_cannot_write_one_gradebook(room):
    write(room.inbox, {"ann/average.py": AVERAGE})
    with open_marks(room.out):
        assert "Another batch" in run(room.course, "grade", room.inbox, "--out", room.out, status=2)
    assert scores(room.grade()) == {"ann": "1"}


def test_a_killed_batch_leaves_no_process(room):
    write(room.inbox, {"ann/average.py": HANGS})
    with psutil.Popen(command(room, room.out, "--jobs", "1", "--seconds", "600")) as batch:
        family = []
        while len(family) < 3:  # a marker, its server and their child
            with pytest.raises(psutil.TimeoutExpired):
                batch.wait(0.1)
            family = batch.children(recursive=True)
        batch.kill()
    for _ in range(300):
        for process in psutil.wait_procs(family, timeout=0.1)[0]:
            family.remove(process)
        with suppress(psutil.NoSuchProcess):
            if all(process.status() == psutil.STATUS_ZOMBIE for process in family):
                return
    pytest.fail(f"{family} outlived the batch")


def test_a_fault_of_the_course_is_a_blank_cell_and_can_be_dropped(room):
    write(room.course, {"solutions/centre.py": CENTRE.replace("y - secret_shift", "1 // 0")})
    book = room.grade({"ann/average.py": AVERAGE, "ann/centre.py": CENTRE}, status=2)
    assert [book["ann"][x] for x in ("average", "centre", "total points")] == ["1", "", ""]
    assert "ZeroDivisionError" in book["ann"]["grading notes"]
    assert "ZeroDivisionError" not in room.feedback("ann")
    book = room.grade({}, "--drop", "centre")
    assert "centre" not in book["ann"]
    assert book["ann"]["total points"] == "1"
    assert not room.jobs


def test_ids_are_exact_and_only_formula_starts_are_escaped(room):
    plain = ["007", "7", "Doe, Jane", "José", "李雷", 'O"Neil', "1e5", "a=b", "NA", "Ann", "ann"]
    if sys.platform != "linux":  # where no folders can have these names, or both cases
        plain = [name for name in plain if name not in ('O"Neil', "Ann")]
    formulas = ["=1+1", "+1", "-1", "@me"]
    book = room.grade(
        {f"{name}/average.py": "" for name in plain + formulas} | {"7/average.py": AVERAGE}
    )
    assert set(book) == {*plain, *(f"'{name}" for name in formulas)}
    names = {path.name.lower() for path in (room.out / "feedback").iterdir()}
    assert len(names) == len(book)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines code")
def test_a_submission_cannot_read_the_course_its_classmates_or_the_gradebook(room):
    room.grade({"ann/average.py": AVERAGE})
    targets = {
        "course": room.course / "solutions" / "average.py",
        "classmate": room.inbox / "ann" / "average.py",
        "gradebook": room.out / "gradebook.csv",
    }
    book = room.grade(
        {f"{x}/average.py": f"def average(y): open({str(y)!r})" for x, y in targets.items()}
    )
    for student in targets:
        assert "PermissionError" in book[student]["grading notes"]


def test_without_confinement_nothing_runs_until_the_instructor_says_so(room, monkeypatch):
    monkeypatch.setattr("tests.teach.classroom.ANYWHERE", [])
    pool, usual = Pool(portable=True), check.Conditions
    monkeypatch.setattr(check, "Conditions", lambda *args, **kw: usual(*args, **kw, pool=pool))
    trace = room.folder / "ran"
    source = f"{AVERAGE}\naverage.trace = open({str(trace)!r}, 'w').close()"
    assert room.grade({"ann/average.py": source}, status=2) is None
    assert "WSL2" in room.said and "--unconfined" in room.said
    assert not trace.exists()
    assert scores(room.grade({}, "--unconfined")) == {"ann": "1"}
    assert trace.exists()
    pool.close()


@pytest.mark.skipif(os.name == "nt", reason="it makes a named pipe, and links need privileges")
def test_links_and_pipes_are_refused_for_that_student(room):
    write(room.inbox, {"ann/average.py": AVERAGE, "bo/a.txt": "", "cy/a.txt": "", "ed/a.txt": ""})
    (room.inbox / "bo" / "average.py").symlink_to(room.course / "solutions" / "average.py")
    (room.inbox / "cy" / "work").symlink_to(room.inbox / "ann")
    (room.inbox / "di").symlink_to(room.inbox / "ann")
    os.mkfifo(room.inbox / "ed" / "average.py")
    book = room.grade(status=1)
    assert scores(book) == {"ann": "1", "bo": "0", "cy": "0", "di": "0", "ed": "0"}
    assert all("link" in book[student]["grading notes"] for student in ("bo", "di", "ed"))


def test_bad_archives_are_refused_for_that_student(room):
    link = zipfile.ZipInfo("link/average.py")
    link.external_attr = 0o120777 << 16
    files = {
        "ann/average.py": AVERAGE,
        "bomb/average.py": b"#" * (101 << 20),
        "climbs/../ann/average.py": UNDIVIDED,
        "/root/average.py": AVERAGE,
        link: "../ann/average.py",
        "many/w.zip": zipped({f"{number}.txt": "" for number in range(2001)}),
        "bzip/w.zip": zipped({"average.py": AVERAGE}, zipfile.ZIP_BZIP2),
        "torn/w.zip": zipped({"average.py": AVERAGE})[:-30],
        "deep/w.tutor": '{"x":' + "[" * 100_000,
    }
    book = room.grade(source=room.file("class.zip", zipped(files)), status=1)
    assert book.pop("ann")["average"] == "1"
    reasons = {"bomb": "100 MiB", "climbs": "leads out", "link": "link", "many": "2000 files"}
    reasons |= {"bzip": "plain zip", "torn": "not a zip", "deep": "submit"}
    assert book.keys() == reasons.keys()
    for student, reason in reasons.items():
        assert book[student]["average"] == "0"
        assert reason in book[student]["grading notes"]
    assert "/root/average.py" in room.said


SAVED_BY_NOTEPAD = "\ufeff" + AVERAGE.replace("\n", "\r\n")
LAYOUTS = {
    "folders": {"11/average.py": UNDIVIDED, "22/hw/Average.PY": SAVED_BY_NOTEPAD},
    "zips": {
        "11.zip": zipped({"average.py": UNDIVIDED}),
        "22.zip": zipped({"average.py": AVERAGE}),
    },
    "canvas": {
        "doejane_11_901_average.py": UNDIVIDED,
        "libo_LATE_22_902_average.py": UNDIVIDED,
        "libo_LATE_22_950_average-1.py": AVERAGE,
    },
    "moodle": {
        "Jane Doe_11_assignsubmission_file_/average.py": UNDIVIDED,
        "李 波_22_assignsubmission_file/hw.zip": zipped({"hw/average.py": AVERAGE}),
    },
    "moodle without folders": {
        "Jane Doe_11_assignsubmission_file_average.py": UNDIVIDED,
        "李 波_22_assignsubmission_file_average.py": AVERAGE,
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_downloads_are_read_as_they_come(room, layout):
    files = LAYOUTS[layout]
    wrapped = {"hw/": "", "__MACOSX/hw/._x": ""} | {f"hw/{x}": y for x, y in files.items()}
    for source in (None, room.file("a.zip", zipped(files)), room.file("b.zip", zipped(wrapped))):
        book = room.grade(files, source=source)
        assert scores(book) == {"11": "0", "22": "1"}
        assert ("late" in book["22"]["grading notes"]) == (layout == "canvas")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")
def test_names_and_code_that_are_not_valid_text_still_get_a_mark(room):
    odd = "# coding: unicode_escape\n# \\udc80\n"
    book = room.grade({"Jos\udce9/\udcff.py": "", "odd/average.py": odd + AVERAGE})
    assert scores(book).keys() == {"Jos\\udce9", "odd"}
    assert "" not in scores(book).values()


def test_a_zip_from_macos_keeps_its_accents(room):
    content = zipped({"JosXX/average.py": AVERAGE}).replace(b"JosXX", "José".encode())
    assert scores(room.grade(source=room.file("class.zip", content))) == {"José": "1"}


def test_the_summary_ranks_questions_and_counts_named_mistakes(room):
    files = {f"{name}/average.py": UNDIVIDED for name in "abc"}
    room.grade(files | {"d/average.py": AVERAGE, "d/centre.py": CENTRE})
    lines = [" ".join(line.split()) for line in (room.out / "summary.txt").read_text().splitlines()]
    hard, easy = "average 0.25 1 solved, 3 wrong", "centre 1.00 1 solved, 3 missing"
    assert lines.index(hard) < lines.index(easy)
    assert "3 sum-only, in average" in lines


def test_an_assignment_weighs_its_items_and_zero_points_are_harmless(room):
    files = {"ann/average.py": AVERAGE, "ann/centre.py": CENTRE}
    for points, total in (("{average: 2.5, centre: 0}", "2.5"), ("{average: 0}", "0")):
        assignment = room.file("hw.yaml", f"id: hw\nquestions: {points}\n")
        assert room.grade(files, "--assignment", assignment)["ann"]["total points"] == total


def test_all_of_an_assignments_problems_are_given_with_their_lines(room):
    text = "id: hw\nquestions:\n  avrage: 1\n  mean: 1\n  mean/intro: 1\n  centre: nan\n"
    room.grade({"ann/average.py": ""}, "--assignment", room.file("hw.yaml", text), status=2)
    remedies = ['did you mean "average"', "mean/*", "only reading", "0 or more"]
    for number, (line, remedy) in enumerate(zip(room.said.splitlines(), remedies, strict=True), 3):
        assert f"hw.yaml:{number}:" in line and remedy in line
