"""Telling a learner how an answer differs from the key, without giving the key away."""

from collections.abc import Callable, Iterator
from decimal import Decimal, DecimalException
from itertools import chain

from tutor.formula.errors import NoValue
from tutor.formula.numeric.balls import Ball, digits
from tutor.formula.numeric.evaluate import Evaluator
from tutor.formula.numeric.points import Style
from tutor.formula.numeric.probe import DIGITS, Outcome, Probe, Trial
from tutor.formula.syntax.printer import show_name
from tutor.formula.tree import Node, apply, symbol

_STEPS = 15_000
_SAMPLES = 6
_MOST_SHOWN = 8
_STYLES = [Style.MIXED, Style.POSITIVE, Style.NEGATIVE, Style.WIDE]
_PATTERNS: dict[str, Callable[[Ball, Ball, Ball, Ball], Ball]] = {
    # Each is zero if the answer (a) and the key (k) are so related, here and at a first point.
    "It is off by a sign.": lambda a, k, a0, k0: a + k,
    "It is upside down.": lambda a, k, a0, k0: a * k - 1,
    "It is off by a constant factor.": lambda a, k, a0, k0: a / a0 - k / k0,
    "It is off by an added constant.": lambda a, k, a0, k0: (a - k) - (a0 - k0),
}


def explain(probe: Probe, trial: Trial) -> str:
    if trial.point.style is not Style.SMALL:
        small = probe.within(_STEPS, probe.trials(12, [Style.SMALL]))
        trial = next((other for other in small if other.outcome is trial.outcome), trial)
    diagnosis = ""
    if trial.outcome is Outcome.DIFFER:
        diagnosis = _missing_symbol(probe, trial) or _pattern(probe)
    with digits(DIGITS):
        return f"{_counterexample(probe, trial)} {diagnosis}".strip()


def _counterexample(probe: Probe, trial: Trial) -> str:
    where = ", ".join(_values(probe, trial))
    opening = f"At {where} yours" if where else "Yours"
    if trial.outcome is not Outcome.DIFFER:
        fault = "is undefined" if trial.outcome is Outcome.UNDEFINED else "divides by zero"
        return f"{opening} {fault}, but the right answer has a value."
    gaps = [ours - theirs for ours, theirs in zip(trial.answer, trial.key, strict=True)]
    place = next((place for place, gap in enumerate(gaps) if not gap.may_be_zero), 0)
    ours, theirs = trial.answer[place], trial.key[place]
    entry = f" in entry {place + 1}" if len(gaps) > 1 else ""
    if not where:  # the key's value would be the answer itself
        return f"Yours comes to {_figure(ours, 8)}, which is not the right value."
    for figures in (4, 8, 12):
        if _figure(ours, figures) != _figure(theirs, figures):
            return (
                f"{opening} gives {_figure(ours, figures)}{entry}, "
                f"but it should give {_figure(theirs, figures)}."
            )
    return f"{opening} is out by {_figure(gaps[place], 2)}{entry}."


def _values(probe: Probe, trial: Trial) -> Iterator[str]:
    setting = probe.setting
    figures = 4 if trial.point.style is Style.SMALL else 16
    probe.budget.steps = _STEPS * 10
    evaluator = probe.evaluator(trial.point)
    for name in setting.names(probe.answer, probe.key):
        domain, shown = setting.domains[name], show_name(name)
        try:
            if name in setting.definitions and domain.form != "scalar":
                continue
            if domain.form == "random":
                mean, spread = (
                    evaluator.scalar(apply(kind, symbol(name))) for kind in ("expect", "cov")
                )
                yield f"E[{shown}] = {_figure(mean, 4)}, Var({shown}) = {_figure(spread, 4)}"
            elif domain.rank:
                yield f"{shown} = {_array(evaluator, name, min(figures, 6))}"
            else:
                yield f"{shown} = {_figure(evaluator.scalar(symbol(name)), figures)}"
        except (NoValue, DecimalException):
            continue


def _array(evaluator: Evaluator, name: str, figures: int) -> str:
    def listed(values: list[Ball]) -> str:
        shown = [_figure(value, figures) for value in values[:_MOST_SHOWN]]
        return ", ".join(shown + ["…"] * (len(values) > _MOST_SHOWN))

    drawn = {key[1]: value for key, value in evaluator.point.drawn.items() if key[0] == name}
    domain = evaluator.setting.domains[name]
    if domain.rank == 1 and not domain.sizes and drawn and name not in evaluator.given:
        return f"({listed([Ball(drawn[index]) for index in sorted(drawn)])})"
    rows = evaluator.array(Node("array", (), name))
    if domain.rank == 1:
        return f"({listed(list(chain(*rows)))})"
    return f"[{'; '.join(map(listed, rows[:_MOST_SHOWN]))}]"


def _figure(value: Ball, figures: int) -> str:
    if value.may_be_zero:
        return "0"
    rounded = Decimal(f"{value.mid:.{figures - 1}e}").normalize()
    plain = -5 < rounded.adjusted() < 9
    if plain and rounded.adjusted() >= figures:
        rounded = value.mid.to_integral_value()
    return format(rounded, "f" if plain else "e").replace("-", "−").replace("+", "")


def _missing_symbol(probe: Probe, trial: Trial) -> str:
    setting = probe.setting
    if setting.restrictions or setting.moments:
        return ""  # the symbols are tied in ways that the formulas do not show
    used = setting.names(probe.answer)
    for name in setting.names(probe.key):
        domain = setting.domains[name]
        if name in used or (name,) not in trial.point.drawn or name in probe.lengths:
            continue
        another = probe.point(Style.MIXED).value((name,), domain.values)
        for moved in probe.within(_STEPS, map(probe.at, [trial.point.moved(name, another)])):
            with digits(DIGITS):
                if any(not (a - b).may_be_zero for a, b in zip(moved.key, trial.key, strict=False)):
                    return f"Yours does not depend on {show_name(name)}, but it should."
    return ""


def _pattern(probe: Probe) -> str:
    patterns, samples = dict(_PATTERNS), 0
    first = None
    constant = not probe.setting.names(probe.key)
    for trial in probe.within(_STEPS, probe.trials(_SAMPLES, _STYLES)):
        for pair in zip(trial.answer, trial.key, strict=False):
            first = first or pair
            patterns = {say: gap for say, gap in patterns.items() if _vanishes(gap, *pair, *first)}
        samples += bool(trial.answer)
        if not patterns:
            break
    say = next(iter(patterns), "") if samples >= _SAMPLES - 1 else ""
    return "" if constant and "constant" in say else say


def _vanishes(gap: Callable[..., Ball], *values: Ball) -> bool:
    with digits(DIGITS):
        try:
            return gap(*values).sign() == 0
        except (NoValue, DecimalException):
            return False
