import numpy as np

from tutor.kit import Exercise, regression

from .ols import ols

exercise = Exercise(
    ols,
    regression,
    example=([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [2.0, 3.0]], [1.0, 3.0, 2.0, 2.0]),
    returns="b",
    lesson="multiple",
)

NO_INTERCEPT = (
    "You fitted no intercept, which forces the fit through the origin. Put a column of ones in "
    "front of X."
)
SEPARATE_FITS = (
    "You fitted each predictor on its own. Such a slope also takes credit for whatever the "
    "predictor is correlated with: fit all the columns together."
)


@exercise.mistake(NO_INTERCEPT)
def no_intercept(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.lstsq(X, y, rcond=None)[0]


@exercise.mistake(NO_INTERCEPT, name="no-intercept")
def zero_intercept(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.concatenate([[0.0], no_intercept(X, y)])


def lone_slopes(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.array([ols(column[:, None], y)[1] for column in X.T])


@exercise.mistake(SEPARATE_FITS)
def separate_fits(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    slopes = lone_slopes(X, y)
    return np.concatenate([[y.mean() - X.mean(axis=0) @ slopes], slopes])
