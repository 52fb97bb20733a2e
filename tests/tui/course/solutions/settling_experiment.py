from tutor.kit import Experiment, Knob, Outcome, Plot, Series


def run(rng, average, n, spread):
    means = [average(rng.normal(0, spread, n)) for _ in range(8)]
    plot = Plot(series=[Series("scatter", list(range(8)), means)], title=f"Samples of {n}")
    return Outcome(plot, {"range": max(means) - min(means), "scale": spread})


def claim(play):
    return play(n=1000)["range"] < play(n=10)["range"]


knobs = [Knob("n", "n", [10, 100, 1000], start=10), Knob("spread", "σ", [1, 2], start=1)]
experiment = Experiment(run, knobs, claim, uses="average")
