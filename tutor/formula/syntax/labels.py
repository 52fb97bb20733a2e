"""Telling a left side that names the answer from one that does arithmetic on it."""

import re

from tutor.formula.functions import SCALAR_SPELLINGS
from tutor.formula.syntax.vocabulary import Vocabulary

_SCRIPT = re.compile(r"_(?:\{[^{}]*\}|\([^()]*\)|[^\W_]+)|\^(?:\*|\{\*\}|\{?2\}?|\{[a-z]{3,}\})")
_INNERMOST = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_WORD = r"[^\W\d_][\w\u0300-\u036f]*'*"
# After brackets are folded to "□": words, each perhaps with arguments.
_LABEL = re.compile(rf"{_WORD}(?:\s*□)?(?:\s+{_WORD}(?:\s*□)?)*|log-odds|[a-z]-(?:value|statistic)")
_WHOLE_QUANTITIES = re.compile(
    r"(?P<p>.+)/\(1-(?P=p)\)|\\frac\{(?P<q>.+)\}\{1-(?P=q)\}"  # the odds
    r"|\\frac\{[∂d].+\}\{[∂d].+\}|[∂d].+/[∂d][^-+*/]+|∇[^-+*/]+"  # a derivative
    r"|(?:‖[^‖]+‖|\|\|[^|]+\|\|)(?:_\{?[12]\}?)?(?:\^\{?2\}?)?"  # a norm
)
_TAKES_SUMS = frozenset("EPIV")


def is_label(side: str, vocabulary: Vocabulary) -> bool:
    if _WHOLE_QUANTITIES.fullmatch("".join(side.split())):
        return True
    if re.match(r"(log|ln)\s*\\frac", side):
        return True
    outline = _SCRIPT.sub("", side)
    head = re.match(r"(\w)\s*\(([^()|]*)\)$", outline)
    if head and head[1] not in _TAKES_SUMS and re.search(r"\w\s*[-+]", head[2]):
        return False  # x(1 + λ) is a product
    folded = 1
    while folded:
        outline, folded = _INNERMOST.subn("□", outline)
    if not _LABEL.fullmatch(outline.strip()):
        return False
    # A declared symbol beside something else multiplies it, as in σx or n MSE.
    factors = re.findall(r"[α-ω][\u0300-\u036f]?(?:_\{\w+\}|_\w)?|[A-Za-z][\w\u0300-\u036f]*", side)
    words = re.findall(r"[α-ω]|[A-Za-z]+", outline)
    if len(words) == 1 or (words[:1] and words[0] in SCALAR_SPELLINGS):
        return True
    return not any(map(vocabulary.declared, factors[: len(words)]))
