"""What a statement does to the names of its module, as far as its syntax tree shows."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

# Calls that change their object, or their first argument, even where their result is used.
_CHANGE_OBJECT = {"pop", "popitem", "popleft", "setdefault", "fit", "fit_transform", "send"}
_CHANGE_OBJECT |= {"append", "extend", "insert", "add", "update", "sort", "remove", "clear"}
_CHANGE_ARGUMENT = {"fill_diagonal", "put", "put_along_axis", "putmask", "place", "copyto", "at"}
_CHANGE_ARGUMENT |= {"shuffle", "setattr", "delattr", "setitem", "next", "insort"}
_CHANGE_ARGUMENT |= {"heapify", "heappush", "heappop"}
# Calls whose result is, or holds, the very objects that they were given.
_SHARE = {"items", "values", "get", "setdefault", "reshape", "ravel", "view", "asarray", "getattr"}
_SHARE |= {"enumerate", "zip", "reversed", "iter", "vars", "partial"}

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


class Call(NamedTuple):
    """One call. `name` is the last part of the callee, and each argument is the names it shares."""

    name: str
    receiver: set[str] | None  # for a method, or a function of a module
    arguments: dict[int | str, set[str]]


class FunctionNode(Struct, frozen=True):
    """A function or method that a statement defines, and what its body does when it is called."""

    name: str
    owner: str | None  # its class
    parameters: list[str]
    local: set[str]
    body: Effects


class Effects(Struct):
    """What some code does with names when it runs, apart from the bodies of its functions."""

    binds: set[str] = set()
    replaces: set[str] = set()  # bound for certain, whatever they were
    defines: set[str] = set()  # bound by def or class
    imports: dict[str, str] = {}  # bound by import, from which module
    reads: set[str] = set()
    reads_later: set[str] = set()  # by the functions that it defines
    changes: set[str] = set()  # whose object it alters
    may_change: set[str] = set()  # the same, unless the name is a module
    globals: set[str] = set()  # declared so
    calls: list[Call] = []
    functions: list[FunctionNode] = []
    assignments: list[tuple[set[str], ast.expr]] = []
    aliases: list[tuple[set[str], set[str]]] = []  # new names, and old
    returns: list[ast.expr] = []
    tried: list[int] = []  # lines of imports that a handler covers

    def with_aliases(self, names: set[str]) -> set[str]:
        """The names, and those from which they took their objects."""
        names = set(names)
        for new, old in reversed(self.aliases):
            if new & names:
                names |= old
        return names

    def absorb(self, inner: Effects, local: set[str]) -> None:
        """Count what an inner scope does as done here, apart from its `local` names."""

        def outer(names: set[str]) -> set[str]:
            return inner.with_aliases(names) - local

        self.reads |= inner.reads - local
        self.reads_later |= inner.reads_later - local
        self.changes |= outer(inner.changes) | (inner.binds & inner.globals)
        self.may_change |= outer(inner.may_change)
        self.tried += inner.tried
        for name, receiver, arguments in inner.calls:
            shared = {key: outer(names) for key, names in arguments.items()}
            self.calls.append(Call(name, receiver and outer(receiver), shared))


def effects_of(statement: ast.stmt) -> Effects:
    """The effects of one top-level statement."""
    effects = _scan([statement])
    match statement:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            effects.replaces = {statement.name}
        case ast.Assign() | ast.AnnAssign():
            effects.replaces = set().union(*(names for names, _ in effects.assignments))
    return effects


def callee(call: ast.Call) -> str:
    """The last part of the name of what is called, or nothing if it has no name."""
    return getattr(call.func, "attr", getattr(call.func, "id", ""))


def shared(node: ast.AST | None) -> set[str]:
    """The names whose objects the value of an expression may be, hold or be part of."""
    match node:
        case ast.Name():
            return {node.id}
        case ast.Attribute() | ast.Subscript() | ast.Starred():
            return shared(node.value)
        case ast.Tuple(parts) | ast.List(parts) | ast.Dict(_, parts) | ast.BoolOp(_, parts):
            return set().union(*map(shared, parts))
        case ast.IfExp():
            return shared(node.body) | shared(node.orelse)
        case ast.Call(ast.Name("globals" | "getcontext" as name)):
            return {name}
        case ast.Call() if callee(node) in _SHARE:
            return set().union(*map(shared, [getattr(node.func, "value", None), *node.args]))
    return set()


def _targets(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Tuple | ast.List | ast.Starred):
        return set().union(*map(_targets, ast.iter_child_nodes(node)))
    return {node.id} if isinstance(node, ast.Name) else set()


def _scan(nodes: Iterable[ast.AST], owner: str | None = None) -> Effects:
    """Walk one scope in the order of its text. `owner` names the class that it is the body of."""
    found, waiting = Effects(), list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        if type(node) is ast.Name:
            (found.reads if type(node.ctx) is ast.Load else found.binds).add(node.id)
        elif type(node) is not ast.Constant:
            waiting += reversed(_visit(node, found, owner))
    return found


def _visit(node: ast.AST, found: Effects, owner: str | None) -> list[ast.AST]:
    """Note what a node itself does, and give those of its parts that run in the same scope."""
    match node:
        case ast.BinOp():
            return [node.left, node.right]
        case ast.Attribute() | ast.Subscript():
            if type(node.ctx) is not ast.Load:
                found.changes |= shared(node)
            return [node.value, node.slice] if isinstance(node, ast.Subscript) else [node.value]
        case ast.Call():
            _call(node, found)
            return [node.func, *node.args, *(keyword.value for keyword in node.keywords)]
        case ast.Assign(_, value) | ast.AnnAssign(_, _, value) | ast.NamedExpr(_, value):
            if value is None:
                return [node.annotation] if isinstance(node, ast.AnnAssign) else []
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            found.assignments.append((names := set().union(*map(_targets, targets)), value))
            if old := shared(value):
                found.aliases.append((names | set().union(*map(shared, targets)), old))
        case ast.Return(ast.expr() as value):
            found.returns.append(value)
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
            return _function(node, found, owner)
        case ast.Import() | ast.ImportFrom():
            for alias in node.names:
                name = (alias.asname or alias.name).partition(".")[0]
                found.binds.add(name)
                found.imports[name] = getattr(node, "module", alias.name) or "."
            return []
        case ast.AugAssign(target):
            found.reads |= _targets(target)
            found.changes |= _targets(target)
        case ast.For(target, values) | ast.comprehension(target, values):
            found.aliases.append((_targets(target), shared(values)))
        case ast.Expr(ast.Call(ast.Attribute(receiver, name))) if name not in _CHANGE_ARGUMENT:
            found.may_change |= shared(receiver)  # why else call it, and drop the result?
        case ast.ClassDef():
            body = _scan(node.body, node.name)
            found.absorb(body, set())
            found.functions += body.functions
            return [*_definition(node, found), *node.bases, *node.keywords]
        case ast.Global():
            found.globals.update(node.names)
        case ast.Try() if node.handlers:
            imports = (part for part in node.body if isinstance(part, ast.Import | ast.ImportFrom))
            found.tried += (part.lineno for part in imports)
        case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
            found.binds.add(name)
        case _ if isinstance(node, _Comprehension):
            body = _scan(ast.iter_child_nodes(node))
            local = set().union(*(_targets(loop.target) for loop in node.generators))
            found.absorb(body, local)
            found.binds |= body.binds - local
            found.reads |= _scan([node.generators[0].iter]).reads & local
            return []
    return list(ast.iter_child_nodes(node))


def _call(node: ast.Call, found: Effects) -> None:
    name = callee(node)
    receiver = shared(node.func.value) if isinstance(node.func, ast.Attribute) else None
    arguments: dict[int | str, set[str]] = dict(enumerate(map(shared, node.args)))
    arguments.update((keyword.arg or "", shared(keyword.value)) for keyword in node.keywords)
    found.calls.append(Call(name, receiver, arguments))
    found.changes |= arguments.get("out", set())
    if name in _CHANGE_ARGUMENT:
        found.changes |= arguments.get(0, set())
    elif receiver and (name in _CHANGE_OBJECT or "inplace" in arguments):
        found.may_change |= receiver


def _definition(
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, found: Effects
) -> list[ast.AST]:
    """Bind the name, and give the decorators, each as the call that it amounts to."""
    found.binds.add(node.name)
    found.defines.add(node.name)
    plain = (getattr(decorator, "func", decorator) for decorator in node.decorator_list)
    return [*node.decorator_list, *(ast.Expr(ast.Call(function, [], [])) for function in plain)]


def _function(node: _Function, found: Effects, owner: str | None) -> list[ast.AST]:
    given = node.args
    every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
    parameters = [parameter.arg for parameter in every if parameter]
    now: list[ast.AST] = [*given.defaults, *filter(None, given.kw_defaults)]
    if isinstance(node, ast.Lambda):
        name, body = "", _scan([ast.Return(node.body)])
    else:
        name, body = node.name, _scan(node.body)
        if decorators := _definition(node, found):  # only they could look at the annotations
            now += [*decorators, *(x.annotation for x in every if x and x.annotation)]
    for inner in body.functions:
        body.absorb(inner.body, inner.local)
    local = (body.binds - body.globals).union(parameters)
    found.reads_later |= (body.reads | body.reads_later) - local
    found.tried += body.tried
    found.functions.append(FunctionNode(name, owner, parameters, local, body))
    return now
