"""A new course, copied from the template."""

import re
import shutil
from pathlib import Path

from tutor.errors import TutorError

_TEMPLATE = Path(__file__).with_name("template")


def new_course(folder: Path) -> Path:
    """Make a course in `folder`, and give the path of its lesson."""
    for name in ("lessons", "solutions"):
        if (folder / name).exists():
            raise TutorError(f"{folder / name} exists already; choose another folder.")
    skipped = shutil.ignore_patterns("__pycache__")
    for name in ("lessons", "solutions"):
        shutil.copytree(
            _TEMPLATE / name, folder / name, ignore=skipped, copy_function=shutil.copyfile
        )
    course_id = "-".join(re.findall(r"\w+", folder.resolve().name.lower())) or "course"
    (folder / "lessons" / "course.yaml").write_text(
        "# The id keys your learners' progress and files. Keep it once they have begun.\n"
        f"id: {course_id}\nchapters:\n  1: Describing data\n",
        encoding="utf-8",
    )
    return folder / "lessons" / "spread.yaml"
