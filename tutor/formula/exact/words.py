"""Matrix formulas as sums of words: products of letters that do not commute."""

from __future__ import annotations

from typing import NamedTuple

from tutor.formula.exact.ring import Atom, Ratio, Ring


class Letter(NamedTuple):
    name: str
    transposed: bool = False
    symmetric: bool = False
    square: bool = False
    depends: frozenset[str] = frozenset()


Word = tuple[Letter, ...]  # the empty word is the identity
Form = dict[Word, Ratio]


class Words:
    def __init__(self, ring: Ring) -> None:
        self.ring = ring
        self._inverses: dict[str, Form] = {}  # by the name of its letter, what each inverts

    def letter(self, letter: Letter) -> Form:
        return {(letter,): self.ring.constant(1)}

    def add(self, *forms: Form) -> Form:
        total: Form = {}
        for form in forms:
            for word, coefficient in form.items():
                total[word] = total[word] + coefficient if word in total else coefficient
        return {word: c for word, c in total.items() if c.reduced().top}

    def scale(self, factor: Ratio, form: Form) -> Form:
        return self.add({word: factor * coefficient for word, coefficient in form.items()})

    def equal(self, first: Form, second: Form) -> bool:
        return not self.add(first, self.scale(self.ring.constant(-1), second))

    def transpose(self, form: Form) -> Form:
        return {_transposed(word): coefficient for word, coefficient in form.items()}

    def multiply(self, left: Form, right: Form) -> Form:
        self.ring.budget.spend(3 * len(left) * len(right))
        return self.add(
            *({self._cancelled(a + b): c * d} for a, c in left.items() for b, d in right.items())
        )

    def inverse(self, form: Form) -> Form:
        if len(form) != 1:
            return self._inverse_letter(form)
        ((word, coefficient),) = form.items()
        one = self.ring.constant(1)
        result: Form = {(): one / coefficient}
        for part in [(x,) for x in word] if all(x.square for x in word) else [word]:
            result = self.multiply(self._inverse_letter({part: one}), result)
        return result

    def _inverse_letter(self, form: Form) -> Form:
        flipped = self.transpose(form)
        symmetric = self.equal(form, flipped)
        for name, inverted in self._inverses.items():
            letter = self._named(name, inverted, symmetric)
            for transposed, candidate in ((False, form), (True, flipped)):
                if self.equal(candidate, inverted):
                    return self.letter(letter._replace(transposed=transposed))
                if self.equal(candidate, self.letter(letter)):
                    return self.transpose(inverted) if transposed else inverted
        name = f"inverse {len(self._inverses)}"
        self._inverses[name] = form
        return self.letter(self._named(name, form, symmetric))

    def _named(self, name: str, form: Form, symmetric: bool) -> Letter:
        parts = [x.depends for word in form for x in word] + [c.depends for c in form.values()]
        return Letter(name, False, symmetric, True, frozenset().union(*parts))

    def _cancelled(self, word: Word) -> Word:
        self.ring.budget.spend(len(word))
        for place, letter in enumerate(word):
            inverted = self._inverses.get(letter.name, {})
            if len(inverted) == 1:
                (undone,) = self.transpose(inverted) if letter.transposed else inverted
                for start in (place + 1, place - len(undone)):
                    if start >= 0 and word[start : start + len(undone)] == undone:
                        first = min(place, start)
                        return self._cancelled(word[:first] + word[first + len(undone) + 1 :])
        return word

    def trace(self, word: Word) -> Ratio:
        """A 1 × 1 product is its own trace, so this serves for quadratic forms too."""
        turns = [w[k:] + w[:k] for w in (word, _transposed(word)) for k in range(len(w))]
        return self._scalar("trace", min(turns))

    def determinant(self, form: Form) -> Ratio:
        word = min(form, default=())
        if (
            len(form) != 1
            or not word
            or form[word].rational != 1
            or not all(x.square for x in word)
        ):
            ((stand_in,),) = self._inverse_letter(form)
            return self._scalar("det", (stand_in._replace(transposed=False),)) ** -1
        result = self.ring.constant(1)
        for letter in word:
            if inverted := self._inverses.get(letter.name):
                result /= self.determinant(inverted)
            else:
                result *= self._scalar("det", (letter._replace(transposed=False),))
        return result

    def _scalar(self, kind: str, word: Word) -> Ratio:
        depends = frozenset().union(*(letter.depends for letter in word))
        # Only a positive definite matrix is declared symmetric.
        positive = kind == "det" and word[0].symmetric and word[0].name not in self._inverses
        return self.ring.atom(Atom(kind, word, depends=depends, least=0 if positive else None))


def _transposed(word: Word) -> Word:
    return tuple(x if x.symmetric else x._replace(transposed=not x.transposed) for x in word[::-1])
