from collections.abc import Callable

import numpy as np

from tutor.kit import Experiment, Knob, Outcome, Play, Plot, Rng, Series

SHOPS = 900
SHOWN = slice(None, None, 5)
RESPONSES: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "Y": np.asarray,
    "sqrt Y": np.sqrt,
    "log Y": np.log,
}
SPREAD = "SD of residuals, right third over left"


def run(rng: Rng, ols: Callable[..., np.ndarray], response: str, proportional: str) -> Outcome:
    size = np.linspace(0, 1, SHOPS)
    mean = 10 * (1 + 4 * size) ** 2
    variance = (0.15 * mean) ** 2 if proportional == "SD" else mean
    y = RESPONSES[response](rng.gamma(mean**2 / variance, variance / mean))
    # A cubic follows the mean on every scale, so that no bend distracts from the spread.
    X = np.column_stack([size, size**2, size**3])
    b = ols(X, y)
    fitted = b[0] + X @ b[1:]
    residuals = y - fitted
    left, _, right = np.split(residuals, 3)
    plot = Plot(
        series=[Series("scatter", fitted[SHOWN].tolist(), residuals[SHOWN].tolist())],
        x_label=f"fitted {response}",
        y_label="residual",
    )
    return Outcome(plot, {SPREAD: float(right.std() / left.std())})


def claim(play: Play) -> bool:
    raw, root, log = (play(response=response)[SPREAD] for response in RESPONSES)
    return bool(0.83 < log < 1.2 and raw > root > 1.6)


experiment = Experiment(
    run,
    [
        Knob("response", "response", list(RESPONSES), start="Y"),
        Knob("proportional", "proportional to the mean", ["SD", "variance"], start="SD"),
    ],
    claim,
    uses="ols",
)
