"""An author's text as a learner reads it: in their language, and with a draw's values in place."""

import re

from tutor.display.plots.plot import Plot
from tutor.messages import _, translated, translated_output
from tutor.steps.givens import Draw, fill
from tutor.translation.cjk import closed_up, has_cjk
from tutor.translation.language import SOURCE, language

_VERBATIM = r"(?s)(`+).*?\1|\$+[^$]*\$+"
_NOT_WORDS = r"<<.*?>>|\$+[^$]*\$+|`[^`]*`|\{\w+\}"


def has_words(prose: str) -> bool:
    """Whether there is anything to translate, besides maths, code and placeholders."""
    return bool(re.search(r"[^\W\d_]{2}", re.sub(_NOT_WORDS, " ", prose)))


def worded(prose: str, values: Draw, answer: str | None = None) -> str:
    """The prose, translated and filled in.

    A given that is text is translated too, unless it stands in code or maths, or names something
    in the learner's data file.
    """
    text = translated(prose, *values.drawn_for)
    if text is prose and (language() == SOURCE or has_words(prose)):
        return fill(prose, values, answer)
    if text is prose and text.rstrip().endswith("$."):  # maths alone, which no catalog holds
        text = _("{formula}.").format(formula=text.rstrip()[:-1])
    kept = " ".join(found[0] for found in re.finditer(_VERBATIM, text))
    words = {
        name: translated_output(value)
        for name, value in values.items()
        if isinstance(value, str) and f"<<{name}>>" not in kept and value not in values.table
    }
    filled = fill(text, {**values, **words}, answer)
    return closed_up(filled) if any(map(has_cjk, words.values())) else filled


def worded_plot(plot: Plot, *contexts: str) -> Plot:
    """The plot with its captions translated."""

    def caption(text: str) -> str:
        own = translated(text, *contexts)
        return translated_output(text) if own is text else own

    return plot.translated([*map(caption, plot.captions)])
