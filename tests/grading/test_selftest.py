import pytest

from tutor.grading.calibrate import calibrate
from tutor.grading.check import check_source
from tutor.grading.selftest import problems

HALF = 'def half(x):\n    """Half of x."""\n    return x / 2\n'
START = "from .half import half\n"
DRAW = "lambda rng: (rng.random(3),)"


def exercise(draw=DRAW, more="", example="[1.0]"):
    return f"{START}exercise = Exercise(half, {draw}, example=({example},), {more})\n"


def mistake(name, value):
    return f"@exercise.mistake('No.')\ndef {name}(x):\n    return {value}\n"


def test_a_sound_exercise_has_no_problems(moments):
    assert not [*problems(moments, "centre", 0), *problems(moments, "spread", 0)]


@pytest.mark.parametrize(
    ("cases", "said"),
    [
        ("", "must say exercise = Exercise(half"),
        (exercise("[]"), "at least one case generator"),
        (exercise("lambda rng: rng.random(3)"), "a case must be a tuple of (x)"),
        (exercise("lambda rng: require(False)"), "draws in a row were rejected"),
        (exercise(more="accept=lambda result, x: False"), "draws in a row were rejected"),
        (exercise("lambda rng: (np.zeros(2),)"), "always returning 0 passes"),
        (exercise("lambda rng: (np.ones(1),)"), "always returning the example's result passes"),
        (exercise("lambda rng: (rng.random(2) * np.nan,)"), "gives NaN"),
        (exercise(example="[1]"), "write 1.0 for 1"),
        (exercise(more="returns=('a', 'b')"), "should be a tuple of 2"),
        (exercise(more="banned=['numpy.polyfitt']"), "cannot be banned"),
        (exercise(more="banned=['np.polyfit']"), "cannot be banned"),
        (exercise(more="banned=['lstsq']"), "cannot be banned"),
        (exercise(more="given=['absent']"), "no file defines a function absent"),
        (exercise(more="compare=Statistical()"), "python -m tutor.grading.calibrate"),
        (exercise() + mistake("same", "x * 0.5"), 'no data tell "same"'),
        (exercise() + mistake("a", "x") + mistake("b", "x + 0"), '"b" is taken for "a"'),
        (exercise() + mistake("typo", "y"), "it raised NameError"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_reported_with_its_place(course, cases, said):
    library = course(half=HALF, half_cases=cases)
    assert [
        problem
        for problem in problems(library, "half", 0)
        if said in problem and problem.startswith(str(library.folder))
    ]


def test_a_mistake_that_seldom_shows_is_caught_on_every_seed(course):
    rare = "x / 2 + (x[0] < 0.1)"
    library = course(half=HALF, half_cases=exercise(more="count=1") + mistake("rare_slip", rare))
    for seed in range(10):
        result = check_source(library, "half", f"def half(x): return {rare}", seed)
        assert result.mistake == "rare-slip"


NOISY = '''
    def noisy(x, rng):
        """x plus the mean of 100 standard normal draws."""
        return x + rng.normal(size=(100, len(x))).mean(axis=0)
'''
NOISY_CASES = """
    from .noisy import noisy
    exercise = Exercise(
        noisy, lambda rng: (rng.random({}), rng), example=([1.0], np.random.default_rng(0)),
        compare=Statistical(pool=3), count=3,
    )
    @exercise.mistake("No.")
    def one_draw(x, rng):
        return x + rng.normal(size=len(x))
    @exercise.mistake("No.")
    def shifted(x, rng):
        return noisy(x, rng) + 0.5
"""


@pytest.fixture
def noisy(course):
    library = course(noisy=NOISY, noisy_cases=NOISY_CASES.format(8))
    calibrate(library, "noisy")
    return library


def test_random_results_and_their_mistakes_are_told_apart(noisy):
    assert not [problem for seed in range(100) for problem in problems(noisy, "noisy", seed)]


def test_a_pool_for_other_data_is_reported(noisy, course):
    (problem,) = problems(course(noisy_cases=NOISY_CASES.format(9)), "noisy", 0)
    assert "out of date" in problem


@pytest.mark.parametrize(("misses", "verdict"), [({1}, "correct"), ({1, 4}, "wrong")])
def test_only_two_misses_on_one_data_set_fail(noisy, misses, verdict):
    source = (
        f"seen = []\ndef noisy(x, rng):\n seen.append(x)\n return x + 9 * (len(seen) in {misses})"
    )
    result = check_source(noisy, "noisy", source)
    assert (result.verdict, result.mistake) == (verdict, None)
