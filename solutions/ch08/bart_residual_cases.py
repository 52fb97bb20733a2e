from functools import partial

import numpy as np

from tutor.kit import Args, Exercise, Rng, between

from .bart_residual import bart_residual


def draw(rng: Rng, K: int) -> Args:
    F = rng.normal(1, 2, (K, between(rng, 4, 15)))
    return rng.normal(F.sum(axis=0)), F, between(rng, 0, K - 1)


exercise = Exercise(
    bart_residual,
    [partial(draw, K=K) for K in (3, 5, 2, 6, 1)],
    example=([10.0, 20.0], [[1.0, 2.0], [3.0, 5.0], [4.0, 8.0]], 1),
    returns="r",
    lesson="bart",
)

AVERAGED = "You averaged the trees, as a forest does. BART adds them: each explains a part of y."


@exercise.mistake(
    "You subtracted tree k as well. It is about to be refitted, so its target must still hold the "
    "part of y that it explains now."
)
def own_tree_subtracted(y: np.ndarray, F: np.ndarray, k: int) -> np.ndarray:
    return np.asarray(y - F.sum(axis=0))


@exercise.mistake(
    "You subtracted tree k and no other. It is the other way round: subtract every tree but k.",
    name="own-tree-subtracted",
)
def own_tree_alone(y: np.ndarray, F: np.ndarray, k: int) -> np.ndarray:
    return np.asarray(y - F[k])


@exercise.mistake(AVERAGED)
def trees_averaged(y: np.ndarray, F: np.ndarray, k: int) -> np.ndarray:
    if len(F) == 1:
        raise ValueError("the mean of no trees may be anything")
    return bart_residual(y, F / (len(F) - 1), k)


@exercise.mistake(AVERAGED, name="trees-averaged")
def divided_by_all(y: np.ndarray, F: np.ndarray, k: int) -> np.ndarray:
    return bart_residual(y, F / len(F), k)


@exercise.mistake(f"{AVERAGED} Leave tree k out of the sum.", name="trees-averaged")
def all_averaged(y: np.ndarray, F: np.ndarray, k: int) -> np.ndarray:
    return np.asarray(y - F.mean(axis=0))


@exercise.mistake(
    "You subtracted only the trees before k, as in boosting. In BART the later trees are in the "
    "model too, with their fits from the last sweep."
)
def later_trees_omitted(y: np.ndarray, F: np.ndarray, k: int) -> np.ndarray:
    return np.asarray(y - F[:k].sum(axis=0))
