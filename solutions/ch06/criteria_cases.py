import numpy as np

from tutor.kit import Args, Exercise, Rng, between, log_uniform

from .criteria import criteria

Scores = tuple[float, float, float, float]


def draw(rng: Rng, d: int | None = None) -> Args:
    d = between(rng, 1, 12) if d is None else d
    n = d + between(rng, 5, 200)
    s2 = log_uniform(rng, 0.2, 30)
    rss = s2 * (n - d - 1) * rng.uniform(1, 2)
    return rss, rss * log_uniform(rng, 1.02, 8) if d else rss, n, d, s2


def null_model(rng: Rng) -> Args:
    return draw(rng, 0)


exercise = Exercise(
    criteria,
    [draw] * 9 + [null_model],
    example=(80.0, 200.0, 20, 3, 4.0),
    returns=("cp", "aic", "bic", "adj_r2"),
    lesson="criteria",
)

_INTERCEPT = "You charged for d + 1 predictors. Here d counts slopes, and the intercept is free."


@exercise.mistake(_INTERCEPT)
def intercept_counted(rss: float, tss: float, n: int, d: int, s2: float) -> Scores:
    return criteria(rss, tss, n, d + 1, s2)


@exercise.mistake(_INTERCEPT, name="intercept-counted")
def intercept_charged(rss: float, tss: float, n: int, d: int, s2: float) -> Scores:
    return *criteria(rss, tss, n, d + 1, s2)[:3], criteria(rss, tss, n, d, s2)[3]


@exercise.mistake(_INTERCEPT, name="intercept-counted")
def intercept_charged_in_cp(rss: float, tss: float, n: int, d: int, s2: float) -> Scores:
    return *criteria(rss, tss, n, d + 1, s2)[:2], *criteria(rss, tss, n, d, s2)[2:]


@exercise.mistake(
    "In adjusted R² you counted the intercept twice. The RSS has n - d - 1 degrees of freedom.",
    name="intercept-counted",
)
def intercept_counted_twice(rss: float, tss: float, n: int, d: int, s2: float) -> Scores:
    return *criteria(rss, tss, n, d, s2)[:3], criteria(rss, tss, n, d + 1, s2)[3]


@exercise.mistake(
    "In adjusted R² you gave the RSS n - d degrees of freedom. The intercept uses one as well."
)
def intercept_uncounted(rss: float, tss: float, n: int, d: int, s2: float) -> Scores:
    return *criteria(rss, tss, n, d, s2)[:3], criteria(rss, tss, n, d - 1, s2)[3]


@exercise.mistake("BIC uses the natural logarithm, np.log. You used base 10.")
def log10(rss: float, tss: float, n: int, d: int, s2: float) -> Scores:
    cp, aic, _, adj_r2 = criteria(rss, tss, n, d, s2)
    return cp, aic, (rss + np.log10(n) * d * s2) / n, adj_r2
