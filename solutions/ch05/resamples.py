"""Whether the samples that a solution was seen to draw are bootstrap samples."""

import numpy as np

NOT_ROWS = "A sample holds a row that is not a row of X."


def row_numbers(samples: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Which row of X each row of each sample claims to be. No two rows share a first entry."""
    return np.asarray(np.abs(samples[:, :, :1] - X[:, 0]).argmin(axis=2))


def unevenness(rows: np.ndarray) -> str | None:
    """A complaint unless each line of `rows` is n fresh draws from 0 to n - 1, or `None`."""
    B, n = rows.shape
    counts = np.array([np.bincount(sample, minlength=n) for sample in rows])
    if counts.max() == 1:
        return "No sample repeats a row."
    if len(np.unique(counts, axis=0)) < B:
        return "Some samples are the same. Draw each afresh."
    if np.count_nonzero(counts.sum(axis=0)) == n - 1:
        return "One row is in no sample."
    # A row is in a sample with probability about 0.64, and is drawn about B times in all.
    # Every limit is over 6 standard deviations away.
    furthest = np.abs(counts.sum(axis=0) - B).max()
    if not 0.57 <= (counts > 0).mean() <= 0.71 or furthest > 6.5 * np.sqrt(B):
        return "The samples are not drawn evenly, with replacement, from all the rows."
    return None
