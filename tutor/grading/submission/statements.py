"""A learner's text as a list of top-level statements, each of which can run or fail by itself."""

import ast
import keyword
import re
import threading
import warnings
from collections.abc import Iterator
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from tutor.grading.submission import magics
from tutor.grading.submission.effects import Effects, effects_of
from tutor.grading.submission.notebook import Cell, cells

_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_DEFINITION = (
    r"(?im)^([ \t]*)(?:(?:def|class)\s+(\w+)|(?:\w+ +)?(\w+) *\(.*\) *: *$|(\w+) *= *lambda\b)"
)
_SHORT_CELL, _MOST_KNOWN = 2000, 500  # characters, and cells
_parsing = threading.Lock()
_known: dict[tuple[str, bool], list["Statement"]] = {}


class Statement(Struct, frozen=True):
    """One top-level statement. If it is broken, it has no node, and its text raises the error."""

    line: int
    offset: int  # what to add to the line numbers in its tree
    text: str
    node: ast.stmt | None
    effects: Effects
    spare: bool  # the file does not run it, so it counts only for names that nothing else binds
    error: str = ""


class Place(Struct, frozen=True):
    """Where the learner finds a line."""

    cell: int | None
    line: int
    text: str


class ParsedSource:
    """The statements of a text in order, and the place of each line.

    Code that nbconvert has put in a string is numbered on from the end of the text.
    """

    def __init__(self, text: str) -> None:
        self._cells = list(cells(text))
        self._lines = text.split("\n")
        self._hosts: dict[int, int] = {}  # the line that holds each line of such code
        self.statements: list[Statement] = []
        # What Python has to say about a learner's escapes does not belong on the grader's screen.
        with _parsing, warnings.catch_warnings(action="ignore"):
            for cell in self._cells:
                code, runs = magics.cell_code(cell.text)
                # In a .py file, a magic has no cell that it could keep from running.
                spare = bool(cell.number) and not runs
                self.statements += self._read_cell(code, cell.offset, spare)

    def place(self, line: int) -> Place | None:
        if not 1 <= line <= len(self._lines):
            return None
        shown = self._hosts.get(line, line)
        earlier = (cell for cell in reversed(self._cells) if cell.offset < shown)
        cell = next(earlier, Cell(None, 0, ""))
        return Place(cell.number, shown - cell.offset, self._lines[line - 1])

    def _read_cell(self, code: str, offset: int, spare: bool) -> list[Statement]:
        """A class's notebooks have most cells in common, and so do two versions of one."""
        if len(code) > _SHORT_CELL or "get_ipython" in code:  # which may add lines to the text
            return self._read(code, offset, spare)
        if (code, spare) not in _known:
            if len(_known) >= _MOST_KNOWN:
                _known.clear()
            _known[code, spare] = self._read(code, 0, spare)
        known = _known[code, spare]
        return [replace(x, line=x.line + offset, offset=x.offset + offset) for x in known]

    def _read(self, code: str, offset: int, spare: bool) -> list[Statement]:
        try:
            return list(
                self._sound(ast.parse(code).body, code.encode().split(b"\n"), offset, spare)
            )
        except _UNPARSABLE:
            found: list[Statement] = []
        for before, block in magics.blocks(code):
            try:
                nodes = ast.parse(block).body
                found += list(
                    self._sound(nodes, block.encode().split(b"\n"), offset + before, spare)
                )
            except _UNPARSABLE as error:
                found.append(_broken(block, offset + before, error, spare))
        return found

    def _sound(
        self, nodes: list[ast.stmt], lines: list[bytes], offset: int, spare: bool
    ) -> Iterator[Statement]:
        for node in nodes:
            if isinstance(node, ast.If) and _asks_if_main(node.test):
                yield from self._sound(node.body, lines, offset, True)
                yield from self._sound(node.orelse, lines, offset, spare)
            elif exported := magics.exported_code(node):
                code, runs = exported
                host, end = offset + node.lineno, len(self._lines)
                self._lines += code.split("\n")
                self._hosts |= dict.fromkeys(range(end + 1, len(self._lines) + 1), host)
                yield from self._read(code, end, spare or not runs)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                # One at a time, so that a name that is missing takes no other with it.
                for alias in node.names if getattr(node, "module", "") != "__future__" else ():
                    one = copy(node)
                    one.names = [alias]
                    yield Statement(
                        offset + node.lineno, offset, _import(one), one, effects_of(one), spare
                    )
            else:
                line, text = _segment(node, lines)
                yield Statement(offset + line, offset, text, node, effects_of(node), spare)


def _asks_if_main(test: ast.expr) -> bool:
    match test:
        case ast.Compare(left, [ast.Eq()], [right]):
            sides = {getattr(side, "id", getattr(side, "value", None)) for side in (left, right)}
            return sides == {"__name__", "__main__"}
    return False


def _import(node: ast.Import | ast.ImportFrom) -> str:
    """What `ast.unparse` would give, in a tenth of the time."""
    (alias,) = node.names
    text = f"import {alias.name}" + (f" as {alias.asname}" if alias.asname else "")
    if isinstance(node, ast.ImportFrom):
        return f"from {'.' * node.level}{node.module or ''} {text}"
    return text


def _segment(node: ast.stmt, lines: list[bytes]) -> tuple[int, str]:
    """The first line and the text of a statement, fit to be compiled alone."""
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
    own = lines[first - 1 : node.end_lineno]
    if hasattr(node, "body") or isinstance(node, ast.Match):
        if node.col_offset:
            first, own = first - 1, [b"if 1:", *own]
    elif len(own) == 1:
        own = [own[0][node.col_offset : node.end_col_offset]]
    else:
        own[0], own[-1] = own[0][node.col_offset :], own[-1][: node.end_col_offset]
    return first, b"\n".join(own).decode()


def _broken(block: str, offset: int, error: Exception, spare: bool) -> Statement:
    """A broken definition still counts as the last one. Other broken code is only spare."""
    kind = type(error).__name__ if isinstance(error, SyntaxError) else "SyntaxError"
    message = getattr(error, "msg", None) or str(error) or "the code is nested too deeply"
    # Python counted from the start of the block.
    message = re.sub(r" \(detected at line \d+\)| on line \d+", "", message)
    line = min(getattr(error, "lineno", None) or 1, block.rstrip().count("\n") + 1)
    found = [(indent, "".join(names)) for indent, *names in re.findall(_DEFINITION, block)]
    found = [(indent, name) for indent, name in found if not keyword.iskeyword(name)]
    defined = {name for indent, name in found if len(indent) <= len(found[0][0])}
    binds = defined or set(re.findall(r"(?m)^(\w+) *=", block))
    effects = Effects(binds=binds, replaces=binds, defines=defined)
    return Statement(
        offset + line,
        offset,
        f"raise {kind}({message!r})",
        None,
        effects,
        spare or not defined,
        message,
    )
