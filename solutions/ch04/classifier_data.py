"""Data and comparisons that the classification exercises share."""

from collections.abc import Callable

import numpy as np

from tutor.kit import Args, Close, Custom, Rng, Task, apart, between, classes, queries, require

CLEAR_GAP = 0.02  # between two probabilities: well over the tolerance of any run step
HUGE_SCORE = 750  # exp overflows a little before this


def newton_steps(X: np.ndarray, g: np.ndarray, steps: int, penalty: float = 0) -> np.ndarray:
    """Logistic coefficients after so many steps from 0. Defined even for separated classes.

    The log-likelihood is charged `penalty` times half the sum of the squared slopes.
    """
    A = np.column_stack([np.ones(len(g)), X])
    b = np.zeros(A.shape[1])
    charge = np.diag([0.0] + [penalty] * (len(b) - 1))
    for _ in range(steps):
        prob = sigmoid(A @ b)
        curvature = (A.T * prob * (1 - prob)) @ A + charge
        b = b + np.linalg.lstsq(curvature, A.T @ (g - prob) - charge @ b, rcond=None)[0]
    return b


def sigmoid(eta: np.ndarray) -> np.ndarray:
    return np.asarray(np.exp(-np.logaddexp(0, -eta)))


def overlapping(X: np.ndarray, g: np.ndarray) -> bool:
    """Whether the logistic fit settles, at coefficients of modest size."""
    b = newton_steps(X, g, 9)
    return bool(np.abs(b).max() < 8 and np.allclose(b, newton_steps(X, g, 8)))


def with_queries(rng: Rng) -> Args:
    X, g = classes(rng, gap=rng.uniform(0.7, 2))
    return X, g, queries(rng, X)


def scored(rng: Rng, n: int | None = None, decimals: int = 6) -> tuple[np.ndarray, np.ndarray]:
    """Labels, and the probabilities that an imperfect classifier gave them."""
    n = n or between(rng, 10, 50)
    g = (rng.permutation(n) < n * rng.uniform(0.2, 0.7)).astype(int)
    eta = rng.normal(rng.uniform(0.3, 2) * (g - 0.6))
    return g, sigmoid(eta).round(decimals)


def shares(g: np.ndarray) -> np.ndarray:
    return np.asarray(np.bincount(g) / len(g))


def class_rows(X: np.ndarray, g: np.ndarray) -> list[np.ndarray]:
    return [X[g == k] for k in range(g.max() + 1)]


def normal_posterior(
    X: np.ndarray,
    g: np.ndarray,
    X0: np.ndarray,
    covariances: list[np.ndarray],
    weights: np.ndarray | None = None,
) -> np.ndarray:
    """Bayes' theorem for normal classes, with the class shares as weights unless told otherwise."""
    scores = []
    for rows, S in zip(class_rows(X, g), map(np.atleast_2d, covariances), strict=True):
        gaps = X0 - rows.mean(axis=0)
        scores.append(-((gaps @ np.linalg.inv(S) * gaps).sum(axis=1) + np.linalg.slogdet(S)[1]) / 2)
    logs = np.column_stack(scores) + np.log(shares(g) if weights is None else weights)
    return np.asarray(np.exp(logs - np.logaddexp.reduce(logs, axis=1, keepdims=True)))


def right_unless_huge(scores: Callable[..., np.ndarray]) -> Custom:
    """Matches a mistake on ordinary data alone: there are too many ways to overflow to list."""

    def judge(got: Args, mistaken: Args, *args: np.ndarray) -> str | None:
        if np.abs(scores(*args)).max() > HUGE_SCORE:
            return None
        near = all(map(Close(1e-3, 1e-5).agree, got, mistaken))
        return None if near else "The results differ on ordinary data."

    return Custom(judge)


def posterior_task(X: np.ndarray, g: np.ndarray, x0: np.ndarray, **extra: float) -> Task:
    """Asks for the probability of class 1 at `x0`. The extras are the method's last arguments."""
    return Task(
        columns={"x1": X[:, 0], "x2": X[:, 1], "g": g},
        givens={"u": x0[0].item(), "v": x0[1].item(), **extra},
        report=lambda method, data: method(
            data.matrix("x1", "x2").astype(X.dtype),
            data["g"].astype(int),
            x0[None],
            *extra.values(),
        )[0, 1],
    )


def three_clouds(rng: Rng) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A point amid three classes, on which LDA, QDA and naive Bayes clearly disagree.

    The classes are so large that the divisor of a variance hardly matters.
    """
    g = rng.choice(3, 900, p=[0.2, 0.5, 0.3])
    means = np.array([[3.0, 5.0], [5.5, 5.5], [4.0, 8.0]]) + rng.normal(0, 0.2, (3, 2))
    spreads = np.array([[0.8, 1.0], [1.8, 1.6], [1.0, 1.3]])
    noise = rng.normal(size=(900, 2)) @ [[1, 0.5], [0, 0.85]]
    X = means[g] + noise * spreads[g]
    x0 = (rng.uniform(-0.3, 0.3, 2) + np.array([4.9, 6.3])).round(1)
    own = [np.cov(rows.T) for rows in class_rows(X, g)]
    pooled = [np.average(own, axis=0, weights=shares(g))] * 3
    diagonal = [S * np.eye(2) for S in own]
    answers = [normal_posterior(X, g, x0[None], S)[0, 1] for S in (own, pooled, diagonal)]
    require(apart(np.array(answers), CLEAR_GAP))
    return X, g, x0
