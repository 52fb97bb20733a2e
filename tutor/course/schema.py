"""The JSON Schema of a lesson file, for editors."""

import operator
from functools import reduce
from typing import Any

import msgspec

from tutor.course.lesson import Lesson
from tutor.steps.kinds import KINDS


def lesson_schema() -> dict[str, Any]:
    any_step = reduce(operator.or_, KINDS.values())
    (lesson, step), parts = msgspec.json.schema_components([Lesson, any_step])
    del parts["Step"]
    parts["Lesson"]["properties"]["steps"] = {"type": "array", "items": step, "minItems": 1}
    draft = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": draft, **lesson, "$defs": _as_an_editor_reads(parts)}


def _as_an_editor_reads(schema: Any) -> Any:
    """An editor's YAML reader makes a number of `2.5`, where the loader keeps text as text."""
    if isinstance(schema, list):
        return list(map(_as_an_editor_reads, schema))
    if not isinstance(schema, dict):
        return schema
    loosened = {key: _as_an_editor_reads(value) for key, value in schema.items()}
    if schema.get("type") == "string":
        loosened["type"] = ["string", "number", "boolean"]
    return loosened
