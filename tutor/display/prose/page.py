"""Lesson text as Rich renderables, laid out afresh for each width."""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode
from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, JustifyMethod, RenderableType, RenderResult
from rich.measure import Measurement
from rich.rule import Rule
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from tutor.display import maths, styles
from tutor.display.prose.document import Markdown, MathSpan, marker, table_rows, touches
from tutor.display.prose.verbatim import Verbatim
from tutor.translation.cjk import break_lines_in_rich, has_cjk, words

# Rich breaks lines even at a no-break space, so this stands in for one while it wraps.
_GLUE = "\ue002"
_SHORT_FORMULA = 32
_NARROWEST_CJK = 8  # cells; it could break anywhere, but a thinner column is hard to read
_BREAK_IN_FORMULA = re.compile(r"(?<= [=≈≤≥<>+−]) |(?<=[,;]) ")
_SIDES: dict[str, JustifyMethod] = {"text-align:right": "right", "text-align:center": "center"}
_EMPHASIS = {"em": "italic", "strong": "bold", "heading": "bold", "th": "bold"}

break_lines_in_rich()


class Paragraph:
    """Wrapped text, in which a short formula is not broken across lines."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        def loosened(word: str) -> str:
            fits = cell_len(word.strip()) <= options.max_width
            return word if fits else word.replace(_GLUE, " ")

        text = self.text.copy()
        text.plain = "".join(loosened(word) for *_place, word in words(text.plain)) or text.plain
        for line in text.wrap(console, options.max_width, overflow="fold", no_wrap=False):
            line.plain = line.plain.replace(_GLUE, " ")
            line.rstrip()
            yield line

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        size = Measurement.get(console, options, self.text)
        if not has_cjk(self.text.plain):
            return size
        widest = max(cell_len(word.strip()) for *_place, word in words(self.text.plain))
        return Measurement(min(max(widest, _NARROWEST_CJK), size.minimum), size.maximum)


class DisplayedFormula:
    """A formula on lines of its own, with stacked fractions and limits."""

    def __init__(self, formula: MathSpan) -> None:
        self.formula = formula

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        try:
            lines = maths.stacked(self.formula.latex, options.max_width)
        except maths.Undisplayable:
            yield Paragraph(Text(self.formula.source))
            return
        margin = " " * min(4, options.max_width - max(map(cell_len, lines)))
        for line in lines:
            yield Segment((margin + line).rstrip())
            yield Segment.line()


class Hanging:
    """Blocks indented behind a bullet, a number or a quotation's bar.

    The indent is left out if it alone would keep the blocks from having the width that they `need`.
    """

    def __init__(self, first: str, rest: str, body: RenderableType, need: int = 0) -> None:
        self.first, self.rest, self.body, self.need = first, rest, body, need

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = options.max_width - len(self.first)
        if width < 2 or width < self.need <= options.max_width:
            yield self.body
            return
        lines = console.render_lines(self.body, options.update(width=width, height=None), pad=False)
        for i, line in enumerate(lines or [[]]):
            yield Segment(self.rest if i else self.first, console.get_style(styles.GREY))
            yield from line
            yield Segment.line()


class Tabulation:
    """A table, or a list of its rows where the columns would be too narrow to read."""

    def __init__(self, rows: list[list[Text]], alignments: list[str]) -> None:
        self.rows, self.alignments = rows, alignments

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        heading, *body = self.rows
        sizes = [
            [Measurement.get(console, options, Paragraph(cell)) for cell in column]
            for column in zip(*self.rows, strict=True)
        ]
        widths = [max(1, *(size.maximum for size in column)) for column in sizes]
        least = [max(1, *(size.minimum for size in column)) for column in sizes]
        room = options.max_width - 3 * (len(heading) - 1)
        if sum(least) > room:
            for row in body or [[Text()] * len(heading)]:
                fields = (
                    Paragraph(name + ": " + cell if name and cell else name + cell)
                    for name, cell in zip(heading, row, strict=True)
                )
                yield Hanging("• ", "  ", Group(*fields))
            return
        while sum(widths) > room:
            widths[max(range(len(widths)), key=lambda i: (widths[i] > least[i], widths[i]))] -= 1
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="")
        table.border_style = styles.GREY
        for name, width, alignment in zip(heading, widths, self.alignments, strict=True):
            table.add_column(Paragraph(name), width=width, justify=_SIDES.get(alignment, "left"))
        for row in body:
            table.add_row(*map(Paragraph, row))
        yield table


def page(document: Markdown) -> RenderableType:
    return _blocks(document, document.blocks())


def _blocks(document: Markdown, nodes: list[SyntaxTreeNode], tight: bool = False) -> Group:
    """Blocks with an empty line between them, unless they were written to touch."""
    parts: list[RenderableType] = []
    for above, node in zip([None, *nodes], nodes, strict=False):
        if above and not tight and not touches(above, node):
            parts.append(Text())
        parts.append(_apart(list(_block(document, node)), tight))
    return Group(*parts)


def _apart(parts: list[RenderableType], tight: bool) -> Group:
    return Group(*(parts if tight else [piece for part in parts for piece in (Text(), part)][1:]))


def _block(document: Markdown, node: SyntaxTreeNode) -> Iterator[RenderableType]:
    match node.type:
        case "fence":
            code, language = document.code(node), node.info.strip()
            margin = "" if code.startswith("  ") else "  "
            if language:
                from tutor.display.prose.listing import listing

                yield Hanging(margin, margin, listing(code, language))
            else:
                widest = max(map(cell_len, code.split("\n")))
                yield Hanging(margin, margin, Verbatim(code), widest)
        case "hr":
            yield Rule(style=styles.GREY)
        case "blockquote":
            yield Hanging("▎ ", "▎ ", _blocks(document, node.children))
        case "bullet_list" | "ordered_list":
            tight = all(
                p.hidden for i in node.children for p in i.children if p.type == "paragraph"
            )
            marks = [marker(item, i, bullet="•") for i, item in enumerate(node.children)]
            blank = " " * (len(marks[-1]) + 1)
            items: list[RenderableType] = [
                Hanging(
                    f"{mark} ".rjust(len(blank)), blank, _blocks(document, item.children, tight)
                )
                for mark, item in zip(marks, node.children, strict=True)
            ]
            yield _apart(items, tight)
        case "table":
            rows = table_rows(node)
            yield Tabulation(
                [[_joined(list(_runs(document, cell))) for cell in row] for row in rows],
                [str(cell.attrs.get("style", "")) for cell in rows[0]],
            )
        case _:
            yield from _paragraph(list(_runs(document, node)))


def _paragraph(runs: list[Text | MathSpan]) -> Iterator[RenderableType]:
    stretches = [list(group) for _, group in groupby(runs, lambda run: isinstance(run, MathSpan))]
    for i, stretch in enumerate(stretches):
        if isinstance(stretch[0], MathSpan):
            yield from (DisplayedFormula(run) for run in stretch if isinstance(run, MathSpan))
            continue
        text = _joined(stretch)
        # The comma or full stop after a displayed formula would be stranded on the next line.
        if i and (stop := re.match(r"[.,;](\s+|$)|[。，；]", text.plain)):
            text = text[stop.end() :]
        if text:
            yield Paragraph(text)


def _runs(document: Markdown, node: SyntaxTreeNode, style: str = "") -> Iterator[Text | MathSpan]:
    """Styled stretches of text, and between them the formulas that get lines of their own."""
    match node.type:
        case "text":
            for piece in document.pieces(node.content):
                if isinstance(piece, str):
                    yield Text(piece, style)
                else:
                    yield piece if piece.displayed else _inline(piece, style)
        case "code_inline":
            code = document.code(node)
            yield Text(
                _glued(code) if len(code) <= _SHORT_FORMULA else code, f"{style} {styles.TEAL}"
            )
        case "softbreak":
            yield Text(" ")
        case "hardbreak":
            yield Text("\n")
        case _:
            for child in node.children:
                yield from _runs(document, child, f"{style} {_EMPHASIS.get(node.type, '')}".strip())


def _glued(text: str) -> str:
    return text.replace(" ", _GLUE)


def _inline(formula: MathSpan, style: str = "") -> Text:
    line = formula.one_line()
    if cell_len(line) > _SHORT_FORMULA:
        return Text(" ".join(map(_glued, _BREAK_IN_FORMULA.split(line))), style)
    # Upright, the variables a and I would read as words.
    letter = len(line) == 1 and line.isascii() and line.isalpha()
    return Text(_glued(line), f"{style} italic" if letter else style)


def _joined(runs: list[Text | MathSpan]) -> Text:
    text = Text().join(_inline(run) if isinstance(run, MathSpan) else run for run in runs)
    text.rstrip()
    return text[len(text) - len(text.plain.lstrip()) :]
