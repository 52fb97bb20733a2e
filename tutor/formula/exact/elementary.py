"""Powers, logarithms and the other built-in functions of a ratio.

The rules hold wherever the function applied is defined: there log(u) is log|u|, and a root of u
is that root of |u|. Whether an answer is defined wherever the key is, is left to the probes.
"""

from fractions import Fraction
from functools import reduce

from tutor.formula.errors import Pole
from tutor.formula.exact.ring import (
    LARGEST_EXPANSION,
    Atom,
    Monomial,
    Polynomial,
    Ratio,
    Rational,
    Ring,
    plain,
    times,
)
from tutor.formula.functions import COMPOSED

_LARGEST_TRIAL_DIVISOR = 1000
_CONTINUOUS = frozenset({"real", "positive", "nonnegative", "probability"})
_TOTAL = frozenset({"sin", "cos", "atan", "erf"})


class Elementary:
    def __init__(self, ring: Ring) -> None:
        self.ring = ring
        self.partial = False  # set once something is applied that may be undefined on a region

    def apply(self, name: str, *args: Ratio | int) -> Ratio:
        x, *rest = (arg if isinstance(arg, Ratio) else self.ring.constant(arg) for arg in args)
        match name:
            case "exp":
                return self.exp(x)
            case "log":
                self.partial |= not self.never_negative(x)
                return self.log_size(x)
            case "sqrt":
                return self.power(x, self.ring.constant(Fraction(1, 2)))
            case "pow":
                return self.power(x, rest[0])
            case "abs":
                self.partial = True  # it may leave a divisor zero on a whole region
                return self.ring.monomial(self._size(x)).reduced() if x.top else x
            case "max" | "min":
                side = 1 if name == "max" else -1
                return reduce(lambda a, b: (a + b + self.apply("abs", a - b) * side) / 2, rest, x)
            case "erfc":
                return -self.apply("erf", x) + 1
            case "factorial":
                return self._factorial(x)
        if name in COMPOSED:
            composed: Ratio = COMPOSED[name](self.apply, x, *rest)
            return composed
        return self._opaque(name, x.reduced())

    def never_negative(self, x: Ratio) -> bool:
        return any(
            self.ring.never_negative(top) and self.ring.never_negative(bottom)
            for top, bottom in ((x.top, x.bottom), (_negated(x.top), _negated(x.bottom)))
        )

    def exp(self, x: Ratio) -> Ratio:
        factors = []
        for coefficient, term in x.reduced().terms():
            inner = term.atoms[0] if len(term.atoms) == 1 else None
            if inner and inner.kind == "log" and term.equals(self.ring.atom(inner)):
                factors.append((inner.label, coefficient))
            else:
                factors.append((self.ring.intern(Atom("exp", args=(term,), least=0)), coefficient))
        return self.ring.monomial(factors).reduced()

    def log_size(self, x: Ratio) -> Ratio:
        """log|x|"""
        result = self.ring.constant(0)
        for place, power in self._size(x):
            atom = self.ring.atoms[place]
            log = Atom("log", place, depends=atom.depends)
            result += (atom.args[0] if atom.kind == "exp" else self.ring.atom(log)) * power
        return result

    def power(self, base: Ratio, exponent: Ratio) -> Ratio:
        constant = exponent.rational
        if isinstance(constant, int):
            if abs(constant) <= LARGEST_EXPANSION or len(base.top) <= 1 == len(base.bottom):
                return base**constant
            even = self.ring.monomial(
                (a, p * (constant - constant % 2)) for a, p in self._size(base)
            )
            return even * base ** (constant % 2)
        if not base.top and constant is not None and constant > 0:
            return base
        positive = self.never_negative(base) and bool(base.top)
        self.partial |= not positive
        if constant is not None:
            return self.ring.monomial(
                (a, plain(p * constant)) for a, p in self._size(base)
            ).reduced()
        # A negative base needs a whole exponent, which a continuous one almost never is.
        if positive or (base.top and all(map(_is_continuous, exponent.atoms))):
            return self.exp(exponent * self.log_size(base))
        if exponent.bottom != {(): 1} or not all(isinstance(c, int) for c, _ in exponent.terms()):
            return self.ring.atom(Atom("call", "Pow", (base, exponent)))
        result = self.ring.constant(1)
        for count, term in exponent.terms():
            whole = term.rational == 1
            result *= (base if whole else self.ring.atom(Atom("call", "Pow", (base, term)))) ** int(
                count
            )
        return result

    def _size(self, x: Ratio) -> Monomial:
        """|x| as a product of atoms that are never negative."""
        x = x.reduced()
        if not x.top:
            raise Pole
        return times(self._factors(x.top), tuple((a, -p) for a, p in self._factors(x.bottom)))

    def _factors(self, polynomial: Polynomial) -> Monomial:
        ring = self.ring
        atoms = {atom for monomial in polynomial for atom, _ in monomial}
        common = [(atom, min(dict(m).get(atom, 0) for m in polynomial)) for atom in atoms]
        rest = ring.multiply(polynomial, {times((), tuple((a, -p) for a, p in common)): 1})
        lead = Fraction(rest[min(rest)])
        factors = [
            (
                atom
                if ring.atoms[atom].least is not None
                else self._absolute(ring.monomial([(atom, 1)])),
                power,
            )
            for atom, power in common
            if power
        ]
        if len(rest) > 1:
            factors.append((self._absolute(Ratio(ring, rest) / lead), 1))
        for number, side in ((abs(lead.numerator), 1), (lead.denominator, -1)):
            for prime in _prime_factors(number):
                factors.append(
                    (
                        ring.intern(Atom("prime", prime, least=0, cycle=(1, ring.constant(prime)))),
                        side,
                    )
                )
        return times((), tuple(factors))

    def _absolute(self, x: Ratio) -> int:
        known = next((y for y in (x, -x) if self.ring.never_negative(y.top)), None)
        cycle = (1, known) if known else (2, x * x)
        return self.ring.intern(Atom("call", "Abs", (x,), least=0, cycle=cycle))

    def _factorial(self, x: Ratio) -> Ratio:
        self.partial = True
        shift = x.top.get((), 0) if x.bottom == {(): 1} else 0
        if not isinstance(shift, int) or abs(shift) > (1000 if x.rational else LARGEST_EXPANSION):
            shift = 0
        base = x - shift
        least = 0 if self.never_negative(base) else None
        result = (
            self.ring.atom(Atom("call", "factorial", (base,), least=least))
            if base.top
            else base + 1
        )
        for step in range(min(shift, 0), max(shift, 0)):
            result = result * (base + step + 1) if shift > 0 else result / (base + step + 1)
        return result

    def _opaque(self, name: str, x: Ratio) -> Ratio:
        self.partial |= name not in _TOTAL
        constant = x.rational
        if constant is not None and name in {"floor", "sign"}:
            return self.ring.constant(
                constant // 1 if name == "floor" else (constant > 0) - (constant < 0)
            )
        if name in {"sin", "cos", "atan", "asin", "erf", "sign"}:
            if not x.top:
                return x + int(name == "cos")
            if x.top[min(x.top)] * x.bottom[min(x.bottom)] < 0:
                return self._opaque(name, -x) * (1 if name == "cos" else -1)
        cycle = (2, -(self._opaque("cos", x) ** 2) + 1) if name == "sin" else None
        return self.ring.atom(Atom("call", name, (x,), cycle=cycle))


def _is_continuous(atom: Atom) -> bool:
    return atom.kind == "symbol" and atom.label[1] in _CONTINUOUS


def _negated(polynomial: Polynomial) -> dict[Monomial, Rational]:
    return {monomial: -coefficient for monomial, coefficient in polynomial.items()}


def _prime_factors(number: int) -> list[int]:
    """What trial division leaves is treated as a prime, which can only lose a proof."""
    factors, divisor = [], 2
    while divisor <= _LARGEST_TRIAL_DIVISOR and divisor * divisor <= number:
        if number % divisor:
            divisor += 1
        else:
            factors.append(divisor)
            number //= divisor
    return [*factors, number] if number > 1 else factors
