from tutor.kit import Exercise, Task

from .average import average


def draw(rng):
    return (rng.normal(5, 2, rng.integers(3, 20)),)


def of_weights(rng):
    columns = {"weight": rng.normal(5, 2, 30), "length": rng.normal(40, 5, 30)}
    return Task(columns=columns, report=lambda method, data: method(data["weight"]))


exercise = Exercise(average, draw, example=([1.0, 2.0, 6.0],), returns="mean", count=5)


@exercise.mistake("You did not divide by n.")
def sum_only(y):
    return float(y.sum())
