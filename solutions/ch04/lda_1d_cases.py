import numpy as np

from tutor.kit import Args, Exercise, Rng, Task, classes

from .lda_1d import lda_1d

Fit = tuple[np.ndarray, float, np.ndarray, float]


def draw(rng: Rng) -> Args:
    X, g = classes(rng, p=1, K=2, gap=rng.uniform(1, 3))
    return X[:, 0], g


exercise = Exercise(
    lda_1d,
    draw,
    example=([0.0, 1.0, 2.0, 4.0, 6.0], [0, 0, 0, 1, 1]),
    returns=("mu", "var", "prior", "cut"),
    accept=lambda fit, *_: abs(fit[0][0] - fit[0][1]) > 0.2,
    given=["posterior"],
    lesson="lda-1d",
)


@exercise.mistake(
    "Your cut is the midpoint of the means, which is right only for equal priors. Keep the log "
    "priors when you set the scores equal: they push the cut towards the rarer class."
)
def midpoint_always(x: np.ndarray, g: np.ndarray) -> Fit:
    mu, var, prior, _ = lda_1d(x, g)
    return mu, var, prior, float(mu.mean())


@exercise.mistake(
    "You divided the sum of squares by n. Two means were estimated from these rows, so the pooled "
    "variance divides by n - 2."
)
def divide_by_n(x: np.ndarray, g: np.ndarray) -> Fit:
    mu, var, prior, cut = lda_1d(x, g)
    shrink = 1 - 2 / len(x)
    return mu, var * shrink, prior, float(mu.mean() + (cut - mu.mean()) * shrink)


def egg_cut(rng: Rng) -> Task:
    duck = rng.permutation(400) < rng.integers(70, 120)
    mass = rng.normal(np.where(duck, rng.uniform(68, 73), rng.uniform(56, 60)), 5)
    return Task(
        columns={"mass": mass, "duck": duck.astype(int)},
        report=lambda method, data: method(data["mass"], data["duck"].astype(int))[3],
    )
