import numpy as np
import pytest

from tutor.kit import apart, between, classes, curve, inputs, log_uniform, queries, regression


@pytest.fixture
def rngs():
    return map(np.random.default_rng, range(100))


def test_ranges_include_both_ends(rngs):
    drawn = [(between(rng, 1, 3), log_uniform(rng, 0.1, 10)) for rng in rngs]
    assert {count for count, _ in drawn} == {1, 2, 3}
    assert 0.5 < np.median([size for _, size in drawn]) < 2


def test_inputs_are_well_conditioned_and_vary(rngs):
    drawn = list(map(inputs, rngs))
    assert {X.shape[1] for X in drawn} == {1, 2, 3, 4, 5}
    assert max(np.linalg.cond(np.c_[np.ones(len(X)), X]) for X in drawn) < 200


def test_sizes_can_be_fixed():
    rng = np.random.default_rng(0)
    X, y = regression(rng, 7, 2)
    assert (X.shape, y.shape) == ((7, 2), (7,))
    assert (queries(rng, X, 4).shape, queries(rng, y, 4).shape) == ((4, 2), (4,))


def test_a_curve_is_evenly_spread(rngs):
    for x, _ in map(curve, rngs):
        assert 0 < np.diff(x).max() <= 3 * np.diff(x).min()


def test_every_class_has_enough_rows_for_a_covariance(rngs):
    for X, g in map(classes, rngs):
        assert np.bincount(g).min() >= X.shape[1] + 3


def test_near_ties_are_found_within_rows():
    assert apart([[1, 2], [2, 1]])
    assert not apart([[1, 2, 1 + 1e-9], [3, 4, 5]])
