import numpy as np

from tutor.kit import Args, Exercise, Rng, between, log_uniform, regression

from .ridge import ridge


def tall(rng: Rng) -> Args:
    return *regression(rng), log_uniform(rng, 0.1, 100)


def wide(rng: Rng) -> Args:
    n = between(rng, 4, 7)
    return *regression(rng, n, n + between(rng, 1, 3)), log_uniform(rng, 0.1, 100)


exercise = Exercise(
    ridge,
    [tall, tall, tall, wide],
    example=([[0.0], [1.0], [2.0]], [1.0, 3.0, 5.0], 2.0),
    returns="b",
    lesson="ridge",
)


@exercise.mistake(
    "You penalised the intercept. Only the slopes are shrunk: otherwise adding a constant to y "
    "would change them."
)
def intercept_penalised(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    A = np.column_stack([np.ones(len(y)), X])
    return np.linalg.solve(A.T @ A + lam * np.eye(A.shape[1]), A.T @ y)


@exercise.mistake(
    "Your penalty is n times too strong. Here λ times the squared slopes is added to the RSS, not "
    "to the mean squared error."
)
def lambda_times_n(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    return ridge(X, y, lam * len(y))
