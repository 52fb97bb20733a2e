import io
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console

from tutor.display.prose import plain, problems, render

LESSON = r"""## Fit

The **slope** is *steep*: $$b = \frac{u+v}{w}$$, so use `fit`.

| rule | $|x|$ |
|---|--:|
| one two | 3 |

3. three
4. four
   - inner

> quoted

```python
cost = "$x$"
```
"""


def shown(text, width=60):
    console = Console(width=width, file=io.StringIO(), color_system=None)
    console.print(render(text))
    return [line.rstrip() for line in console.file.getvalue().splitlines()]


def test_a_whole_page():
    expected = """Fit

The slope is steep:

        u + v
    b = ─────
          w

so use fit.

rule      |x|
─────────────
one two     3

3. three
4. four
   • inner

▎ quoted

  cost = "$x$"
"""
    assert shown(LESSON) == expected.splitlines()


def test_the_same_page_as_plain_text():
    assert plain(LESSON).split("\n\n") == [
        "Fit",
        "The slope is steep:\nb = (u + v)/w,\nso use fit.",
        "rule | |x|\none two | 3",
        "3. three\n4. four\n   - inner",
        "> quoted",
        'cost = "$x$"',
    ]


def test_emphasis_and_keywords_are_styled():
    segments = Console().render(render("**a** *b* 这是**重点**吗\n```python\ndef f(): ...\n```"))
    styles = {segment.text: segment.style for segment in segments}
    assert styles["a"].bold and styles["b"].italic and styles["重点"].bold
    assert styles["def"].color and styles["def"].bgcolor in (None, styles["f"].bgcolor)


@pytest.mark.parametrize(
    "text",
    [
        "b1*x1 + b2*x2",
        "2*(a+b)*(c+d)",
        "x**2 + y**2",
        "a * b * c",
        "y[train] x[i](0) [/ [bold]",
        "$5 and $10",
        "from $5-$10, in $1000s",
        "<<n>> <b>x</b> &amp; :smile:",
        "__init__ and mu_1 + mu_2",
        "> 0.5",
        "-1",
    ],
)
def test_text_stays_as_typed(text):
    assert shown(text) == [text]
    assert plain(text) == text
    assert problems(text) == []


def test_dollars_beside_maths():
    assert plain(r"It costs $5 ($x^2$ of \$y), or `$z$`.") == "It costs $5 (x² of $y), or $z$."


def test_displayed_formulas_do_not_run_together():
    assert plain("$$a=b$$\n$$c=d$$") == "a = b\nc = d"


def test_displayed_maths_inside_a_quotation():
    assert plain("> $$\n> a=b\n> $$") == "> a = b"


@pytest.mark.parametrize("width", range(12, 30))
def test_a_short_formula_stays_on_one_line(width):
    assert any("a + b = c" in line for line in shown("some words and $a+b=c$ more", width))


@pytest.mark.parametrize("width", [7, 79, 80])
def test_wide_characters_survive_wrapping(width):
    text = "a" + "线性判别分析，" * 30
    assert "".join(shown(text, width)) == text


@pytest.mark.parametrize("width", [8, 11, 20])
def test_a_narrow_page_loses_no_words(width):
    lines = shown(LESSON, width)
    assert max(map(cell_len, lines)) <= width
    letters = "".join(filter(str.isalnum, "".join(lines)))
    assert all(word in letters for word in ("steep", "one", "two", "inner", "quoted", "cost"))


def test_faulty_maths_shows_its_source():
    assert shown(r"so $\foo{x}$ and $$\frac{a}$$") == [r"so $\foo{x}$ and", "", r"$$\frac{a}$$"]


def test_control_characters_are_neutralised():
    text = "a\x1b[2Jb\x07\u202ec\ue0000\ue001"
    assert shown(text) == [plain(text)] == ["a�[2Jb��c�0�"]


def test_deep_emphasis_is_flattened():
    assert plain("*a " * 1500 + "b" + " c*" * 1500) == "a " * 1500 + "b" + " c" * 1500


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (r"so $\sigam$", r'did you mean "\sigma"'),
        ("so $x + 1 grows", "is not closed"),
        ("so $1 - p grows", "is not closed"),
        ("so $ x $ grows", "is not closed"),
        ("$$x = 1", "is not closed"),
        (r"so \beta grows", r"\beta is outside maths"),
        (r"so \(x\) grows", r"\( is outside maths"),
        ("so \beta grows", "control character"),
    ],
)
def test_problems_are_named(text, message):
    (problem,) = problems(text)
    assert message in problem


def test_code_is_no_problem():
    assert problems(LESSON + r"Type `\beta` or `$x`.") == []


def test_unmarked_text_loads_no_parser():
    script = (
        "import sys; from tutor.display.prose import plain; plain('Use mu_1, then stop.');"
        "sys.exit(bool({'rich', 'markdown_it', 'pylatexenc'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


SCRAPS = [
    *[
        "a",
        "李",
        "$",
        "$$",
        "*",
        "**",
        "`",
        "```",
        "\\",
        "-",
        "1.",
        ">",
        "#",
        "|",
        "|-|",
        "_",
        "x^2",
    ],
    " ",
    "\n",
    "\n\n",
    "\t",
]


@given(st.lists(st.sampled_from(SCRAPS), max_size=14).map("".join), st.integers(6, 30))
def test_any_text_fits(text, width):
    lines = shown(text, width)
    assert all(cell_len(line) <= width for line in lines)
    assert not set("".join(lines) + plain(text)) & set("\ue000\ue001\ue002")
