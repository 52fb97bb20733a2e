"""An idea's entries in the log, read as sittings: the occasions on which it was really tested.

An idea is a step together with the questions that practise it. Its answers belong to one sitting
until the learner's date has changed and some hours have passed, so neither midnight nor a flight
makes two sittings of one. The first answer speaks for the sitting, as any later one may be a guess
by elimination, or a copy of what was just shown.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date, timedelta
from enum import IntEnum
from typing import Any, TypeVar

import msgspec

from tutor.progress.attempt import GRADED, Attempt, Event
from tutor.progress.store import Store
from tutor.refs import is_exercise

T = TypeVar("T")
SITTING_GAP = 6 * 3600  # seconds
TESTS = (*GRADED, Event.REVEALED)
_DAY = 86_400
_UNDATED_DAYS_AGO = 2  # long enough for a right answer to be due again


class FirstTry(IntEnum):
    """How a sitting's first answer went."""

    MISSED = 0  # wrong, or revealed
    HELPED = 1  # right, with a hint or with choices already ruled out
    RIGHT = 2


class Sitting(msgspec.Struct):
    """One occasion on which an idea was tested."""

    day: date
    outcome: FirstTry
    ended: float  # seconds since the epoch
    item: str  # the question that was asked last
    wrong: bool = False  # whether any answer was wrong, the first or not
    diagnosed: bool = False  # whether any was a named mistake


def sittings(attempts: Sequence[Attempt], now: float) -> list[Sitting]:
    """The sittings of one idea, from its entries in the order in which they were made."""
    found: list[Sitting] = []
    spoiled: set[tuple[str, str]] = set()  # variants that the learner has been told about
    for attempt, at, day in _dated(attempts, now):
        if attempt.event not in (*TESTS, Event.HINT):
            continue
        # Code keeps its file from one check to the next, whatever the seed.
        is_code, right = is_exercise(attempt.item), attempt.event == Event.CORRECT
        variant = attempt.item, "" if is_code else attempt.seed
        if attempt.event != Event.HINT:
            if not found or (day > found[-1].day and at - found[-1].ended >= SITTING_GAP):
                passed = FirstTry.HELPED if attempt.hints or variant in spoiled else FirstTry.RIGHT
                found.append(Sitting(day, passed if right else FirstTry.MISSED, at, attempt.item))
            sitting = found[-1]
            sitting.ended, sitting.item = at, attempt.item
            sitting.wrong |= attempt.event in (Event.WRONG, Event.FAILED)
            sitting.diagnosed |= attempt.mistake is not None
        if right:
            spoiled.discard(variant)
        elif not is_code or attempt.event not in GRADED:
            spoiled.add(variant)
    return found


def _dated(attempts: Sequence[Attempt], now: float) -> Iterator[tuple[Attempt, float, date]]:
    """Each entry with a time that can be believed.

    A clock was ahead if its time is still to come, or is later than that of the next entry, which
    fits. It was behind if time ran backwards. Such an entry takes the time of the one before it.
    """
    at, day = 0.0, None
    for index, attempt in enumerate(attempts):
        after = attempts[index + 1].at if index + 1 < len(attempts) else now
        overtaken = max(at, attempt.at - 365 * _DAY) <= after < attempt.at - SITTING_GAP
        if at <= attempt.at <= now + SITTING_GAP and not overtaken:
            at, day = attempt.at, attempt.day
        elif day is None:
            known = min(now, *(later.at for later in attempts[index:]))
            at = known - _UNDATED_DAYS_AGO * _DAY
            day = date.fromtimestamp(max(known, _DAY)) - timedelta(_UNDATED_DAYS_AGO)
        yield attempt, at, day


def entries(store: Store, items: Collection[str]) -> list[Attempt]:
    """The entries of several items, in the order in which they were made."""
    return sorted((x for item in items for x in store.attempts(item)), key=lambda x: x.order)


def derived(
    store: Store,
    name: str,
    kind: Any,
    ideas: Mapping[str, str],
    wanted: Collection[str],
    derive: Callable[[list[Sitting]], T],
    now: float,
) -> dict[str, T]:
    """`derive` of each wanted idea's sittings, as a `kind`. `ideas` maps items to their ideas.

    Results are cached under `name`, and worked out again only for ideas with new entries, or with
    entries from the future, whose meaning changes as time passes.
    """
    counts: Counter[str] = Counter()
    items: dict[str, set[str]] = {}
    for item, _, count, _ in store.summary():
        if (idea := ideas.get(item, item)) in wanted:
            counts[idea] += count
            items.setdefault(idea, set()).add(item)
    try:
        cached = dict[str, tuple[int, float, kind]]
        known = msgspec.json.decode(store.cache(name) or "{}", type=cached)
    except ValueError:
        known = {}
    current, results = {}, {}
    for idea, count in counts.items():
        row = known.get(idea)
        if row is None or row[0] != count or row[1] > now:
            log = entries(store, items[idea])
            row = count, max((x.at for x in log), default=0.0), derive(sittings(log, now))
        results[idea] = row[2]
        if row[1] <= now:
            current[idea] = row
    if current != known:
        store.set_cache(name, msgspec.json.encode(current).decode())
    return results
