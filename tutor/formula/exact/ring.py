"""Ratios of polynomials with exact coefficients, over atoms that stand for everything else.

Exponents may be negative, so dividing by a single term needs no denominator. On an atom that
cannot be negative they may be fractions. Ratios are not reduced: they are compared by
multiplying across.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from tutor.formula.errors import Budget, Pole, TooCostly

Rational = int | Fraction
Monomial = tuple[tuple[int, Rational], ...]  # (atom, exponent), in the order of the atoms
Polynomial = dict[Monomial, Rational]

UNIT: Polynomial = {(): 1}
LARGEST_EXPANSION = 16
_MOST_BITS = 20_000
_LONGEST_POWER = 64  # bits


@dataclass
class Atom:
    kind: str
    label: Any = None
    args: tuple[Ratio, ...] = ()
    depends: frozenset[str] = frozenset()  # the indices and random variables in it
    least: int | None = None  # a lower bound, if it has one
    most: int | None = None
    cycle: tuple[int, Ratio] | None = None  # a power of the atom that is something simpler


class Ring:
    def __init__(self, steps: int) -> None:
        self.atoms: list[Atom] = []
        self.budget = Budget(steps)

    def constant(self, value: Rational) -> Ratio:
        return Ratio(self, {(): plain(value)} if value else {})

    def monomial(self, factors: Iterable[tuple[int, Rational]], coefficient: Rational = 1) -> Ratio:
        return Ratio(self, {times((), tuple(factors)): coefficient})

    def intern(self, atom: Atom) -> int:
        """The number of this atom, or of an equal one seen before."""
        self.budget.spend(1 + len(self.atoms) // 20)
        for place, other in enumerate(self.atoms):
            alike = (other.kind, other.label, len(other.args)) == (
                atom.kind,
                atom.label,
                len(atom.args),
            )
            if alike and all(a.equals(b) for a, b in zip(atom.args, other.args, strict=True)):
                return place
        atom.depends = atom.depends.union(
            *(arg.depends for arg in atom.args if atom.kind != "closed")
        )
        self.atoms.append(atom)
        return len(self.atoms) - 1

    def atom(self, atom: Atom) -> Ratio:
        return self.monomial([(self.intern(atom), 1)])

    def multiply(self, first: Polynomial, second: Polynomial) -> Polynomial:
        if first is UNIT or second is UNIT:
            return second if first is UNIT else first
        self.budget.spend(len(first) * len(second))
        return collect((times(m, n), c * d) for m, c in first.items() for n, d in second.items())

    def never_negative(self, polynomial: Polynomial) -> bool:
        """True only if that is certain from the atoms' bounds."""
        self.budget.spend(len(polynomial))
        signed = (atom for m in polynomial for atom, power in m if power % 2)
        if any(self.atoms[atom].least is None for atom in signed):
            return False
        if all(coefficient > 0 for coefficient in polynomial.values()):
            return True
        for atom in sorted({atom for monomial in polynomial for atom, _ in monomial}):
            least, most = self.atoms[atom].least, self.atoms[atom].most
            if (least or most) and (lowest := min(dict(m).get(atom, 0) for m in polynomial)):
                return self.never_negative(self.multiply(polynomial, {((atom, -lowest),): 1}))

            if (least or most) and all(dict(m).get(atom, 0) in {0, 1} for m in polynomial):
                # It is a straight line in this atom, so its ends decide.
                slope = collect(
                    (_without(m, atom), c) for m, c in polynomial.items() if atom in dict(m)
                )
                ends = [
                    collect(
                        (_without(m, atom), c * end if atom in dict(m) else c)
                        for m, c in polynomial.items()
                    )
                    for end in (least, most)
                    if end is not None
                ]
                return all(map(self.never_negative, ends if most else [*ends, slope]))
        return False


def plain(value: Rational) -> Rational:
    return value.numerator if value.denominator == 1 else value


def times(first: Monomial, second: Monomial) -> Monomial:
    powers = dict(first)
    for atom, power in second:
        powers[atom] = powers.get(atom, 0) + power
    return tuple(sorted(item for item in powers.items() if item[1]))


def collect(terms: Iterable[tuple[Monomial, Rational]]) -> Polynomial:
    polynomial: Polynomial = {}
    for monomial, coefficient in terms:
        polynomial[monomial] = polynomial.get(monomial, 0) + coefficient
    if any(
        c.numerator.bit_length() + c.denominator.bit_length() > _MOST_BITS
        for c in polynomial.values()
    ):
        raise TooCostly
    return {monomial: c for monomial, c in polynomial.items() if c}


def _without(monomial: Monomial, atom: int) -> Monomial:
    return tuple(factor for factor in monomial if factor[0] != atom)


class Ratio:
    __slots__ = ("bottom", "ring", "top")

    def __init__(self, ring: Ring, top: Polynomial, bottom: Polynomial = UNIT) -> None:
        if not bottom:
            raise Pole
        if bottom is not UNIT and len(bottom) == 1:
            ((monomial, coefficient),) = bottom.items()
            inverse = {
                tuple((a, -power) for a, power in monomial): plain(1 / Fraction(coefficient))
            }
            top, bottom = ring.multiply(top, inverse), UNIT
        self.ring, self.top, self.bottom = ring, top, bottom if top else UNIT

    def _lift(self, other: Ratio | Rational) -> Ratio:
        return other if isinstance(other, Ratio) else self.ring.constant(other)

    def __add__(self, other: Ratio | Rational) -> Ratio:
        other, multiply = self._lift(other), self.ring.multiply
        self.ring.budget.spend(1 + (len(self.top) + len(other.top)) // 4)
        if self.bottom == other.bottom:
            return Ratio(self.ring, collect([*self.top.items(), *other.top.items()]), self.bottom)
        terms = [
            *multiply(self.top, other.bottom).items(),
            *multiply(other.top, self.bottom).items(),
        ]
        return Ratio(self.ring, collect(terms), multiply(self.bottom, other.bottom))

    def __neg__(self) -> Ratio:
        return Ratio(self.ring, {monomial: -c for monomial, c in self.top.items()}, self.bottom)

    def __sub__(self, other: Ratio | Rational) -> Ratio:
        return self + -self._lift(other)

    def __mul__(self, other: Ratio | Rational) -> Ratio:
        other, multiply = self._lift(other), self.ring.multiply
        if self.bottom is not UNIT and self.bottom == other.top:
            return Ratio(self.ring, self.top, other.bottom)
        if other.bottom is not UNIT and other.bottom == self.top:
            return Ratio(self.ring, other.top, self.bottom)
        return Ratio(self.ring, multiply(self.top, other.top), multiply(self.bottom, other.bottom))

    def __truediv__(self, other: Ratio | Rational) -> Ratio:
        other = self._lift(other)
        return self * Ratio(self.ring, other.bottom, other.top)

    def __pow__(self, power: int) -> Ratio:
        if power.bit_length() > _LONGEST_POWER:
            raise TooCostly
        if power < 0:
            return self.ring.constant(1) / self**-power
        if power <= 1:
            return self if power else self.ring.constant(1)
        half = self ** (power // 2)
        return half * half * self if power % 2 else half * half

    @property
    def rational(self) -> Rational | None:
        """The constant that this is, if it is one."""
        if not self.top:
            return 0
        if self.top.keys() != self.bottom.keys():
            return None
        quotients = {Fraction(c) / self.bottom[monomial] for monomial, c in self.top.items()}
        return plain(quotients.pop()) if len(quotients) == 1 else None

    @property
    def atoms(self) -> list[Atom]:
        numbers = {atom for monomial in (*self.top, *self.bottom) for atom, _ in monomial}
        return [self.ring.atoms[atom] for atom in sorted(numbers)]

    @property
    def depends(self) -> frozenset[str]:
        return frozenset().union(*(atom.depends for atom in self.atoms))

    def terms(self) -> list[tuple[Rational, Ratio]]:
        """Each term's coefficient and the rest of it, whose denominator leads with 1."""
        lead = Fraction(self.bottom[min(self.bottom)])
        bottom = self.bottom if lead == 1 else {m: plain(c / lead) for m, c in self.bottom.items()}
        return [(plain(c / lead), Ratio(self.ring, {m: 1}, bottom)) for m, c in self.top.items()]

    def reduced(self) -> Ratio:
        """With each atom's cycle applied, so that √2 · √2 is 2 and |x|² is x²."""
        top, bottom = self._cycled(self.top), self._cycled(self.bottom)
        if top is None and bottom is None:
            return self
        return (
            (top or Ratio(self.ring, self.top)) / (bottom or Ratio(self.ring, self.bottom))
        ).reduced()

    def _cycled(self, polynomial: Polynomial) -> Ratio | None:
        def turns(place: int, power: Rational) -> int:
            atom = self.ring.atoms[place]
            count = int(power // atom.cycle[0]) if atom.cycle else 0
            return count if abs(count) <= LARGEST_EXPANSION or atom.kind == "prime" else 0

        if not any(turns(*factor) for monomial in polynomial for factor in monomial):
            return None
        result = self.ring.constant(0)
        for monomial, coefficient in polynomial.items():
            term = self.ring.monomial(monomial, coefficient)
            for atom, power in monomial:
                if (count := turns(atom, power)) and (cycle := self.ring.atoms[atom].cycle):
                    term *= self.ring.monomial([(atom, -count * cycle[0])]) * cycle[1] ** count
            result += term
        return result

    def equals(self, other: Ratio) -> bool:
        return not Ratio(self.ring, (self - other).top).reduced().top
