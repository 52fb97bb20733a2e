"""The grammar of sums and products: `sum(x_i, i=1..n)`, `∑_{i=1}^n x_i` and their short forms."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.formula.errors import Misread
from tutor.formula.syntax.lexer import Token
from tutor.formula.syntax.vocabulary import LIMITS_ADVICE
from tutor.formula.tree import ONE, REDUCTIONS, Node, apply, free_names, minus, symbol, walk

if TYPE_CHECKING:
    from tutor.formula.syntax.parser import Parser

_MOST_NESTED = 4


def parse(parser: Parser, token: Token) -> Node:
    """What follows the word or sign `token`."""
    kind = {"∑": "sum", "∏": "prod"}.get(token.kind, token.text)
    parser.open_reductions += 1
    if parser.open_reductions > _MOST_NESTED:
        raise Misread(token.start, f"At most {_MOST_NESTED} sums or products may be nested.")
    if token.kind == "reduction" and parser.next.kind in {"(", "["} and _is_call(parser):
        node = _called(parser, kind)
    else:
        index, limits = _scripts(parser)
        node = _reduction(parser, kind, index, _body(parser, kind, index), limits)
    parser.open_reductions -= 1
    return node


def over_its_index(parser: Parser, kind: str, body: Node) -> Node:
    return _reduction(parser, kind, "", body, ())


def _is_call(parser: Parser) -> bool:
    """`sum (a)^2` squares each term, as ∑ would, unless the limits are inside the brackets."""
    level = 0
    for token in parser.tokens[parser.place :]:
        level += (token.kind in {"(", "[", "{"}) - (token.kind in {")", "]", "}"})
        if level == 0 or (level == 1 and token.kind == ","):
            return parser.touching or level == 1
    return True


def _called(parser: Parser, kind: str) -> Node:
    opener = parser.take()
    (body,) = parser.enclosed(opener, most=1)
    index, limits = "", []
    if parser.accept(","):
        inner = parser.accept("(")
        index = parser.expect("symbol", LIMITS_ADVICE).text
        if parser.accept("=", ","):
            limits.append(parser.expression())
            if not parser.accept("..", ","):
                raise Misread(parser.next.start, LIMITS_ADVICE)
            while parser.accept("..", ","):  # i = 1, ..., n
                pass
            limits.append(parser.expression())
        elif index not in _index_letters(parser, body):
            raise Misread(parser.last.start, LIMITS_ADVICE)  # sum(a, b) is no sum over b
        if inner:
            parser.close(inner)
    parser.close(opener)
    if not index and parser.next.kind == "^" and body.kind == "add":
        parser.doubtful = True  # sum(y - f)^2 often means the sum of the squares
        if parser.wide and parser.take():
            body = apply("pow", body, parser.primary())
    return _reduction(parser, kind, index, body, tuple(limits))


def _scripts(parser: Parser) -> tuple[str, tuple[Node, ...]]:
    index, lower, upper = "", None, None
    while script := parser.accept("_", "^"):
        if script.kind == "^":
            upper = _limit(parser)
            continue
        opener = parser.accept("{", "(")
        if parser.next.kind == "number":
            lower = _limit(parser)
        else:
            index = parser.expect("symbol", LIMITS_ADVICE).text
        if opener:
            if parser.accept("="):
                lower = parser.expression()
                upper = parser.expression() if parser.accept("..") else upper
            elif bound := parser.accept("<", "≤"):
                upper = parser.expression()
                upper = minus(upper, ONE) if bound.kind == "<" else upper
            elif parser.next.kind not in {"}", ")"}:
                raise Misread(parser.next.start, LIMITS_ADVICE)
            parser.close(opener)
    if upper is None and lower not in {None, ONE}:
        raise Misread(parser.next.start, LIMITS_ADVICE)
    return index, () if upper is None else (lower or ONE, upper)


def _limit(parser: Parser) -> Node:
    if parser.next.kind not in {"number", "symbol", "{", "("}:
        raise Misread(parser.next.start, LIMITS_ADVICE)
    return parser.primary()


def _body(parser: Parser, kind: str, index: str) -> Node:
    """The rest of the term, short of a later sum or explicit factor that ignores the index."""
    negative = parser.negative()
    body = kept = parser.factor()
    kept_place = parser.place
    while True:
        explicit = not parser.juxtaposed
        longer = parser.extend(body)
        if longer is None:
            break
        factor, body = longer.args[1], longer
        wanted = {index} if index else _index_letters(parser, kept)
        varies = bool(wanted & free_names(factor)) if wanted else _has_vector(parser, factor)
        if factor.kind in REDUCTIONS and not (varies and wanted):
            break
        if varies or kind == "prod" or (not explicit and kept is longer.args[0]):
            kept, kept_place = body, parser.place
    parser.place = kept_place
    return apply("neg", kept) if negative else kept


def _has_vector(parser: Parser, tree: Node) -> bool:
    domains = parser.vocabulary.domains
    return any(domains[name].rank for name in free_names(tree) if name in domains)


def _index_letters(parser: Parser, body: Node) -> set[str]:
    subscripts = (index for node in walk(body) if node.kind == "element" for index in node.args)
    letters = {name for index in subscripts for name in free_names(index)}
    free = free_names(body)
    vocabulary = parser.vocabulary
    return letters & free | {name[-1] for name in free if vocabulary.element_of(name, name[-1])}


def _reduction(parser: Parser, kind: str, index: str, body: Node, limits: tuple[Node, ...]) -> Node:
    vocabulary = parser.vocabulary
    if not index:
        index = min(
            _index_letters(parser, body),
            key=lambda name: (name in vocabulary.domains, name in parser.indices, -ord(name[0])),
            default="",
        )

    def indexed(node: Node) -> Node:
        # Inside a sum over k, mu_k is an element of mu even where mu_k is declared too.
        if node.kind == "symbol" and (vector := vocabulary.element_of(node.text, index)):
            return Node("element", (symbol(index),), vector)
        return node._replace(args=tuple(map(indexed, node.args)))

    return Node(kind, (indexed(parser.shallow(body)) if index else body, *limits), index)
