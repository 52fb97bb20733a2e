"""The students' copy of a course: the questions as they are asked, and nothing that answers them.

Nothing is copied and then censored. Each file is built from prompts, which never hold a key.
"""

import tempfile
from collections.abc import Callable, Iterator
from importlib.util import decode_source
from pathlib import Path
from typing import Any

import msgspec
import yaml

from tutor.course.course import Course
from tutor.errors import GraderFault, TutorError
from tutor.grading.library import Library
from tutor.grading.tryout import earlier_exercises, export_example
from tutor.steps import sealed
from tutor.steps.base import Context, Prompt, Step
from tutor.steps.code import CodeStep
from tutor.steps.derive import DeriveStep
from tutor.steps.quantity import Quantity
from tutor.steps.symbolic import SymbolicStep
from tutor.study.assignment import IN_HANDOUT, Assignment

_README = """# {title}

You need tutor installed. In this folder:

    tutor --course . join YOUR-ID   # once: it picks your own variant of each question
    tutor --course .                # answer the questions, and try your code
    tutor --course . submit         # writes the one file to hand in

Nothing is marked here. Answers are saved if they can be read, and you may change them.
"""


class Handout:
    def __init__(self, course: Course, assignment: Assignment, reading: bool) -> None:
        """With `reading`, the steps that only explain are kept too."""
        if sealed.is_handout(course.root):
            raise TutorError(f"{course.root} is a handout already; name the course itself.")
        self._course, self._assignment, self._reading = course, assignment, reading
        self._id = course.id if assignment.id == course.id else f"{course.id}-{assignment.id}"
        self._id = "".join(c if c.isalnum() or c in "-." else "_" for c in self._id).lstrip("-.")
        self._id += "-handout"
        self._library = Library(course.solutions)
        self.withheld: set[str] = set()  # given to a set exercise, but neither set nor lent

    def write(self, folder: Path, advance: Callable[[int], None] = lambda _: None) -> None:
        """All of it or none. `advance` is told of each item that is sealed."""
        if folder.exists() and any(folder.iterdir()):
            raise TutorError(f"{folder} is not empty; name a new folder.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "handout")
            for part in ("lessons", sealed.FOLDER):
                (draft / part).mkdir(parents=True)
            self._fill(draft, advance)
            folder.mkdir(exist_ok=True)
            for path in draft.iterdir():
                path.rename(folder / path.name)

    def _fill(self, draft: Path, advance: Callable[[int], None]) -> None:
        course, assignment = self._course, self._assignment
        files = {item: f"{number}.json" for number, item in enumerate(assignment.points, 1)}
        for number, (head, steps) in enumerate(self._lessons(), 1):
            written = []
            for item, step in steps:
                if not step.graded:
                    page = msgspec.structs.replace(step, hints=(), explain="")
                    written.append(_without_blanks(msgspec.to_builtins(page)))
                    continue
                if not (path := draft / sealed.FOLDER / files[item]).exists():
                    path.write_bytes(msgspec.json.encode(self._seal(item, step)))
                    advance(1)
                fields = {"id": step.id, "kind": "sealed", "file": path.name}
                written.append(_without_blanks(fields | {"exercise": step.exercise_id}))
            _dump(draft / "lessons" / f"{number}.yaml", {"format": 1, **head, "steps": written})
        chapters = {
            chapter.number: chapter.title for chapter in course.chapters() if chapter.number
        }
        about = {"id": self._id, "title": assignment.title, "chapters": chapters}
        _dump(draft / "lessons" / "course.yaml", about)
        terms = {"id": assignment.id, "title": assignment.title, "variants": assignment.variants}
        _dump(draft / IN_HANDOUT, terms | {"questions": assignment.points})
        (draft / "README.md").write_text(_README.format(title=assignment.title), encoding="utf-8")

    def _lessons(self) -> Iterator[tuple[dict[str, Any], list[tuple[str, Step]]]]:
        """Each lesson's own fields, and the item and step of what is kept of it."""
        course, waiting = self._course, dict(self._assignment.points)
        for outline in course.outlines:
            steps = [
                (step.item, course.step(outline.id, step.id))
                for step in outline.steps
                if waiting.pop(step.item, None) is not None or (self._reading and not step.graded)
            ]
            if steps:
                names = ("id", "title", "section", "extra")
                yield {name: getattr(outline, name) for name in names}, steps
        if waiting:
            head = {"id": f"{self._assignment.id[:60]}-exercises", "title": "Exercises"}
            yield head, [(name, CodeStep(id=name, exercise=name)) for name in waiting]

    def _seal(self, item: str, step: Step) -> sealed.Question | sealed.Code:
        try:
            return self._code(item, step) if step.exercise_id else self._question(item, step)
        except GraderFault as fault:
            raise GraderFault(f"{item} cannot be handed out: {fault}") from fault

    def _code(self, exercise: str, step: Step) -> sealed.Code:
        example = export_example(self._library, exercise)
        earlier = set(earlier_exercises(example))
        lent = {
            name: decode_source(self._library.reference_path(name).read_bytes())
            for name in sorted(earlier & set(self._assignment.lend))
        }
        self.withheld |= earlier - lent.keys() - self._assignment.points.keys()
        prompt = step.pose(0, Context(self._course.solutions)).prompt
        return sealed.Code(prompt=prompt, example=example, lent=lent, course=self._id)

    def _question(self, item: str, step: Step) -> sealed.Question:
        held = sealed.Question(prompts=[], seeds={}, reads="text")
        for seed in self._assignment.seeds(item):
            variant = step.pose(seed, Context(self._course.solutions))
            prompt: Prompt = variant.prompt
            if prompt.choices:  # an experiment's knobs would show how its prediction turns out
                prompt, held.reads = msgspec.structs.replace(prompt, shape="choices"), "picks"
            elif isinstance(variant, Quantity):
                held.reads = "number"
            if prompt not in held.prompts:
                held.prompts.append(prompt)
            held.seeds[seed] = held.prompts.index(prompt)
        if isinstance(step, SymbolicStep):
            held.reads, held.domains = "formula", dict(step.setting().domains)
        if isinstance(step, DeriveStep):
            held.reads, held.unknown = "working", step.unknown or ""
        return held


def _without_blanks(value: Any) -> Any:
    """Lesson files have no null: what is unset is left out."""
    if isinstance(value, dict):
        return {key: _without_blanks(each) for key, each in value.items() if each is not None}
    return list(map(_without_blanks, value)) if isinstance(value, list | tuple) else value


def _dump(path: Path, fields: dict[str, Any]) -> None:
    path.write_text(yaml.safe_dump(fields, allow_unicode=True, sort_keys=False), encoding="utf-8")
