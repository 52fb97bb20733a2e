"""What one student handed in for each item."""

import pickle
import re
from collections.abc import Collection, Iterable
from contextlib import ExitStack, suppress
from itertools import chain, islice
from typing import IO

from tutor.errors import TutorError
from tutor.grading.submission.excerpt import attempted, defined
from tutor.grading.submission.own_modules import with_own_modules
from tutor.grading.submission.source import (
    MODULE_ENDINGS,
    MOST_FILE_BYTES,
    MOST_SOURCE_BYTES,
    CodeFailed,
    as_text,
)
from tutor.handout import saved_outputs, submission
from tutor.handout.assignment import folded
from tutor.handout.submission import Answer, Submission
from tutor.messages import _
from tutor.refs import is_exercise
from tutor.teach.batch.claims import (
    Claim,
    Strength,
    best,
    equal_claims,
    named_for,
    runners_up,
    stem,
    strength,
)
from tutor.teach.batch.inbox import Student
from tutor.teach.batch.student_files import MOST_FILES, Refused, StudentFile, in_folder
from tutor.text import abridged

_MOST_ZIPS = 5
_MOST_READ_BYTES = 1 << 30
_MOST_CODE = 16 << 20
_MOST_RIVALS = 8
_NAMED = 5
_MAY_BE_CODE = re.compile(r"[^.]+|.*\.(txt|json|pyw|(py|ipynb)(\.(?!pdf|html?)\w+)?)", re.I | re.S)


class Missing(TutorError):
    """Nothing was handed in for an item."""


class Undecided(TutorError):
    """Only the instructor can say which file is the answer."""


class HandIn:
    """One student's files, and the answer that they hold to each item.

    Making one reads every file once, keeps only the code, and never fails. What is wrong is raised
    for each item that it touches.
    """

    def __init__(self, student: Student, exercises: Collection[str], assignment: str) -> None:
        self.submission: Submission | None = None
        self.files: list[str] = []
        self.blanks: dict[str, str] = {}  # exercises with an empty file or a starter, and which
        self._claims: dict[str, list[Claim]] = {}
        self._damaged: list[Claim] = []  # unreadable code, with no exercise in its name
        self._unusable = ""  # why something that might have held any item could not be read
        self._rivalry = ""  # why no file from `tutor submit` could be chosen
        self._disputes: dict[str, str] = {}  # questions that two files answer differently
        self._answered_in: list[str] = []
        self._no_outputs = ""  # why a handout's notebook gave no answers
        self._read = self._kept = 0
        try:
            with ExitStack() as zips:
                files = _listed(chain(student.files, *map(in_folder, student.folders)))
                files += self._unzipped(files, zips)
                self.files = sorted(file.name for file in files)
                self._read_bundles(
                    [file for file in files if file.is_bundle], exercises, assignment
                )
                for file in sorted(files, key=lambda file: (not file.is_code, file.parts)):
                    if _MAY_BE_CODE.fullmatch(file.parts[-1]):
                        self._read_code(file, exercises, assignment, files)
                    if self._read > _MOST_READ_BYTES or self._kept > _MOST_CODE:
                        if file.is_code:  # the best claim may be among those that are left
                            self._claims.clear()
                        raise Refused(_("There is too much to read. Hand in only your own work."))
        except Refused as refusal:
            self._unusable = str(refusal)

    def _unzipped(self, files: list[StudentFile], stack: ExitStack) -> list[StudentFile]:
        zips = [file for file in files if file.name.lower().endswith(".zip")]
        if len(zips) > _MOST_ZIPS:
            self._unusable = _("There are more than {most} zips.").format(most=_MOST_ZIPS)
            return []
        found = []
        for file in zips:
            try:
                inner = _listed(stack.enter_context(file.unzipped()))
                found += [each._replace(parts=(*file.parts, *each.parts)) for each in inner]
            except Refused as refusal:
                self._unusable = str(refusal)
        return found

    def _read_bundles(
        self, files: list[StudentFile], exercises: Collection[str], assignment: str
    ) -> None:
        read: dict[Claim, Submission] = {}
        if len(files) > _MOST_RIVALS:
            self._rivalry = equal_claims([file.name for file in files])
            return
        for file in files:
            try:
                bundle = submission.decode(file.read(submission.MOST_BYTES), file.name)
                read[Claim(file.parts, file.order, Strength.NAMED, "", bundled=True)] = bundle
            except TutorError as error:
                self._unusable = str(error)
        rivals = best([x for x in read if read[x].assignment == assignment] or list(read))
        if any(read[rival] != read[rivals[0]] for rival in rivals):
            self._rivalry = equal_claims([rival.name for rival in rivals])
        elif rivals:
            self.submission, self._answered_in = read[rivals[0]], [rivals[0].name]
        for rival in rivals:
            for item, answer in read[rival].answers.items():
                if item not in exercises or not answer.text.strip():
                    continue
                if attempted(answer.text, [item]) or not defined(answer.text, [item]):
                    self._claims.setdefault(item, []).append(rival._replace(text=answer.text))

    def _read_outputs(self, name: str, raw: bytes, code: str, assignment: str) -> None:
        """Take in the answers that a handout's notebook has kept. No file overrules another."""
        try:
            work = saved_outputs.in_notebook(raw, name)
        except TutorError as error:
            self._no_outputs = str(error)
            return
        if work is None:
            if "open_handout(" in code:
                message = _("{file} has no saved outputs, which is where its answers would be.")
                self._no_outputs = message.format(file=name)
            return
        known = self.submission
        if known is None or known.assignment != assignment == work.assignment:
            self.submission, self._answered_in = work, [name]
        elif known.assignment == work.assignment:
            self._answered_in.append(name)
            same_student = folded(known.student) == folded(work.student)
            for item, answer in work.answers.items():
                other = known.answers.get(item, Answer())
                if same_student and not other.text:
                    known.answers[item] = answer
                elif answer.text and not (same_student and answer == other):
                    self._disputes[item] = equal_claims(self._answered_in)

    def _bytes(self, file: StudentFile) -> bytes:
        self._read += MOST_FILE_BYTES
        raw = file.read(MOST_FILE_BYTES)
        self._read += len(raw) - MOST_FILE_BYTES
        return raw

    def _module(self, name: str, user: StudentFile, files: list[StudentFile]) -> str | None:
        """The code of the latest file of this name in the same folder as the file that uses it."""
        for ending in MODULE_ENDINGS:
            parts = (*user.parts[:-1], name + ending)
            found = [file for file in files if file.parts == parts != user.parts]
            if found and self._read <= _MOST_READ_BYTES:
                with suppress(Refused, CodeFailed):
                    return as_text(self._bytes(max(found, key=lambda x: x.order)), name)
        return None

    def _read_code(
        self,
        file: StudentFile,
        exercises: Collection[str],
        assignment: str,
        files: list[StudentFile],
    ) -> None:
        name, text, refusal = file.parts[-1], "", ""
        named = named_for(name, exercises)
        try:
            text = as_text(raw := self._bytes(file), file.name)
            self._read_outputs(file.name, raw, text, assignment)
        except (Refused, CodeFailed) as error:
            if not file.is_code:
                return
            refusal = self._unusable = str(error)
        words = set(re.findall(r"\w+", text))
        mentioned = [exercise for exercise in exercises if exercise in words]
        held = set(attempted(text, mentioned))
        for exercise in defined(text, [x for x in mentioned if x not in held]):
            self.blanks[exercise] = _("{file} still holds the starter.").format(file=file.name)
        if held:
            text = with_own_modules(text, lambda x: self._module(x, file, files), MOST_SOURCE_BYTES)
        self._kept += len(text) * bool(mentioned)
        for exercise in held:
            claim = Claim(file.parts, file.order, strength(file.parts, exercise, named, held), text)
            self._claims.setdefault(exercise, []).append(claim)
        if held or not file.is_code:
            return
        if refusal and not named:
            rank = strength(file.parts, "", named, held)
            self._damaged.append(Claim(file.parts, file.order, rank, "", refusal))
        for exercise in named:
            if refusal:  # it may be the very answer, so it ranks as if it were
                rank = strength(file.parts, exercise, named, held)
            elif stem(name) != exercise.lower() or defined(text, [exercise]):
                continue
            elif text.strip():  # failing all else, the grader will say what it lacks
                rank = Strength.UNDEFINED
            else:
                self.blanks[exercise] = _("{file} is empty.").format(file=file.name)
                continue
            claim = Claim(file.parts, file.order, rank, text, refusal)
            self._claims.setdefault(exercise, []).append(claim)

    @property
    def is_empty(self) -> bool:
        return not (self.files or self._unusable)

    def offered(self) -> set[str]:
        """The items that there is work on. An exercise that only serves another is not one."""
        answers = self.submission.answers if self.submission else {}
        return {item for item, x in answers.items() if x.revealed or not is_exercise(item)} | {
            exercise
            for exercise, claims in self._claims.items()
            if any(claim.strength is not Strength.HELPER for claim in claims)
        }

    def recorded(self, item: str) -> Answer:
        """What the file from `tutor submit` says of an item, if anything."""
        return self.submission.answers.get(item, Answer()) if self.submission else Answer()

    def answer(self, item: str) -> Answer:
        """The answer to a question. Raises `Missing`, `Refused` or `Undecided`."""
        if rivalry := self._rivalry or self._disputes.get(item):
            raise Undecided(rivalry)
        if self.submission and item in self.submission.answers:
            return self.submission.answers[item]
        if self._no_outputs and not self.submission:
            raise Undecided(self._no_outputs)
        raise self._absence(_("There is no file from tutor submit. Handed in: {found}."), item)

    def code(self, exercise: str) -> list[Claim]:
        """The different files with the best claim to an exercise. Raises as `answer` does."""
        if not (rivals := best([*self._claims.get(exercise, []), *self._damaged])):
            if exercise in self.blanks and not self._unusable:
                raise Missing(self.blanks[exercise])
            raise self._absence(_("No file defines {item}. Handed in: {found}."), exercise)
        if all(rival.refusal for rival in rivals):
            raise Refused(rivals[0].refusal)
        different = list({rival.text: rival for rival in reversed(rivals)}.values())[::-1]
        if len(different) > _MOST_RIVALS:
            raise Undecided(equal_claims([rival.name for rival in different]))
        return different

    def runners_up(self, exercise: str) -> list[Claim]:
        return runners_up(self._claims.get(exercise, []))[:_MOST_RIVALS]

    def passed_over(self, exercise: str) -> list[str]:
        """The files that hold another version of an exercise than those that `code` gives."""
        claims = self._claims.get(exercise, [])
        taken = {claim.text for claim in best(claims)}
        return [x.name for x in claims if x.text not in taken and x.strength > Strength.HELPER]

    def _absence(self, message: str, item: str) -> TutorError:
        if self._unusable and not (self.submission and not is_exercise(item)):
            return Refused(self._unusable)
        if self.submission:
            return Missing(_("Not answered."))
        if not self.files:
            return Missing(_("Nothing was handed in."))
        return Missing(message.format(item=item, found=abridged(self.files, _NAMED)))


class HandIns:
    """A class's hand-ins, kept on disk so that memory does not grow with the class."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._starts = file, [0]

    def append(self, handed: HandIn) -> None:
        self._file.seek(self._starts[-1])
        pickle.dump(handed, self._file)
        self._starts.append(self._file.tell())

    def __getitem__(self, number: int) -> HandIn:
        self._file.seek(self._starts[number])
        handed: HandIn = pickle.load(self._file)
        return handed


def _listed(found: Iterable[StudentFile]) -> list[StudentFile]:
    files = list(islice(found, MOST_FILES + 1))
    if len(files) > MOST_FILES:
        raise Refused(_("There are more than {most} files and folders.").format(most=MOST_FILES))
    for file in files:
        if ".." in file.parts or (not file.parts[0] and len(file.parts) > 1):
            raise Refused(_("The path {file} leads out of its folder.").format(file=file.name))
    return [file for file in files if file.parts[-1]]
