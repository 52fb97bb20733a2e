import html
import re
import zipfile

import numpy as np
import pandas as pd
import pytest
from scipy.stats import pearsonr

from tests.teach.classroom import AVERAGE, run, write
from tutor.teach.batch.code_form import code_form
from tutor.teach.report.page import report
from tutor.teach.report.results import Cell, Item, Results, read_results
from tutor.teach.report.statistics import Statistics, by_student, by_topic, wrong_answers

LONG = """import numpy as np

def average(y):
    total, count = 0.0, 0
    for index in range(len(y)):
        if not np.isnan(y[index]):
            total = total + y[index] * 1.0
            count = count + 1
    if count == 0:
        return float("nan")
    return np.float64(total) / np.float64(count) + 0 * np.sum(np.zeros(3))
"""
RENAMED = (
    LONG.replace("total", "s").replace("np", "npy").replace("(y):\n", '(y):\n    """Mine."""\n')
)
WORKSHEET = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission)\n"
    "Participant 11,Ana de_Sá,a@x.org,Submitted,,10.00,Yes,-\n"
    "Participant 12,Bo Li,b@x.org,No submission,,10.00,Yes,-\n"
)


def results(cells, title="Week 1"):
    items = {x.item: Item(x.item, 2, x.item[0]) for x in cells}
    return Results(1, title, items, cells, {x.student: 1.0 for x in cells})


def simulated(students, seed):
    """A class of mixed ability, and eight choice questions. The last has its key moved."""
    rng, cells = np.random.default_rng(seed), []
    for student, ability in enumerate(rng.normal(0.7, 1.2, students)):
        for number, hardness in enumerate([*np.linspace(-1, 1, 7), 0]):
            knows = rng.random() < 1 / (1 + np.exp(hardness - ability))
            answer = "a" if knows else str(rng.choice(list("abcd")))
            score = float(answer == "ab"[number == 7])
            cells.append(Cell(f"s{student}", student, f"l/q{number}", score, "", answer))
    return Statistics(results(cells))


def test_a_faulty_key_is_found_and_sound_ones_are_not():
    for seed in range(10):
        assert [item for item, _ in simulated(40, seed).doubtful_keys] == ["l/q7"]


def test_discrimination_is_the_correlation_with_the_other_questions():
    statistics = simulated(30, 0)
    scores = pd.DataFrame({item: [x.score for x in xs] for item, xs in statistics.marks.items()})
    expected = pearsonr(scores["l/q2"], scores.drop(columns="l/q2").sum(axis=1))[0]
    assert statistics.analyses()["l/q2"] == pytest.approx([30, scores["l/q2"].mean(), expected])


def test_wrong_numbers_on_different_variants_are_grouped_by_the_key():
    cells = [Cell(f"s{n}", n, "l/q", 0, "", str(2 * n), 2 * n, n) for n in range(1, 7)]
    cells += [Cell("t", 9, "l/q", 0, "", "7", 7, 22), Cell("u", 10, "l/q", None)]
    assert wrong_answers(Statistics(results(cells)).marks["l/q"]) == [
        ("2 times the key", 6),
        ("7", 1),
    ]


def numerical(answer, key):
    """40 students on 8 variants. A quarter give the key, whatever their other marks."""
    cells = []
    for n in range(40):
        size = 20 + 7 * (n // 5)
        typed, right = answer(size), n % 4 == 0
        wrong = () if right else (str(typed), typed, key(size))
        cells += [Cell(f"s{n}", n, "l/q", float(right), "", *wrong)]
        cells += [Cell(f"s{n}", n, "l/other", float(n % 8 < 4))]
    return Statistics(results(cells))


@pytest.mark.parametrize(
    ("answer", "key", "reason"),
    [
        (lambda n: n - 1, lambda n: n, '15 answered "the key − 1" and 5 were marked right'),
        (lambda n: 2, lambda n: 0, '15 answered "2"'),
        (lambda n: n**-0.5, lambda n: 1 / n, "the same wrong number as another"),
    ],
)
def test_a_faulty_key_is_found_where_students_had_different_numbers(answer, key, reason):
    assert reason in dict(numerical(answer, key).doubtful_keys)["l/q"]


def test_scattered_wrong_numbers_cast_no_doubt_on_a_key():
    rng = np.random.default_rng(0)
    assert not list(numerical(lambda n: rng.uniform(0, 500), lambda n: n).doubtful_keys)


def test_the_run_itself_says_which_key_to_check(room):
    lesson = """{format: 1, id: df, title: Df, steps: [
      {id: q, kind: number, prompt: 'Take 1 from <<n>>.', answer: n, givens: {n: {from: 9, to: 99}}}
    ]}"""
    write(room.course, {"lessons/df.yaml": lesson})
    terms = room.file("hw.yaml", "id: hw\nquestions: [df/q]")
    run(room.course, "course", "handout", handout := room.folder / "h", "--assignment", terms)
    room.inbox.mkdir()
    for student in "abcde":
        run(handout, "reset", "--yes")
        run(handout, "join", student)
        asked = re.search(r"from (\d+)", run(handout, "show", "df/q"))
        run(handout, "answer", "df/q", int(asked[1]) - 1)
        run(handout, "submit", room.inbox / f"{student}.tutor")
    room.grade({}, "--assignment", terms)
    assert "df/q: Check the key." in room.said and '5 answered "the key − 1"' in room.said


def test_topics_are_seen_across_assignments():
    first = [Cell("s", 0, "a/1", 1), Cell("s", 0, "b/1", 0.5)]
    topics = by_topic([Statistics(results(x)) for x in (first, [Cell("s", 0, "a/2", 0.5)])])
    np.testing.assert_equal(list(topics.values()), [[0.5, np.nan, 0.5], [1, 0.5, 0.75]])


@pytest.mark.parametrize("cells", [[], [Cell("s", 0, "l/q", None)], [Cell("s", 0, "l/q", 1)]])
def test_a_class_with_next_to_no_work_has_a_report(cells):
    assert b"None stands out" in report([Statistics(results(cells))] * 2)


def test_a_students_text_stays_text():
    typed = '<script>alert(1)</script><img src="x">'
    cells = [Cell(typed, 0, "l/q", 0, typed, typed)]
    page = report([Statistics(results(cells, typed))]).decode()
    assert html.escape(typed) in page and not re.search("<script|<img|https?:", page)


def test_names_and_comments_are_no_part_of_a_form():
    assert code_form(LONG, "average") == code_form(f"# mine\n{RENAMED}", "average") != ""
    assert code_form(LONG.replace("* 1.0", "/ 1.0"), "average") != code_form(LONG, "average")


def test_only_unusual_likeness_is_listed(room):
    files = {f"s{n}/average.py": AVERAGE for n in range(3)}
    room.grade(files | {"ana/average.py": LONG, "bo/average.py": RENAMED})
    listed = (room.out / "report.html").read_text("utf-8").partition("Code that is alike")[2]
    assert "<td>ana, bo</td><td>2 of 5</td>" in listed and "s0, s1" not in listed
    room.grade({f"t{n}/average.py": LONG for n in range(4)})
    assert "None is unusually alike" in (room.out / "report.html").read_text("utf-8")


def test_a_short_solution_is_not_alike_for_the_earlier_exercise_that_it_uses(room):
    short = "\ndef centre(y):\n    return y - average(y)\n"
    files = {f"s{n}/work.py": AVERAGE + short for n in range(3)}
    room.grade(files | {"ana/work.py": LONG + short, "bo/work.py": RENAMED + short})
    listed = (room.out / "report.html").read_text("utf-8").partition("Code that is alike")[2]
    assert "<td>average</td>" in listed and "<td>centre</td>" not in listed


def test_moodles_new_numbers_do_not_split_a_student_across_assignments(room):
    room.upload(WORKSHEET, {"Ana de_Sá_11_assignsubmission_file/average.py": AVERAGE})
    first, room.out, room.inbox = room.out, room.folder / "second", room.folder / "later"
    renumbered = WORKSHEET.replace("t 11", "t 31").replace("t 12", "t 11")
    folders = "Ana de_Sá_31_assignsubmission_file", "Bo Li_11_assignsubmission_file"
    room.upload(renumbered, {f"{folder}/average.py": AVERAGE for folder in folders})
    run(room.course, "report", first, room.out, "--out", page := room.folder / "term.html")
    table = page.read_text("utf-8").partition("<h2>Students")[2].replace("</td>", "|")
    rows = [re.sub("<.*?>", "", row).strip() for row in table.split("<tr>")[2:]]
    assert rows == ["a@x.org Ana de_Sá|100%|100%|", "b@x.org Bo Li|–|100%|"]


def test_without_a_worksheet_only_a_name_of_ones_own_joins_assignments():
    def week(total, people):
        names, lasting = ({id: x[n] for id, x in people.items()} for n in (0, 1))
        items = {"q": Item("q", 1, "t")}
        return Results(1, "W", items, [], dict.fromkeys(people, total), names, lasting)

    first = week(1, {"1": ("Ana", "a@x.org"), "2": ("Bo", ""), "3": ("Li", ""), "4": ("Li", "")})
    second = week(0.5, {"5": ("ana", ""), "6": ("Bo", ""), "3": ("Li", "")})
    table = by_student([first, second])
    assert table[:2] == [("a@x.org Ana", [1, 0.5]), ("2 Bo", [1, 0.5])]
    np.testing.assert_equal([x for _, x in table[2:]], [[1, np.nan], [1, np.nan], [np.nan, 0.5]])


def test_several_runs_make_one_report(room):
    room.grade({"ana/average.py": AVERAGE})
    first, room.out, page = room.out, room.folder / "second", room.folder / "term.html"
    room.grade({"bo/average.py": AVERAGE})
    for _ in range(2):
        run(room.course, "report", first, room.out, "--out", page)
    assert page.read_text("utf-8").count("Questions, hardest first") == 2
    said = run(room.course, "report", first, "--out", first / "marks.csv", status=2)
    assert "is not a report" in said
    assert "holds no results" in run(room.course, "report", room.inbox, "--out", page, status=2)


def test_feedback_has_the_students_own_work_and_solutions_only_on_release(room):
    terms = room.file("hw.yaml", "id: hw\nquestions: [mean/pick, mean/sum, mean/middle, average]")
    run(room.course, "course", "handout", handout := room.folder / "h", "--assignment", terms)
    run(handout, "join", "ana")
    asked = re.search(r"Add (\d+) to (\d+)\.", run(handout, "show", "mean/sum"))
    run(handout, "answer", "mean/pick", "the mode")
    run(handout, "answer", "mean/middle", "a + b")
    room.inbox.mkdir()
    run(handout, "submit", room.inbox / "ana.tutor")
    room.grade({}, "--assignment", terms)
    said, key = room.feedback("ana"), str(int(asked[1]) + int(asked[2]))
    assert asked[0] in said and "Your answer:\n    the mode" in said and "    a + b" in said
    assert room.marks()["ana", "mean/sum"]["state"] == "missing"
    secrets = [key, "7919", "SECRET explanation", "secret_total"]
    assert [x for x in secrets if x in said] == []
    room.grade({}, "--assignment", terms, "--solutions")
    assert [x for x in secrets if x not in room.feedback("ana")] == [] and not room.jobs


def test_feedback_goes_back_under_moodles_participant_numbers(room):
    room.upload(WORKSHEET, {"Ana de_Sá_11_assignsubmission_file/average.py": AVERAGE})
    with zipfile.ZipFile(room.out / "feedback.zip") as archive:
        (name,) = archive.namelist()
        assert name.split("/")[0].split("_", 4)[1:4] == ["11", "assignsubmission", "file"]
        assert archive.read(name).decode() == room.feedback("11")


def returned(room):
    """The participants whom feedback.zip is for."""
    with zipfile.ZipFile(room.out / "feedback.zip") as archive:
        return [name.split("_")[1] for name in archive.namelist()]


def test_zeros_for_missing_work_spare_the_feedback_of_an_earlier_batch(room):
    room.upload(WORKSHEET, {"Bo Li_12_assignsubmission_file/average.py": AVERAGE})
    room.inbox, graded = room.folder / "later", WORKSHEET.replace("No submission,", "OK,10.00")
    room.upload(graded, {"Ana de_Sá_11_assignsubmission_file/a.py": AVERAGE}, "--zero-missing")
    assert returned(room) == ["11"] and "4 of 4" in room.feedback("12")


def test_a_total_that_is_kept_out_of_the_upload_is_not_returned(room):
    files = {"Ana de_Sá_11_assignsubmission_file/a.py": AVERAGE}
    room.upload(WORKSHEET, files | {"Bo Li_12_assignsubmission_file/a.zip": "%PDF"}, status=1)
    assert returned(room) == ["11"]


def test_a_teams_copies_count_once_and_are_not_alike(room):
    roster = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
    roster += "Participant 5,Ann Lee,OK,Red,,10\nParticipant 6,Bo Kim,OK,Red,,10\n"
    files = {f"Red-{x}_assignsubmission_file/a.py": LONG for x in ("Ann Lee_5", "Bo Kim_6")}
    room.upload(roster, files)
    statistics = Statistics(read_results(room.out))
    assert statistics.analyses()["average"].answered == 1 and not list(statistics.alike())


def test_a_file_of_the_instructors_is_not_replaced(room):
    roster, notes = room.file("out/gradebook.csv", "ID\nana\n"), room.file("n.md", "Class report")
    write(room.inbox, {"ana/average.py": AVERAGE})
    run(room.course, "grade", room.inbox, "--out", room.out, "--roster", roster, status=2)
    assert roster.read_text() == "ID\nana\n"
    room.grade()
    assert "is not a report" in run(room.course, "report", room.out, "--out", notes, status=2)
