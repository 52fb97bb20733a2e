import re

import pytest

from tutor.course.course import Course
from tutor.grading.library import Library
from tutor.grading.scaffold import BLANK, scaffold

LIBRARY = Library(Course().solutions)


@pytest.mark.parametrize("id", LIBRARY.exercises())
def test_a_scaffold_is_the_reference_with_blanks_that_stop_it(id, seeds):
    exercise, reference = LIBRARY.exercise(id), LIBRARY.reference_path(id).read_text("utf-8")
    for seed in seeds:
        text = scaffold(LIBRARY, id, seed)
        assert 1 <= text.count(BLANK) <= 3
        assert re.fullmatch(".+".join(map(re.escape, text.split(BLANK))), reference, re.DOTALL)
        names = dict(vars(LIBRARY.load(id)))
        exec(text, names)
        with pytest.raises(NameError, match=BLANK):
            exercise.example.answer(exercise.as_function(names[id]))


def test_the_heart_of_the_method_is_what_is_left_out():
    text = scaffold(LIBRARY, "ridge", 0)
    assert f"slopes = {BLANK}" in text
    assert "Xc = X - means" in text


def test_a_line_that_never_runs_is_not_chosen(spread_course):
    path = spread_course / "solutions/ch01/variance.py"
    dead = "    if len(x) < 0:\n        return " + " + ".join(["x * x"] * 9) + "\n"
    path.write_text(path.read_text().replace("    deviations =", dead + "    deviations =", 1))
    assert dead in scaffold(Library(spread_course / "solutions"), "variance", 0)


@pytest.mark.parametrize(
    ("id", "gone", "kept"),
    [
        ("grow_tree", "grow_tree(X[left]", '"cost": cost(y)'),
        ("impurity", "np.log(present)", "np.bincount"),
        ("impurity", "p @ (1 - p)", "1 - p.max()"),
        ("bart", "math.exp(min(0, new - old))", "shapes = [[everyone]"),
    ],
)
def test_the_method_is_blanked_and_not_its_bookkeeping(id, gone, kept):
    for seed in range(3):
        text = scaffold(LIBRARY, id, seed)
        assert gone not in text and kept in text
