import numpy as np

from tutor.kit import Args, Exercise, Rng, between, log_uniform

from .bias_variance import bias_variance

Parts = tuple[np.ndarray, np.ndarray, np.ndarray]


def draw(rng: Rng) -> Args:
    R, m = between(rng, 3, 25), between(rng, 1, 7)
    f0 = rng.normal(2, 3, m)
    F = f0 + rng.normal(0, 1.5, m) + rng.uniform(0.3, 2, m) * rng.normal(size=(R, m))
    return F, f0, log_uniform(rng, 0.2, 3)


exercise = Exercise(
    bias_variance,
    draw,
    example=([[1.0, 4.0], [3.0, 8.0]], [5.0, 6.0], 0.5),
    returns=("bias2", "var", "total"),
    lesson="bias-variance",
)

UNSQUARED = "Your bias is not squared. It has the units of y, and the other parts have those of y²."
DDOF_1 = (
    "Your variance divides by R - 1. With divisor R, bias2 and var add up exactly to the mean "
    "squared gap between the refits and the truth."
)


@exercise.mistake(UNSQUARED)
def unsquared_bias(F: np.ndarray, f0: np.ndarray, sigma: float) -> Parts:
    bias, var = F.mean(axis=0) - f0, F.var(axis=0)
    return bias, var, bias + var + sigma**2


@exercise.mistake(UNSQUARED, name="unsquared-bias")
def absolute_bias(F: np.ndarray, f0: np.ndarray, sigma: float) -> Parts:
    size, var = np.abs(F.mean(axis=0) - f0), F.var(axis=0)
    return size, var, size + var + sigma**2


@exercise.mistake(UNSQUARED, name="unsquared-bias")
def squared_in_total_alone(F: np.ndarray, f0: np.ndarray, sigma: float) -> Parts:
    _, var, total = bias_variance(F, f0, sigma)
    return F.mean(axis=0) - f0, var, total


@exercise.mistake(UNSQUARED, name="unsquared-bias")
def unsquared_in_total_alone(F: np.ndarray, f0: np.ndarray, sigma: float) -> Parts:
    _, var, total = unsquared_bias(F, f0, sigma)
    return bias_variance(F, f0, sigma)[0], var, total


@exercise.mistake(
    "Your total leaves out the noise. It is the error against f, but a fresh response also "
    "scatters about f."
)
def noise_omitted(F: np.ndarray, f0: np.ndarray, sigma: float) -> Parts:
    return bias_variance(F, f0, 0)


@exercise.mistake("You added sigma, a standard deviation. The noise contributes its variance.")
def unsquared_noise(F: np.ndarray, f0: np.ndarray, sigma: float) -> Parts:
    return bias_variance(F, f0, sigma**0.5)


@exercise.mistake(DDOF_1)
def ddof_1(F: np.ndarray, f0: np.ndarray, sigma: float) -> Parts:
    bias2, var = (F.mean(axis=0) - f0) ** 2, F.var(axis=0, ddof=1)
    return bias2, var, bias2 + var + sigma**2


@exercise.mistake(DDOF_1, name="ddof-1")
def ddof_1_in_var_alone(F: np.ndarray, f0: np.ndarray, sigma: float) -> Parts:
    bias2, _, total = bias_variance(F, f0, sigma)
    return bias2, F.var(axis=0, ddof=1), total
