"""One learner at one course: where every front end starts."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from tutor.course.course import Course
from tutor.errors import TutorError
from tutor.locations import data_folder, work_folder
from tutor.messages import _, reload_translations
from tutor.progress.store import Store
from tutor.refs import is_exercise, split_ref
from tutor.seeds import fresh_seed
from tutor.study.goal import Route
from tutor.text import listed, printable

if TYPE_CHECKING:
    from tutor.study.completion import Completion
    from tutor.study.question import Question

_MOST_NAMED = 5


class Session:
    """A course, the learner's progress in it, and the folder that holds their files."""

    def __init__(self, course: Course, store: Store, work: Path) -> None:
        self.course, self.store, self.work = course, store, work
        store.renamed = lambda: self.course.renamed
        store.owner = lambda item: self.course.owner(item)
        store.has = lambda item: self.course.has(item)

    @classmethod
    def open(cls, course_folder: Path | None = None, record: bool = True) -> Session:
        """Without `record`, progress and files last only as long as the session."""
        course = Course(course_folder)
        if record:
            store = Store(data_folder() / "progress.sqlite", course.id, course.bases)
            return cls(course, store, work_folder(course.id))
        import shutil
        import tempfile
        import weakref

        session = cls(course, Store(None, course.id), Path(tempfile.mkdtemp(prefix="tutor-")))
        weakref.finalize(session, shutil.rmtree, session.work, ignore_errors=True)
        return session

    @property
    def notices(self) -> list[str]:
        """What the learner should be told about their store."""
        return self.store.notices

    def reload(self) -> None:
        """Read the course again, after it has been edited or the language has changed."""
        reload_translations()
        self.course = Course(self.course.root)

    def step_ids(self, ref: str) -> tuple[str, str]:
        """The two parts of "lesson/step", which must have both."""
        lesson_id, step_id = split_ref(ref)
        if not step_id:
            steps = listed(step.id for step in self.course.outline(lesson_id).steps)
            message = _("Name a step too, as {lesson}/STEP. Its steps are {steps}.")
            raise TutorError(message.format(lesson=lesson_id, steps=steps))
        return lesson_id, step_id

    def ask(
        self, lesson_id: str, step_id: str, seed: int | None = None, work: Path | None = None
    ) -> Question:
        """A step, with its files written in the folder `work` if not in the usual one.

        Without a seed it is the step's open variant, which lasts until it is solved or revealed.
        """
        from tutor.study.question import Question

        step, ref = self.course.step(lesson_id, step_id), f"{lesson_id}/{step_id}"
        if step.exercise_id and not work:
            self._inherit_code(step.exercise_id)
        question = Question(self.course, self.store, work or self.work, ref, step, seed)
        question.write_files()
        return question

    def prepare(self, lesson_id: str, step_id: str) -> None:
        """Draw a step's data and load its libraries ahead of need, so that it appears at once."""
        from tutor.study.question import Question

        step, ref = self.course.step(lesson_id, step_id), f"{lesson_id}/{step_id}"
        if step.runs_code or step.draws_data:
            Question(self.course, self.store, self.work, ref, step, None)

    def ask_exercise(self, exercise: str, seed: int | None = None) -> Question:
        """An exercise, by its id or its step's, on fresh data unless there is a seed.

        It writes no starter.
        """
        from tutor.study.question import Question

        if not is_exercise(ref := exercise):
            exercise = self.course.step_outline(*self.step_ids(ref)).item
            if not is_exercise(exercise):
                message = _("{step} is not answered with code. To answer it, run: {command}")
                command = f"{self.course.command} answer {ref} ANSWER"
                raise TutorError(message.format(step=ref, command=command))
        step, seed = self.course.exercise_step(exercise), fresh_seed() if seed is None else seed
        self._inherit_code(exercise)
        return Question(self.course, self.store, self.work, exercise, step, seed)

    def _inherit_code(self, exercise: str) -> None:
        """Copy what the learner wrote in a course that this one extends, if they have no file."""
        from tutor.study.workspace import exercise_file

        own = exercise_file(self.work, exercise)
        for base in self.course.bases:
            theirs = exercise_file(work_folder(base), exercise)
            if theirs.path.is_file() and not own.path.exists():
                own.take_in(theirs.read_bytes())

    def notice_lost_steps(self, again: bool = False) -> None:
        """Give a notice if some progress belongs to no step: only once, unless `again`."""
        items = {item for item, *_figures in self.store.summary() if not is_exercise(item)}
        if self.course.problems or not (lost := sorted(items - self.course.items)):
            return
        steps = printable(listed(lost[:_MOST_NAMED] + ["…"] * (len(lost) > _MOST_NAMED)))
        notice = _(
            "Some of your progress is for steps that this course no longer has: {steps}. It is "
            'kept, and counts again if the author gives a renamed step its old id under "was".'
        ).format(steps=steps)
        if (again or self.store.cache("lost steps") != str(lost)) and notice not in self.notices:
            self.notices.append(notice)
            self.store.set_cache("lost steps", str(lost))

    def completion(self) -> Completion:
        from tutor.progress.status import statuses
        from tutor.study.completion import Completion, ideas_of

        self.notice_lost_steps()
        return Completion(self.course, statuses(self.store, ideas_of(self.course)), self.route)

    @property
    def route(self) -> Route:
        return Route.read(self.store)

    @property
    def extras(self) -> bool:
        """Whether the path, the plan, reviews and exams take in the extra lessons."""
        return self.route.extras

    def set_extras(self, on: bool) -> None:
        self.route.change(self.store, extras=on)

    @property
    def place(self) -> tuple[str, str] | None:
        """The lesson and step where the learner left off, if the course still has that lesson."""
        ref = self.store.note("place") or ""
        lesson_id, step_id = split_ref(self.course.renamed.get(ref, ref))
        for outline in self.course.outlines:
            if outline.id == lesson_id:
                still_there = any(step.id == step_id for step in outline.steps)
                return lesson_id, step_id if still_there else self.completion().resume_step(outline)
        return None

    def locate(self, ref: str = "") -> tuple[str, str] | None:
        """Where to begin "lesson" or "lesson/step"; with neither, where to carry on."""
        lesson_id, step_id = split_ref(ref)
        if step_id:
            return lesson_id, self.course.step_outline(lesson_id, step_id).id
        completion, place = self.completion(), self.place
        if not ref and place and not completion.behind(self.course.outline(place[0])):
            return place
        outline = self.course.outline(lesson_id) if ref else completion.next_lesson(place)
        return (outline.id, completion.resume_step(outline)) if outline else None

    def is_practice(self, lesson_id: str, step_id: str) -> bool:
        """Whether the step is a practice question, which the lesson itself never comes to."""
        return any(step.id == step_id for step in self.course.outline(lesson_id).practice)

    def move_to(self, lesson_id: str, step_id: str) -> None:
        self.store.set_notes({"place": f"{lesson_id}/{step_id}", "in-lesson": ""})

    def leave_lesson(self) -> None:
        self.store.drop_notes("in-lesson")

    @property
    def interrupted(self) -> tuple[str, str] | None:
        """The place, if the learner stopped there and not after leaving the lesson."""
        return None if self.store.note("in-lesson") is None else self.place

    def setting(self, name: str) -> str | None:
        return self.store.note(f"setting:{name}")

    def set_setting(self, name: str, value: str) -> None:
        self.store.set_notes({f"setting:{name}": value})
