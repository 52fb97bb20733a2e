"""What an instructor meets in the course of a term."""

from datetime import datetime

import pytest
from click.testing import CliRunner

from tests.teach.classroom import ANYWHERE, AVERAGE, run, submission, write
from tutor.cli.main import tutor
from tutor.tables import standard_csv
from tutor.teach.batch.times import times_in

TERMS = "id: hw\nquestions: [mean/pick, mean/sum, average]"


def test_the_course_may_be_named_after_the_command_and_is_asked_for_if_forgotten(room):
    write(room.inbox, {"ana/average.py": AVERAGE})
    terms = "--assignment", room.file("hw.yaml", TERMS)
    for command in (
        ("grade", room.inbox, "--out", room.out, *ANYWHERE),
        ("course", "handout", room.folder / "h"),
        ("course", "export", "moodle", room.folder / "q.xml", "--variants", 1),
    ):
        words = list(map(str, (*command, *terms)))
        forgotten = CliRunner().invoke(tutor, words)
        assert forgotten.exit_code == 2 and "add --course DIR" in forgotten.output
        assert CliRunner().invoke(tutor, [*words, "--course", str(room.course)]).exit_code == 0
    terms = "--assignment", room.file("hw.yaml", "id: hw\nquestions: [other/q]")
    assert "bundled" not in run(room.course, "course", "handout", "x", *terms, status=2)


def test_a_whole_lesson_can_be_dropped(room):
    terms = "--assignment", room.file("hw.yaml", TERMS)
    book = room.grade({"ana/average.py": AVERAGE}, *terms, "--drop", "mean/*")
    assert list(book["ana"]) == ["student", "average", "total points", "grading notes"]
    room.grade({}, *terms, "--drop", "other/*", status=2)
    assert '"other/*" is not set' in room.said


def test_a_first_run_claims_to_reuse_nothing(room):
    files = {f"s{n}/hw.tutor": submission(f"s{n}", **{"mean/middle": "a"}) for n in range(20)}
    terms = "--assignment", room.file("hw.yaml", "id: small\nvariants: 1\nquestions: [mean/middle]")
    room.grade(files, *terms)
    assert len(room.jobs) == 1 and "reused" not in room.said
    room.grade({}, *terms)
    assert "has changed: 20." in room.said


def test_one_cause_is_one_line_to_decide_and_it_names_the_student(room):
    files = {
        "Ana Sá_11_assignsubmission_file/hw.tutor": submission("ana", "other", average=AVERAGE),
        "Bo Li_12_assignsubmission_file/hw.tutor": submission("bo", "hw", average=AVERAGE),
    }
    room.grade(files, "--assignment", room.file("hw.yaml", TERMS), status=1)
    assert "11 (Ana Sá): mean/pick, mean/sum are refused: " in room.said


@pytest.mark.parametrize(
    "cell",
    [
        "2027/03/01 17:30",
        "01.03.2027 17:30:00",
        "1 Mar 2027 17:30",
        "March 1, 2027 5:30\u202fPM",
        "Monday, 1 March 2027, 5:30 PM",
    ],
)
def test_a_time_may_be_as_a_spreadsheet_saved_it(cell):
    assert times_in(cell, []) == [datetime(2027, 3, 1, 17, 30)]


def test_the_column_says_whether_the_day_or_the_month_is_first(room):
    def total(other, status=0):
        roster = f"ID,Submitted\nana,3/2/2027 9:00\nbo,{other} 9:00\n"
        terms = "questions: {average: 10}\ndue: 2027-03-01\nlate_penalty: 10% a day"
        room.upload(roster, {"ana/average.py": AVERAGE}, terms=terms, status=status)
        return room.book["ana"]["total points"]

    assert (total("2/28/2027"), total("28/2/2027")) == ("9", "10")
    total("3/1/2027", status=2)
    assert 'r.csv:2: "3/2/2027 9:00" could have its day or its month first' in room.said
    assert len(times_in("3/2/2027 9:00", ["2/28/2027 9:00", "28/2/2027 9:00"])) == 2


@pytest.mark.parametrize("mark", [".", " ", "\u00a0", "\u202f"])
def test_a_data_set_may_have_decimal_commas_and_grouped_thousands(mark):
    saved = f"plot;rain\nA;410,5\nB;1{mark}615,2\nC;-2{mark}000\nD;n.a.\n"
    assert standard_csv(saved) == "plot,rain\nA,410.5\nB,1615.2\nC,-2000\nD,n.a.\n"
