"""Whatever is displayed means the same to the formula checker as the LaTeX did."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.display.maths import inline
from tutor.formula.domains import parse_domain
from tutor.formula.syntax.reader import Typed
from tutor.formula.syntax.vocabulary import Vocabulary

LEAVES = {
    "x": "x",
    "n": "n",
    "2": "2",
    r"\mu_1": "mu_1",
    r"\hat\beta_1": "beta_hat_1",
    r"\bar{y}": "y_bar",
    "p_K": "p_K",
    "S_{xy}": "S_xy",
    r"\mathrm{RSS}": "RSS",
}
VALUES = {name: 1.1 + i / 7 for i, name in enumerate(LEAVES.values()) if name != "2"}
VOCABULARY = Vocabulary({name: parse_domain(name, "positive") for name in VALUES})

# Each form is its LaTeX, then the same in ASCII with every bracket written.
FORMS = [
    ("@ + @", "(@) + (@)"),
    (r"\frac{@}{@}", "(@)/(@)"),
    (r"\frac{@}{@} n", "(@)/(@)*n"),
    (r"x \frac{@}{@}", "x*(@)/(@)"),
    (r"\sqrt{@} \sqrt{@}", "sqrt(@)*sqrt(@)"),
    (r"\frac{\sqrt{@}}{\sqrt{@}}", "sqrt(@)/sqrt(@)"),
    (r"\left(@\right)^2 \left(@\right)^{-1}", "(@)^2/(@)"),
    (r"\frac{@}{@}^{n}", "((@)/(@))^n"),
    (r"\log\frac{@ + 9}{\frac{1}{@ + 1}}", "log(((@) + 9)*((@) + 1))"),
]


def combined(form, first, second):
    return tuple(form[i].replace("@", first[i], 1).replace("@", second[i], 1) for i in (0, 1))


def formulas(depth):
    leaves = st.sampled_from(list(LEAVES.items()))
    if depth == 0:
        return leaves
    part = leaves | formulas(depth - 1)
    return st.builds(combined, st.sampled_from(FORMS), part, part)


def value(node):
    args = [value(arg) for arg in node.args]
    match node.kind:
        case "number":
            return float(node.text)
        case "symbol":
            return VALUES[node.text]
        case "call":
            return getattr(math, node.text)(*args)
        case "neg":
            return -args[0]
        case "div":
            return args[0] / args[1]
        case "pow":
            return args[0] ** args[1]
    return {"add": sum, "mul": math.prod, "dot": math.prod}[node.kind](args)


@settings(max_examples=80)
@given(formulas(2))
def test_a_generated_formula_pastes_back_with_one_reading(formula):
    latex, spelt_out = formula
    pasted, meant = (Typed(text, VOCABULARY).read(-1) for text in (inline(latex), spelt_out))
    assert pasted.other is None
    assert value(pasted.tree) == pytest.approx(value(meant.tree))
