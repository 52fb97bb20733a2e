from markdown_it import MarkdownIt

from tutor.grading.statement import starter, statement
from tutor.steps.base import Context
from tutor.steps.code import CodeStep


def test_a_statement_has_the_example_the_import_line_and_the_bans(moments):
    text = statement(moments, "spread")
    assert "```\nv = sum(d * d) / (n - 1)\n```" in text
    assert "x = [1.0, 2.0, 6.0]\ngives\nd = [-2.0, -1.0, 3.0]\nv = 7.0" in text
    assert "from tutor.given import centre, square" in text
    assert "`numpy.mean`" in statement(moments, "centre")


def test_a_docstring_is_not_read_as_markup(moments, course):
    course(a__centre='def centre(x):\n    """a*b + c*d, x[i](j), <b> and _k_."""\n    return 0.0')
    assert "a*b + c*d, x[i](j), &lt;b&gt; and _k_." in MarkdownIt().render(
        statement(moments, "centre")
    )


def test_a_starter_has_what_its_signature_needs_and_none_of_the_answer(moments, course):
    course(
        a__centre='''
        from collections.abc import Sequence
        from math import fsum
        Values = Sequence[float]
        def _secret(x): return fsum(x)
        def centre(
            x: Values,
        ) -> float:
            """The mean."""
            return _secret(x) / len(x)
        '''
    )
    text = starter(moments, "centre")
    assert "fsum" not in text
    assert "_secret" not in text
    names = {}
    exec(text, names)
    assert names["centre"].__doc__ == "The mean."


def test_a_code_step_grades_its_own_examples(moments, tmp_path):
    step = CodeStep(id="write", exercise="spread", prompt="Now you.")
    variant = step.pose(3, Context(moments.folder))
    assert (step.kind, step.exercise_id, variant.prompt.shape) == ("code", "spread", "code")
    assert variant.prompt.text.startswith("Now you.\n\nWrite `spread(x)`")
    assert "d = x - centre(x)" in variant.solution()
    results = [variant.grade(example.answer) for example in variant.examples()]
    assert [(result.verdict, result.seed) for result in results] == [("correct", 3), ("failed", 3)]
    assert not list(variant.problems())
