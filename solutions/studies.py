"""What the case studies share."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from tutor.kit import Output, Rng

from .questions import Fitter

Method = Callable[[pd.DataFrame, pd.DataFrame], np.ndarray]  # from training rows, predicts others
PENGUIN_SIZES = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]


def matrix(rows: pd.DataFrame, columns: Sequence[str]) -> np.ndarray:
    """Picking the columns in pandas would take longer than most fits do."""
    return np.asarray(rows.to_numpy()[:, list(map(rows.columns.tolist().index, columns))], float)


def truncated_least_squares(X: np.ndarray, y: np.ndarray, X0: np.ndarray) -> np.ndarray:
    """As scikit-learn 1.9 fits it: directions with under a millionth of the spread are dropped."""
    means = X.mean(axis=0)
    slopes = np.linalg.lstsq(X - means, y - y.mean(), rcond=1e-6)[0]
    return np.asarray(y.mean() + (X0 - means) @ slopes)


def predicting(response: str, fit: Fitter, columns: Sequence[str]) -> Method:
    """`fit` on these columns, trained on the rows that have no gap."""

    def method(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
        known = matrix(train, [*columns, response])[~pd.isna(train.to_numpy()).any(axis=1)]
        y = known[:, -1].astype(train[response].to_numpy().dtype)  # classes stay whole numbers
        return fit(known[:, :-1], y, matrix(test, columns))

    return method


def complete_rows(rng: Rng, problem: Output) -> Output:
    """How many rows there are, how many have no gap, and how many cells are empty."""
    gaps = problem.frame.isna().to_numpy()
    return Output({"rows": len(gaps), "whole": len(problem.frame.dropna()), "cells": gaps.sum()})
