"""One course's progress: its attempts, and notes such as the open variants and drafts."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from itertools import chain
from operator import attrgetter
from pathlib import Path

from tutor.errors import TutorError
from tutor.progress.attempt import Attempt, Event, dated, utc_offset
from tutor.progress.digest import Digest
from tutor.progress.journal import Journal
from tutor.progress.log import Note
from tutor.refs import is_exercise

LONGEST_TEXT = 1 << 20  # characters. No longer answer is graded
_TRUE_ORDER = attrgetter("order")


class Store:
    """A learner's progress in one course, shared safely between threads and processes.

    With no path it lasts only as long as the object. `renamed` gives the present name of each item
    that has had another; attempts are reported under the present one.

    A course shares progress with the `bases` that it extends. That is for each item that it `has`:
    an attempt at one is kept under the course that is its `owner`, and those of any base count.
    """

    def __init__(self, path: Path | None, course: str, bases: Iterable[str] = ()) -> None:
        self.path, self.course = path, course
        self.renamed: Callable[[], Mapping[str, str]] = dict
        self.owner: Callable[[str], str] = lambda item: course
        self.has: Callable[[str], bool] = lambda item: True
        self.notices: list[str] = []
        self._journals = {id: Journal(path, id, self.notices) for id in (course, *bases)}
        self._journal = self._journals[course]

    def _digests(self) -> Iterator[tuple[Digest, Callable[[str], bool]]]:
        """That of each course, with the test of which of its items count here."""
        for id, journal in self._journals.items():
            with journal.reading() as digest:
                yield digest, (lambda item: True) if id == self.course else self.has

    def record(
        self,
        item: str,
        event: Event,
        seed: int,
        *,
        score: float = 0.0,
        hints: int = 0,
        mistake: str | None = None,
        answer: str = "",
        details: dict[str, str] | None = None,
    ) -> None:
        """Add an attempt. An answer over `LONGEST_TEXT` is left out of it."""
        uid, text = os.urandom(12).hex(), _storable(answer)
        owner = self.owner(item) if len(self._journals) > 1 and self.has(item) else self.course
        journal = self._journals[owner]
        with journal.writing():
            now = time.time()
            what = (event, float(score), str(seed), hints, mistake, text)
            when = (utc_offset(now), journal.now())
            journal.add([Attempt(uid, owner, item, now, *what, *when, details)])

    def merge(self, attempts: Iterable[Attempt]) -> int:
        """Add those that are not in the log yet, and say how many they were."""
        offered = {attempt.uid: attempt for attempt in attempts}
        known = {attempt.uid for attempt in self.history()}
        with self._journal.writing():
            new = [attempt for attempt in dated(offered.values()) if attempt.uid not in known]
            self._journal.add(new, rewrite=True)  # a reset may have left lines about them
        return len(new)

    def history(self) -> list[Attempt]:
        """Every attempt as it was recorded, in the order in which they were made."""
        found: list[Attempt] = []
        for digest, counts in self._digests():
            by_item = self._journals[digest.course].attempts()
            found += chain.from_iterable(by_item[item] for item in by_item if counts(item))
        return sorted(found, key=_TRUE_ORDER)

    def attempts(self, item: str | None = None) -> list[Attempt]:
        """Every attempt, or one item's, in the order in which they were made."""
        renamed = {} if item and is_exercise(item) else self.renamed()
        if item is None:
            found = self.history()
        else:
            names = [item, *(old for old, new in renamed.items() if new == item)]
            found = []
            for digest, _ in self._digests():
                found += chain(*map(self._journals[digest.course].attempts_at, names))
            found.sort(key=_TRUE_ORDER)
        if not renamed:
            return found
        return [x._replace(item=renamed[x.item]) if x.item in renamed else x for x in found]

    def summary(self) -> list[tuple[str, str, int, int]]:
        """For each item and event: how often it happened, and with how few hints."""
        renamed = self.renamed()
        found: dict[tuple[str, str], tuple[int, int]] = {}
        for digest, counts in self._digests():
            for item in filter(counts, digest.events):
                for event, (count, hints) in digest.events[item].items():
                    before, fewest = found.get(key := (renamed.get(item, item), event), (0, hints))
                    found[key] = before + count, min(fewest, hints)
        return [(*key, *figures) for key, figures in sorted(found.items())]

    def passed(self, item: str) -> bool:
        """Whether the item has ever been answered rightly."""
        return any(row[:2] == (item, Event.CORRECT) for row in self.summary())

    def activity(self, days: Iterable[date]) -> dict[date, int]:
        """How many answers were graded on each of these days."""
        each = [digest.activity.copy() for digest, _ in self._digests()]
        return {day: sum(activity.get(day, 0) for activity in each) for day in days}

    def mistakes(self) -> list[tuple[str, str, int, float]]:
        """For each item and named mistake: how often it was made, and when last. Latest last."""
        renamed = self.renamed()
        made = sorted(
            (order, renamed.get(item, item), name, count, at)
            for digest, counts in self._digests()
            for item in filter(counts, digest.mistakes)
            for name, (count, order, at) in digest.mistakes[item].items()
        )
        found: dict[tuple[str, str], tuple[int, float]] = {}
        for _, item, name, count, at in made:
            found[item, name] = count + found.pop((item, name), (0, 0))[0], at
        return [(*key, *figures) for key, figures in found.items()]

    def note(self, name: str) -> str | None:
        with self._journal.reading() as digest:
            return digest.notes[name].value if name in digest.notes else None

    def notes(self, prefix: str) -> dict[str, str]:
        """Those whose names start with `prefix`, by the rest of the name."""
        return {
            note.name.removeprefix(prefix): note.value
            for note in self.note_history()
            if note.name.startswith(prefix) and note.value is not None
        }

    def note_history(self) -> list[Note]:
        """The last change to each note, by name. Dropping it counts as a change."""
        with self._journal.reading() as digest:
            return sorted((x for x in digest.notes.values() if x.changed), key=attrgetter("name"))

    def set_notes(self, values: Mapping[str, str | None]) -> None:
        """Set notes, all or none. The value None drops one."""
        with self._journal.writing():
            self._change(values)

    def _change(self, values: Mapping[str, str | None]) -> None:
        now = self._journal.now()
        self._journal.add(
            Note(self.course, name, value and _storable(value), now)
            for name, value in values.items()
            if value != self.note(name)
        )

    def first_note(self, name: str, value: str) -> str:
        """The note, which is set to `value` only if it is unset, even when two processes race."""
        with self._journal.writing():
            self._change({name: (first := self.note(name) or value)})
        return first

    def drop_notes(self, *names: str) -> None:
        self.set_notes(dict.fromkeys(names))

    def merge_notes(self, notes: Iterable[Note], later_wins: str) -> None:
        """Take the notes that are new here. Of those that start with `later_wins`, the later."""
        with self._journal.writing():
            here = {note.name: note.changed for note in self.note_history()}
            self._journal.add(
                note
                for note in notes
                if note.name not in here
                or (note.name.startswith(later_wins) and note.changed > here[note.name])
            )

    def cache(self, name: str) -> str | None:
        """What was worked out from the log and kept. It is gone after a reset or a repair."""
        with self._journal.reading() as digest:
            return digest.caches.get(name)

    def set_cache(self, name: str, value: str) -> None:
        with suppress(TutorError), self._journal.reading() as digest:
            digest.caches[name] = value
            self._journal.save_digest()

    def forget(self, attempts: Iterable[Attempt]) -> None:
        """Remove these attempts and every note, for a reset."""
        with self._journal.writing():
            cleared = [Note(self.course, note.name, None, 0) for note in self.note_history()]
            self._journal.add([*(attempt.uid for attempt in attempts), *cleared], rewrite=True)


def _storable(text: str) -> str:
    """The text if it is not too long, without the lone surrogates that a command line can hold."""
    return text.encode(errors="replace").decode() if len(text) <= LONGEST_TEXT else ""
