"""A mark depends on the function that was asked for, and on what it uses."""

import json
import random

import pytest

from tutor.grading.check import Conditions, check_file, check_source
from tutor.grading.statement import starter
from tutor.grading.submission.excerpt import attempted, defined, excerpt
from tutor.grading.submission.source import CodeFailed, as_text, tidy

NP = "import numpy as np\n"
FOREVER = "while True: pass"


def mse(value="np.mean((y - yhat) ** 2)", first="pass", name="mse"):
    return f"def {name}(y, yhat):\n    {first}\n    return {value}\n"


RIGHT = NP + mse()
WRONG = mse("np.sum((y - yhat) ** 2)")
BROKEN = mse("np.mean((y - yhat) ** 2")


def power(of):
    """Right only if `of` is 2."""
    return NP + mse(f"np.mean(np.abs(y - yhat) ** ({of}))")


def notebook(*cells, outputs=()):
    code = [
        {"cell_type": "code", "source": cell.splitlines(keepends=True), "outputs": list(outputs)}
        for cell in cells
    ]
    text = {"cell_type": "markdown", "source": ["# Homework\n", WRONG]}
    return json.dumps({"cells": [text, *code], "metadata": {}, "nbformat": 4}, indent=1)


@pytest.fixture
def grade(bundled):
    return lambda text: check_source(bundled, "mse", text, 1, conditions=Conditions(seconds=5))


HARMLESS = [
    "!pip install ISLP",
    "!echo it's (not closed \\\n  and goes on",
    "%matplotlib inline\nfiles = !ls\nnp.mean?\n?np.sum",
    "pip install scikit-learn",
    "get_ipython().run_line_magic('matplotlib', 'inline')",
    "import matplotlib.pyplot as plt, seaborn as sns\nplt.plot([1])\nplt.show()",
    "from sklearn.metrics import mean_squared_error\nprint(mean_squared_error([1], [2]))",
    "from sklearn.metrics import mean_squared_error as mse",
    "from ISLP import *\nfrom statsmodels.api import *\nfrom numpy import *",
    "from google.colab import drive\ndrive.mount('/content/drive')",
    "from __future__ import division\nfrom tutor.given import ols, load_case",
    "import pandas as pd\ndata = pd.read_csv('Auto.csv')\ny = data['mpg']\nyhat = y.mean()",
    "name = input('Name? ')\nbreakpoint()\nexit()",
    FOREVER,
    "import time\nfor seed in range(99):\n    np.random.seed(seed)\n    time.sleep(60)",
    "print('unclosed'\nx = 1",
    "Question 2: I don't know (yet",
    "def other(x:\n    return [",
    "class Other:\n    def mse(self)\n        pass",
    "x = 1\n      y = 2",
    "return 3\n'\\d'\nx = 1\0",
    "x = " + "(" * 500 + ")" * 500,
    "x = y" + ".a" * 2500,
    "mse = mse(np.ones(3), np.zeros(3))",
    "from sklearn.linear_model import Ridge\nmse = Ridge(alpha=1).fit(X, y)",
    "for k in iter(int, 1):\n    mse = 0\n    mse += k",
    "if __name__ == '__main__':\n    np = None\n    " + FOREVER,
    "raise SystemExit",
    "mse = np.inf",
    "mse = np.newaxis",
    "mse = from_a_deleted_cell",
    "mse = []\nmse.append(sum(iter(int, 1)))\nmse = np.array(mse)\nbest = mse\nmse = best",
]


@pytest.mark.parametrize("other", HARMLESS, ids=lambda text: text[:30])
def test_other_code_costs_nothing_and_hides_nothing(grade, other):
    for text in (f"{other}\n{RIGHT}", f"{RIGHT}{other}\n", notebook(other, NP, mse(), other)):
        result = grade(text)
        assert result.correct, result.feedback
    assert grade(f"{RIGHT}{other}\n{WRONG}{other}").verdict == "wrong"


# Each sets something to 2 by way of top-level code, and the function is right only then.
NEEDED = [
    ("P", "P = 1\nP += 1"),
    ("P", "A, P = 1, 2"),
    ("P", "P = 0\nfor k in range(2):\n    P = P + 1"),
    ("P", "P = 1\nif P:\n    P = 2\nelse:\n    P = 3"),
    ("P", "P = 2\nif False:\n    P = 3"),
    ("P", "Q = 2\nP = Q\nQ = 3"),
    ("P", "x = 1; P = 2; input()"),
    ("P", "%time P = 2"),
    ("P", "print(P := 2)"),
    ("P", "P = 1\ndef set_up():\n    global P\n    P = 2\ndef main():\n    set_up()\nmain()"),
    ("P", "def twice():\n    return 2 * Q\nQ = 1\nP = twice()\nQ = 5"),
    ("P", "P = later(1)\ndef later(x):\n    return x + ONE\nONE = 1"),
    ("P", "P = 1\nglobals()['P'] = 2"),
    ("P", "P = 1\nexec('P = 2')"),
    ("P", "if __name__ == '__main__':\n    P = 2\n    " + FOREVER),
    ("P", "try:\n    import numba\n    P = 1\nexcept ImportError:\n    P = 2"),
    ("P", "try:\n    import yaml\n    P = 1\nexcept ImportError:\n    P = 2"),
    ("P", "def P():\n    return 2\nP = P()"),
    ("globals()['P']", "P = 2"),
    ("T[0]", "T = [1]\nT[0] = 2"),
    ("len(T)", "T = []\nT.append(1)\n_ = T.extend([1])"),
    ("T[0]", "T = [1]\nU = T\nU[0] = 2"),
    ("U[0]", "T = [1]\nU = T\nT[0] = 2"),
    ("T[0][0]", "T = [[1]]\nfor row in T:\n    row[0] = 2"),
    ("T[0, 0]", "import numpy\nT = numpy.eye(2)\nnumpy.fill_diagonal(T, 2)"),
    ("T[0]", "import numpy\nT = numpy.ones(1)\nnumpy.add(T, 1, out=T)"),
    ("T[0]", "T = [1]\ndef put(t):\n    t[0] = 2\ndef fill(k, t):\n    put(t)\nfill(0, t=T)"),
    ("T['two']()", "T = {}\ndef add(f):\n    T[f.__name__] = f\n@add\ndef two():\n    return 2"),
    ("c.p", "class C:\n    p = 1\n    def up(self):\n        self.p += 1\nc = C()\nx = c.up()"),
    ("C().p()", "class C:\n    pass\ndef p(self):\n    return 2\nC.p = p"),
    ("C().p", "class C(B):\n    pass\nclass B:\n    p = 2"),
    ("C().p", "from dataclasses import dataclass\n@dataclass\nclass C:\n    p: int = 2"),
    ("two()", "def two():\n    return 1\ndef two():\n    return 2\ntwo = two()"),
    ("two()", "def two():\n    return 2\nfrom sklearn.metrics import two"),
    ("two()", "def two():\n    return 2\nfrom tutor.given import two"),
    ("two()", "def two(p=P):\n    return p\nP = 2"),
    ("F.numerator", "from fractions import Fraction as F\nF = F(2)"),
    ("pi - pi + 2", "import math\npi = missing\nfrom math import pi"),
    ("sum([1, 1])", "sum = 0"),
    ("math.sqrt(4)", "import math, absent\nmath = {'mark': 1}"),
    ("f(1500)", "import sys\nsys.setrecursionlimit(5000)\nf = lambda n: f(n - 1) if n else 2"),
]  # fmt: skip


@pytest.mark.parametrize(("of", "code"), NEEDED, ids=lambda text: text[-25:])
def test_what_the_function_rests_on_is_run_wherever_it_is(grade, of, code):
    for text in (f"{code}\n{power(of)}", f"{power(of)}{code}", notebook(power(of), code, FOREVER)):
        result = grade(text)
        assert result.correct, result.feedback


@pytest.mark.parametrize(
    "last",
    [
        WRONG,
        BROKEN,
        "def mse(y, yhat)\n    return np.mean((y - yhat) ** 2)",
        "Def mse(y, yhat):\n    return np.mean((y - yhat) ** 2)",
        'def mse(y, yhat):\n    """Never closed.\n    return np.mean((y - yhat) ** 2)',
        "def mse(y, yhat):\n    e = y - yhat\n      return np.mean(e**2)",
        "def mse(y, yhat):\n    raise NotImplementedError",
        "def mse(y, yhat, k=missing):\n    return np.mean((y - yhat) ** 2)",
        "@missing\n" + mse(),
        "mse = lambda y, yhat: 0.0",
        "mse = lambda y, yhat 0.0",
        "from math import hypot\nmse = hypot",
        "def make():\n    return lambda y, yhat: 0.0\nmse = make(1, 2)",
        mse("0.0", name="second") + "mse = second",
        mse("0.0", name="second") + "TABLE = {'a': second}\nmse = TABLE['a']",
        "def double(f):\n    def g(*a):\n        return 2 * f(*a)\n    return g\nmse = double(mse)",
        "class Loss:\n    def __call__(self, y, yhat):\n        return 0.0\nmse = Loss()",
        "if True:\n    def mse(y, yhat):\n        return 0.0",
        "get_ipython().run_cell_magic('time', '', " + repr(WRONG) + ")",
    ],
    ids=lambda text: text[-30:],
)
def test_the_last_definition_counts(grade, last):
    assert not grade(RIGHT + last).correct
    assert not grade(notebook(RIGHT, last, "print('done')")).correct
    assert grade(notebook(NP, last, RIGHT)).correct


def test_a_helper_or_constant_whose_last_definition_fails_is_not_replaced_by_an_earlier(grade):
    helper = grade(
        notebook("def two():\n    return 2", "def two():\n    return (2", power("two()"))
    )
    assert helper.feedback.startswith("SyntaxError: '(' was never closed.")
    assert "cell 3, line 2\n    return (2" in helper.feedback
    constant = grade(notebook("P = 2", "\nP = float(open('p.txt').read())", power("P")))
    assert constant.feedback.startswith("FileNotFoundError")
    assert "cell 4, line 4, in mse" in constant.feedback
    assert "cell 3, line 2\n    P = float(" in constant.feedback
    assert "called input()" in grade("P = int(input())\n" + power("P")).feedback


def test_a_demonstration_is_not_run_though_it_alters_what_the_function_does(grade):
    logged = NP + "seen = []\n" + mse(first="seen.append(len(seen))")
    assert grade(logged + "while True:\n    mse(np.ones(2), np.ones(2))").correct


@pytest.mark.parametrize(
    "text",
    [
        notebook(NP, "%%time\n" + mse()),
        notebook(NP, "# timed\n\n%%capture out\n%%time\n" + mse()),
        notebook("%%writefile mse.py\n" + RIGHT, "from mse import mse"),
        notebook(RIGHT, "%%timeit\n" + WRONG, "%%script false\n" + WRONG, "%%bash\nnp=3"),
        notebook("    " + RIGHT.replace("\n", "\n    ")),
        notebook(NP + mse(first="!echo hello") + "print(("),
        notebook(NP + mse(first="one = (3\n    % 2)") + "%ls"),
        NP + f"get_ipython().run_cell_magic('time', '', {mse()!r})",
        NP
        + "# Commented out IPython magic to ensure Python compatibility.\n# %%time\n"
        + "".join(f"# {line}\n" for line in mse().splitlines()),
    ],
    ids=range(9),
)
def test_code_under_a_magic_counts_as_the_notebook_would_count_it(grade, text):
    result = grade(text)
    assert result.correct, result.feedback


def test_an_error_is_placed_by_cell_and_line_or_by_line(grade):
    faulty = mse("y[99]")
    assert (
        "cell 3, line 4, in mse\n    return y[99]"
        in grade(notebook(NP, "%%time\n" + faulty)).feedback
    )
    assert "mse.py, line 5, in mse" in grade(f"!ls\nx = (\n{faulty}").feedback
    exported = f"\nget_ipython().run_cell_magic('time', '', {faulty!r})"
    assert "mse.py, line 2, in mse\n    return y[99]" in grade(exported).feedback


@pytest.mark.parametrize(
    "first",
    [
        "import sklearn, torch; from statsmodels.api import OLS",
        "import matplotlib.pyplot as plt; f, (a, b) = plt.subplots(1, 2); a.plot(y); plt.show()",
        "from tqdm.auto import tqdm; y = np.array([v for v in tqdm(y)])",
        "import pandas as pd; display(pd.Series(y).plot())",
    ],
)
def test_the_function_itself_may_draw_and_import_what_it_does_not_use(grade, first):
    result = grade(NP + mse(first=first))
    assert result.correct, result.feedback


def test_a_library_outside_the_list_is_absent_even_where_it_is_installed(grade):
    for library in ("yaml", "no_such_library"):
        result = grade(f"import {library}\n" + NP + mse(first=f"{library}.dump(1)"))
        assert result.verdict == "failed"
        assert f"cannot import {library}." in result.feedback


def test_a_library_that_the_reference_imports_may_be_used(course):
    text = 'import yaml\ndef twice(x):\n    """2x."""\n    return yaml.safe_load("2") * x'
    library = course(
        twice=text,
        twice_cases="""
            from .twice import twice
            exercise = Exercise(twice, lambda rng: (rng.normal(),), example=(1.0,))
        """,
    )
    assert check_source(library, "twice", text).correct


@pytest.mark.parametrize(
    "text",
    [
        "from sklearn.metrics import mean_squared_error as mse",
        "import sklearn.metrics as m\n" + mse("m.mean_squared_error(y, yhat)"),
        "import sklearn.metrics\nscorer = sklearn.metrics.make_scorer()\n" + mse("scorer(y, yhat)"),
        "try:\n    from sklearn import metrics\nexcept ImportError:\n    pass\n"
        + mse("metrics.f()"),
    ],
)
def test_using_a_banned_library_is_refused_however_it_is_reached(grade, text):
    result = grade(text)
    assert (result.verdict, result.score) == ("wrong", 0)
    assert "uses sklearn" in result.feedback


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", [f"# it\u2019s é\n{RIGHT}", notebook("# é", RIGHT)], ids=["py", "ipynb"]
)
def test_a_file_is_read_in_any_usual_encoding_under_any_name(bundled, tmp_path, text, encoding):
    path = tmp_path / "hw 2 (1).py.txt"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert as_text(path.read_bytes(), path.name) == tidy(text) == tidy(tidy(text))
    assert check_file(bundled, "mse", path).correct


def test_a_stray_byte_leaves_the_rest_of_the_file_as_it_is():
    assert as_text("λ = 1 # it".encode() + b"\x92s", "a.py") == "λ = 1 # it\u2019s"


def test_pictures_are_neither_counted_nor_kept():
    picture = "A" * (3 << 20)
    drawn = notebook(RIGHT, outputs=[{"data": {"image/png": picture}}])
    assert as_text(drawn.encode(), "a.ipynb") == tidy(notebook(RIGHT))
    assert len(tidy(f'"""![plot](data:image/png;base64,{picture})"""\n{RIGHT}')) < 200
    assert (code := 'shown = {"image/png": "AAAA"}') in tidy(notebook(code))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (notebook(RIGHT)[:-40], "damaged"),
        (notebook(RIGHT, outputs=[{"data": {"image/png": "A" * 900}}])[:-500], "damaged"),
        ('{"cells": [3]}', "damaged"),
        ('{"cells": ' + "[" * 100_000, "damaged"),
        ("1,2,3\n" * 30_000, "too large"),
        ("1," * 600_000, "too large"),
    ],
    ids=range(6),
)
def test_what_cannot_be_code_is_refused_with_its_cause(text, said):
    with pytest.raises(CodeFailed, match=said):
        as_text(text.encode(), "a")


def test_which_exercises_a_text_holds(bundled):
    text = tidy(
        notebook(
            starter(bundled, "ridge"),
            BROKEN,
            "from tutor.given import ols\nrse = 3.2\nlda = lambda: 1",
            "def qda(X):\n    return X",
            "def qda(X):\n    pass",
        )
    )
    ids = ["mse", "ridge", "ols", "rse", "lda", "qda", "pca"]
    assert defined(text, ids) == ["mse", "ridge", "lda", "qda"]
    assert attempted(text, ids) == ["mse", "lda"]


def test_the_same_work_has_the_same_excerpt():
    assert excerpt(tidy(notebook(NP, FOREVER, mse())), "mse").text == RIGHT


def test_any_text_can_be_cut():
    rng = random.Random(1)
    parts = [RIGHT, BROKEN, *HARMLESS[:20], *(code for _, code in NEEDED)]
    for _ in range(300):
        text = list("\n".join(rng.sample(parts, 5)))
        for _ in range(rng.randrange(6)):
            text[rng.randrange(len(text))] = rng.choice(
                ["", "\n", "\\", '"""', "(", "%", " ", "\f"]
            )
        cut = excerpt(tidy(notebook("".join(text), "# %% [cell 1]", RIGHT)), "mse")
        assert cut.pieces[-1].text == mse().rstrip()
        assert cut.source.place(cut.pieces[-1].line).cell == 4


@pytest.mark.parametrize(
    "text",
    [
        '"""\ndef mse(y):\n    return y\n"""\n',
        'def mse(y):\n    """Do not\n    return y\n\nat once."""\n    pass\n',
        "def mse(y):\n    return y\n\ndef mse(y): ...\n",
    ],
)
def test_a_return_in_a_string_or_a_replaced_function_is_no_attempt(text):
    assert attempted(text, ["mse"]) == []


def test_exercises_that_build_on_each_other_pass_from_one_notebook(bundled):
    ids = ["ols", "rse", "vif", "posterior", "lda", "qda", "ridge", "lasso", "pca", "pcr"]
    cells = (f"{bundled.reference_path(id).read_text('utf-8')}{id} = {id}(data)" for id in ids)
    text = notebook(*cells, FOREVER)
    assert attempted(tidy(text), bundled.exercises()) == [
        x for x in bundled.exercises() if x in ids
    ]
    assert [id for id in ids if not check_source(bundled, id, text, 1).correct] == []


def test_a_cell_that_was_met_in_another_notebook_has_its_own_place(grade):
    faulty = mse("1 / 0")
    for before in (0, 2, 1):
        feedback = grade(notebook(*[NP] * before, faulty)).feedback
        assert f"cell {before + 2}, line 3" in feedback.lower()
