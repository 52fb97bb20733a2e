"""The part of a learner's file that one function depends on. Nothing else in the file is run.

This is a backward slice over the top-level statements. The function's name is needed at the end of
the file. For a name that is needed at some point, every earlier statement that may bind it or alter
its object is kept, back to the one that certainly binds it. What a kept statement reads is then
needed where it stands, and what its functions read is needed wherever they may be called. In doubt
a statement is kept, since one that fails costs nothing until its result is used.
"""

import ast
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from msgspec import Struct

from tutor.grading.submission.bindings import Bindings, is_builtin
from tutor.grading.submission.statements import ParsedSource, Statement
from tutor.worker.program import Piece, can_import

# Calls that change how all later code behaves.
_SETTINGS = {"seterr", "setrecursionlimit", "filterwarnings", "simplefilter", "seed"}
_SETTINGS |= {"getcontext", "setcontext", "set_int_max_str_digits", "exec", "set_config"}
# A model formula or a query looks up the names in a string.
_READS_STRINGS = r"statsmodels|patsy|\.query\(|\.eval\("
_LOOK_UP_NAMES = {"eval", "exec", "globals"}
_MOST_STEPS = 200_000  # a file that is more tangled than this is run whole

_bindings = lru_cache(maxsize=4)(Bindings)  # a file may hold several exercises


class Excerpt(Struct, frozen=True):
    """What a child runs for one function, and the source in which its lines can be found."""

    pieces: list[Piece]
    source: ParsedSource
    functions: list[str]  # all that the file defines

    @property
    def text(self) -> str:
        return "\n".join(piece.text for piece in self.pieces) + "\n"


@lru_cache(maxsize=8)
def excerpt(text: str, name: str) -> Excerpt:
    """The statements that the last definition of `name` rests on. `text` must be tidy."""
    bindings = _bindings(text)
    defined = (x for statement in bindings.statements for x in sorted(statement.effects.defines))
    return Excerpt(_Slice(bindings, name).pieces(), bindings.source, list(dict.fromkeys(defined)))


def defined(text: str, ids: Iterable[str]) -> list[str]:
    """Those of the exercises that the text defines, even as a starter or with a syntax error."""
    return [id for id in ids if _may_bind(text, id) and id in _last_definitions(text)]


def attempted(text: str, ids: Iterable[str]) -> list[str]:
    """Those of the exercises whose last definition is more than an untouched starter."""
    return [
        id
        for id in ids
        if _is_plainly_written(text, id)
        or (defined(text, [id]) and not _is_starter(_last_definitions(text)[id].node))
    ]


def _may_bind(text: str, name: str) -> bool:
    return re.search(rf"(?:def|class)[\s\\]+{name}\b|\b{name}\b[^\n(]{{0,200}}=", text) is not None


def _is_plainly_written(text: str, name: str) -> bool:
    """Whether there is just one such function, ending in a `return`. Most files need no parsing."""
    found = re.search(rf"^def {name}\(.*\n(?:[ \t)].*\n|\n)*", text, re.M)
    if not found or len(re.findall(rf"def\s+{name}\b", text)) > 1:
        return False
    quoted = any(text.count(quote, 0, end) % 2 for quote in ('"""', "'''") for end in found.span())
    last = found[0].rstrip().rpartition("\n")[2]
    return not quoted and re.fullmatch(r"\s+return [^'\"]+", last) is not None


@lru_cache(maxsize=1)
def _last_definitions(text: str) -> dict[str, Statement]:
    bindings = _bindings(text)
    pairs = zip(bindings.statements, bindings.definitions, strict=True)
    ordered = sorted(pairs, key=lambda pair: not pair[0].spare)
    return {name: statement for statement, names in ordered for name in names}


def _is_starter(node: ast.stmt | None) -> bool:
    def is_blank(part: ast.stmt) -> bool:
        match part:
            case ast.Raise(ast.Name(error) | ast.Call(ast.Name(error))):
                return error == "NotImplementedError"
            case ast.FunctionDef() if isinstance(node, ast.ClassDef):
                return _is_starter(part)
        return isinstance(part, ast.Pass) or (
            isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant)
        )

    return isinstance(node, ast.FunctionDef | ast.ClassDef) and all(map(is_blank, node.body))


class _Slice:
    """Finds the statements that one function needs. A statement is known by its position."""

    def __init__(self, bindings: Bindings, target: str) -> None:
        self._bindings, self._target = bindings, target
        self._statements = bindings.statements
        self._binders: dict[str, list[int]] = defaultdict(list)
        self._changers: dict[str, list[int]] = defaultdict(list)  # by group of aliases
        self._keeps: list[set[str]] = []
        self._altered: list[set[str]] = []
        self._index()
        self._events: dict[str, list[int]] = {}
        self._seen: set[tuple[str, int]] = set()
        self._kept: set[int] = set()
        self._needed: list[tuple[str, int]] = []
        self._late: set[str] = set()  # names that the kept functions read
        self._last_call = 0  # the last kept statement that may call one of those functions

    def _index(self) -> None:
        """Note who binds and alters each name.

        People reuse a function's name for a result, as in `mse = mse(y, yhat)`, or import a
        library's function of that name to compare. Neither is a new definition.
        """
        bindings, target = self._bindings, self._target
        # Calling the function that is asked for is a demonstration, never a part of it.
        known: dict[int, set[str]] = {id(x): set() for x in bindings.functions.get(target, ())}
        own: set[str] = set()
        code: set[str] = set()
        holds_data = False
        for position, statement in enumerate(self._statements):
            effects, defined = statement.effects, bindings.definitions[position]
            altered, keeps = bindings.altered(effects, known), set()
            for name in effects.binds:
                if name in effects.imports and name not in defined:
                    if name in own and (name == target or not can_import(effects.imports[name])):
                        keeps.add(name)
                        continue
                elif name not in defined and (name in code or is_builtin(name)):
                    if name == target:
                        keeps.add(name)
                        continue
                    # `norm = norm(0, 1)` is meant, but `stats = table.describe()` is not.
                    library = name in bindings.libraries and name not in effects.reads
                    if library or name in bindings.called:
                        keeps.add(name)  # only running it shows whether it gives a function
                self._binders[name].append(position)
            if target in own and target not in defined:
                keeps.add(target)
            if target in defined or (target in effects.binds and not statement.spare):
                holds_data = target in keeps and target not in effects.imports
            if holds_data:  # so `mse.append(...)` is no change to the function
                altered.discard(target)
            for name in altered:
                self._changers[bindings.group(name)].append(position)
            if not statement.spare:
                own |= defined
                code |= defined | effects.imports.keys()
            self._keeps.append(keeps)
            self._altered.append(altered)

    def pieces(self) -> list[Piece]:
        end = len(self._statements)
        self._needed.append((self._target, end))
        for position, statement in enumerate(self._statements):
            if _affects_everything(statement):
                self._keep(position)
        while self._needed:
            while self._needed:
                self._follow(*self._needed.pop())
                if len(self._seen) > _MOST_STEPS:
                    return [self._piece(x) for x in range(end) if not self._statements[x].spare]
            # A function that is called while the file loads sees the values of that moment.
            for name in self._late if self._last_call else ():
                earlier = (x for x in self._events_of(name) if x < self._last_call)
                self._needed += ((name, x + 1) for x in earlier if (name, x) not in self._seen)
        return [self._piece(position) for position in sorted(self._kept)]

    def _events_of(self, name: str) -> list[int]:
        """The statements that bind or alter a name. Spare ones count only if no other binds it."""
        if name not in self._events:
            binders = self._binders.get(name, [])
            events = sorted({*binders, *self._changers.get(self._bindings.group(name), ())})
            defining = [x for x in binders if name in self._bindings.definitions[x]]
            if name == self._target and defining:
                binders = defining
            if is_builtin(name) or any(not self._statements[x].spare for x in binders):
                events = [x for x in events if not self._statements[x].spare]
            self._events[name] = events
        return self._events[name]

    def _follow(self, name: str, position: int) -> None:
        """Keep what gives `name` the value that it has just before `position`."""
        events, binders = self._events_of(name), self._binders.get(name)
        if binders and binders[0] >= position and not is_builtin(name):
            position = len(self._statements)  # the cells were not run from top to bottom
        for index in reversed(range(bisect_left(events, position))):
            if (name, event := events[index]) in self._seen:
                break
            self._seen.add((name, event))
            self._keep(event)
            statement = self._statements[event]
            # What is assigned to the function's name may turn out not to be a function.
            unsure = name == self._target and name not in statement.effects.defines
            if not unsure and name not in self._keeps[event] and _replaces(statement, name):
                break

    def _keep(self, position: int) -> None:
        if position in self._kept:
            return
        self._kept.add(position)
        statement = self._statements[position]
        reads, late = statement.effects.reads, statement.effects.reads_later
        if _LOOK_UP_NAMES & (reads | late):
            words = set(re.findall(r"\w+", statement.text))
            reads, late = reads | words, late | words | self._quick_names
        if self._reads_strings:
            late = late | _named_in_strings(statement.node) | {"np"}
        self._needed += ((name, position) for name in reads)
        self._needed += ((name, len(self._statements)) for name in late - self._late)
        self._late |= late
        if statement.effects.calls and reads - self._bindings.imported:
            self._last_call = max(self._last_call, position)

    @cached_property
    def _reads_strings(self) -> bool:
        return any(re.search(_READS_STRINGS, statement.text) for statement in self._statements)

    @cached_property
    def _quick_names(self) -> set[str]:
        """All that imports, definitions and plain constants bind: what `eval` might look up."""
        plain = (x.effects for x in self._statements if x.effects.replaces and not x.effects.calls)
        constants = (effects.binds for effects in plain)
        return self._bindings.imported.union(*self._bindings.definitions, *constants)

    def _piece(self, position: int) -> Piece:
        statement, keeps = self._statements[position], self._keeps[position]
        effects = statement.effects
        return Piece(
            statement.line,
            statement.text,
            sorted((effects.binds | self._altered[position]) - keeps),
            sorted((effects.replaces | self._bindings.definitions[position]) - keeps),
            sorted(keeps),
            [statement.offset + line for line in effects.tried],
        )


def _named_in_strings(node: ast.stmt | None) -> set[str]:
    """The words of the strings that look like a formula, one of its terms, or a query."""
    values = (getattr(part, "value", None) for part in (ast.walk(node) if node else ()))
    texts = [x for x in values if isinstance(x, str) and re.search(r"[~@]|\w\(", x)]
    return set(re.findall(r"\w+", " ".join(texts)))


def _affects_everything(statement: Statement) -> bool:
    """Whether it may bind any name at all, or changes a setting."""
    effects = statement.effects
    if statement.spare or isinstance(statement.node, ast.For | ast.While):
        return False
    simple = not hasattr(statement.node, "body")
    return (
        "*" in effects.binds
        or "sklearn.experimental" in effects.imports.values()
        or "globals" in effects.changes | effects.may_change
        or (simple and any(call.name in _SETTINGS for call in effects.calls))
    )


def _replaces(statement: Statement, name: str) -> bool:
    """Whether it certainly binds the name anew.

    `import a.b` only adds to `a`, and an import from `tutor.given` works in only some exercises.
    """
    match statement.node:
        case ast.Import([alias]):
            return alias.asname == name
        case ast.ImportFrom(module):
            return name in statement.effects.imports and module != "tutor.given"
    return name in statement.effects.replaces
