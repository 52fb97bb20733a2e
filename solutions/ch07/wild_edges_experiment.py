from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

from .spline_basis import spline_basis

X = np.linspace(-1, 1, 81)
REFITS = 500
KINDS = ["polynomial", "cubic", "natural"]


def run(rng: Rng, natural_basis: Callable[..., np.ndarray], df: int, show: str) -> Outcome:
    bases = [
        np.polynomial.legendre.legvander(X, df - 1),
        spline_basis(X, np.linspace(-1, 1, df - 2)[1:-1]),
        np.asarray(natural_basis(X.copy(), np.linspace(-1, 1, df))),
    ]
    samples = np.sin(np.pi * X)[:, None] + rng.normal(size=(len(X), REFITS))
    fits = {kind: A @ np.linalg.lstsq(A, samples)[0] for kind, A in zip(KINDS, bases, strict=True)}
    spreads = {kind: fit.std(axis=1) for kind, fit in fits.items()}
    if show == "spread":
        # The two halves are mirror images, and a log scale gives room to the end.
        rows = list(range(1, len(X) // 2 + 2))
        series = [
            Series("line", rows, ((sd + sd[::-1]) / 2)[: len(rows)].tolist(), kind)
            for kind, sd in spreads.items()
        ]
        plot = Plot(series=series, x_label="row, from end to middle", y_label="SD", log_x=True)
    else:
        series = [Series("line", X.tolist(), fit.tolist()) for fit in fits[show].T[:8]]
        plot = Plot(series=series, x_label="x", y_label="eight refits", y_range=(-2, 2))
    ends = {f"{kind} end SD": round(float(sd[[0, -1]].mean()), 2) for kind, sd in spreads.items()}
    return Outcome(plot, ends)


def claim(play: Play) -> bool:
    polynomial, cubic, natural = play().values()
    return bool(natural < cubic < polynomial)


experiment = Experiment(
    run,
    [
        Knob("df", "df", [5, 6, 8, 10, 12, 15], start=8),
        Knob("show", "show", ["spread", *KINDS], start="spread"),
    ],
    claim,
    uses="natural_basis",
)
