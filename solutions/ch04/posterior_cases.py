import numpy as np

from tutor.kit import Args, Exercise, Rng, between, log_uniform

from .posterior import posterior


def draw(rng: Rng) -> Args:
    K = between(rng, 2, 5)
    dens = rng.lognormal(size=(between(rng, 1, 8), K)) * log_uniform(rng, 0.001, 3)
    return rng.dirichlet(np.full(K, 2.0)), dens


def one_class_impossible(rng: Rng) -> Args:
    prior, dens = draw(rng)
    dens[0, rng.integers(len(prior))] = 0
    return prior, dens


def far_from_every_class(rng: Rng) -> Args:
    """Densities this small are usual with many predictors. Padding the total would swamp them."""
    prior, dens = draw(rng)
    dens[0] *= log_uniform(rng, 1e-26, 1e-20)
    return prior, dens


exercise = Exercise(
    posterior,
    [draw, draw, far_from_every_class, one_class_impossible],
    example=([0.8, 0.2], [[0.1, 0.4], [0.5, 0.5], [0.1, 1.6]]),
    returns="P",
    given=["softmax"],
    lesson="generative",
)


@exercise.mistake(
    "You left out the priors, which treats all classes as equally common. Weight each density by "
    "its class's prior before you normalise."
)
def prior_omitted(prior: np.ndarray, dens: np.ndarray) -> np.ndarray:
    return posterior(np.ones_like(prior), dens)


@exercise.mistake(
    "Prior times density is only the numerator. Divide by its sum over the classes, so that each "
    "row adds up to 1."
)
def unnormalised(prior: np.ndarray, dens: np.ndarray) -> np.ndarray:
    return np.asarray(prior * dens)
