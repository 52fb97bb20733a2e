import numpy as np

from tutor.kit import Exercise, Rng, Task, regression

from .flats import flats
from .influence import influence

exercise = Exercise(
    influence,
    regression,
    example=([[1.0], [2.0], [3.0], [4.0], [10.0]], [3.0, 6.0, 7.0, 8.0, 11.0]),
    returns=("h", "r"),
    given=["ols", "rse"],
    lesson="outliers",
)


@exercise.mistake(
    "You divided every residual by s alone. A row of high leverage pulls the fit towards itself, "
    "so its residual has a smaller standard error, which depends on h."
)
def leverage_ignored(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    h, r = influence(X, y)
    return h, r * np.sqrt(1 - h)


@exercise.mistake(
    "You left each row out when estimating its s. That is external studentizing, a sound method, "
    "but here one s from all the rows is wanted."
)
def external_s(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    h, r = influence(X, y)
    df = len(X) - X.shape[1] - 1
    return h, r * np.sqrt((df - 1) / (df - r**2))


def worst_rent(rng: Rng) -> Task:
    columns = flats(rng, 25)
    columns["rent"][np.argmax(columns["area"])] += rng.uniform(500, 700)
    return Task(
        columns={name: columns[name] for name in ("area", "age", "rent")},
        report=lambda method, data: method(data.matrix("area", "age"), data["rent"])[1].max(),
    )
