"""What a batch writes: the gradebook, each mark, feedback, the summary and the report."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from tutor.course.course import Course
from tutor.files import write_whole
from tutor.grading.library import Library
from tutor.handout.assignment import Assignment, folded
from tutor.handout.submission import portable_name
from tutor.refs import is_exercise
from tutor.seeds import stable_seed
from tutor.tables import inert
from tutor.teach.batch.adjustments import TOTAL
from tutor.teach.batch.feedback import feedback, moodle_zip, remarks
from tutor.teach.batch.grades import Grade, Gradebook, Person
from tutor.teach.batch.marks import MarkStore, State
from tutor.teach.batch.review import Review
from tutor.teach.batch.roster import Roster
from tutor.teach.batch.summary import UNMET, Summary
from tutor.teach.report.page import report
from tutor.teach.report.results import FILE as RESULTS
from tutor.teach.report.results import Cell, Item, Results, holds_another
from tutor.teach.report.statistics import Statistics
from tutor.text import printable


def _cell(value: str | float | None) -> str | int | None:
    """Text is made inert, and a score is rounded. A seed keeps all its digits."""
    if isinstance(value, str):
        return inert(_safe(value))
    return f"{value:.10g}" if isinstance(value, float) else value


def _safe(text: str) -> str:
    """Text that a terminal will not obey. A folder's name need not even be valid text."""
    return printable(text.encode(errors="backslashreplace").decode())


class _Sheet:
    """A CSV file in which no text can be taken for a spreadsheet's formula."""

    def __init__(self, *headings: str) -> None:
        self._text = io.StringIO()
        self._writer = csv.writer(self._text)
        self.add(*headings)

    def add(self, *cells: str | float | None) -> None:
        self._writer.writerow(map(_cell, cells))

    def save(self, path: Path) -> None:
        write_whole(path, self._text.getvalue().encode())


def write_reports(
    book: Gradebook, marks: MarkStore, review: Review, out: Path, solutions: bool
) -> Summary:
    """Write the files of `out`, pass each grade to the `review`, and give the class's summary."""
    course, assignment, roster = book.batch.course, book.batch.assignment, book.batch.roster
    results, for_moodle = _results(course, assignment), {}
    references = _references(course, assignment) if solutions else None
    # An exercise's id has no space, so none can be taken for one of these headings.
    names = ["student name"] * any(person.name for person in book.people)
    sheet = _Sheet("student", *names, *assignment.points, TOTAL, "grading notes")
    each = _Sheet(
        "student", "question", "state", "score", "points", "mistake", "seed", "reason", "comment"
    )
    summary, afresh = Summary(assignment), holds_another(out, assignment.title)
    (out / "feedback").mkdir(exist_ok=True)
    for grade, name in zip(book.grades(marks), _file_names(book.people), strict=True):
        person, file = grade.person, out / "feedback" / name
        notes = " ".join([*remarks(grade), *_reasons(grade)])
        scores = (mark.score for mark in grade.marks.values())
        sheet.add(person.id, *[person.name] * len(names), *scores, grade.total, notes)
        for item, mark in grade.marks.items():
            about = mark.mistake, mark.seed, mark.reason, " ".join(grade.comments(item))
            each.add(person.id, item, mark.state, mark.score, grade.points[item], *about)
        counts, is_final = review.counts(grade), review.add(grade)
        if counts:
            summary.add(grade.marks, grade.total)
            _add(results, grade, roster)
        if counts or afresh or not file.exists():  # an earlier batch may have had their work
            file.write_bytes(text := _safe(feedback(assignment, grade, references)).encode())
            if is_final and roster and roster.worksheet and person.in_roster is not None:
                for_moodle[roster.participant(person.in_roster)] = text
    sheet.save(out / "gradebook.csv")
    each.save(out / "marks.csv")
    write_whole(out / "summary.txt", _safe(f"{summary}\n").encode())
    write_whole(out / RESULTS, msgspec.json.encode(results))
    statistics = Statistics(results)
    write_whole(out / "report.html", report([statistics]))
    for item, reason in statistics.doubtful_keys:
        book.batch.attention.tell(f"Check the key. {reason.rstrip('.')}", item)
    (out / "feedback.zip").unlink(missing_ok=True)
    for_moodle.pop("", None)  # a worksheet need not give the numbers
    if for_moodle:
        write_whole(out / "feedback.zip", moodle_zip(for_moodle))
    return summary


def _reasons(grade: Grade) -> Iterator[str]:
    """What the scores alone would not tell. Items with one reason share it."""
    items: dict[str, list[str]] = {}
    for item, mark in grade.marks.items():
        if item in grade.decided:
            reason = f"({mark.state}): {' '.join(grade.comments(item))}".rstrip(": ")
        elif mark.state is not State.SOLVED:
            reason = f"({mark.mistake or mark.state}): {mark.reason}"
        else:
            continue
        items.setdefault(reason, []).append(item)
    return (f"{', '.join(names)} {reason.rstrip('.')}." for reason, names in items.items())


def _file_names(people: list[Person]) -> Iterable[str]:
    """Ids that differ only in case would share a file on macOS and Windows."""
    counts = Counter(folded(person.id) for person in people)
    for person in people:
        name = portable_name(person.id)
        if counts[folded(person.id)] > 1:
            name += f"-{stable_seed(ascii((person.id, person.name, person.in_roster))):x}"
        yield f"{name}.txt"


def _results(course: Course, assignment: Assignment) -> Results:
    """With no marks yet. An exercise's topic is the first lesson that asks it."""
    lessons = reversed(course.outlines)
    topics = {step.item: x.title for x in lessons for step in x.all_steps}
    items = {x: Item(x, worth, topics.get(x, x)) for x, worth in assignment.points.items()}
    return Results(1, assignment.title, items)


def _add(results: Results, grade: Grade, roster: Roster | None) -> None:
    who = _safe(grade.person.id)
    if who in results.totals:  # two submissions have this id
        who = f"{who} ({len(results.totals) + 1})"
    results.totals[who], results.names[who] = grade.total, _safe(grade.person.name)
    if grade.work.student.lms == "moodle" or (roster and roster.worksheet):
        row = grade.person.in_roster
        results.lasting_ids[who] = roster.lasting_id(row) if roster and row is not None else ""
    mates = roster.teammates(grade.work.student, grade.work.in_roster) if roster else ()
    team = -1 - min(mates) if mates else grade.person.row  # each member may have a copy
    for item, mark in grade.marks.items():
        work, score = mark.work, None if mark.state in UNMET else mark.score
        results.items[item].sample = results.items[item].sample or work.question
        about = mark.mistake or "", work.answer, work.number, work.key, work.code_form
        results.cells.append(Cell(who, team, item, score, *about))


def _references(course: Course, assignment: Assignment) -> dict[str, str]:
    from tutor.grading.statement import reference

    library = Library(course.solutions)
    return {x: reference(library, x).rstrip() for x in assignment.points if is_exercise(x)}
