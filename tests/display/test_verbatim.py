import re

import numpy as np
import pytest
from rich.cells import cell_len, set_cell_size

from tests.display.test_prose import shown
from tutor.display.prose.verbatim import fitted
from tutor.markup import code_block, lines


@pytest.mark.parametrize("filler", ["a+", "均+"])
@pytest.mark.parametrize("before", [0, 3, 20, 21, 50, 60])
def test_a_pointer_stays_under_what_it_points_at(filler, before):
    typed = "  " + filler * before + "@" + filler * (60 - before)
    pointer = " " * cell_len(typed.partition("@")[0]) + "^"
    line, under = fitted(f"{typed}\n{pointer}", 40)
    assert cell_len(line) <= 40
    assert set_cell_size(line, len(under)).endswith("@")


@pytest.mark.parametrize("width", [30, 46, 70])
def test_an_array_wraps_under_its_bracket_and_loses_no_number(width):
    array = np.arange(24).reshape(2, 12) / 7 - 1
    text = "X = " + np.array2string(array, 76, separator=", ", prefix="X = ")
    rows = list(fitted(text, width))
    assert max(map(len, rows)) <= width
    assert all(row.startswith(("X = [[", "     [", "      ")) for row in rows)
    assert re.findall(r"[-\d.]+", " ".join(rows)) == re.findall(r"[-\d.]+", text)


def test_a_block_touches_its_paragraph_and_is_indented_once():
    text = lines("It fails on:", code_block("  x = 1"), code_block("  y = 2"))
    assert shown(text) == ["It fails on:", "  x = 1", "  y = 2"]


@pytest.mark.parametrize(("width", "margin"), [(72, ""), (73, ""), (74, "  ")])
def test_a_table_gives_up_its_margin_before_it_wraps(width, margin):
    rows = ["=" * 72, "Intercept" + "378.314".rjust(63)]
    assert shown(code_block("\n".join(rows)), width) == [margin + row for row in rows]
