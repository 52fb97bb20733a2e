"""A pool in which each data set shows some of the mistakes, and none need show them all."""

import pytest

from tutor.kit import Exercise, Statistical


def noisy(x, rng):
    return x + rng.normal(0, 0.01)


def calibrated(values, count=2, jointly=True):
    compare = Statistical(pool=2, jointly=jointly)
    draws = [lambda rng, x=x: (x, rng) for x in values]
    exercise = Exercise(noisy, draws, example=(1.0, None), compare=compare, count=count)
    exercise.mistake("No.", name="floored")(lambda x, rng: noisy(max(x, 0), rng))

    @exercise.mistake("No.")
    def capped(x, rng):
        return noisy(min(x, 0), rng)

    return compare.calibrate(exercise)


def test_each_mistake_need_show_on_only_one_data_set():
    assert [round(pooled.right.centre) for pooled in calibrated([-1.0, 1.0])] == [-1, 1]
    with pytest.raises(ValueError, match="too few data sets"):
        calibrated([-1.0, 1.0], jointly=False)


def test_a_mistake_that_shows_on_none_is_refused():
    with pytest.raises(ValueError, match='no data set tells "floored"'):
        calibrated([1.0, 2.0])


def test_a_check_must_use_the_whole_pool():
    with pytest.raises(ValueError, match="count must reach"):
        calibrated([1.0], count=1)
