"""Joining a learner's file to the other files of theirs that it imports or runs.

A check runs one text. So each such line is replaced by one that holds the code which it brings in,
in the form in which nbconvert exports a cell. No line changes its number. Each name is worked out
inside a function, so that the two files' other names stay apart.
"""

import re
import textwrap
from collections.abc import Callable

from tutor.grading.submission.excerpt import excerpt
from tutor.worker.program import can_import

_DEEPEST = 3
_MOST_NAMES = 200  # in all, for one file
_USE = (
    r"(?m)^(?:from \.?(?P<source>\w+) import (?P<names>\([\w\s,]*\)|[\w ,*]+)"
    r"|import (?P<module>\w+)(?: as (?P<alias>\w+))?"
    r"|%run (?:-i )?(?:\./)?(?P<script>\w+)(?:\.py|\.ipynb)?)[ \t]*(?:#.*)?$"
)


def with_own_modules(text: str, find: Callable[[str], str | None], most: int) -> str:
    """`text` with what it takes from other files, in at `most` so many characters.

    `find` gives the tidy code of a module, if it is the learner's.
    """
    names_left, room = _MOST_NAMES, most - len(text)

    def joined(text: str, within: tuple[str, ...]) -> str:
        def replaced(use: re.Match[str]) -> str:
            nonlocal names_left, room
            module = use["source"] or use["module"] or use["script"]
            if can_import(module) or module in within or len(within) == _DEEPEST:
                return use[0]
            if names_left <= 0 or not (other := find(module)):
                return use[0]
            names_left -= 1
            other = joined(other, (*within, module))
            wanted = _wanted(use, text, other)[: max(names_left, 0)]
            names_left -= len(wanted)
            code = "".join(_definition(other, name, alias) for name, alias in wanted)
            if use["module"]:
                fields = ", ".join(f"{name}={alias}" for name, alias in wanted)
                code += f"import types as _types\n{use['alias'] or module} = "
                code += f"_types.SimpleNamespace({fields})\n"
            line = f"get_ipython().run_cell_magic('capture', '', {code!r})"
            room -= len(line)
            return line + "\n" * use[0].count("\n") if room > 0 else use[0]

        return re.sub(_USE, replaced, text)

    return joined(text, ())


def _wanted(use: re.Match[str], text: str, other: str) -> list[tuple[str, str]]:
    """Each name that a line may take from the `other` file, and what it is then called."""
    if module := use["module"]:
        names = re.findall(rf"\b{use['alias'] or module}\.(\w+)", text)
        pairs = [(name, f"_{module}_{name}") for name in names]
    elif use["script"] or "*" in use["names"]:
        pairs = [(name, name) for name in re.findall(r"(?<![\w.])\w+", text)]
    else:
        found = re.findall(r"(\w+)(?:\s+as\s+(\w+))?", use["names"])
        pairs = [(name, alias or name) for name, alias in found]
    bound = excerpt(other, "").source.statements
    known = set().union(*(statement.effects.binds for statement in bound))
    return [pair for pair in dict.fromkeys(pairs) if pair[0] in known]


def _definition(other: str, name: str, alias: str) -> str:
    """Code that gives `alias` the value that `name` has in the other file."""
    pieces = [piece.text + "\n" for piece in excerpt(other, name).pieces]
    if name == alias and all(piece.startswith(("import ", "from ")) for piece in pieces):
        return "".join(pieces)
    stars = [piece for piece in pieces if piece.endswith(" import *\n")]  # not allowed inside
    body = textwrap.indent("".join(piece for piece in pieces if piece not in stars), "    ")
    maker = f"def _make_{alias}():\n{body}    return locals()[{name!r}]\n"
    return f"{''.join(stars)}{maker}{alias} = _make_{alias}()\n"
