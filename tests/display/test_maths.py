import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from tutor.display.maths import Undisplayable, inline, stacked

ONE_LINE = {
    r"\frac{a+b}{c+d}": "(a + b)/(c + d)",
    r"\frac{1}{2}x": "(1/2)x",
    r"\frac12 x": "(1/2)x",
    r"\frac{a}{2b}": "a/(2b)",
    r"2\frac{a}{b}": "2(a/b)",
    r"\frac{a/b}{c}": "(a/b)/c",
    r"\dfrac{a}{\tfrac{b}{c}}": "a/(b/c)",
    r"1/\frac{a}{b}": "1/(a/b)",
    r"\frac{a}{b}^2": "(a/b)²",
    r"\frac{\left. a+b \right.}{c}": "(a + b)/c",
    r"\frac{\log x}{2} + \frac{\mathrm{log}\,x}{2}": "(log x)/2 + (log x)/2",
    r"\log\frac{p}{1-p}": "log(p/(1 − p))",
    r"\frac{a}{b} \quad x>0": "a/b   x > 0",
    r"\frac{\operatorname{RSS}}{TSS}": "RSS/TSS",
    r"\operatorname{RSS}-1": "RSS − 1",
    r"\frac{\text{true hits}}{\text{all}}": "(true hits)/all",
    r"\frac{\sigma}{\sqrt n}": "σ/√n",
    r"\frac{\sqrt n}{2}": "√(n)/2",
    r"\sqrt{n}x": "√(n) x",
    r"\sqrt{x}^2 + \sqrt{x^2}": "(√x)² + √(x²)",
    r"\sqrt[3]{x+1} + \sqrt[n]{x}": "∛(x + 1) + (x)^(1/n)",
    r"\hat\beta_1 + \hat{\beta_0} + \hat{y}_{i} + \bar x": "β̂₁ + β̂₀ + ŷᵢ + x̄",
    r"\overline{xy} - \bar x\bar y": "bar(xy) − x̄ȳ",
    r"\overline{x^2} - \bar{x}^2": "bar(x²) − x̄²",
    r"\widehat{\mathrm{SE}}(\tilde\mu)": "ŜE(μ̃)",
    r"p_K x + S_{xy} + \mathrm{MSE}_{\text{test}}": "p_K x + S_xy + MSE_test",
    r"e^{\eta} x + e^{\beta_0+\beta_1 x}": "e^η x + e^(β₀ + β₁x)",
    r"e^{x^2} + {x^2}^3 + x^{1/2}": "e^(x²) + (x²)³ + x^(1/2)",
    r"\beta_1 2^k": "β₁·2ᵏ",
    r"\mathbf{x}^\top\boldsymbol\Sigma^{-1}\mu_k": "xᵀΣ⁻¹μₖ",
    r"\sum_{i=1}^n (y_i-\hat y_i)^2": "∑ᵢ₌₁ⁿ (yᵢ − ŷᵢ)²",
    r"\frac{\sum_i x_i}{n}": "(∑ᵢ xᵢ)/n",
    r"\arg\max_k \Pr(Y=k|X=x)": "argmaxₖ Pr(Y = k | X = x)",
    r"P(|T|\ge|t| \mid H_0)": "P(|T| ≥ |t| | H₀)",
    r"\lVert\beta\rVert_2^2 + \|u-v\|": "‖β‖₂² + ‖u − v‖",
    r"\int g''(t)^2\,dt": "∫ g′′(t)² dt",
    r"x \in [0, 1), y \not\in \mathbb{R}^p": "x ∈ [0, 1), y ∉ ℝᵖ",
    r"\Big(-1\Big) \cdot -2": "(−1) · −2",
    r"10{,}000 \times 95% + 5\%": "10,000 × 95% + 5%",
    r"\binom{n}{k}": "binom(n, k)",
    r"μ₁ ≤ σ²": "μ₁ ≤ σ²",
    r"<<n>> + 1": "<<n>> + 1",
    r"\begin{cases} 1 & x>0 \\[2pt] -1 & \text{otherwise}\end{cases}": "{1 if x > 0; −1 otherwise}",
    r"\begin{bmatrix} 1 & -2 \\ 3 & 4 \end{bmatrix}": "[1, −2; 3, 4]",
    r"\begin{aligned} a &= b \\ &- c \\ d &= e \end{aligned}": "a = b − c; d = e",
    r"\underbrace{a+b}_{\text{loss}} + c": "a + b [← loss] + c",
}

STACKED = {
    r"\exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)": """
   ⎛  (x − μ)²⎞
exp⎜− ────────⎟
   ⎝    2σ²   ⎠""",
    r"\hat\beta_1 = \frac{1}{n}\sum_{i=1}^n x_i": """
      1   n
β̂₁ = ───  ∑  xᵢ
      n  i=1""",
    r"s = \sqrt{\frac{RSS}{n-2}}": """
     ┌───────
     │  RSS
s =  │ ─────
    ╲│ n − 2""",
    r"\frac{e^\eta}{1+e^\eta}": """
   η
  e
──────
     η
1 + e""",
    r"(\frac{a}{b+c})^2": """
⎛  a  ⎞²
⎜─────⎟
⎝b + c⎠""",
    r"f = \begin{cases} x^3 & \text{if } x>0 \\ 0 & \text{otherwise} \end{cases}": """
    ⎧ x³   if x > 0
f = ⎨
    ⎩ 0    otherwise""",
    r"\begin{aligned} a+b &= c \\ &= d \end{aligned}": """
a + b = c
      = d""",
    r"\begin{pmatrix} 1 & -\rho \\ \rho & 1 \end{pmatrix}": """
⎛ 1  −ρ ⎞
⎝ ρ   1 ⎠""",
}


@pytest.mark.parametrize(("latex", "expected"), ONE_LINE.items())
def test_one_line(latex, expected):
    assert inline(latex) == expected


@pytest.mark.parametrize(("latex", "expected"), STACKED.items())
def test_stacked(latex, expected):
    assert stacked(latex, 60) == expected.splitlines()[1:]


def test_towers_of_scripts_take_no_more_work_than_their_length():
    assert inline("x_{" * 28 + "1" + "}" * 28) == "x_(" * 27 + "x₁" + ")" * 27


@pytest.mark.parametrize("width", range(14, 40))
def test_fractions_stay_stacked_wherever_the_lines_break(width):
    lines = stacked(r"y = \frac{a}{b} + c, \quad z = dd + \frac{e}{f} + gg + hh = i + jjj", width)
    assert sum(line.count("───") for line in lines) == 2


def test_a_wide_formula_breaks_at_relations_before_sums():
    latex = "y = aaaa + bbbb = cccc + dddd"
    assert stacked(latex, 24) == ["y = aaaa + bbbb", "  = cccc + dddd"]
    assert stacked(latex, 12) == ["y = aaaa", "  + bbbb", "  = cccc", "  + dddd"]


@pytest.mark.parametrize("width", [2, 9, 16, 30])
def test_stacked_maths_fits_and_keeps_every_digit(width):
    for latex in [*ONE_LINE, *STACKED]:
        lines = stacked(latex, width)
        assert max(map(cell_len, lines)) <= width, latex
        digits = sorted(c for c in "".join(lines) if c in "456789")
        assert digits == sorted(c for c in inline(latex) if c in "456789"), latex


@pytest.mark.parametrize(
    ("latex", "message"),
    [
        (r"\sigam", r'\sigam is not a command that can be displayed; did you mean "\sigma"?'),
        (r"\frac{a}", r"\frac lacks an argument"),
        ("x^", "^ lacks an argument"),
        ("x^2^3", "group them with braces"),
        ("{a", "pair each { with }"),
        (r"\left( a", r"\left has no \right"),
        (r"a \right)", r"\right has no \left"),
        (r"\left x \right)", "needs a bracket"),
        (r"\begin{tikzpicture}\end{tikzpicture}", r"\begin{tikzpicture} cannot be displayed"),
        (r"\text{\frac{a}{b}}", "inside text"),
        ("\beta", "control character"),
        ("x+" * 3000, "longer than 4000"),
        ("{" * 900 + "}" * 900, "nested more than 30"),
        ("(" * 900, "nested more than 30"),
        ("((((((((((((((((((((x^{" * 25 + "}" * 25, "nested more than 30"),
        (r"\sqrt" * 99 + " x", "nested more than 30"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_named(latex, message):
    with pytest.raises(Undisplayable) as raised:
        inline(latex)
    assert message in str(raised.value)


SCRAPS = r"""x 1 + - = ( ) [ ] | { } {} {,} ^ _ ' & \\ \, \quad \frac \sqrt \hat \left \right \sum
    \text \log \arg \max \underbrace \begin{cases} \end{cases} \substack \mathrm $ 李 \not"""


@settings(max_examples=150)
@given(st.lists(st.sampled_from(SCRAPS.split()), max_size=8).map(" ".join))
def test_any_latex_is_shown_or_refused(latex):
    try:
        line = inline(latex)
    except Undisplayable:
        return
    assert "\n" not in line
    assert max(map(cell_len, stacked(latex, 14))) <= 14


def test_the_manual_shows_what_is_printed():
    manual = (Path(__file__).parents[2] / "docs" / "typesetting.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\| `(.+)` \| `(.+)` \|$", manual, re.MULTILINE)
    assert examples
    assert [(latex, inline(latex)) for latex, _ in examples] == examples
