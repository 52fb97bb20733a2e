"""Grading a class: who is in it, what each is asked, and getting every answer marked once."""

from collections.abc import Callable, Iterable, Iterator
from hashlib import blake2b
from importlib.util import decode_source
from typing import NamedTuple

from msgspec.structs import replace

from tutor.course.course import Course
from tutor.course.editions import released_editions
from tutor.errors import GraderFault, TutorError
from tutor.grading.library import CASES, Library
from tutor.handout.assignment import Assignment, whole_course
from tutor.handout.record import read_record
from tutor.handout.submission import Answer
from tutor.messages import _
from tutor.refs import is_exercise, split_ref
from tutor.seeds import class_seed, stable_seed
from tutor.teach import data_files
from tutor.teach.batch import course_code
from tutor.teach.batch.attention import Attention
from tutor.teach.batch.backlog import Backlog, mark_now
from tutor.teach.batch.claims import equal_claims
from tutor.teach.batch.enrolment import Identities, StudentRow, enrol
from tutor.teach.batch.handin import HandIn, HandIns, Missing, Undecided
from tutor.teach.batch.inbox import Inbox, Student
from tutor.teach.batch.marker import Executor, GradingConfig, Job
from tutor.teach.batch.marks import Mark, MarkStore, State, held
from tutor.teach.batch.roster import Roster
from tutor.teach.batch.student_files import Refused
from tutor.teach.batch.survey import Survey
from tutor.text import listed


class _Entry(NamedTuple):
    """Something to mark, or its mark if it needs no marker."""

    work: Job | Mark
    file: str = ""
    runner_up: bool = False  # it matters only if it earns more than the file that was taken


class _Cell(NamedTuple):
    """One student's item, while its files are being marked. Most have just one."""

    row: int
    item: str
    entries: list[_Entry]
    marks: dict[int, Mark]  # by the entry's place
    skipped: bool = False


class _Pending(NamedTuple):
    """A job that is waiting for its mark. `key` digests all that decides the mark."""

    cell: _Cell
    place: int
    job: Job
    key: bytes


class Batch:
    """A class and what it was set. `grade` gives each student a mark for each item."""

    def __init__(
        self,
        course: Course,
        inbox: Inbox,
        handins: HandIns,
        assignment: Assignment | None = None,
        roster: Roster | None = None,
        dropped: tuple[str, ...] = (),
        seed: int | None = None,
        scaled: bool = False,
    ) -> None:
        """Read every student's files into `handins`.

        With no assignment, what they worked on is set, with more care if grades will be `scaled`.
        `seed` is for all code.
        """
        self.course, self._handins, self._seed, self.roster = course, handins, seed, roster
        self._secrets: dict[str, int] = {}
        self.reused = 0  # marks of an earlier run
        self.attention = Attention()
        for file in sorted(inbox.strays, key=lambda file: file.parts):
            report = self.attention.decide if file.is_code else self.attention.tell
            report("Not graded, since it is in no student's folder", file.name)
        everything = whole_course(course)
        if assignment:  # it may set questions that only practise others
            everything.points.update(assignment.points)
        dropped = (assignment or everything).expanded(dropped)
        survey, exercises = Survey(everything), set(filter(is_exercise, everything.points))
        self.rows = [StudentRow(student) for student in inbox.students]
        for row in self.rows:
            handins.append(handed := HandIn(row.student, exercises, (assignment or everything).id))
            survey.add(row.student.id, handed)
            row.absent = handed.is_empty
            row.asked_as = handed.submission.student if handed.submission else ""
            row.former_ids = handed.submission.former_ids if handed.submission else []
        self._handed_in = len(self.rows)
        survey.check(assignment or everything, named=assignment is not None)
        self.assignment = assignment or survey.inferred(dropped, scaled, self.attention)
        self.unexpected = survey.unexpected(self.assignment).difference(dropped)
        self.assignment = self.assignment.without(dropped)
        # Items that an adjustment may name without effect.
        self.unset = set(dropped if assignment else everything.points)
        if not self.assignment.points:
            raise TutorError("There is nothing to grade: no question or exercise is set.")
        if roster:
            enrol(self.rows, roster)
        self._record = read_record(course, self.assignment.id)
        self._identities = Identities(self.rows, roster)
        for row in self.rows:
            self._identities.settle(row)

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.assignment.points)

    def grade(
        self,
        config: GradingConfig,
        executor: Executor,
        marks: MarkStore,
        advance: Callable[[int], None],
    ) -> None:
        """Enter a mark for every row and item. Each is kept as it comes, for a later run."""
        running: dict[bytes, list[_Pending]] = {}  # by key: equal answers wait for one mark
        slow: list[_Pending] = []
        backlog = Backlog(executor)
        fresh: set[bytes] = set()  # what this run has marked, which a classmate's answer may match
        code = course_code.digest(config.solutions)
        terms = code, config.seconds, config.confined, config.language
        unchanged = data_files.unchanged_in(config.solutions)

        def enter(cell: _Cell, place: int, mark: Mark) -> None:
            cell.marks[place] = mark
            if len(cell.marks) == len(cell.entries):
                marks.enter(cell.row, cell.item, _settled(cell))
                advance(1)

        def keep(pending: _Pending, mark: Mark) -> None:
            if mark.state is not State.FAULT:
                marks.remember(pending.key, mark)
            enter(pending.cell, pending.place, mark)

        def collect(finished: Iterable[tuple[bytes, Mark]]) -> None:
            for key, mark in finished:
                for pending in running.pop(key):
                    if mark.state is State.TIMED_OUT:
                        slow.append(pending)
                    else:
                        keep(pending, mark)

        for cell, place, job in self._work():
            if isinstance(job, Mark):
                enter(cell, place, job)
                continue
            key = blake2b(ascii((terms, job)).encode(), digest_size=20).digest()
            if (known := marks.recall(key)) and unchanged(known.data_files):
                self.reused += key not in fresh
                enter(cell, place, known)
                continue
            fresh.add(key)
            if key not in running:
                backlog.add(key, job, to_come=len(self.rows) - cell.row)  # about one for each row
            running.setdefault(key, []).append(_Pending(cell, place, job, key))
            collect(backlog.make_room())
        collect(backlog.finish())
        for pending in slow:  # alone, in case it was the other submissions that held it up
            keep(pending, mark_now(executor, pending.job))

    def _work(self) -> Iterator[tuple[_Cell, int, Job | Mark]]:
        """Each file of each cell, with its job, or with its mark if it needs no marker."""
        nothing = HandIn(Student(""), (), "")
        for number, row in enumerate(self.rows):
            handed = self._handins[number] if number < self._handed_in else nothing
            begun = handed.submission is not None
            for item in self.assignment.points:
                entries = self._entries(row, handed, item)
                cell = _Cell(number, item, entries, {}, handed.recorded(item).skipped)
                for place, job in enumerate(entry.work for entry in entries):
                    missing = isinstance(job, Mark) and job.state is State.MISSING
                    begun |= not missing or item in handed.blanks
                    yield cell, place, job
            row.astray = not (begun or row.absent)

    def _entries(self, row: StudentRow, handed: HandIn, item: str) -> list[_Entry]:
        """What there is to mark for an item."""
        made_for = handed.submission.assignment if handed.submission else self.assignment.id
        try:
            if made_for != self.assignment.id and not is_exercise(item):
                raise Refused(_('The answers are to the assignment "{id}".').format(id=made_for))
            if handed.recorded(item).revealed:
                reason = _("The answer was revealed, so it earns nothing.")
                return [_Entry(Mark(State.REVEALED, reason))]
            if is_exercise(item):
                return self._code_entries(row, handed, item)
            return [_Entry(self._question_job(row, handed, item))]
        except Missing as missing:
            mark = Mark(State.MISSING, "" if handed.recorded(item).skipped else str(missing))
        except Refused as refusal:
            mark = Mark(State.REFUSED, str(refusal))
        except Undecided as rivalry:
            mark = held(str(rivalry))
        except GraderFault as fault:
            mark = Mark(State.FAULT, str(fault), None)
        return [_Entry(mark)]

    def _code_entries(self, row: StudentRow, handed: HandIn, item: str) -> list[_Entry]:
        """Files with an equal claim are all marked, on one seed: they may earn the same."""
        claims = handed.code(item)
        own = self._code_seed(row.student, item, "\0".join(claim.text for claim in claims))
        seeds = (own, None) if self._seed is None else (self._seed, own)
        if others := handed.passed_over(item):
            note = _("{item} is in {file}, which comes before {others}.")
            row.notes.append(note.format(item=item, file=claims[0].name, others=listed(others[:5])))
            self.attention.tell(
                f"{item} was in several files; the notes say which was taken", row.student.id
            )
        return [
            _Entry(
                Mark(State.REFUSED, claim.refusal)
                if claim.refusal
                else Job(item, claim.text, *seeds),
                claim.name,
                runner_up=claim not in claims,
            )
            for claim in (*claims, *handed.runners_up(item))
        ]

    def _question_job(self, row: StudentRow, handed: HandIn, item: str) -> Job:
        """The job of marking the answer on the student's own variant. Raises as `HandIn` does."""
        from tutor.handout.marking import HandedAnswer

        ref, assignment = split_ref(item), self.assignment
        renamed = self.course.outline(ref[0]).renamed
        names = item, *(old for old, new in renamed.items() if new == item)
        name = next((name for name in names if handed.recorded(name).text), item)
        answer = self._answer(handed, name)
        if handed.submission and handed.submission.student != row.asked_as:
            answer = replace(answer, shown=0, given_as="")  # the id is a classmate's
        if answer.given_as:
            self._identities.vouch_for(row, answer.given_as)
        variant = assignment.variant_for(answer.given_as or row.asked_as, name)
        seed_of = assignment.handout_seed if answer.from_handout else assignment.course_seed
        editions = self._record.get(name, [])
        if answer.shown and not answer.from_handout:
            editions = [*released_editions(self.course, name), *editions]
        task = HandedAnswer(self.course.step(*ref), editions, answer, seed_of(name, variant))
        return Job(task, answer.text, task.seed)

    def _answer(self, handed: HandIn, item: str) -> Answer:
        """The answer; or where a student's file has none a blank, so that they get its question."""
        try:
            if (answer := handed.answer(item)).text:
                return answer
        except Missing:
            if not handed.submission:
                raise
        given = handed.submission.answers.values() if handed.submission else ()
        from_handout = any([x.from_handout for x in given if x.shown] or [self._record])
        return Answer(skipped=handed.recorded(item).skipped, from_handout=from_handout)

    def _code_seed(self, student: Student, exercise: str, source: str) -> int:
        """The same on every machine. It rests on files that a handout lacks, and on the submission
        itself, so results worked out in advance or copied from feedback change it."""
        if exercise not in self._secrets:
            library = Library(self.course.solutions)
            paths = library.reference_path(exercise), library.path(exercise + CASES)
            with library.faults(exercise):
                texts = [decode_source(path.read_bytes()) for path in paths]
            self._secrets[exercise] = stable_seed(*texts)
        secret = self._secrets[exercise]
        own = stable_seed(secret, ascii(student.id), ascii(source))
        return class_seed(stable_seed(secret), own)


def _settled(cell: _Cell) -> Mark:
    """The mark of a cell. Files that earn different marks are not chosen between."""
    first = cell.marks[0].score or 0
    marks = [
        (entry.file, cell.marks[place])
        for place, entry in enumerate(cell.entries)
        if not entry.runner_up or (cell.marks[place].score or 0) > first
    ]
    mark = next((each for _file, each in marks if each.score is None), cell.marks[0])
    outcomes = {(x.score, x.mistake, x.state is State.REFUSED) for _file, x in marks}
    if mark.score is not None and len(outcomes) > 1:
        scores = [f"{file} ({x.state}, {x.score:.0%})" for file, x in marks]
        return replace(held(equal_claims(scores)), seed=mark.seed)
    if cell.skipped and mark.score == 0:
        feedback = f"{_('Skipped.')}\n\n{mark.feedback}".strip()
        return replace(mark, state=State.SKIPPED, feedback=feedback)
    return mark
