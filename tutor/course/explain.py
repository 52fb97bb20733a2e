"""msgspec's validation errors, reworded for an author."""

import re
from typing import Any

import msgspec.inspect as types

from tutor.errors import suggestion

Trail = tuple[str | int, ...]

_WORDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "a mapping of keys to values",
}


def explain(error: str, value: Any, kind: Any) -> tuple[Trail, str]:
    """Where in `value` the fault is, and its cause and remedy."""
    cause, _, path = error.partition(" - at `$")
    trail: Trail = tuple(int(i) if i else key for key, i in re.findall(r"\.(\w+)|\[(\d+)\]", path))
    name = next((f'"{part}"' for part in reversed(trail) if isinstance(part, str)), "this")
    for part in trail:
        value = None if "[...]" in path else value[part]  # msgspec does not say which key
    expected = _type_at(types.type_info(kind), trail)
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        key = found[1]
        if isinstance(value, dict) and value.get(key) == "" and " " in key:
            return (*trail, key), f'YAML splits "{key}" off at a comma; put the text in quotes.'
        known = [field.encode_name for field in getattr(expected, "fields", ())]
        return (*trail, key), f'unknown key "{key}"{_offer(key, known)}'
    if found := re.fullmatch(r"Object missing required field `(.*)`", cause):
        return trail, f'"{found[1]}" is missing; add it.'
    if cause.startswith("Invalid enum value"):
        known = list(map(str, getattr(expected, "values", ())))
        return trail, f'{name} cannot be "{value}"{_offer(str(value), known)}'
    if "matching regex" in cause:
        return trail, f'"{value}" cannot be an id; use letters, digits, "-" and "_".'
    if found := re.fullmatch(r"Expected `(.*)`, got `(\w+)`", cause):
        wanted = " or ".join(_WORDS[word] for word in found[1].split(" | ") if word in _WORDS)
        got = f'"{value}"' if isinstance(value, str) else _WORDS.get(found[2], found[2])
        quote = "; if it is text, put it in single quotes" if "str" in found[1] else ""
        return trail, f"{name} must be {wanted}, not {got}{quote}."
    return trail, cause.replace("Expected", f"{name} must be").replace("`", "").rstrip(".") + "."


def _offer(word: str, known: list[str]) -> str:
    near = suggestion(word, known)
    return near if near != "." or not known else f"; use one of {', '.join(known)}."


def _type_at(kind: Any, trail: Trail) -> Any:
    while isinstance(kind, types.Metadata | types.UnionType):
        kind = kind.type if isinstance(kind, types.Metadata) else kind.types[0]
    if not trail:
        return kind
    fields = {field.encode_name: field.type for field in getattr(kind, "fields", ())}
    return _type_at(fields.get(trail[0], getattr(kind, "item_type", None)), trail[1:])
