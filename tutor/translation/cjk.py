"""Text that is written without spaces, as Chinese is: its width, and where its lines may break."""

import re
from collections.abc import Iterator
from unicodedata import east_asian_width, normalize

_RANGES = ("\u2e80\u9fff", "\uf900\ufaff", "\ufe30\ufe4f", "\uff01\uff60", "\U00020000\U0003ffff")
MARKS = "，。、：；？！（）【】《》「」『』〔〕"  # each has its space built in
_NEVER_FIRST = "，。、：；？！）】》」』〕”’…—·～％%,.:;?!)]}"
_NEVER_LAST = "（【《「『〔“‘([{"
_WORD = r"\s*\S+\s*"
_SPACED_FIELD = r" ?\{(\w+)\} ?"
_GAP = r"(?<=\S) (?=\S)"


def is_cjk(character: str) -> bool:
    """Whether it is a Chinese or Japanese character, or full-width punctuation."""
    return character >= "\u2e80" and any(ends[0] <= character <= ends[1] for ends in _RANGES)


def has_cjk(text: str) -> bool:
    return not text.isascii() and any(map(is_cjk, text))


def half_width(text: str) -> str:
    """The text with ASCII in place of the full-width digits, letters and signs of a keyboard."""
    return "".join(normalize("NFKC", each) if each >= "\uff00" else each for each in text)


def width_of(text: str) -> int:
    """The terminal cells that it takes, with two for a Chinese character."""
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)


def needs_no_space(before: str, after: str) -> bool:
    """Whether a space between the two characters would be a stray one."""
    return before in MARKS or after in MARKS or (is_cjk(before) and is_cjk(after))


def closed_up(text: str) -> str:
    """The text without the stray spaces that come of putting it together from parts."""

    def gap(space: re.Match[str]) -> str:
        before, after = text[space.start() - 1], text[space.end()]
        # Markdown needs the space after a bullet, and beside the bar of a table.
        return "" if needs_no_space(before, after) and not {before, after} & {*"-.>#|"} else " "

    return re.sub(_GAP, gap, text) if has_cjk(text) else text


class Template(str):
    """A message whose spaces beside a field suit Latin text, and go if its value is Chinese."""

    def format(self, *args: object, **fields: object) -> str:
        def fitted(field: re.Match[str]) -> str:
            text, value = field[0], str(fields.get(field[1], "")) or "x"
            before, after = self[: field.start()][-1:] or "x", self[field.end() :][:1] or "x"
            text = text.lstrip() if is_cjk(before) and is_cjk(value[0]) else text
            return text.rstrip() if is_cjk(value[-1]) and is_cjk(after) else text

        return str.format(re.sub(_SPACED_FIELD, fitted, self), *args, **fields)


def words(text: str) -> Iterator[tuple[int, int, str]]:
    """The stretches that a line may not break inside, with their spaces: start, end and text."""
    for word in re.finditer(_WORD, text):
        start, end = word.span()
        for at in range(start + 1, end) if has_cjk(word[0]) else ():
            if _may_break(text[at - 1], text[at]):
                yield start, at, text[start:at]
                start = at
        yield start, end, text[start:end]


def _may_break(before: str, after: str) -> bool:
    held = before in _NEVER_LAST or after in _NEVER_FIRST or before.isspace() or after.isspace()
    return not held and (is_cjk(before) or is_cjk(after))


def wrapped(text: str, width: int, indent: str = "") -> list[str]:
    """Like `textwrap.wrap`, which it leaves other text to. `indent` begins all but line one."""
    if not has_cjk(text):
        import textwrap

        return textwrap.wrap(text, width, subsequent_indent=indent, break_on_hyphens=False)
    lines = [""]
    for _start, _end, word in words(text):
        if lines[-1].strip() and width_of(lines[-1] + word.rstrip()) > width:
            lines.append(indent)
        lines[-1] += word
    return [line.rstrip() for line in lines]


def break_lines_in_rich() -> None:
    """Rich and Textual break lines only at spaces, and have no setting for it."""
    from rich import _wrap

    _wrap.words = words
